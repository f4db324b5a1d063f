"""Automatic copies of the database: making them, and choosing which to keep."""

import contextlib
import os
import re
import sqlite3
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.library_rows import edit_counts, removed_ids
from qtpuzzles.core.sqlite_files import connect, is_damaged, means_damage
from qtpuzzles.core.work import Work

KEPT = 3
HOUR_S = 3600
DAY_S = 24 * HOUR_S
DELETED = "deleted/"
"""Before a play's id, the name of the mark that says the player deleted it."""
ITEM = "library/"
"""Before a library item's id, where it is listed among plays."""
_PAGES_A_STEP = 256
_BUSY, _LOCKED = 5, 6
# A counter and seconds; or, from the first release, nanoseconds alone.
_NAME = re.compile(r"games-(?:(\d+)-(\d{1,11})|(\d{20}))\.sqlite")

Progress = dict[str, tuple[int, int]]
"""How far each game with moves has got: unfinished, lost or won, and then its revision.

A library item counts as an unfinished game, with its number of edits for a revision."""


class Backup(NamedTuple):
    path: Path
    number: int
    """0 for a backup of the first release."""
    made_at: float


Missing = dict[Backup, list[str]]


def listed(database: Path, now: float) -> list[Backup]:
    """Newest first, whatever the clock said when they were made."""
    backups = []
    for path in (database.parent / "backups").glob("games-*.sqlite"):
        if name := _NAME.fullmatch(path.name):
            number, seconds, nanoseconds = (int(part or 0) for part in name.groups())
            backups.append(Backup(path, number, seconds + nanoseconds / 1e9))
    # With no counter, one from the future was made before the clock was put right.
    return sorted(backups, key=lambda b: (b.number, b.made_at < now + DAY_S, b.made_at))[::-1]


def is_due(database: Path, now: float) -> bool:
    backups = listed(database, now)
    return not backups or abs(now - backups[0].made_at) > HOUR_S


def has_changed(database: Path, now: float) -> bool:
    """Whether a game or a library item has come, gone or changed since the newest backup."""
    backups = listed(database, now)
    return _progress(database) != (_progress_of(backups[0]) if backups else {})


def back_up(database: Path, now: float, work: Work) -> bool:
    """Copy the database. False if it proved damaged; any other failure raises."""
    folder = database.parent / "backups"
    folder.mkdir(exist_ok=True)
    # Drafts of killed backups. If one is another window's, this backup stands in for it.
    _remove(*folder.glob("draft-*"))
    draft = folder / f"draft-{os.urandom(4).hex()}"
    try:
        if not _copy(database, draft, work):
            if is_damaged(database, work):
                return False
            raise OSError("the copy is damaged")
        number = max((backup.number for backup in listed(database, now)), default=0) + 1
        draft.replace(folder / f"games-{number:06}-{max(int(now), 0)}.sqlite")
    finally:
        _remove(*folder.glob(f"{draft.name}*"))
    _prune(database, now, work)
    return True


def missing_games(database: Path, now: float, work: Work) -> Missing:
    """The played games and library items that the database lacks, by the newest backup of each."""
    held, missing = _progress(database), {}
    with closing(connect(database, "mode=rw")) as db:
        deleted = deleted_ids(db) | {ITEM + item_id for item_id in removed_ids(db)}
    for backup in listed(database, now):
        work.check()
        progress = _progress_of(backup) or {}
        further = {key: far for key, far in progress.items() if far > held.get(key, (0, 0))}
        if ids := sorted(further.keys() - deleted):
            missing[backup] = ids
        held |= further
    return missing


def deleted_ids(db: sqlite3.Connection) -> set[str]:
    names = db.execute("SELECT name FROM marks WHERE name LIKE ?", (f"{DELETED}%",))
    return {name.removeprefix(DELETED) for (name,) in names}


def _progress_of(backup: Backup) -> Progress | None:
    """None if it cannot be read just now."""
    try:
        return _progress(backup.path)
    except sqlite3.Error:
        return None


def _progress(path: Path) -> Progress:
    """A damaged file holds nothing. One that is locked or out of reach raises."""
    query = """SELECT id, coalesce(won + 1, 0), CAST(revision AS INTEGER)
               FROM plays LEFT JOIN results ON play_id = id WHERE move_count > 0"""
    try:
        with closing(connect(path, "mode=rw")) as db:
            if db.execute("PRAGMA user_version").fetchone() == (0,):
                return {}
            plays = {key: (outcome, revision) for key, outcome, revision in db.execute(query)}
            return plays | {ITEM + key: (0, 1 + count) for key, count in edit_counts(db).items()}
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if means_damage(error):
            return {}
        raise


def _copy(database: Path, draft: Path, work: Work) -> bool:
    """False if the copy is not sound."""

    def step(status: int, *_: int) -> None:
        work.check()
        if status in (_BUSY, _LOCKED):
            # sqlite3 would wait for ever.
            raise sqlite3.OperationalError("database is locked")

    try:
        with closing(connect(database, "mode=rw")) as source:  # noqa: SIM117
            with closing(connect(draft, "mode=rwc")) as copy:
                # The copy is born in WAL mode, which this lets it leave on any file system.
                copy.execute("PRAGMA locking_mode = EXCLUSIVE")
                source.backup(copy, pages=_PAGES_A_STEP, progress=step)
                copy.execute("PRAGMA journal_mode = DELETE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if means_damage(error):
            return False
        raise
    return not is_damaged(draft, work)


def _prune(database: Path, now: float, work: Work) -> None:
    backups = listed(database, now)
    # One that cannot be read just now may be the last to hold some game.
    kept = {backup for backup in backups[KEPT:] if _progress_of(backup) is None}
    kept.update(backups[:KEPT], missing_games(database, now, work))
    kept.update(_firsts(backups, DAY_S), _firsts(backups, 7 * DAY_S))
    _remove(*(backup.path for backup in backups if backup not in kept))


def _firsts(backups: list[Backup], span_s: int) -> list[Backup]:
    """The first of the previous day or week, and the first of this one, which will succeed it."""
    periods = groupby(backups, lambda backup: backup.made_at // span_s)
    return [list(period)[-1] for _, period in periods][:2]


def _remove(*paths: Path) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            path.unlink()
