"""The library as a list, with how far each puzzle has got."""

import contextlib
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.library import deal_of
from qtpuzzles.core.library_rows import Item, UnreadableItem, read_item
from qtpuzzles.core.replay import last_state
from qtpuzzles.core.sqlite_files import many_rows
from qtpuzzles.core.store import Store, UnreadableSave, read_play
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import GAME
from qtpuzzles.games.crossword.library import likeness
from qtpuzzles.games.crossword.puzzle import Puzzle

UNSTARTED, BEGUN, FINISHED = "unstarted", "begun", "finished"
MALFORMED = (
    UnreadableItem,
    UnreadableSave,
    Refusal,
    ValueError,
    OverflowError,
    TypeError,
    LookupError,
    AttributeError,
)
"""What a stored puzzle that is damaged may raise."""
_A_TRANSACTION = 10
_ACCENTS = re.compile("[\u0300-\u036f]")


class Line(NamedTuple):
    id: str
    title: str
    author: str
    source: str
    date: str
    width: int
    height: int
    added_at: float
    is_made: bool
    is_playable: bool
    first_try: str
    latest_try: str
    """The first, too, if there is none yet."""
    revision: int = 0
    played_at: float = 0
    elapsed_ms: int = 0
    won: bool | None = None
    filled: float = 0
    is_measured: bool = True
    """False while ``filled`` is that of some moves ago."""

    @property
    def status(self) -> str:
        return FINISHED if self.won is not None else BEGUN if self.filled else UNSTARTED


def lines(db: Connection) -> list[Line]:
    """The last added first. No puzzle is unpacked, and no move replayed."""
    tries_query = """
        SELECT coalesce(retry_of, id), id, CAST(p.revision AS INTEGER), CAST(updated_at AS REAL),
            CAST(coalesce(r.elapsed_ms, p.elapsed_ms) AS INTEGER), won = 1
        FROM plays p LEFT JOIN results r ON r.play_id = id
        WHERE p.game = 'crossword' ORDER BY updated_at, retry_of IS NULL"""
    tries = {row[0]: row[1:] for row in many_rows(db, tries_query)}
    progress_query = "SELECT play_id, revision, max(0, min(1, CAST(filled AS REAL))) FROM progress"
    progress = {row[0]: row[1:] for row in many_rows(db, progress_query)}
    # A column may hold a value of any type, and one spoiled row must not cost the list.
    query = """
        SELECT CAST(id AS TEXT), CAST(title AS TEXT), CAST(author AS TEXT), CAST(source AS TEXT),
            CAST(date AS TEXT), CAST(width AS INTEGER), CAST(height AS INTEGER),
            CAST(added_at AS REAL), is_made = 1, is_playable = 1, CAST(play_id AS TEXT)
        FROM library WHERE game = 'crossword' ORDER BY added_at DESC, id"""
    found = []
    for row in many_rows(db, query):
        play_id, revision, played_at, elapsed_ms, won = tries.get(row[-1]) or (
            row[-1],
            0,
            0,
            0,
            None,
        )
        measured, filled = (revision, 1.0) if won else progress.get(play_id, (0, 0.0))
        how = play_id, revision, played_at, elapsed_ms, won, filled, measured == revision
        found.append(Line._make(row + how))
    return found


def next_unsolved(shown: Sequence[Line], after: str) -> Line | None:
    """Going round the list from the puzzle with this first try, or else from its top."""
    place = next((at for at, line in enumerate(shown) if line.first_try == after), -1)
    others = (*shown[place + 1 :], *shown[: max(place, 0)])
    return next((line for line in others if line.is_playable and line.won is None), None)


def searchable(text: str) -> str:
    text = text.casefold()
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.replace("×", "x").replace("’", "'"))
    return _ACCENTS.sub("", letters)


def search_text(line: Line) -> str:
    size = f"{line.width}x{line.height}"
    return searchable(f"{line.title} {line.author} {line.source} {line.date} {size}")


