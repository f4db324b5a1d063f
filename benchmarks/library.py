"""A library of 5,000 newspaper-size crosswords: adding, opening, searching, sorting and moving it.

    python -m benchmarks.library

It exits with 1 if opening or a key of the search takes more CPU time than its target.
"""

import os
import random
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from qtpuzzles.core.library import deal_of
from qtpuzzles.core.library_rows import read_item
from qtpuzzles.core.records import Result
from qtpuzzles.core.session import new_play
from qtpuzzles.core.store import Store, write_play, write_result
from qtpuzzles.core.transfer import export_all, import_all
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import GAME, moves
from qtpuzzles.games.crossword.formats.contents import UNTOUCHED
from qtpuzzles.games.crossword.formats.writing import write_file
from qtpuzzles.games.crossword.library import adding, listing
from qtpuzzles.games.crossword.puzzle import WHITE
from tests.support.standalone import open_window

PUZZLES, SIDE, PLAYED_SHARE = 5000, 15, 0.5
OPENING_TARGET_MS, KEY_TARGET_MS = 200, 50
WORDS = ("Año", "Double", "Hidden", "Inside", "Island", "Quiet", "Río", "Spring", "Trick", "Turn")


def write_files(folder: Path, count: int) -> None:
    """Random letters under 72 clues of random words, as .puz and .ipuz by turns."""
    from tests.support.crossword_samples import crossword

    chance = random.Random(1)
    pattern = ["....#.....#...."] * 3 + ["." * SIDE, "###...#...#...."]
    rows = [*pattern, *["...#.......#..."] * 5, *(row[::-1] for row in reversed(pattern))]
    blank = crossword([row.replace(".", "A") for row in rows])
    words = ["".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(5000)]
    folder.mkdir()
    for number in range(count):
        letters = chance.choices(string.ascii_uppercase, k=SIDE * SIDE)
        cells = (
            cell._replace(solution=letter) if cell.kind == WHITE else cell
            for cell, letter in zip(blank.cells, letters, strict=True)
        )
        entries = (e._replace(clue=" ".join(chance.choices(words, k=4))) for e in blank.entries)
        title, author = " ".join(chance.sample(WORDS, 2)), chance.choice(words).title()
        puzzle = blank._replace(
            cells=tuple(cells), entries=tuple(entries), title=title, author=author
        )
        day = date(2010, 1, 1) + timedelta(number)
        write_file(folder / f"daily-{day}.{'ipuz' if number % 2 else 'puz'}", puzzle, UNTOUCHED)


def play_some(db: Connection) -> None:
    """Typed cell by cell. One in ten of them is left unfinished."""
    chance = random.Random(2)
    for line in listing.lines(db):
        if chance.random() < PLAYED_SHARE and (item := read_item(db, line.id)) and item.puzzle:
            cells = enumerate(item.puzzle["cells"])
            typed = [moves.write({at: c["solution"]}) for at, c in cells if "solution" in c]
            play = replace(new_play(GAME, deal_of(item)), elapsed_ms=chance.randrange(10**5, 10**6))
            if chance.random() < 0.1:
                play.moves = typed[: chance.randrange(1, len(typed))]
            else:
                play.moves = typed
                play.result = Result(
                    True, None, len(typed), play.elapsed_ms, False, play.created_at
                )
            write_play(db, play, 1)
            write_result(db, play)


def timed(act: Callable[[], object]) -> tuple[float, float]:
    """CPU and wall-clock milliseconds of this thread."""
    cpu, wall = time.thread_time(), time.perf_counter()
    act()
    return (time.thread_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000


def tell(name: str, *times: tuple[float, float]) -> float:
    cpu, wall = (max(each) for each in zip(*times, strict=True))
    middle = statistics.median(cpu for cpu, _ in times)
    print(f"{name}: {cpu:,.0f} ms CPU at most (median {middle:,.0f}), {wall:,.0f} ms on the clock")
    return cpu


def in_the_window(app: Any) -> bool:
    def painted(act: Callable[..., object], *given: object) -> tuple[float, float]:
        return timed(lambda: (act(*given), app.settle(), app.window.repaint()))

    openings = []
    for _ in range(5):
        openings.append(painted(app.press, "Ctrl+B"))
        assert app.window.shown.model.rowCount() == PUZZLES
        app.press("Esc")
    app.press("Ctrl+B")
    screen = app.window.shown
    keys = [painted(app.type, letter) for letter in "rio 2015"]
    assert 0 < screen.model.rowCount() < PUZZLES / 10
    keys += [painted(app.press, "Backspace") for _ in range(8)]
    opening, key = tell("Opening", *openings), tell("A key of the search", *keys)
    tell("Sorting", *(painted(screen.order.set_value, order) for order in listing.ORDERS))
    screen.list.setFocus()
    tell("Deleting one, and undoing it", painted(app.press, "Del"), painted(app.press, "Ctrl+Z"))
    return opening > OPENING_TARGET_MS or key > KEY_TARGET_MS


def main() -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTPUZZLES_HOME"] = home
        folder, export = Path(home, "puzzles"), Path(home, "all.qtpuzzles")
        write_files(folder, PUZZLES)
        with closing(Store(Path(home, "games.sqlite"))) as store:
            tell("Adding them", timed(lambda: adding.scan_folder(store, folder, Work())))
            tell("Finding nothing new", timed(lambda: adding.scan_folder(store, folder, Work())))
            store.close()
            print(f"The database, unplayed: {store.database.path.stat().st_size / 2**20:.0f} MB")
            store.database.write(play_some)
            listing.catch_up(store, Work())
            tell("Exporting", timed(lambda: export_all(store, {}, export)))
        with closing(Store(Path(home, "other.sqlite"))) as other:
            tell("Importing", timed(lambda: import_all(other, export, {GAME.id: GAME})))
        app = open_window()
        # A backup would take turns with the window, and is not what is measured.
        app.window.current.keeper.stop()
        is_slow = in_the_window(app)
        app.quit()
    return is_slow


if __name__ == "__main__":
    sys.exit(main())
