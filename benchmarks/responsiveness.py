"""Repainting, key to repaint in each game and in a 21x21 grid, canceling, and a long History.

python -m benchmarks.responsiveness
"""

import gc
import os
import random
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

from benchmarks.fixtures import LARGE, fill_history
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import answers
from qtpuzzles.ui.app import SWITCH_INTERVAL_S
from tests.support import sessions
from tests.support.standalone import open_window

GAMES_IN_HISTORY = 20_000


def timed(act: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    act()
    QCoreApplication.processEvents()
    return (clock() - start) * 1000


def report(name: str, samples: Iterable[float]) -> None:
    ordered = sorted(samples)
    median, high = statistics.median(ordered), ordered[len(ordered) * 95 // 100]
    print(f"{name:42} median {median:6.1f}  95% {high:6.1f}  worst {ordered[-1]:6.1f} ms")


class PlainDelegate(QStyledItemDelegate):
    def paint(self, *arguments: Any) -> None:
        super().paint(*arguments)


def repainting(app: Any) -> None:
    app.start("colors", **LARGE["colors"], seed=1)
    app.wait_for_workers()
    board, plain = app.focused, QTableView()
    plain.setModel(QStandardItemModel(24, 24, plain))
    plain.setItemDelegate(PlainDelegate(plain))
    for header in (plain.horizontalHeader(), plain.verticalHeader()):
        header.hide()
        header.setMinimumSectionSize(1)
        header.setDefaultSectionSize(board.side)
    plain.resize(board.size())
    plain.show()
    QTest.qWait(200)
    for name, view in (("a plain Python delegate", plain), ("Colors", board)):
        samples = [timed(view.viewport().repaint, time.process_time) for _ in range(100)]
        report(f"24x24 repaint, CPU, {name}", samples)
    plain.close()
    app.activate()


def keys_for(session: Any) -> str:
    if session.game.id == "colors":
        return "".join(str(int(move) + 1) for move in sessions.winning_moves(session))
    if session.game.id == "words":
        return "".join(f"{fold(word, 'pt')}\r" for word in answers("pt", 7)[:8]).lower()
    return "abcdefghij\t" * 8


def typing(app: Any) -> None:
    for game, options in LARGE.items():
        samples = []
        for seed in range(3):
            app.start(game, **options, seed=seed)
            app.wait_for_workers()
            for key in keys_for(app.session):
                samples.append(timed(lambda key=key: QTest.keyClicks(app.focused, key)))
                QTest.qWait(30)
        report(f"key to repaint, saved, {game}", samples)


def sunday_puzzle() -> Puzzle:
    from tests.support.solving import drawn  # Importing fixtures has put it on the path.

    letter = partial(random.Random(1).choice, string.ascii_uppercase)
    rows = ["".join(letter() if (x + 3 * y) % 7 else "#" for x in range(21)) for y in range(21)]
    puzzle = drawn(*rows)
    entries = (
        e._replace(clue=f"{e.clue}, long enough to wrap in its list") for e in puzzle.entries
    )
    return puzzle._replace(entries=tuple(entries))


def solving_a_sunday(app: Any) -> None:
    """Key to repaint, saving included, through the whole solve of a 21x21 crossword."""
    for name, clock in (("elapsed", time.perf_counter), ("CPU", time.process_time)):
        page = app.open_puzzle("crossword", sunday_puzzle().to_json())
        letters, tabs = [], []
        while not app.session.result:
            cell = page.place.cell
            is_filled = bool(page.state.fill[cell])
            key = Qt.Key.Key_Tab if is_filled else page.puzzle.cells[cell].solution
            sample = timed(partial(QTest.keyClick, page.grid, key), clock)
            (tabs if is_filled else letters).append(sample)
        report(f"21x21, a letter, {name}", letters)
        report(f"21x21, the next clue, {name}", tabs)


def canceling(app: Any) -> None:
    slow = LARGE["colors"] | {"mode": "perfect"}, LARGE["crossword"]
    for game, options in zip(("colors", "crossword"), slow, strict=True):
        samples = []
        for seed in range(20):
            app.window.current.deal(game, options | {"seed": seed})
            task = app.window.current.task
            time.sleep(0.002 + seed * (0.01 if game == "colors" else 0.001))
            samples.append(timed(lambda task=task: (app.window.current.cancel(), task.wait())))
        report(f"cancel until the thread ends, {game}", samples)


def opening(app: Any) -> None:
    app.window.current.put_away()
    for count in (3, GAMES_IN_HISTORY):
        fill_history(app.shell.store, count)
        for name in ("history", "statistics"):
            samples = [timed(lambda name=name: app.window.show_screen(name)) for _ in range(10)]
            report(f"open {name}, {count} games", samples)


def main() -> None:
    # This and the freeze are as the app has them.
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTPUZZLES_HOME"] = home
        app = open_window(motion="full")
        gc.freeze()
        for measure in (repainting, typing, solving_a_sunday, canceling, opening):
            measure(app)
        app.quit()


if __name__ == "__main__":
    main()
