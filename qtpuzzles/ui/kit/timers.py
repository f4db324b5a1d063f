"""Timers, made without keywords.

PySide turns a keyword into its setter's name with the locale's capitals, so under a Turkish locale
no property that starts with an i can be given to a constructor.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def repeating(owner: QObject, interval_ms: int, due: Callable[[], object]) -> QTimer:
    """Not yet started."""
    timer = QTimer(owner)
    timer.setInterval(interval_ms)
    timer.timeout.connect(due)
    return timer


def one_shot(owner: QObject, delay_ms: int, due: Callable[[], object]) -> QTimer:
    """Not yet started."""
    timer = repeating(owner, delay_ms, due)
    timer.setSingleShot(True)
    return timer
