"""Moving everything to another computer.

An export is gzipped JSON lines: a header with the settings and recent answers, then a play a line.
Since format 2, a line ``{"library": ...}`` follows for each item of the library.
"""

import gzip
import io
import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import Game, Json, Refusal
from qtpuzzles.core.library_merging import merge_items
from qtpuzzles.core.library_rows import Item, UnreadableItem, adopt_plays, checked_item, read_item
from qtpuzzles.core.merging import merge_into
from qtpuzzles.core.paths import is_own_file
from qtpuzzles.core.records import Play, Result, checked
from qtpuzzles.core.replay import Replay
from qtpuzzles.core.store import Store, UnreadableSave, write_recent
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work

LONGEST_LINE_MB = 64
MOST_GAMES = 1_000_000
_FORMAT = 2
_ITEM_LINE = b'{"library"'
# Short transactions, so that a window can save its moves in between.
_PUZZLES_A_TRANSACTION = 50
_MALFORMED = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)


class LeftOut(NamedTuple):
    """As much as can be told of a play that could not be moved. Any part may be empty."""

    id: str
    game: str
    title: str


class Exported(NamedTuple):
    games: int
    left_out: list[LeftOut]
    items: int


class Imported(NamedTuple):
    games: int
    """How many are new or changed."""
    left_out: list[LeftOut]
    settings: Json
    items: int
    """How many of the library's are new or changed."""


def export_all(store: Store, settings: Json, path: Path, work: Work | None = None) -> Exported:
    work = work or Work()
    if is_own_file(path):
        raise Refusal("own-file")
    query = "SELECT DISTINCT game FROM recent"
    games = store.database.read(lambda db: [row[0] for row in db.execute(query)])
    recent = {game: store.recent(game) for game in games}
    header = {"qtpuzzles": _FORMAT, "settings": settings, "recent": recent}
    lines, left_out, packed = store.history(), [], io.BytesIO()
    query = "SELECT id, game, CAST(title AS TEXT) FROM library ORDER BY id"
    listed = store.database.read(lambda db: [LeftOut(*row) for row in db.execute(query)])
    with gzip.open(packed, "wt", compresslevel=6, encoding="utf-8") as out:
        print(json.dumps(header), file=out)
        for done, line in enumerate(reversed(lines)):
            if done % _PUZZLES_A_TRANSACTION == 0:
                work.report("export", done / (len(lines) + len(listed)))
            try:
                play = store.load(line.id)
            except UnreadableSave:
                play = None
            if play:
                result = play.result._asdict() if play.result else None
                print(json.dumps(vars(play) | {"result": result}), file=out)
            else:
                left_out.append(_left_out(line._asdict()))
        plays = len(lines) - len(left_out)
        items = 0
        for done, named in enumerate(listed, len(lines)):
            if done % _PUZZLES_A_TRANSACTION == 0:
                work.report("export", done / (len(lines) + len(listed)))
            try:
                if item := store.database.read(partial(read_item, item_id=named.id)):
                    print(json.dumps({"library": vars(item)}), file=out)
                    items += 1
            except UnreadableItem:
                left_out.append(_left_out(named._asdict()))
    work.check()
    write_whole(path, packed.getvalue())
    return Exported(plays, left_out, items)


def import_all(
    store: Store, path: Path, games: Mapping[str, Game], work: Work | None = None
) -> Imported:
    """Merge in every sound play. Nothing is taken from a file that fails its checksum."""
    work = work or Work()
    # Read through once, so that damage is found before anything is written.
    header, tries, item_count, left_out = _survey(path, work)
    puzzles = _by_puzzle(map(_play, islice(_lines(path), 1, None)), tries)
    items = filter(None, map(_item, _lines(path))) if item_count else iter(())
    added = shelved = done = 0
    total = len(tries) + item_count
    try:
        while batch := list(islice(puzzles, _PUZZLES_A_TRANSACTION)):
            work.report("import", done / total)
            changed, refused = store.database.write(partial(_merge_all, batch, games))
            added, done = added + changed, done + len(batch)
            left_out += (_left_out(vars(play)) for play in refused)
        while some := list(islice(items, _PUZZLES_A_TRANSACTION)):
            work.report("import", done / total)
            shelved += store.database.write(partial(merge_items, incoming=some))
            done += len(some)
        if header["format"] < 2:
            shelved += store.database.write(partial(adopt_plays, play_ids=tries))
        for game, seen in header["recent"].items():
            store.database.write(partial(write_recent, game=game, seen=seen))
    except StoreError as error:
        if added or shelved:
            raise Refusal("import-stopped", games=added, cause=str(error)) from error
        raise
    return Imported(added, left_out, header["settings"], shelved)


