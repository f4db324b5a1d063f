"""The SQLite connection: opening, migrating, transactions, and surviving failure."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from qtpuzzles.core.backups import Recovery, recover, was_emptied
from qtpuzzles.core.schema import FORMAT, MIGRATIONS

Answer = TypeVar("Answer")

_LOCK_WAIT_S = 2.0


class StoreError(Exception):
    """The saves cannot be read or written just now. Trying again later may work."""

    def __init__(self, cause: str, *, newer: bool = False) -> None:
        super().__init__(cause)
        self.newer = newer


def _is_damage(error: Exception) -> bool:
    # sqlite3 raises the base class itself only for a corrupt or foreign file.
    return type(error) is sqlite3.DatabaseError


def _open(address: Path | str) -> sqlite3.Connection:
    is_uri = isinstance(address, str)
    connection = sqlite3.connect(address, timeout=_LOCK_WAIT_S, isolation_level=None, uri=is_uri)
    # Otherwise one spoiled text would fail every query that lists it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _format_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise StoreError(f"format {version}", newer=True)
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Read again under the lock: another window may have got here first.
        for step in MIGRATIONS[_format_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


class Database:
    """Connects on first use and again after any failure, so saving resumes when it can."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_recovery: Callable[[Recovery], None] | None = None
        """Whoever sets this can tell the player; without it a damaged file is left in place."""
        self._connection: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def read(self, query: Callable[[sqlite3.Connection], Answer]) -> Answer:
        try:
            return self._run(query)
        except StoreError as error:
            if error.newer:
                raise
            return self._read_frozen(query, error)

    def write(self, change: Callable[[sqlite3.Connection], Answer]) -> Answer:
        """Run a change in one transaction."""

        def transaction(connection: sqlite3.Connection) -> Answer:
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                return change(connection)

        return self._run(transaction)

    def set_aside(self) -> None:
        self.close()
        try:
            recovery = recover(self.path)
        except OSError as error:
            raise StoreError(str(error)) from error
        if self.on_recovery:
            self.on_recovery(recovery)

    def _run(
        self, task: Callable[[sqlite3.Connection], Answer], may_recover: bool = True
    ) -> Answer:
        try:
            return task(self._connect())
        except (sqlite3.Error, OSError) as error:
            self.close()
            if not (_is_damage(error) and may_recover and self.on_recovery):
                raise StoreError(str(error)) from error
        self.set_aside()
        return self._run(task, may_recover=False)

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if was_emptied(self.path):
                raise sqlite3.DatabaseError("the file is empty")
            connection = _open(self.path)
            try:
                version = _format_of(connection)
                connection.execute("PRAGMA journal_mode = WAL")
                # A commit then outlives a crash of the app without waiting for the disk.
                connection.execute("PRAGMA synchronous = NORMAL")
                if version < FORMAT:
                    _migrate(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _read_frozen(
        self, query: Callable[[sqlite3.Connection], Answer], failure: StoreError
    ) -> Answer:
        """On a full or read-only disk WAL cannot make its index, but the file can still be read."""
        address = f"{self.path.absolute().as_uri()}?immutable=1"
        try:
            with closing(_open(address)) as connection:
                _format_of(connection)
                return query(connection)
        except sqlite3.Error:
            raise failure from None
