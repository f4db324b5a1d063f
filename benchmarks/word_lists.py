"""How fast and how fully word lists are laid out, and how soon the table answers a key.

python -m benchmarks.word_lists [--lists 20]
"""

import argparse
import os
import statistics
import tempfile
import time

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.lists import arranging
from qtpuzzles.games.crossword.making.lists.placing import Plane
from qtpuzzles.games.crossword.making.lists.reading import read_text
from qtpuzzles.lexicon.bank import load_bank

SIZES = (10, 20, 60, 150)
_LENGTHS = range(4, 14)
_TYPED = "a clue that is typed a key at a time"


def _list_text(language: str, size: int, seed: int) -> str:
    """Each length is as likely as the next, so the words are longer than most of a bank's."""
    by_length: dict[int, list[str]] = {}
    for word in load_bank(language):
        if len(word) in _LENGTHS:
            by_length.setdefault(len(word), []).append(word)
    dice, pools = Dice("benchmark", size, seed), list(by_length.values())
    words: dict[str, None] = {}
    while len(words) < size:
        words[dice.pick(dice.pick(pools))] = None
    return "\n".join(f"{word.lower()}\tIts clue" for word in words)


def _layouts(lists: int) -> None:
    print("words  lists  all placed  median CPU ms  worst CPU ms  median side  cells filled")
    for size in SIZES:
        times, planes = [], []
        for language in LANGUAGES:
            for seed in range(lists):
                text = _list_text(language, size, seed)
                started = time.process_time()
                words = arranging.arranged(read_text(text).words, Work())
                times.append(1000 * (time.process_time() - started))
                planes.append(Plane.holding(words.places))
        whole = sum(len(plane.groups()[0]) == size for plane in planes)
        side = statistics.median(max(plane.box.width, plane.box.height) for plane in planes)
        filled = statistics.median(
            (sum(map(len, p.places)) - p.crossings) / (p.box.width * p.box.height) for p in planes
        )
        print(
            f"{size:5}  {len(planes):5}  {whole:10}  {statistics.median(times):13.0f}  "
            f"{max(times):12.0f}  {side:11.0f}  {filled:12.0%}"
        )


def _keys() -> None:
    from tests.support import make_window
    from tests.support.standalone import open_window

    print("rows  median CPU ms a key  worst")
    for size in (20, 60, 600, 5000):
        with tempfile.TemporaryDirectory() as home:
            os.environ["QTPUZZLES_HOME"] = home
            app = open_window(language="en")
            make_window.open_list(app, _list_text("en", size, 0))
            app.press("Right")
            times = []
            for letter in _TYPED:
                started = time.thread_time()
                app.type(letter)
                times.append(1000 * (time.thread_time() - started))
            app.quit()
        print(f"{size:4}  {statistics.median(times):19.0f}  {max(times):5.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=int, default=20, help="of each size and language")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _layouts(parser.parse_args().lists)
    _keys()


if __name__ == "__main__":
    main()
