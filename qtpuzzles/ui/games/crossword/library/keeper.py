"""What goes on for the library whichever screen is in view: adding, watching and offering."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Deal
from qtpuzzles.core.store import Store
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.library import adding, shelving
from qtpuzzles.games.crossword.library.adding import Report
from qtpuzzles.games.crossword.library.updates import Offer
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.files.wording import explain
from qtpuzzles.ui.games.crossword.library.commands import TOPIC, Commands, in_own_store
from qtpuzzles.ui.games.crossword.library.folder import Folder
from qtpuzzles.ui.kit.worker import Task


class Keeper(QObject):
    progressed = Signal(object)
    """How much of the adding is done, or None once it is over."""
    _offered = Signal(object)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.commands = Commands(shell, self)
        self.progress: float | None = None
        self.folder = Folder(shell, self.commands, self)
        self.folder.progressed.connect(self._advance_scan)
        self._adding: Task | None = None
        self._in_hand: list[Path] = []
        self._offered.connect(self._ask_once_open)

    # Opening one file

    def opening(self, deal: Callable[[Work], Deal]) -> Callable[[Work], Deal]:
        """The same job, which also puts its puzzle in the library."""

        def job(store: Store, work: Work) -> Deal:
            dealt = deal(work)
            try:
                dealt, offer = shelving.shelve_opened(store, dealt, work)
            except StoreError:
                # It can be played all the same, and the session says that saving fails.
                return dealt
            if offer:
                self._offered.emit(offer)
            return dealt

        return in_own_store(self._shell, job)

    def _ask_once_open(self, offer: Offer) -> None:
        self.commands.ask_to_update(offer, then_open=True)

    # Adding many

    def add(self, paths: Sequence[Path]) -> None:
        """Any that are still on their way are taken along."""
        if self._adding:
            self._adding.cancel()
        self._in_hand = wanted = [*self._in_hand, *paths]
        self._shell.notice("", TOPIC)
        job = in_own_store(self._shell, lambda store, work: adding.add_paths(store, wanted, work))
        self._adding = self._shell.workers.start(job, self._added, self._not_added, self._advance)
        self._advance("", 0)

    def stop(self) -> None:
        """The puzzles added so far stay."""
        if self._adding:
            self._adding.cancel()
        self.folder.pause()
        self._end_adding()
        self.commands.changed.emit("")

    def _advance(self, _stage: str, fraction: float | None) -> None:
        self.progress = fraction
        self.progressed.emit(fraction)

    def _advance_scan(self, fraction: float | None) -> None:
        if not self._adding:
            self._advance("", fraction)

    def _end_adding(self) -> None:
        self._adding, self._in_hand = None, []
        self._advance("", None)

    def _added(self, report: Report) -> None:
        self._end_adding()
        self.commands.changed.emit(next(reversed(report.added or report.known), ""))
        parts = [self.tr("Added %n puzzle(s).", "", len(report.added))] if report.added else []
        if report.known:
            parts.append(self.tr("%n puzzle(s) already in the Library.", "", len(report.known)))
        if report.failed:
            causes = [explain(refusal) or "" for refusal in report.failed.values()]
            self._shell.notice(" ".join([*parts, self.commands.failure_text(causes)]), TOPIC)
        else:
            self._shell.toast(" ".join(parts) or self.tr("Couldn’t find any crosswords there."))

    def _not_added(self, error: Exception) -> None:
        self._end_adding()
        self.commands.changed.emit("")
        if not isinstance(error, StoreError):
            raise error
        self.commands.tell_of_failure(error)
