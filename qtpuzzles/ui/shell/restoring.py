"""Offering the games that only the backups hold: after an empty start, or when asked."""

import contextlib
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtpuzzles.core import backups
from qtpuzzles.core.backups import Missing
from qtpuzzles.core.database import FAILURES, StoreError
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit.formatting import moment_text


class Restorer(QObject):
    restored = Signal()

    def __init__(self, window: QWidget, shell: Shell) -> None:
        super().__init__(window)
        self._window, self._shell, self._database = window, shell, shell.store.database

    def watch(self) -> None:
        """Offer now if the saves are empty, and later if their file goes missing."""
        with contextlib.suppress(StoreError):
            if self._shell.store.is_empty():
                self._look_unasked()
        self._database.on_creation = self._look_unasked

    def look(self) -> None:
        self._search(self._answer)

    def _look_unasked(self) -> None:
        if backups.listed(self._database.path, self._database.clock()):
            self._search(self._offer)

    def _search(self, found: Callable[[Missing], None]) -> None:
        job = partial(backups.missing_games, self._database.path, self._database.clock())
        self._shell.workers.start(job, found, self._failed)

    def _answer(self, missing: Missing) -> None:
        if missing:
            self._offer(missing)
        else:
            self._shell.toast(self.tr("You already have every game in the backups."))

    def _offer(self, missing: Missing) -> None:
        if not missing:
            return
        keys = set[str]().union(*missing.values())
        items = sum(key.startswith(backups.ITEM) for key in keys)
        games = self.tr(
            "The backup from {time} has %n game(s) that you’re missing. Restoring won’t remove "
            "anything, and you can also do it later from the Game menu.",
            "",
            len(keys) - items,
        )
        library = self.tr(
            "Your Library is missing %n puzzle(s) from the backup of {time}.", "", items
        )
        parts = [library] * bool(items) + [games] * (len(keys) > items)
        text = " ".join(parts).format(time=moment_text(next(iter(missing)).made_at))
        #: A verb, on a button.
        accept = self.tr("Restore")
        dialogs.confirm(self._window, self.tr("Restore your games?"), text, accept, self._restore)

    def _restore(self) -> None:
        from qtpuzzles.core.recovery import restore

        job = partial(restore, self._database.path, self._database.clock())
        self._shell.workers.start(job, self._done, self._failed)

    def _done(self, count: int) -> None:
        self.restored.emit()
        games = self.tr("Restored %n game(s).", "", count)
        self._shell.toast(games if count else self.tr("Your Library’s puzzles are back."))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, (*FAILURES, StoreError)):
            raise error
        #: {cause} is a technical message, in English.
        text = self.tr("Couldn’t restore the backups ({cause}).")
        self._shell.notice(text.format(cause=error), "recovery")
