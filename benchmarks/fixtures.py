"""What the window's benchmarks share: large games, a long History, and the tests' driver."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from qtpuzzles.core.session import Session
from qtpuzzles.core.store import Store, write_play, write_result

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))

import sessions

LARGE = {
    "words": {"language": "pt", "length": 7, "boards": 4},
    "colors": {"size": 24, "difficulty": "expert", "mode": "casual"},
    "crossword": {"lang": "es", "difficulty": "expert"},
}


def begin(store: Store, game: str) -> Session[Any]:
    session: Session[Any] = sessions.begin(store, game, **LARGE[game])
    return session


def fill_history(store: Store, count: int) -> None:
    """Copies of a won game of each kind, so that each category is as long as it can be."""
    won = [sessions.begin(store, game) for game in LARGE]
    for session in won:
        sessions.win(session)

    def write(db: Connection) -> None:
        for number in range(count - len(won)):
            play = won[number % len(won)].play
            copy = replace(play, id=str(number), updated_at=play.updated_at - number * 600)
            write_play(db, copy, 1)
            write_result(db, copy)

    store.database.write(write)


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
    from driver import Driver
    from PySide6.QtWidgets import QApplication

    if not QApplication.instance():
        QApplication(["qtpuzzles", "-style", "fusion"])
    app = Driver(Waiter(), **settings)
    app.shell.introductions = False
    return app
