"""The one source of the date and time, so that a test or a simulation can move it."""

import time
from collections.abc import Callable
from datetime import date, datetime

_source: Callable[[], float] = time.time


def inject(source: Callable[[], float]) -> None:
    """Read seconds since the epoch from here, on every thread."""
    global _source
    _source = source


def now() -> float:
    return _source()


def local_now() -> datetime:
    return datetime.fromtimestamp(now())


def today() -> date:
    return local_now().date()
