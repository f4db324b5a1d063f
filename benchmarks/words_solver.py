"""The solver on a pair of word lists, beside a greedy baseline; and the coach's speed."""

import argparse
import statistics
import time
import tracemalloc
from pathlib import Path

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.words.generate import deal
from qtpuzzles.games.words.review import review
from qtpuzzles.games.words.rules import WordsRules
from qtpuzzles.games.words.solver import Solver
from qtpuzzles.lexicon.wordlists import guesses

REVIEWS = 20


def solve(answers: list[str], allowed: list[str]) -> None:
    started = time.process_time()
    greedy = Solver(answers, allowed, Work())
    total = greedy.choose(greedy.everything, width=1).total
    print(f"greedy: {total} tries, {time.process_time() - started:.1f} s")
    started = time.process_time()
    games = list(Solver(answers, allowed, Work()).games())
    tries, seconds = [len(game) for game in games], time.process_time() - started
    print(f"search: {sum(tries)} tries, worst {max(tries)}, from {games[0][0]}, {seconds:.1f} s")
    tracemalloc.start()
    list(Solver(answers, allowed, Work()).games())
    print(f"search: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB allocated at the peak")
    tracemalloc.stop()


def coach(language: str) -> None:
    """Six random dictionary words make the slowest reviews: they leave the most answers."""
    rules, seconds, words = WordsRules(), [], guesses(language, 5)
    for seed in range(REVIEWS):
        dice = Dice("review", seed)
        states = [rules.start(deal({"language": language, "seed": seed}, {}, Work()).puzzle)]
        while not states[-1].over:
            states.append(rules.apply(states[-1], dice.pick(words)))
        started = time.process_time()
        review(states, Work())
        seconds.append(time.process_time() - started)
    print(f"coach {language}: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    args = parser.parse_args()
    solve(*(path.read_text("utf-8").upper().split() for path in (args.answers, args.guesses)))
    for language in LANGUAGES:
        coach(language)


if __name__ == "__main__":
    main()
