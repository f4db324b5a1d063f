"""Generate crosswords in a row, check each with the tests' checker, and print the figures.

    python -m benchmarks.crossword_generator [--count 200] [--seed 1] [--lang L] [--cells C]
        [--topic T]

Times are CPU time, and each language's first puzzle includes loading its bank.
Exits with 1 if a target is missed.
"""

import argparse
import contextlib
import io
import json
import statistics
import sys
import time
from collections import Counter

from qtpuzzles.cli.main import main as command
from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.generate import deal_seeded
from qtpuzzles.games.crossword.making.levels import CELL_KINDS, levels_in
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.bank import TOPICS
from tests.support import crossword_checker as checker


def printed_bank(language: str) -> Json:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        command(["crossword", "bank", "--lang", language])
    return checker.index_bank(map(json.loads, printed.getvalue().splitlines()), language)


def measure(options: Json, seeds: range) -> Json:
    language = options["lang"]
    recent: list[str] = []
    times, origins, documents = [], [], []
    for seed in seeds:
        started = time.process_time()
        dealt = deal_seeded(options, seed, {language: recent}, Work())
        times.append(1000 * (time.process_time() - started))
        recent += dealt.seen[language]
        origins.append(dealt.origin)
        documents.append(ipuz_document(Puzzle.from_json(dealt.puzzle)))
    bank = printed_bank(language)
    settings = language, options["difficulty"], options["cells"]
    answers = [answer for document in documents for answer in checker.answers(document)]
    quizzes = {c["text"] for line in bank.values() for c in line["clues"] if c["kind"] == "quiz"}
    shapes = list(map(checker.shape, documents))
    commonest = Counter(answer.text for answer in answers).most_common(1)[0][1]
    figures = {
        "invalid": sum(bool(checker.problems(each, bank, *settings)) for each in documents),
        "median ms": round(statistics.median(times)),
        "worst ms": round(max(times)),
        "retries": sum(origin["retries"] for origin in origins),
        "relaxed": sum(origin["relaxed"] for origin in origins),
        "words": round(len(answers) / len(seeds), 1),
        "quiz %": round(100 * sum(answer.clue in quizzes for answer in answers) / len(answers)),
        "top answer %": round(100 * commonest / len(seeds), 1),
        "shapes in 30": min(len(set(shapes[i : i + 30])) for i in range(max(1, len(seeds) - 29))),
    }
    if options["topic"]:
        on_topic = sum(bank[answer.text]["topic"] == options["topic"] for answer in answers)
        figures["topic %"] = round(100 * on_topic / len(answers))
    return figures


def missed(figures: Json, difficulty: str, cells: str) -> list[str]:
    met = {
        "invalid": figures["invalid"] == 0,
        "median ms": figures["median ms"] < 150,
        "worst ms": figures["worst ms"] < 2000,
        "relaxed": cells == "syllables" or figures["relaxed"] == 0,
        "words": cells == "syllables" or figures["words"] >= checker.MEAN_WORDS[difficulty],
        "quiz %": difficulty in ("easy", "medium") or figures["quiz %"] >= 30,
        "top answer %": figures["top answer %"] <= (15 if difficulty == "expert" else 10),
        "shapes in 30": figures["shapes in 30"] >= 15,
    }
    return [name for name, good in met.items() if not good]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--cells", choices=CELL_KINDS)
    parser.add_argument("--topic", choices=TOPICS)
    args = parser.parse_args()
    rows: list[Json] = []
    for language in [args.lang] if args.lang else LANGUAGES:
        for level in (each for each in levels_in(language) if args.cells in (None, each.cell_kind)):
            options = {"lang": language, "difficulty": level.difficulty, "cells": level.cell_kind}
            seeds = range(args.seed, args.seed + args.count)
            figures = measure(options | {"topic": args.topic}, seeds)
            misses = ", ".join(missed(figures, level.difficulty, level.cell_kind))
            rows.append(options | figures | {"missed": misses})
            if len(rows) == 1:
                print(*rows[0], sep=" | ")
            print(*rows[-1].values(), sep=" | ", flush=True)
    return int(any(row["missed"] for row in rows))


if __name__ == "__main__":
    sys.exit(main())