def _lines(path: Path) -> Iterator[bytes]:
    # A pipe or a device might never end, and cannot be read twice.
    if path.exists() and not path.is_file():
        raise Refusal("not-an-export")
    longest = LONGEST_LINE_MB * 2**20
    try:
        with gzip.open(path) as file:
            for number, line in enumerate(iter(partial(file.readline, longest + 1), b"")):
                if len(line) > longest or number > MOST_GAMES:
                    raise Refusal("export-too-large", games=MOST_GAMES, megabytes=LONGEST_LINE_MB)
                yield line
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise Refusal("not-an-export") from error


def _survey(path: Path, work: Work) -> tuple[Json, Counter[str], int, list[LeftOut]]:
    """The header, the number of tries at each puzzle and of items, and the damaged lines."""
    lines = _lines(path)
    header, tries, left_out = _header(next(lines, b"")), Counter[str](), []
    items = 0
    for line in lines:
        work.check()
        if play := _play(line):
            tries[play.first_try] += 1
        elif _item(line):
            items += 1
        elif line.strip():
            fields = _fields(line)
            named = fields.get("library")
            left_out.append(_left_out(named if isinstance(named, dict) else fields))
    return header, tries, items, left_out


def _fields(line: bytes) -> Json:
    try:
        return dict(json.loads(line))
    except _MALFORMED:
        return {}


def _header(line: bytes) -> Json:
    header = _fields(line)
    try:
        if header["qtpuzzles"] > _FORMAT:
            raise Refusal("newer-export")
        recent = {
            plain_line(game): {
                plain_line(scope): [*map(plain_line, answers)] for scope, answers in seen.items()
            }
            for game, seen in header["recent"].items()
        }
        return {
            "format": header["qtpuzzles"],
            "settings": dict(header["settings"]),
            "recent": recent,
        }
    except _MALFORMED as error:
        raise Refusal("not-an-export") from error


def _play(line: bytes) -> Play | None:
    # An item's line is long, and is not worth parsing twice.
    fields = {} if line.startswith(_ITEM_LINE) else _fields(line)
    try:
        result = Result(**fields["result"]) if fields["result"] else None
        return checked(replace(Play(**fields), result=result))
    except _MALFORMED:
        return None


def _item(line: bytes) -> Item | None:
    try:
        is_item = _ITEM_LINE[1:] in line[:40]
        return checked_item(Item(**_fields(line)["library"])) if is_item else None
    except _MALFORMED:
        return None


def _left_out(fields: Json) -> LeftOut:
    parts = (fields.get(name) for name in LeftOut._fields)
    return LeftOut(*(plain_line(part[:60]) if isinstance(part, str) else "" for part in parts))


def _by_puzzle(plays: Iterable[Play | None], tries: Counter[str]) -> Iterator[list[Play]]:
    """The tries at each puzzle together, as soon as the last of them has been read."""
    waiting: dict[str, list[Play]] = {}
    for play in filter(None, plays):
        waiting.setdefault(play.first_try, []).append(play)
        if len(waiting[play.first_try]) >= tries[play.first_try]:
            yield waiting.pop(play.first_try)
    yield from waiting.values()


def _merge_all(
    batch: list[list[Play]], games: Mapping[str, Game], db: sqlite3.Connection
) -> tuple[int, list[Play]]:
    """How many plays changed, and those that were refused."""
    changed, refused = 0, []
    for tries in batch:
        harmful = [play for play in tries if _would_spoil(db, play, games)]
        refused += harmful
        sound = [play for play in tries if play not in harmful]
        db.execute("SAVEPOINT puzzle")
        try:
            changed += merge_into(db, sound)
        except (*_MALFORMED, sqlite3.IntegrityError, sqlite3.DataError):
            db.execute("ROLLBACK TO puzzle")
            refused += sound
        db.execute("RELEASE puzzle")
    return changed, refused


def _would_spoil(db: sqlite3.Connection, play: Play, games: Mapping[str, Game]) -> bool:
    """Moves that cannot be replayed must not take the place of stored ones."""
    query = "SELECT 1 FROM plays WHERE id = ? AND moves != ?"
    rules = games[play.game].rules.get(play.rules_version) if play.game in games else None
    if rules and db.execute(query, (play.id, json.dumps(play.moves))).fetchone():
        try:
            Replay(rules, play.puzzle, play.moves)
        except Exception:
            return True
    return False
