"""Draw the patterns in resources/grids.

    python packaging/data/draw_grids.py [letters-8 syllables-10 ...]

Each is annealed toward the look of a printed crossword, and kept only if it is unlike the others
and fills readily from every bank.
"""

import argparse
import math
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.masks import indices
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.fill import fill
from qtpuzzles.games.crossword.making.levels import LETTERS, LEVELS, SYLLABLES, Level, levels_in
from qtpuzzles.games.crossword.making.pattern import Pattern, run_starts
from qtpuzzles.games.crossword.making.pipeline import TRIES_A_FILL
from qtpuzzles.games.crossword.making.stock import stock_for
from qtpuzzles.games.crossword.making.supply import drawn_file, sketch
from qtpuzzles.games.crossword.making.validation import faults

PATTERNS_A_FILE = 32
TRIAL_FILLS, FILLS_NEEDED = 6, 4
LETTER_WORDS = {8: (11, 14), 10: (16, 18), 12: (20, 24), 15: (32, 38)}
# What an entry of each length costs, so that each is drawn about as often as the banks hold it.
LENGTH_COSTS = {
    LETTERS: {3: 1.6, 4: 0.6, 5: 0.3, 6: 0, 7: 0, 8: 0, 9: 0.3, 10: 0.8, 11: 1.5, 12: 2.5},
    SYLLABLES: {2: -0.3, 3: 0, 4: 0.7, 5: 2},
}
# Each pattern is asked for a pair of entries this long, so that the bank's long words are used.
FEATURED_LENGTHS = {
    LETTERS: {8: (5, 6, 7, 8), 10: (7, 8, 9, 10), 12: (8, 9, 10, 11, 12), 15: (9, 10, 11, 12)},
    SYLLABLES: {8: (4,), 10: (4, 4, 5), 12: (4, 5)},
}
FEATURE_WORTH = 8


class Looks(NamedTuple):
    """What each feature of a pattern costs."""

    crossing: float
    black_block: float
    white_block: float
    uncrossed_pair: float
    black_bar: float
    """Four black cells in a line."""
    black_edge: float


LOOK_COSTS = {
    LETTERS: Looks(-1, 1, 2.5, 1.2, 0.7, 0.5),
    SYLLABLES: Looks(1.5, 0.5, 3, 0.2, 0.25, 0.3),
}


def cost(pattern: Pattern, level: Level, featured: int) -> float:
    white, black, crossings = pattern.white, pattern.black, pattern.crossings()
    uncrossed = white ^ crossings
    black_pairs = [(black & black >> step, step) for step in pattern.steps]
    inner = pattern.board
    for step in pattern.steps:
        inner &= pattern.board << step & pattern.board >> step
    counts = Looks(
        crossings.bit_count(),
        pattern.blocks(black).bit_count(),
        pattern.blocks(white).bit_count(),
        sum((uncrossed & uncrossed >> step).bit_count() for step in pattern.steps),
        sum((pairs & pairs >> 2 * step).bit_count() for pairs, step in black_pairs),
        (black & ~inner).bit_count(),
    )
    total = sum(a * b for a, b in zip(counts, LOOK_COSTS[level.cell_kind], strict=True))
    for step in pattern.steps:
        for length, each in LENGTH_COSTS[level.cell_kind].items():
            starts = run_starts(white, step, length) & ~(white >> length * step)
            total += each * starts.bit_count()
    if not any(run_starts(white, step, featured) for step in pattern.steps):
        total += FEATURE_WORTH
    if level.cell_kind == LETTERS:
        words = sum(run_starts(white, step, 2).bit_count() for step in pattern.steps)
        fewest, most = LETTER_WORDS[level.size]
        total += 2 * max(0, fewest - words, words - most)
    return total


def annealed(level: Level, dice: Dice) -> Pattern | None:
    level = level._replace(longest=min(level.longest, max(LENGTH_COSTS[level.cell_kind])))
    pattern = sketch(level, dice)
    featured = dice.pick(FEATURED_LENGTHS[level.cell_kind][level.size])
    places = list(indices(pattern.board))
    best, lowest, current = None, math.inf, math.inf
    steps = 50 * level.size**2
    for step in range(steps):
        heat = 2.5 * 0.25 ** (step / steps)
        place = dice.pick(places)
        near = pattern.flipped(place)
        if dice.random() < 0.5:
            near = near.flipped(
                dice.pick(list(indices(pattern.around(pattern.around(1 << place)))))
            )
        wrong = sum(fault.amount for fault in faults(near, level))
        energy = cost(near, level, featured) + (1.5 + 3 * step / steps) * wrong
        if energy <= current or dice.random() < math.exp((current - energy) / heat):
            pattern, current = near, energy
            if not wrong and energy < lowest:
                best, lowest = near, energy
    return best


def fills_readily(pattern: Pattern, level: Level, dice: Dice) -> bool:
    slots = pattern.slots()
    for language in (each for each in LANGUAGES if level in levels_in(each)):
        stock = stock_for(language, level.cell_kind)
        allowed = stock.select(lambda word: word.banked and word.banked.rarity in level.rarities)
        trials = (
            fill(slots, stock, allowed, (), TRIES_A_FILL, dice, Work()) for _ in range(TRIAL_FILLS)
        )
        if sum(map(bool, trials)) < FILLS_NEEDED:
            return False
    return True


def drawings(level: Level) -> Iterator[Pattern]:
    seen: list[Pattern] = []
    for attempt in count():
        dice = Dice("drawing", level.cell_kind, level.size, attempt)
        pattern = annealed(level, dice)
        if (
            pattern
            and all((pattern.white ^ other.white).bit_count() >= level.size for other in seen)
            and fills_readily(pattern, level, dice)
        ):
            seen += pattern.reflections()
            yield pattern


def main() -> None:
    levels = {drawn_file(level).stem: level for level in LEVELS.values()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(levels)}; default: all")
    names = parser.parse_args().names or list(levels)
    if unknown := [name for name in names if name not in levels]:
        parser.error(f"no such grid file: {unknown[0]}")
    for name in names:
        patterns = islice(drawings(levels[name]), PATTERNS_A_FILE)
        text = "\n".join("\n".join(pattern.rows()) + "\n" for pattern in patterns)
        drawn_file(levels[name]).write_text(text, encoding="utf-8", newline="\n")
        print(name, "drawn", flush=True)


if __name__ == "__main__":
    main()
