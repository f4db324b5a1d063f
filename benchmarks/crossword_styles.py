"""Generate newspaper-style crosswords in a row, check each, and print the figures.

    python -m benchmarks.crossword_styles [--count 200] [--seed 1] [--lang L] [--style S]
        [--difficulty medium] [--topic T]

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
from collections import Counter, defaultdict

from qtpuzzles.cli.main import main as command
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.store import RECENT_KEPT
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.generate import deal_seeded
from qtpuzzles.games.crossword.making.dense.styles import STYLES, styles_in
from qtpuzzles.games.crossword.making.levels import DIFFICULTIES
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.bank import TOPICS, load_bank
from tests.support import crossword_checker, dense_checker


def printed_bank(language: str) -> Json:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        command(["crossword", "bank", "--lang", language])
    return crossword_checker.index_bank(map(json.loads, printed.getvalue().splitlines()), language)


def generate(options: Json, seeds: range) -> tuple[list[Json], list[float]]:
    recent: dict[str, list[str]] = defaultdict(list)
    documents, times = [], []
    for seed in seeds:
        started = time.process_time()
        try:
            dealt = deal_seeded(options, seed, recent, Work())
        except Refusal:
            continue
        finally:
            times.append(1000 * (time.process_time() - started))
        for scope, seen in dealt.seen.items():
            recent[scope] = [*recent[scope], *seen][-RECENT_KEPT:]
        documents.append(ipuz_document(Puzzle.from_json(dealt.puzzle)) | {"made": dealt.origin})
    return documents, times


def same_clue_share(grids: list[list[crossword_checker.Answer]]) -> float:
    """Of all answers, those that had this clue when last seen, if that was within 30 grids."""
    last: dict[str, tuple[int, str]] = {}
    same = 0
    for number, grid in enumerate(grids):
        for answer in grid:
            when, clue = last.get(answer.text, (0, ""))
            same += number - when <= 30 and clue == answer.clue
            last[answer.text] = number, answer.clue
    return same / sum(map(len, grids))


def measure(options: Json, seeds: range) -> Json:
    language, style = options["lang"], options["style"]
    documents, times = generate(options, seeds)
    bank, scored = printed_bank(language), load_bank(language)
    obscure = {key for key, entry in scored.items() if entry.score < 40}
    grids = list(map(crossword_checker.answers, documents))
    answers = [answer for grid in grids for answer in grid]
    long_ones = [scored[answer.text] for answer in answers if len(answer.text) >= 8]
    levels = Counter(
        clue["level"] for a in answers for clue in bank[a.text]["clues"] if clue["text"] == a.clue
    )
    distinct, back, shapes = dense_checker.variety(documents)

    def percent(flags: list[bool]) -> int:
        return round(100 * sum(flags) / max(1, len(flags)))

    figures = {
        "failed": len(seeds) - len(documents),
        "invalid": sum(
            bool(dense_checker.problems(each, bank, language, style, obscure)) for each in documents
        ),
        "median ms": round(statistics.median(times)),
        "95% ms": round(sorted(times)[len(times) * 95 // 100]),
        "worst ms": round(max(times)),
        "fills": round(statistics.mean(each["made"]["fills"] for each in documents), 1),
        "retries": round(statistics.mean(each["made"]["retries"] for each in documents), 1),
        "distinct %": round(100 * distinct, 1),
        "in last 7 %": round(100 * back, 1),
        "shapes": shapes,
        "same clue %": round(100 * same_clue_share(grids), 1),
        "glue": round(sum(bank[answer.text]["glue"] for answer in answers) / len(grids), 1),
        "rare %": percent([bank[answer.text]["rarity"] == "rare" for answer in answers]),
        "long lively %": percent([each.is_phrase or each.score >= 60 for each in long_ones]),
        "plain/sideways/sly %": "/".join(
            str(round(100 * levels[level] / len(answers))) for level in ("plain", "sideways", "sly")
        ),
    }
    if topic := options["topic"]:
        figures["long on topic %"] = percent([each.topic == topic for each in long_ones])
    return figures


def missed(figures: Json, style: str) -> list[str]:
    met = {
        "failed": figures["failed"] == 0,
        "invalid": figures["invalid"] == 0,
        "median ms": figures["median ms"] < (30 if style in ("mini", "midi") else 300),
        "95% ms": figures["95% ms"] < 1000,
        "distinct %": figures["distinct %"] >= 85,
        "in last 7 %": figures["in last 7 %"] <= 5,
        "shapes": figures["shapes"] >= 20 or style == "mini",
    }
    return [name for name, good in met.items() if not good]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--style", choices=STYLES[1:])
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    parser.add_argument("--topic", choices=TOPICS)
    args = parser.parse_args()
    rows: list[Json] = []
    for language in [args.lang] if args.lang else LANGUAGES:
        for style in (each.name for each in styles_in(language) if args.style in (None, each.name)):
            named = {"lang": language, "style": style}
            options = named | {"difficulty": args.difficulty, "topic": args.topic}
            figures = measure(options, range(args.seed, args.seed + args.count))
            rows.append(named | figures | {"missed": ", ".join(missed(figures, style))})
            if len(rows) == 1:
                print(*rows[0], sep=" | ")
            print(*rows[-1].values(), sep=" | ", flush=True)
    return int(any(row["missed"] for row in rows))


if __name__ == "__main__":
    sys.exit(main())
