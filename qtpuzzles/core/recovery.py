"""Getting games back: rebuilding a damaged database, and restoring what only backups hold."""

import contextlib
import errno
import os
import shutil
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core import backups
from qtpuzzles.core.database import FAILURES, Database, StoreError, migrate
from qtpuzzles.core.library_merging import merge_items
from qtpuzzles.core.library_rows import UnreadableItem, adopt_plays, read_item
from qtpuzzles.core.merging import merge_into
from qtpuzzles.core.salvage import Tally, salvage
from qtpuzzles.core.sqlite_files import connect, identity, is_damaged
from qtpuzzles.core.store import UnreadableSave, read_play
from qtpuzzles.core.work import Work

_PARTS = ("", "-wal", "-shm", "-journal")
_SPARE_BYTES = 2**19
_PLAYS_A_TRANSACTION = 50


class Recovery(NamedTuple):
    set_aside: Path
    backup_time: float | None
    """When the restored backup was made; None if there was no sound one."""
    games: Tally
    library: Tally


def recover(database: Path, now: float) -> Recovery | None:
    """Replace a damaged database with the latest sound backup and all that can be salvaged.

    None if it is not damaged after all. If this raises, every file is as it was.
    """
    found = identity(database)
    if not is_damaged(database, Work()):
        return None
    for stale in database.parent.glob("recovery-*"):
        shutil.rmtree(stale, ignore_errors=True)
    # Each failed save leads here, so fail early: on a full disk, and on Windows while another
    # program has the file open.
    if shutil.disk_usage(database.parent).free < 2 * database.stat().st_size + _SPARE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    database.replace(database)
    scratch = database.with_name(f"recovery-{os.urandom(4).hex()}")
    scratch.mkdir()
    try:
        draft = scratch / "draft"
        backup_time = _start_from_backup(database, draft, now)
        with closing(connect(draft, "mode=rw")) as db, db:
            db.execute("BEGIN")
            games, library = salvage(database, db, scratch)
        if identity(database) != found:
            return None  # Another window was quicker.
        aside = database.with_name(f"damaged-{int(now)}-{os.urandom(2).hex()}.sqlite")
        _swap(database, aside, draft)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return Recovery(aside, backup_time, games, library)


def recover_live(live: Database, tell: Callable[[Recovery], object]) -> None:
    """Rebuild the file that is in use, if a check of it proves that it is damaged."""
    live.close()
    try:
        recovery = recover(live.path, live.clock())
    except FAILURES as error:
        raise StoreError(str(error)) from error
    if recovery:
        tell(recovery)


def restore(database: Path, now: float, work: Work) -> int:
    """Merge in what only backups hold, replacing nothing. Returns how many games."""
    count = 0
    with closing(Database(database)) as live:
        for backup, ids in backups.missing_games(database, now, work).items():
            with closing(connect(backup.path)) as source:
                for start in range(0, len(ids), _PLAYS_A_TRANSACTION):
                    work.check()
                    batch = ids[start : start + _PLAYS_A_TRANSACTION]
                    count += live.write(partial(_restore_some, source, batch))
                _restore_the_rest(source, live)
    return count


def _restore_some(source: Connection, ids: list[str], db: Connection) -> int:
    plays, items = [], []
    for key in ids:
        with contextlib.suppress(UnreadableSave, UnreadableItem):
            if key.startswith(backups.ITEM):
                items.append(read_item(source, key.removeprefix(backups.ITEM)))
            else:
                plays.append(read_play(source, key))
    merge_into(db, list(filter(None, plays)))
    merge_items(db, filter(None, items))
    if source.execute("PRAGMA user_version").fetchone() == (1,):
        adopt_plays(db, ids)
    return len(plays)


def _restore_the_rest(source: Connection, live: Database) -> None:
    """The game in progress, the watched folder and the recent answers, unless there are later."""
    query = "SELECT name, value FROM marks WHERE name IN ('current', 'folder')"
    marks = source.execute(query).fetchall()
    recent = source.execute("SELECT game, scope, answer FROM recent ORDER BY turn").fetchall()

    def change(db: Connection) -> None:
        db.executemany("INSERT OR IGNORE INTO marks VALUES (?, ?)", marks)
        query = "INSERT OR IGNORE INTO recent (game, scope, answer) VALUES (?, ?, ?)"
        db.executemany(query, recent)

    live.write(change)


def _start_from_backup(database: Path, draft: Path, now: float) -> float | None:
    """Make the draft the latest sound backup and give its time, or else a new database."""
    for backup in backups.listed(database, now):
        try:
            content = backup.path.read_bytes()
        except OSError:
            continue
        draft.write_bytes(content)
        if not is_damaged(draft, Work()):
            # A backup from a newer version is passed over.
            with contextlib.suppress(StoreError), closing(connect(draft, "mode=rw")) as db:
                migrate(db)
                return backup.made_at
        draft.unlink()
    with closing(connect(draft, "mode=rwc")) as db:
        migrate(db)
    return None


def _swap(database: Path, aside: Path, draft: Path) -> None:
    moves = [(Path(f"{database}{part}"), Path(f"{aside}{part}")) for part in _PARTS]
    with contextlib.ExitStack() as undo:
        for old, new in moves:
            if old.exists():
                old.replace(new)
                undo.callback(new.replace, old)
        draft.replace(database)
        undo.pop_all()
