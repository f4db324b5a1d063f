"""Watching over the saves: retrying when they fail, making backups, and telling the player."""

import contextlib
import sqlite3
from typing import Any

from PySide6.QtCore import QObject, QTimer

from qtpuzzles.core import backups
from qtpuzzles.core.backups import Recovery
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.session import Session
from qtpuzzles.core.store import Conflict
from qtpuzzles.ui.formatting import moment_text
from qtpuzzles.ui.shell import Shell

_RETRY_MS = 3000
_FIRST_BACKUP_MS, _BACKUP_CHECK_MS = 5000, 300_000


class SaveKeeper(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.unsaved: list[Session[Any]] = []
        """Kept here even after the player has left them, until a save works."""
        shell.store.database.on_recovery = self._tell_of_recovery
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save_again)
        self._backup = QTimer(self, interval=_FIRST_BACKUP_MS)
        self._backup.timeout.connect(self.back_up)
        self._backup.start()

    def review(self, session: Session[Any]) -> None:
        """Take note of how the session's last save went."""
        if session.save_error and session not in self.unsaved:
            if not self.unsaved:
                self._retry.start()
                self.tell_of_failure(session.save_error)
            self.unsaved.append(session)
        elif not session.save_error and session in self.unsaved:
            self.unsaved.remove(session)
            if not self.unsaved:
                self._retry.stop()
                self._shell.notice("", "saving")
                self._shell.toast(self.tr("Saving works again. Nothing was lost."))

    def save(self, session: Session[Any]) -> None:
        """Save a session that has no page to show what another window did."""
        try:
            session.save()
        except Conflict:
            session.save_error = None
        self.review(session)

    def save_again(self) -> None:
        for session in list(self.unsaved):
            self.save(session)

    def tell_of_failure(self, error: StoreError) -> None:
        if error.newer:
            text = self.tr(
                "Your saved games are from a newer version of qtpuzzles and are left untouched. "
                "You can play, but nothing is saved until you update."
            )
        else:
            #: {cause} is a technical message, in English.
            text = self.tr(
                "Games cannot be saved in {folder} ({cause}). "
                "You can keep playing; saving resumes as soon as it can."
            ).format(folder=self._shell.store.database.path.parent, cause=error)
        self._shell.notice(text, "saving")

    def back_up(self) -> None:
        self._backup.setInterval(_BACKUP_CHECK_MS)
        database = self._shell.store.database
        try:
            # A database that cannot be opened, or is from a newer version, is not ours to copy.
            database.write(lambda _: None)
        except StoreError:
            return
        if backups.is_due(database.path):
            self._shell.workers.start(
                lambda work: backups.back_up(database.path, work), self._backed_up, self._no_backup
            )

    def stop(self) -> None:
        self._retry.stop()
        self._backup.stop()

    def _backed_up(self, sound: bool) -> None:
        if not sound:
            with contextlib.suppress(StoreError):
                self._shell.store.database.set_aside()

    def _no_backup(self, error: Exception) -> None:
        # A full disk is reported by the next save; the backup is tried again later.
        if not isinstance(error, OSError | sqlite3.Error):
            raise error

    def _tell_of_recovery(self, recovery: Recovery) -> None:
        if recovery.backup_time is None:
            text = self.tr(
                "The file of saved games was damaged, and there was no backup yet. "
                "It was set aside as {file}, and a new one was started."
            )
        else:
            text = self.tr(
                "The file of saved games was damaged. "
                "It was set aside as {file}, and the backup of {time} was restored."
            )
        time = moment_text(recovery.backup_time or 0)
        self._shell.notice(text.format(file=recovery.set_aside, time=time), "recovery")
