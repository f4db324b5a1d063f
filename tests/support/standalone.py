"""The tests' driver without pytest, for benchmarks and tools."""

import time
from collections.abc import Callable
from typing import Any


class Waiter:
    """The one thing that the driver needs of pytest-qt."""

    def waitUntil(self, is_done: Callable[[], bool], timeout: int = 60_000) -> None:
        from PySide6.QtCore import QCoreApplication

        deadline = time.monotonic() + timeout / 1000
        while not is_done():
            if time.monotonic() > deadline:
                raise TimeoutError
            QCoreApplication.processEvents()
            time.sleep(0.0005)


def open_window(**settings: Any) -> Any:
    from PySide6.QtWidgets import QApplication

    from tests.support.driver import Driver

    if not QApplication.instance():
        QApplication(["qtpuzzles", "-style", "fusion"])
    app = Driver(Waiter(), **settings)
    app.shell.introductions = False
    return app
