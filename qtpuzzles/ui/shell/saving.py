"""Watching over the saves: retrying when they fail, making backups, and telling the player."""

import contextlib
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from qtpuzzles.core import backups
from qtpuzzles.core.database import FAILURES, StoreError
from qtpuzzles.core.session import Session
from qtpuzzles.core.store import Conflict
from qtpuzzles.core.work import Work
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit.formatting import moment_text
from qtpuzzles.ui.kit.timers import repeating

if TYPE_CHECKING:
    from qtpuzzles.core.recovery import Recovery

_RETRY_MS = 3000
# Long enough for another window's save, and too short to be felt.
_LOCK_WAIT_S = 0.1
_FIRST_BACKUP_MS, _BACKUP_CHECK_MS = 5000, 300_000


class SaveKeeper(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.unsaved: list[Session[Any]] = []
        """Kept here even after the player has left them, until a save works."""
        self._database = shell.store.database
        self._database.on_damage = self._recover
        self._database.lock_wait_s = _LOCK_WAIT_S
        self._retry = repeating(self, _RETRY_MS, self.save_again)
        self._backup = repeating(self, _FIRST_BACKUP_MS, self.back_up)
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
                self._shell.toast(self.tr("Saving is working again. Nothing was lost."))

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
                "Your saved games are from a newer version of qtpuzzles, so they’ve been left as "
                "they are. You can play, but nothing will be saved until you update."
            )
        elif error.locked:
            text = self.tr(
                "Another program is using your saved games, so saving is on hold. You can keep "
                "playing."
            )
        else:
            #: {cause} is a technical message, in English.
            text = self.tr(
                "Can’t save games in {folder} ({cause}). You can keep playing, and saving will "
                "resume as soon as it can."
            ).format(folder=self._database.path.parent, cause=error)
        self._shell.notice(text, "saving")

    def tell_of_failed_read(self, error: StoreError) -> None:
        if error.newer:
            self.tell_of_failure(error)
        else:
            self._shell.notice(". ".join(unreadable_saves(error)))

    def back_up(self) -> None:
        self._backup.setInterval(_BACKUP_CHECK_MS)
        path, now = self._database.path, self._database.clock()
        if self._is_writable() and backups.is_due(path, now):
            job = partial(backups.back_up, path, now)
            self._shell.workers.start(job, self._backed_up, self._no_backup)

    def back_up_at_quit(self) -> None:
        """Once the window has gone, so that nobody waits for it."""
        path, now = self._database.path, self._database.clock()
        self._database.on_damage = self._database.on_creation = None
        with contextlib.suppress(*FAILURES), contextlib.closing(self._database):
            if self._is_writable() and backups.has_changed(path, now):
                backups.back_up(path, now, Work())

    def stop(self) -> None:
        self._retry.stop()
        self._backup.stop()

    def _is_writable(self) -> bool:
        """A database that cannot be opened, or is from a newer version, is not ours to copy."""
        try:
            self._database.write(lambda _: None)
        except StoreError:
            return False
        return True

    def _backed_up(self, sound: bool) -> None:
        if not sound:
            with contextlib.suppress(StoreError):
                self._recover()

    def _no_backup(self, error: Exception) -> None:
        # A full disk is reported by the next save; the backup is tried again later.
        if not isinstance(error, FAILURES):
            raise error

    def _recover(self) -> None:
        from qtpuzzles.core.recovery import recover_live

        recover_live(self._database, self._tell_of_recovery)

    def _tell_of_recovery(self, recovery: "Recovery") -> None:
        if recovery.backup_time is None:
            opening = self.tr("Your saved games file was damaged, and there was no backup yet.")
        else:
            opening = self.tr(
                "Your saved games file was damaged. The backup from {time} was restored, along "
                "with everything that could still be read."
            ).format(time=moment_text(recovery.backup_time))
        back, lost, is_exact = recovery.games
        if lost and is_exact:
            losses = self.tr("Couldn’t recover %n game(s).", "", lost)
        elif lost:
            losses = self.tr("Couldn’t recover at least %n game(s).", "", lost)
        elif is_exact:
            #: No game.
            losses = self.tr("None are missing.")
        else:
            losses = self.tr("The latest games may be missing.")
        aside = self.tr("The damaged file was kept as {file}.").format(file=recovery.set_aside)
        returns = self.tr("Restored %n game(s).", "", back)
        if recovery.library.back:
            losses += " " + self.tr("The Library has %n puzzle(s).", "", recovery.library.back)
        if recovery.library.lost:
            text = self.tr(
                "Couldn’t recover %n puzzle(s) from the Library.", "", recovery.library.lost
            )
            losses += f" {text}"
        self._shell.notice(f"{opening} {returns} {losses} {aside}", "recovery")
