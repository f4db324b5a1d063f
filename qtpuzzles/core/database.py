"""The SQLite connection: opening, migrating, transactions, and surviving failure."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from qtpuzzles.core import backups, clock, sqlite_files
from qtpuzzles.core.schema import FORMAT, MIGRATIONS
from qtpuzzles.core.sqlite_files import connect, identity, means_damage, means_locked

Answer = TypeVar("Answer")

FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


class StoreError(Exception):
    """The saves cannot be read or written just now. Trying again later may work."""

    def __init__(self, cause: str, *, newer: bool = False, locked: bool = False) -> None:
        super().__init__(cause)
        self.newer, self.locked = newer, locked


def _format_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise StoreError(f"format {version}", newer=True)
    return version


def migrate(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Read again under the lock: another window may have got here first.
        for step in MIGRATIONS[_format_of(connection) :]:
            for statement in step:
                if isinstance(statement, str):
                    connection.execute(statement)
                else:
                    statement(connection)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def _set_lock_wait(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")


def _use_wal(connection: sqlite3.Connection) -> bool:
    """False where it does not work."""
    try:
        _format_of(connection)
        if connection.execute("PRAGMA journal_mode = WAL").fetchone() != ("wal",):
            return False
        # A commit then outlives a crash of the app without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        _try_the_write_lock(connection)
    except sqlite3.OperationalError as error:
        if means_locked(error):
            raise
        return False
    return True


def _try_the_write_lock(connection: sqlite3.Connection) -> None:
    """It lives in WAL's shared memory. That works, too, if another program holds the lock."""
    _set_lock_wait(connection, 0)
    try:
        connection.executescript("BEGIN IMMEDIATE; ROLLBACK")
    except sqlite3.OperationalError as error:
        if not means_locked(error):
            raise


def _use_rollback_journal(connection: sqlite3.Connection) -> None:
    # Only under an exclusive lock can a file leave WAL without shared memory.
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    _format_of(connection)
    connection.execute("PRAGMA journal_mode = DELETE")


class Database:
    """Connects on first use and again after any failure, so saving resumes when it can."""

    def __init__(self, path: Path, clock: Callable[[], float] = clock.now) -> None:
        self.path, self.clock = path, clock
        self.lock_wait_s = sqlite_files.LOCK_WAIT_S
        """How long to wait for a lock. After one wait in vain, none until a write has worked."""
        self.on_damage: Callable[[], object] | None = None
        """Recovers the file and tells the player. Without it a damaged file is left in place."""
        self.on_creation: Callable[[], None] | None = None
        """Called when there was no file, and an empty one was made."""
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._is_locked_out = False

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def read(self, query: Callable[[sqlite3.Connection], Answer]) -> Answer:
        try:
            return self._run(query)
        except StoreError as error:
            if error.newer or error.locked:
                raise
            return self._read_frozen(query, error)

    def write(self, change: Callable[[sqlite3.Connection], Answer]) -> Answer:
        """Run a change in one transaction."""

        def transaction(connection: sqlite3.Connection) -> Answer:
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                return change(connection)

        answer = self._run(transaction)
        self._is_locked_out = False
        return answer

    def _run(
        self, task: Callable[[sqlite3.Connection], Answer], may_recover: bool = True
    ) -> Answer:
        try:
            return task(self._connect())
        except FAILURES as error:
            self.close()
            self._is_locked_out = means_locked(error)
            if not (means_damage(error) and may_recover and self.on_damage):
                raise StoreError(str(error), locked=self._is_locked_out) from error
        self.on_damage()
        return self._run(task, may_recover=False)

    def _connect(self) -> sqlite3.Connection:
        wait = 0 if self._is_locked_out else self.lock_wait_s
        found = identity(self.path)
        if self._connection and found == self._identity:
            _set_lock_wait(self._connection, wait)
            return self._connection
        # If one is open, its file was deleted, or set aside by another window.
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if sqlite_files.is_cut_to_nothing(self.path) and backups.listed(self.path, self.clock()):
            raise sqlite3.DatabaseError("the file is empty")
        self._connection = self._open(wait)
        self._identity = identity(self.path)
        try:
            if _format_of(self._connection) < FORMAT:
                migrate(self._connection)
        except StoreError:
            self.close()
            raise
        if found is None and self.on_creation:
            self.on_creation()
        return self._connection

    def _open(self, wait: float) -> sqlite3.Connection:
        if not sqlite_files.is_on_network(self.path.parent):
            with ExitStack() as unused:
                connection = unused.enter_context(closing(connect(self.path, "mode=rwc", wait)))
                if _use_wal(connection):
                    _set_lock_wait(connection, wait)
                    unused.pop_all()
                    return connection
        with closing(connect(self.path, "mode=rwc", wait)) as connection:
            _use_rollback_journal(connection)
        return connect(self.path, "mode=rwc", wait)

    def _read_frozen(
        self, query: Callable[[sqlite3.Connection], Answer], failure: StoreError
    ) -> Answer:
        """On a full or read-only disk WAL cannot make its index, but the file can still be read."""
        try:
            with closing(connect(self.path, "mode=ro&immutable=1")) as connection:
                _format_of(connection)
                return query(connection)
        except FAILURES:
            raise failure from None
