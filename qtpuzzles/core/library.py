"""The library: puzzles that are kept whether or not they have been played.

Every method may raise StoreError.
"""

import contextlib
import json
import os
from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core.clock import now
from qtpuzzles.core.game import Deal, Game
from qtpuzzles.core.library_merging import as_copy, descends, merge_items
from qtpuzzles.core.library_rows import (
    REMOVED,
    Item,
    UnreadableItem,
    delete_item,
    read_item,
    write_item,
)
from qtpuzzles.core.seeds import digest
from qtpuzzles.core.session import Session, new_play, retry_of
from qtpuzzles.core.store import Store

_THIS_RUN = os.urandom(4).hex()

Row = tuple[object, ...]


def new_item(game_id: str) -> Item:
    """A made puzzle with nothing in it yet. It is stored by its first ``save``."""
    return Item(os.urandom(8).hex(), game_id, added_at=now(), document={})


def write_edit(db: Connection, item: Item) -> Item:
    """Store a change. What another window or an import stored meanwhile is kept as a copy."""
    row = db.execute("SELECT edits FROM library WHERE id = ?", (item.id,)).fetchone()
    edits = dict(item.edits)
    with contextlib.suppress(UnreadableItem, ValueError, TypeError):
        stored = json.loads(row[0]) if row else {}
        edits[_THIS_RUN] = max(edits.get(_THIS_RUN, 0), stored.get(_THIS_RUN, 0))
        if not descends(edits, stored) and (rival := read_item(db, item.id)):
            merge_items(db, [as_copy(rival)])
            edits = {run: max(edits.get(run, 0), stored.get(run, 0)) for run in edits | stored}
    edits[_THIS_RUN] = edits.get(_THIS_RUN, 0) + 1
    item = replace(item, edits=edits, updated_at=now())
    write_item(db, item)
    return item


class MadeItem(NamedTuple):
    id: str
    title: str
    width: int
    height: int
    updated_at: float


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store

    def load(self, item_id: str) -> Item | None:
        """Raises UnreadableItem."""
        return self.store.database.read(lambda db: read_item(db, item_id))

    def last_made(self, count: int) -> list[MadeItem]:
        query = """SELECT CAST(id AS TEXT), CAST(title AS TEXT), CAST(width AS INTEGER),
                   CAST(height AS INTEGER), CAST(updated_at AS REAL) FROM library WHERE is_made
                   ORDER BY updated_at DESC, id LIMIT ?"""
        rows = self.store.database.read(lambda db: db.execute(query, (count,)).fetchall())
        return [MadeItem(*row) for row in rows]

    def save(self, item: Item) -> Item:
        """Store an edit of a made puzzle. The next edit starts from the item returned."""
        # A changed puzzle is played afresh, and the moves made in the old one stay in History.
        play_id = f"{digest(item.id, json.dumps(item.puzzle, sort_keys=True)):016x}"
        return self.store.database.write(lambda db: write_edit(db, replace(item, play_id=play_id)))

    def play_id(self, game: Game, item: Item) -> str:
        """The latest try at a playable item, which is stored now if there is none."""
        if found := self.store.database.read(lambda db: latest_try(db, item)):
            return found
        play = new_play(game, deal_of(item))
        # The session finds the category, and the result of a puzzle that came finished.
        self.store.save(Session(game, play, self.store).play, moved=True)
        return play.id

    def has_unsolved_besides(self, first_try: str) -> bool:
        """False, too, if that play is of no puzzle in the library."""
        query = """SELECT 1 FROM library WHERE is_playable AND play_id != :id
                   AND play_id NOT IN (SELECT play_id FROM results)
                   AND EXISTS (SELECT 1 FROM library WHERE play_id = :id) LIMIT 1"""
        values = {"id": first_try}
        return bool(self.store.database.read(lambda db: db.execute(query, values).fetchone()))

    def start_again(self, game: Game, item: Item) -> str:
        """A blank try, beside the others. Raises UnreadableSave if the puzzle is damaged."""
        first = new_play(game, deal_of(item))
        if not self.store.database.read(lambda db: latest_try(db, item)):
            self.play_id(game, item)
        play = Session(game, retry_of(game, first), self.store).play
        self.store.save(play, moved=True)
        return play.id

    def delete(self, item_ids: Sequence[str]) -> list[Row]:
        """Their tries stay in History and Statistics. Returns what ``put_back`` takes."""

        def change(db: Connection) -> list[Row]:
            query = "SELECT * FROM library WHERE id = ?"
            rows = [row for item_id in item_ids for row in db.execute(query, (item_id,))]
            for item_id in item_ids:
                delete_item(db, item_id)
            return rows

        return self.store.database.write(change)

    def put_back(self, rows: Sequence[Row]) -> None:
        def change(db: Connection) -> None:
            for row in rows:
                db.execute(
                    f"INSERT OR IGNORE INTO library VALUES ({', '.join('?' * len(row))})", row
                )
                db.execute("DELETE FROM marks WHERE name = ?", (f"{REMOVED}{row[0]}",))

        self.store.database.write(change)


def latest_try(db: Connection, item: Item) -> str | None:
    query = """SELECT id FROM plays WHERE id = :id OR retry_of = :id
               ORDER BY updated_at DESC, retry_of IS NOT NULL LIMIT 1"""
    found = db.execute(query, {"id": item.play_id}).fetchone()
    return str(found[0]) if found else None


def deal_of(item: Item) -> Deal:
    opening = item.opening
    return Deal(
        item.game,
        item.puzzle or {},
        origin=opening.get("origin", {}),
        facts=opening.get("facts", {}),
        title=item.title,
        moves=tuple(opening.get("moves", ())),
        elapsed_ms=opening.get("elapsed_ms", 0),
        play_id=item.play_id,
    )
