"""Fill the English 15×15 shapes from the bank, with our search and with ingrid_core's.

    pip install ingrid-py
    python -m benchmarks.dense_against_ingrid [--count 200]

Both get the same shapes, words and scores, indexed ahead. Ours is the call behind
``crossword fill``, which also keeps to its rules on stems, obscure crossings and clues; ingrid's
time is that of ``find_fill`` alone. Times are CPU time. Exits with 1 if our median is over half.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import islice

import ingrid_py

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import Draft, fill_draft
from qtpuzzles.games.crossword.making.dense.shape import endless_shapes
from qtpuzzles.games.crossword.making.dense.styles import NEWSPAPER, style_for
from qtpuzzles.games.crossword.making.dense.vocabulary import bank_vocabulary
from qtpuzzles.lexicon.bank import load_bank

MOST_SECONDS = 3
"""After which ingrid is stopped, and has failed."""


def timed(job: Callable[[], object]) -> tuple[float, bool]:
    started, failed = time.process_time(), False
    try:
        job()
    except (Refusal, RuntimeError):
        failed = True
    return 1000 * (time.process_time() - started), failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    count, vocabulary = parser.parse_args().count, bank_vocabulary("en")
    words = ingrid_py.WordList([(key, entry.score) for key, entry in load_bank("en").items()])
    for length in range(3, 16):
        vocabulary.index[length]
    runs: dict[str, list[tuple[float, bool]]] = {"qtpuzzles": [], "ingrid_core": []}
    shapes = endless_shapes("en", style_for("en", NEWSPAPER), Dice("against ingrid"))
    for seed, shape in enumerate(islice(shapes, count)):
        runs["qtpuzzles"].append(
            timed(partial(fill_draft, Draft(*shape), vocabulary, seed, Work()))
        )
        grid = ingrid_py.GridConfig("\n".join(shape.rows()), words, min_score=1)
        runs["ingrid_core"].append(timed(partial(grid.find_fill, MOST_SECONDS)))
    print("filler | failed | median ms | 95% ms | worst ms")
    medians = {}
    for name, results in runs.items():
        times = sorted(ms for ms, _ in results)
        medians[name] = statistics.median(times)
        figures = map(round, (medians[name], times[count * 95 // 100], times[-1]))
        print(name, sum(failed for _, failed in results), *figures, sep=" | ")
    return int(medians["qtpuzzles"] > medians["ingrid_core"] / 2)


if __name__ == "__main__":
    sys.exit(main())
