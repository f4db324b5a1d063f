"""Moving everything to another computer.

An export is gzipped JSON lines: a header with the settings and recent answers, then a play a line.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.records import Play, Result, checked
from qtpuzzles.core.session import keyed_id
from qtpuzzles.core.store import (
    Store,
    UnreadableSave,
    read_play,
    write_play,
    write_recent,
    write_result,
)
from qtpuzzles.core.work import Work

_FORMAT = 1
_LONGEST_LINE = 64 * 2**20
# Short transactions, so that a window can save its moves in between.
_PLAYS_A_TRANSACTION = 50


class Imported(NamedTuple):
    games: int
    settings: Json


def export_all(store: Store, settings: Json, path: Path, work: Work | None = None) -> int:
    """Returns how many plays were written. A damaged one is left out."""
    work = work or Work()
    query = "SELECT DISTINCT game FROM recent"
    games = store.database.read(lambda db: [row[0] for row in db.execute(query)])
    recent = {game: store.recent(game) for game in games}
    header = {"qtpuzzles": _FORMAT, "settings": settings, "recent": recent}
    count, packed = 0, io.BytesIO()
    with gzip.open(packed, "wt", compresslevel=6, encoding="utf-8") as out:
        print(json.dumps(header), file=out)
        for line in reversed(store.history()):
            work.check()
            try:
                play = store.load(line.id)
            except UnreadableSave:
                continue
            if play:
                result = play.result._asdict() if play.result else None
                print(json.dumps(vars(play) | {"result": result}), file=out)
                count += 1
    write_whole(path, packed.getvalue())
    return count


def import_all(store: Store, path: Path, work: Work | None = None) -> Imported:
    """Add what is not here yet. Nothing is added from a file that is damaged anywhere."""
    work = work or Work()
    # Read through once, so that damage is found before anything is written.
    for _ in _contents(path):
        work.check()
    contents = _contents(path)
    header = next(contents)
    added = 0
    while batch := list(islice(contents, _PLAYS_A_TRANSACTION)):
        work.check()
        added += store.database.write(partial(_merge_all, batch))
    for game, seen in header["recent"].items():
        store.database.write(partial(write_recent, game=game, seen=seen))
    return Imported(added, header["settings"])


def _contents(path: Path) -> Iterator[Json]:
    """The header and then each play, all checked."""
    with path.open("rb") as packed, gzip.open(packed) as lines:
        try:
            header = json.loads(lines.readline(_LONGEST_LINE))
            if header["qtpuzzles"] > _FORMAT:
                raise Refusal("newer-export")
            yield {"settings": dict(header["settings"]), "recent": _recent(header["recent"])}
            while line := lines.readline(_LONGEST_LINE):
                fields = json.loads(line)
                _play(fields)
                yield fields
        except (
            *(ValueError, TypeError, KeyError, AttributeError, RecursionError),
            *(EOFError, gzip.BadGzipFile, zlib.error),
        ) as error:
            raise Refusal("not-an-export") from error


def _recent(games: Json) -> Json:
    return {
        game: {scope: list(map(str, answers)) for scope, answers in seen.items()}
        for game, seen in games.items()
    }


def _play(fields: Json) -> Play:
    result = Result(**fields["result"]) if fields["result"] else None
    return checked(replace(Play(**fields), result=result))


def _merge_all(batch: list[Json], db: Connection) -> int:
    return sum(_merge(db, _play(fields)) for fields in batch)


def _merge(db: Connection, incoming: Play) -> bool:
    """A play that went further elsewhere replaces ours; one that went another way joins it."""
    try:
        ours = read_play(db, incoming.id)
    except UnreadableSave:
        ours = None
    if ours and ours.moves[: len(incoming.moves)] == incoming.moves:
        return False
    if ours and incoming.moves[: len(ours.moves)] != ours.moves:
        twin = keyed_id(incoming.id, repr(incoming.created_at))
        return _merge(db, replace(incoming, id=twin, retry_of=ours.retry_of or ours.id))
    write_play(db, incoming, max(incoming.revision, ours.revision if ours else 0) + 1)
    write_result(db, incoming)
    return True