def _by_text(text: str) -> tuple[bool, str]:
    return not text, searchable(text).lstrip("¡¿\"'“‘")


ORDERS: dict[str, tuple[Callable[[Line], Any], bool]] = {
    "added": (lambda line: line.added_at, True),
    "played": (lambda line: line.played_at, True),
    "newest": (lambda line: line.date, True),
    "oldest": (lambda line: line.date or "~", False),
    "title": (lambda line: _by_text(line.title), False),
    "author": (lambda line: _by_text(line.author), False),
    "source": (lambda line: _by_text(line.source), False),
    "size": (lambda line: line.width * line.height, False),
    "progress": (lambda line: line.filled, True),
    "time": (lambda line: line.elapsed_ms or float("inf"), False),
}
"""Each order's key, and whether the greatest comes first. What is not known comes last."""


def in_order(found: Sequence[Line], order: str) -> list[Line]:
    key, is_reversed = ORDERS[order]
    return sorted(found, key=key, reverse=is_reversed)


def filled_share(rules_version: int, puzzle: Json, moves: Sequence[str]) -> float:
    if not moves:
        return 0.0
    state = last_state(GAME.rules[rules_version], puzzle, moves)
    count: int = sum(bool(state.fill[cell]) for cell in state.to_fill)
    return count / (len(state.to_fill) or 1)


def opening_share(item: Item) -> float:
    """A file may come with letters in it."""
    return filled_share(max(GAME.rules), item.puzzle or {}, deal_of(item).moves)


def note_progress(db: Connection, play_id: str, revision: int, filled: float) -> None:
    db.execute("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", (play_id, revision, filled))


def catch_up(store: Store, work: Work) -> bool:
    """Work out what is missing, after an import or some moves. False if nothing was."""
    has_changed = fingerprint_all(store, work)
    stale = [line for line in store.database.read(lines) if not line.is_measured]
    for line in stale:
        work.check()
        filled = store.database.read(partial(_measure, line))
        store.database.write(
            partial(note_progress, play_id=line.latest_try, revision=line.revision, filled=filled)
        )
    return has_changed or bool(stale)


def measured_lines(store: Store) -> list[Line]:
    """With ``filled`` up to date, even where nothing can be written."""
    with contextlib.suppress(StoreError):
        catch_up(store, Work())

    def measured(db: Connection) -> list[Line]:
        return [
            line if line.is_measured else line._replace(filled=_measure(line, db))
            for line in lines(db)
        ]

    return store.database.read(measured)


def _measure(line: Line, db: Connection) -> float:
    with contextlib.suppress(*MALFORMED):
        if play := read_play(db, line.latest_try):
            return filled_share(play.rules_version, play.puzzle, play.moves)
        if item := read_item(db, line.id):
            return opening_share(item)
    return 0.0


def fingerprint_all(store: Store, work: Work) -> bool:
    """For the items that came from a migration, an import or a backup. False if none did."""
    query = """SELECT id FROM library WHERE id IN (
               SELECT id FROM library EXCEPT SELECT id FROM fingerprints) AND NOT is_made"""
    ids = store.database.read(lambda db: [row[0] for row in db.execute(query)])
    for start in range(0, len(ids), _A_TRANSACTION):
        work.check()
        store.database.write(partial(_fingerprint, ids[start : start + _A_TRANSACTION]))
    return bool(ids)


def _fingerprint(ids: list[str], db: Connection) -> None:
    for item_id in ids:
        mark = likeness.Fingerprint("", "", "")
        with contextlib.suppress(*MALFORMED):
            if (item := read_item(db, item_id)) and item.puzzle:
                mark = likeness.fingerprint(Puzzle.from_json(item.puzzle))
                if filled := opening_share(item):
                    query = "INSERT OR IGNORE INTO progress VALUES (?, 0, ?)"
                    db.execute(query, (item.play_id, filled))
        likeness.remember(db, item_id, mark)
