"""Laying a list out on the worker, and knowing whether its grid has caught up."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.lists import arranging
from qtpuzzles.games.crossword.making.lists.word_list import WordList
from qtpuzzles.ui.kit.timers import one_shot
from qtpuzzles.ui.kit.worker import Task, Workers

_TYPING_PAUSE_MS = 200

Change = Callable[[WordList, Work], WordList]


class GridFollower(QObject):
    """A job belongs to the list that it was started on, and is dropped when that changes."""

    caught_up = Signal(object)
    changed = Signal(object)

    def __init__(self, pane: QWidget, workers: Workers) -> None:
        super().__init__(pane)
        self._pane, self._workers = pane, workers
        self._words = WordList()
        self._settled: WordList | None = None
        self._before: WordList | None = None
        self._task: Task | None = None
        self._pause = one_shot(self, _TYPING_PAUSE_MS, self._catch_up)

    @property
    def is_settled(self) -> bool:
        return self._words == self._settled

    @property
    def is_busy(self) -> bool:
        return self._task is not None or self._pause.isActive()

    def follow(self, words: WordList, *, is_typing: bool, before: WordList | None) -> None:
        """A word that is being typed joins the grid as it was before, and leaves no trace."""
        if words == self._words and self.is_busy:
            return
        self.stop()
        self._words, self._before = words, before
        if not self.is_settled:
            self._pause.start(_TYPING_PAUSE_MS if is_typing else 0)

    def change(self, change: Change) -> None:
        self._start(
            lambda words, work: change(arranging.settled(words, work), work), self.changed.emit
        )

    def stop(self) -> None:
        self._pause.stop()
        if self._task:
            self._task.cancel()
            self._task = None

    def finish(self) -> None:
        """Catch up here and now: once the pane has gone, nothing would save the grid."""
        self.stop()
        is_as_opened = self._settled is None and arranging.is_laid(self._words)
        if self._words.rows and not (self.is_settled or is_as_opened):
            self._settled = arranging.settled(self._starting_point(), Work())
            self.caught_up.emit(self._settled)

    def _starting_point(self) -> WordList:
        if self._before and not self.is_settled:
            return replace(self._words, places=self._before.places, tried=self._before.tried)
        return self._words

    def _catch_up(self) -> None:
        self._start(arranging.settled, self.caught_up.emit)

    def _start(self, job: Change, announce: Callable[[WordList], object]) -> None:
        def done(result: WordList) -> None:
            self._task, self._settled = None, result
            announce(result)

        def failed(error: Exception) -> None:
            self._task = None
            raise error

        self.stop()
        words = self._starting_point()
        self._task = self._workers.start(
            lambda work: job(words, work), done, failed, owner=self._pane
        )
