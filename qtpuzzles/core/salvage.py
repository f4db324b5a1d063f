"""Reading what is left of a damaged database, row by row, into a sound one."""

import contextlib
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from qtpuzzles.core.backups import deleted_ids
from qtpuzzles.core.library_merging import descends
from qtpuzzles.core.library_rows import (
    Item,
    UnreadableItem,
    adopt_plays,
    delete_item,
    edit_counts,
    item_of_row,
    read_item,
    removed_ids,
    write_item,
)
from qtpuzzles.core.library_salvage import first_page, stray_rows
from qtpuzzles.core.schema import MIGRATIONS, REBUILDABLE_TABLES
from qtpuzzles.core.sqlite_files import connect, is_cut_to_nothing, means_damage
from qtpuzzles.core.store import UnreadableSave, delete_play, read_play

_MOST_BAD_ROWS_RUNNING = 20_000

Row = dict[str, Any]


class Tally(NamedTuple):
    back: int
    """The games with moves, or the library items, that the mended database holds."""
    lost: int
    is_exact: bool
    """False if the list of them was damaged too, so that more may be lost."""


def salvage(damaged: Path, db: Connection, scratch: Path) -> tuple[Tally, Tally]:
    """The games, then the library, within the caller's transaction.

    The damaged file is only read, as a copy in ``scratch``.
    """
    with closing(_open_copy(damaged, scratch)) as wreck:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for table in REBUILDABLE_TABLES:
            db.execute(f"DELETE FROM {table}")
        apart = {"plays", "results", "library", *REBUILDABLE_TABLES}
        for table in {name for (name,) in tables} - apart:
            for row in filter(None, _rows(wreck, table)):
                _put(db, table, row)
        for play_id in deleted_ids(db):
            delete_play(db, play_id)
        known, is_exact = _listed_ids(wreck, "plays")
        read, bad_rows = set(), 0
        for play in _rows(wreck, "plays"):
            if play and _put_play(db, play):
                read.add(play["id"])
            else:
                bad_rows += 1
        for result in filter(None, _rows(wreck, "results")):
            known.add(play_id := result["play_id"])
            # A result alone still counts in a streak, but must not end an older copy of its game.
            if _is_result(result) and (play_id in read or not _has(db, play_id)):
                _put(db, "results", result)
        items, is_whole = _listed_ids(wreck, "library")
        is_all_read = _salvage_library(wreck, db)
    if not is_all_read:
        _take_strays(scratch / "damaged", db, items if is_whole else None)
    # A puzzle whose item is lost, or that format 1 stored, may still be there as a play.
    adopt_plays(db)
    held = edit_counts(db).keys()
    library = Tally(len(held), len(items - held), is_whole or is_all_read)
    (back,) = db.execute("SELECT count(*) FROM plays WHERE move_count > 0").fetchone()
    lost = sum(not _has(db, play_id) for play_id in known)
    return Tally(back, lost, is_exact or not bad_rows), library


def _salvage_library(wreck: Connection, db: Connection) -> bool:
    """Whether every row was read. The damaged file is the later, so its items replace others."""
    for item_id in removed_ids(db):
        delete_item(db, item_id)
    if not _fetch(wreck, "SELECT 1 FROM sqlite_master WHERE name = 'library'"):
        return False
    is_all_read = True
    for item in map(_item, _rows(wreck, "library")):
        if item:
            write_item(db, item)
        is_all_read &= item is not None
    return is_all_read


def _take_strays(copy: Path, db: Connection, listed: set[str] | None) -> None:
    """A freed page may still hold an earlier version of an item, or one that was deleted."""
    removed = removed_ids(db)
    for item in filter(None, map(_item, stray_rows(copy))):
        if item.id not in removed and (listed is None or item.id in listed):
            try:
                held = read_item(db, item.id)
            except UnreadableItem:
                held = None
            if not held or not descends(held.edits, item.edits):
                write_item(db, item)


def _item(row: Row | None) -> Item | None:
    try:
        return item_of_row(row) if row else None
    except UnreadableItem:
        return None


def _open_copy(damaged: Path, scratch: Path) -> Connection:
    copy = scratch / "damaged"
    for suffix in ("", "-wal", "-journal"):
        with contextlib.suppress(FileNotFoundError):
            shutil.copyfile(f"{damaged}{suffix}", f"{copy}{suffix}")
    # Opening an empty file would delete its WAL.
    if not is_cut_to_nothing(copy):
        wreck = _open_leniently(copy)
        if _fetch(wreck, "SELECT 1 FROM sqlite_master WHERE name = 'plays'"):
            return wreck
        wreck.close()
    with copy.open("r+b") as file:
        # The tables of format 1 start on the same pages in every file.
        file.write(first_page(scratch / "blank", ";".join(map(str, MIGRATIONS[0]))))
    return _open_leniently(copy)


def _open_leniently(path: Path) -> Connection:
    wreck = connect(path, "mode=rw")
    wreck.row_factory = sqlite3.Row
    # This opens a file that is shorter than its header says.
    _fetch(wreck, "PRAGMA writable_schema = ON")
    _fetch(wreck, "PRAGMA locking_mode = EXCLUSIVE")
    return wreck


def _fetch(wreck: Connection, query: str, *values: object) -> list[sqlite3.Row] | None:
    """None where the file is damaged."""
    try:
        return wreck.execute(query, values).fetchall()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if means_damage(error) or str(error).startswith(("no such", "string or blob too big")):
            return None
        raise


def _rows(wreck: Connection, table: str) -> Iterator[Row | None]:
    """None for each try that hit damage. Rows are sought one by one, to get past a bad page."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    sought, misses = 1, 0
    while misses < _MOST_BAD_ROWS_RUNNING and (found := _fetch(wreck, query, sought)) != []:
        # A garbled row may have any number.
        if found and 0 <= found[0][0] - sought < 2**32:
            sought, misses = found[0][0] + 1, 0
            yield dict(zip(found[0].keys()[1:], found[0][1:], strict=True))
        else:
            sought, misses = sought + 1, misses + 1
            yield None


def _listed_ids(wreck: Connection, table: str) -> tuple[set[str], bool]:
    """The ids in a table's index, and whether that was read to its end."""
    ids, last = set[str](), ""
    while found := _fetch(wreck, f"SELECT id FROM {table} WHERE id > ? ORDER BY id LIMIT 1", last):
        last = found[0][0]
        if last in ids:
            break
        ids.add(last)
    return ids, found == []


def _has(db: Connection, play_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM plays WHERE id = ?", (play_id,)).fetchone())


def _is_result(row: Row) -> bool:
    numbers = ("counted", "won", "moves", "elapsed_ms", "helped", "finished_at")
    return all(isinstance(row[name], int | float) for name in numbers)


def _put(db: Connection, table: str, row: Row) -> bool:
    places = ", ".join("?" * len(row))
    try:
        query = f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({places})"
        db.execute(query, tuple(row.values()))
    except sqlite3.IntegrityError:
        return False
    return True


def _put_play(db: Connection, row: Row) -> bool:
    """The damaged file is the later, so its play replaces the backup's if it can be read."""
    query = f"SELECT {', '.join(row)} FROM plays WHERE id = ?"
    if db.execute(query, (row["id"],)).fetchone() == tuple(row.values()):
        return True
    db.execute("SAVEPOINT play")
    try:
        is_sound = _put(db, "plays", row) and read_play(db, row["id"]) is not None
    except UnreadableSave:
        is_sound = False
    if not is_sound:
        db.execute("ROLLBACK TO play")
    db.execute("RELEASE play")
    return is_sound
