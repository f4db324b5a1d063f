"""Key to repaint, saving included, through the whole solve of a 21x21 crossword.

python benchmarks/crossword_typing.py
"""

import os
import random
import string
import tempfile
import time
from functools import partial

from fixtures import open_window
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from responsiveness import report, timed

from qtpuzzles.games.crossword.puzzle import Puzzle


def sunday_puzzle() -> Puzzle:
    from solving import drawn

    letter = partial(random.Random(1).choice, string.ascii_uppercase)
    rows = ["".join(letter() if (x + 3 * y) % 7 else "#" for x in range(21)) for y in range(21)]
    puzzle = drawn(*rows)
    entries = (
        e._replace(clue=f"{e.clue}, long enough to wrap in its list") for e in puzzle.entries
    )
    return puzzle._replace(entries=tuple(entries))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTPUZZLES_HOME"] = home
        app = open_window(motion="full")
        from crossword_window import sit

        for name, clock in (("elapsed", time.perf_counter), ("CPU", time.process_time)):
            page = sit(app, sunday_puzzle())
            letters, tabs = [], []
            while not app.session.result:
                cell = page.place.cell
                is_filled = bool(page.state.fill[cell])
                key = Qt.Key.Key_Tab if is_filled else page.puzzle.cells[cell].solution
                sample = timed(partial(QTest.keyClick, page.grid, key), clock)
                (tabs if is_filled else letters).append(sample)
            report(f"21x21, a letter, {name}", letters)
            report(f"21x21, the next clue, {name}", tabs)
        app.quit()


if __name__ == "__main__":
    main()
