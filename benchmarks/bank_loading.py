"""Load a bank of 50,000 answers, made by respelling those of each shipped one.

    python -m benchmarks.bank_loading

Prints the median CPU time and the peak of memory, for the bank and then with the index of every
length that a dense fill builds on it. Exits with 1 if the bank takes 100 ms or 20 MB.
"""

import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.making.dense.vocabulary import Vocabulary
from qtpuzzles.lexicon.bank import Bank, bank_text, load_bank

ANSWERS = 50_000


def load(path: Path, language: str) -> Bank:
    with path.open("rb") as file:
        return Bank(file, language)


def load_and_index(path: Path, language: str) -> object:
    vocabulary = Vocabulary(language, load(path, language))
    return [vocabulary.index[length] for length in range(2, 16)]


def cost(job: Callable[[], object]) -> tuple[int, float]:
    times = []
    for _ in range(9):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return round(1000 * statistics.median(times)), round(peak / 1e6, 1)


def main() -> int:
    missed = False
    print("lang | answers | ms | MB | indexed ms | indexed MB")
    for language in LANGUAGES:
        respelled = {
            letter.upper() + key: entry._replace(word=letter + entry.word)
            for letter in "abcdefghij"
            for key, entry in load_bank(language).items()
        }
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "bank.tsv")
            path.write_text(bank_text(islice(respelled.values(), ANSWERS)), encoding="utf-8")
            ms, megabytes = cost(partial(load, path, language))
            indexed = cost(partial(load_and_index, path, language))
            print(language, len(load(path, language)), ms, megabytes, *indexed, sep=" | ")
        missed |= ms >= 100 or megabytes >= 20
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
