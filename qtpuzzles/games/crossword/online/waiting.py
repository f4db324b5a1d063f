"""Waiting in ways that Cancel and Play now cut short."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online.sources import Unavailable

Value = TypeVar("Value")

TICK = 0.01


def check(work: Work) -> None:
    work.check()
    if work.hurried.is_set():
        raise Unavailable("hurried")


def pause(seconds: float, work: Work) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        check(work)
        time.sleep(TICK)


def aside(call: Callable[[], Value], work: Work) -> Value:
    """Run a call that cannot be interrupted, on a thread that can be abandoned."""
    outcome: Future[Value] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([outcome], TICK).done:
        check(work)
    return outcome.result()
