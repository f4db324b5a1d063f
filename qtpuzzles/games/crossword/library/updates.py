"""Corrected puzzles. Each is an item of its own until the player says that it replaces another."""

import json
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core.clock import now
from qtpuzzles.core.library import write_edit
from qtpuzzles.core.library_rows import delete_item, read_item
from qtpuzzles.games.crossword.library import likeness
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle

_OFFER = "update/"


class Offer(NamedTuple):
    old: str
    new: str
    title: str


def offer(db: Connection, old: str, new: str) -> None:
    db.execute("INSERT OR REPLACE INTO marks VALUES (?, ?)", (_OFFER + new, old))


def offers(db: Connection) -> list[Offer]:
    query = """
        SELECT old.id, new.id, old.title FROM marks
        JOIN library old ON old.id = value JOIN library new ON new.id = substr(name, :length + 1)
        WHERE name BETWEEN :prefix AND :prefix || '~' ORDER BY new.added_at"""
    return [Offer(*row) for row in db.execute(query, {"prefix": _OFFER, "length": len(_OFFER)})]


def corrections(db: Connection, offered: Offer) -> list[Entry]:
    old, new = read_item(db, offered.old), read_item(db, offered.new)
    if not (old and old.puzzle and new and new.puzzle):
        return []
    return likeness.changed_entries(Puzzle.from_json(old.puzzle), Puzzle.from_json(new.puzzle))


def keep_both(db: Connection, offered: Offer) -> None:
    db.execute("DELETE FROM marks WHERE name = ?", (_OFFER + offered.new,))


def accept(db: Connection, offered: Offer) -> None:
    """The old item and its tries take the new clues. The cells are the same, so moves replay."""
    old, new = read_item(db, offered.old), read_item(db, offered.new)
    keep_both(db, offered)
    if not (old and new and new.puzzle):
        return
    opening = old.opening | {"facts": new.opening.get("facts", {})}
    write_edit(
        db, replace(old, title=new.title, author=new.author, puzzle=new.puzzle, opening=opening)
    )
    likeness.remember(db, old.id, likeness.fingerprint(Puzzle.from_json(new.puzzle)))
    delete_item(db, new.id)
    # The higher revision makes a window that holds a try reload it. Each is made later than any
    # copy on another computer by the same amount, which keeps the tries in their order.
    tries = "WHERE id = :id OR retry_of = :id"
    (latest,) = db.execute(
        f"SELECT max(updated_at) FROM plays {tries}", {"id": old.play_id}
    ).fetchone()
    db.execute(
        "UPDATE plays SET puzzle = :puzzle, title = :title, revision = revision + 1,"
        f" updated_at = updated_at + :later {tries}",
        {
            "id": old.play_id,
            "puzzle": json.dumps(new.puzzle),
            "title": new.title,
            "later": max(now() - (latest or 0), 0),
        },
    )
