"""The solver on a pair of word lists, beside a greedy baseline; and the coach's speed and play."""

import argparse
import statistics
import time
import tracemalloc
from pathlib import Path

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.words.generate import deal
from qtpuzzles.games.words.review import review_whole
from qtpuzzles.games.words.rules import TRIES, WordsRules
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


def coach(language: str, boards: int) -> None:
    """Random dictionary words make the slowest reviews: they leave the most answers."""
    rules, seconds, own_games, words = WordsRules(), [], [], guesses(language, 5)
    for seed in range(REVIEWS):
        dice, options = Dice("review", seed), {"language": language, "seed": seed, "boards": boards}
        states = [rules.start(deal(options, {}, Work()).puzzle)]
        while not states[-1].over:
            states.append(rules.apply(states[-1], dice.pick(words)))
        started = time.process_time()
        own_games.append(review_whole(states, Work()).coach_game)
        seconds.append(time.process_time() - started)
    tries, won = statistics.mean(game.used for game in own_games), sum(g.won for g in own_games)
    print(
        f"coach {language}, {boards} boards: median {statistics.median(seconds):.2f} s, "
        f"most {max(seconds):.2f} s; it wins {won} of {REVIEWS} in {tries:.2f} tries"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    args = parser.parse_args()
    solve(*(path.read_text("utf-8").upper().split() for path in (args.answers, args.guesses)))
    for language in LANGUAGES:
        for boards in TRIES:
            coach(language, boards)


if __name__ == "__main__":
    main()
