"""The one QThread wrapper: progress, canceling, and results that nobody waits for any more."""

import gc
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal

from qtpuzzles.core.work import Canceled, Progress, Work
from qtpuzzles.ui.kit.timers import repeating

Product = TypeVar("Product")

_COLLECT_MS = 100


def _collect_garbage() -> None:
    """The oldest generation that is due, as Python itself would choose."""
    pairs = enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
    if due := [generation for generation, (count, limit) in pairs if 0 < limit < count]:
        gc.collect(due[-1])


class Task(QThread):
    """One job. Its callbacks run on the GUI thread, and never after ``cancel``."""

    _progressed = Signal(str, object)

    def __init__(
        self,
        job: Callable[[Work], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object] | None,
        progressed: Progress | None,
    ) -> None:
        super().__init__()
        self.work = Work(self._progressed.emit)
        self._job, self._done, self._failed, self._progress = job, done, failed, progressed
        self._product: Any = None
        self._error: Exception | None = None
        self._progressed.connect(self._report)

    def cancel(self) -> None:
        self.work.canceled.set()

    def run(self) -> None:
        try:
            self._product = self._job(self.work)
        except Canceled:
            self.cancel()
        except Exception as error:
            self._error = error

    def deliver(self) -> None:
        if self.work.canceled.is_set():
            return
        if self._error is None:
            self._done(self._product)
        elif self._failed:
            self._failed(self._error)
        else:
            raise self._error

    def _report(self, stage: str, fraction: float | None) -> None:
        if self._progress and not self.work.canceled.is_set():
            self._progress(stage, fraction)


class Workers(QObject):
    """Holds each task until its thread ends: dropping a running QThread aborts the process."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._tasks: dict[Task, QObject | None] = {}
        self._is_shut_down = False
        self._collector = repeating(self, _COLLECT_MS, _collect_garbage)

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def start(
        self,
        job: Callable[[Work], Product],
        done: Callable[[Product], object],
        failed: Callable[[Exception], object] | None = None,
        progressed: Progress | None = None,
        owner: QObject | None = None,
    ) -> Task:
        """Run a job off the GUI thread. It is canceled if its owner is destroyed first."""
        task = Task(job, done, failed, progressed)
        # A closing window takes the focus from a field, which may ask for one more job.
        if self._is_shut_down:
            return task
        self._tasks[task] = owner
        if owner is not None:
            owner.destroyed.connect(task.cancel)
        task.finished.connect(self._deliver)
        # The collector runs on whichever thread allocates, and must not free a widget on this one.
        # So while a job runs, the GUI thread collects on a timer instead.
        gc.disable()
        if not self._collector.isActive():
            self._collector.start()
        task.start()
        return task

    def cancel_owned_by(self, owner: QObject) -> None:
        for task, its_owner in self._tasks.items():
            if its_owner is owner:
                task.cancel()

    def shut_down(self) -> None:
        self._is_shut_down = True
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            task.wait()
        self._free_collector()

    def _free_collector(self) -> None:
        self._collector.stop()
        gc.enable()

    def _deliver(self) -> None:
        task = self.sender()
        if isinstance(task, Task) and task in self._tasks:
            task.wait()
            del self._tasks[task]
            if not self._tasks:
                self._free_collector()
            task.deleteLater()
            task.deliver()
