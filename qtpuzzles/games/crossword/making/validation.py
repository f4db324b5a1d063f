"""The rules that every pattern keeps, whoever proposed it."""

from collections.abc import Iterator
from typing import NamedTuple

from qtpuzzles.games.crossword.making.levels import Level
from qtpuzzles.games.crossword.making.pattern import Pattern, run_starts

LONGEST_STAIRCASE = 4


class Fault(NamedTuple):
    name: str
    amount: int
    """Roughly how many cells must change to mend it."""
    spots: int
    """The cells whose change may mend it."""


def faults(pattern: Pattern, level: Level) -> list[Fault]:
    """Empty for a valid pattern."""
    lopsided = pattern.white ^ pattern.turned().white
    found = (
        Fault("asymmetric", lopsided.bit_count(), lopsided),
        *_run_faults(pattern, level),
        *_spread_faults(pattern, level),
        *_count_faults(pattern, level),
    )
    return [fault for fault in found if fault.amount > 0]


def _run_faults(pattern: Pattern, level: Level) -> Iterator[Fault]:
    white = pattern.white
    pairs = []
    for step in pattern.steps:
        overlong = white
        for _ in range(level.longest):
            overlong &= overlong >> step
        yield Fault("long-entry", overlong.bit_count(), overlong << (level.longest // 2 * step))
        starts = run_starts(white, step, 2) & ~(white >> 2 * step)
        pairs.append(starts | starts << step)
    across, down = pairs
    if level.shortest > 2:
        amount = across.bit_count() + down.bit_count()
        yield Fault("short-entry", amount, pattern.around(across | down))
    # Each cell where two-cell entries meet adds one more to their chain.
    for turns in pattern.groups(across & down):
        yield Fault("staircase", turns.bit_count() + 1 - LONGEST_STAIRCASE, pattern.around(turns))


def _spread_faults(pattern: Pattern, level: Level) -> Iterator[Fault]:
    size, white, black = pattern.size, pattern.white, pattern.black
    fewest, most = (percent * size * size for percent in level.black_percent)
    yield Fault("too-white", -(-fewest // 100) - black.bit_count(), white)
    yield Fault("too-black", black.bit_count() - most // 100, pattern.around(white) & black)

    lone = white & ~(pattern.in_entries(1) | pattern.in_entries(size + 1))
    yield Fault("lone-cell", lone.bit_count(), pattern.around(lone))
    if islands := sorted(pattern.groups(white), key=int.bit_count)[:-1]:
        yield Fault("islands", 3 * len(islands), pattern.around(sum(islands)))

    row = (1 << size) - 1
    column = pattern.board // row
    for index in range(size):
        for line in (row << index * (size + 1), column << index):
            if not line & white:
                yield Fault("stripe", 2, line & pattern.around(white) or line)


def _count_faults(pattern: Pattern, level: Level) -> Iterator[Fault]:
    white, board, least = pattern.white, pattern.board, level.minimums
    across, down = (run_starts(white, step, 2).bit_count() for step in pattern.steps)
    long_entries = sum(run_starts(white, step, 4).bit_count() for step in pattern.steps)
    crossings = pattern.crossings()
    inside = 0
    for step in pattern.steps:
        inside |= white << step & white >> step
    yield Fault("few-across", least.across - across, board)
    yield Fault("few-down", least.down - down, board)
    yield Fault("few-long-entries", least.long_entries - long_entries, board)
    yield Fault("few-mid-word", least.mid_word_crossings - (crossings & inside).bit_count(), board)
    yield Fault("few-crossings", -(-white.bit_count() // 4) - crossings.bit_count(), board)
