"""Automatic copies of the database, and going back to one when it is damaged."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.work import Work

KEPT = 3
INTERVAL_S = 3600
_PAGES_A_STEP = 256
_STEPS_BETWEEN_CHECKS = 10_000


class Recovery(NamedTuple):
    set_aside: Path
    backup_time: float | None
    """When the restored backup was made; None if there was no sound one."""


def _backups(database: Path) -> list[Path]:
    """Newest first."""
    return sorted((database.parent / "backups").glob("games-*.sqlite"), reverse=True)


def _is_sound(path: Path, work: Work) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.set_progress_handler(work.cancelled.is_set, _STEPS_BETWEEN_CHECKS)
            has_games = connection.execute("PRAGMA user_version").fetchone() != (0,)
            return has_games and connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        work.check()
        return False


def was_emptied(database: Path) -> bool:
    """SQLite takes a file cut to nothing for a new one, whose backups would oust the good ones."""
    return database.exists() and database.stat().st_size == 0 and bool(_backups(database))


def is_due(database: Path) -> bool:
    try:
        newest = max((path.stat().st_mtime for path in _backups(database)), default=0)
        return database.exists() and abs(time.time() - newest) > INTERVAL_S
    except OSError:
        return False


def back_up(database: Path, work: Work) -> bool:
    """Copy the database. False if it proved damaged; the older copies then stay as they are."""
    folder = database.parent / "backups"
    folder.mkdir(exist_ok=True)
    draft = folder / f"draft-{os.getpid()}"
    try:
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy, pages=_PAGES_A_STEP, progress=lambda *_: work.check())
            copy.execute("PRAGMA journal_mode = DELETE")
        if not _is_sound(draft, work):
            return False
        draft.replace(folder / f"games-{time.time_ns():020}.sqlite")
    finally:
        draft.unlink(missing_ok=True)
    for old in _backups(database)[KEPT:]:
        old.unlink(missing_ok=True)
    return True


def recover(database: Path) -> Recovery:
    """Set a damaged database aside, and put the latest sound backup in its place."""
    aside = database.with_name(f"damaged-{time.time_ns()}.sqlite")
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{database}{suffix}")
        if part.exists():
            part.replace(f"{aside}{suffix}")
    for backup in _backups(database):
        if _is_sound(backup, Work()):
            shutil.copyfile(backup, database)
            return Recovery(aside, backup.stat().st_mtime)
    return Recovery(aside, None)
