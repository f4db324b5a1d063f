"""The line between a slow job and whoever waits for it."""

import threading
from collections.abc import Callable

Progress = Callable[[str, float | None], None]


class Canceled(Exception):
    """Raised inside a job whose result is no longer wanted."""


class Work:
    """Handed to every job. A job calls ``check`` at least every 50 ms."""

    def __init__(self, progress: Progress | None = None) -> None:
        self.canceled = threading.Event()
        self.hurried = threading.Event()
        """Set when the player would rather have a plainer puzzle now."""
        self._progress = progress

    def check(self) -> None:
        if self.canceled.is_set():
            raise Canceled

    def report(self, stage: str, fraction: float | None = None) -> None:
        self.check()
        if self._progress:
            self._progress(stage, fraction)
