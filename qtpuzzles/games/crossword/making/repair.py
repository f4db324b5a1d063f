"""Turning a faulty pattern into a valid one, a cell and its opposite at a time."""

from collections import deque

from qtpuzzles.core.masks import indices
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.levels import LETTERS, SYLLABLES, Level
from qtpuzzles.games.crossword.making.pattern import Pattern
from qtpuzzles.games.crossword.making.validation import faults

_STEPS = 120
_SPOTS_A_STEP = 14
# Recent changes are not undone at once, so that the search can leave a dead end.
_SETTLED_CHANGES = 5
# The banks hold few longer words, so a pattern that is being changed anyway is cut to these.
_FILLABLE_LENGTHS = {LETTERS: 9, SYLLABLES: 4}


def repaired(pattern: Pattern, level: Level, dice: Dice, work: Work) -> Pattern | None:
    """A valid pattern near this one, or None. A valid pattern comes back as it is.

    Each step cuts a long run, closes a short one or opens a blocked spot: whichever change, of
    those that the faults point at, leaves the least wrong.
    """
    if not faults(pattern, level):
        return pattern
    level = level._replace(longest=min(level.longest, _FILLABLE_LENGTHS[level.cell_kind]))
    pattern = _symmetric(pattern, level)
    settled: deque[int] = deque(maxlen=_SETTLED_CHANGES)
    for _ in range(_STEPS):
        work.check()
        found = faults(pattern, level)
        if not found:
            return pattern
        spots = dice.shuffled(indices(dice.pick(found).spots & ~sum(settled)))[:_SPOTS_A_STEP]
        if spots:
            best = min(map(pattern.flipped, spots), key=lambda near: _badness(near, level))
            settled.append(best.white ^ pattern.white)
            pattern = best
    return None


def _symmetric(pattern: Pattern, level: Level) -> Pattern:
    """Where a cell and its opposite differ, both take the color that is in short supply."""
    turned = pattern.turned().white
    choices = (pattern._replace(white=w) for w in (pattern.white & turned, pattern.white | turned))
    wanted = sum(level.black_percent) * level.size**2 / 200
    return min(choices, key=lambda choice: abs(choice.black.bit_count() - wanted))


def _badness(pattern: Pattern, level: Level) -> int:
    """Faults, and then solid white blocks, which are what makes a pattern hard to fill."""
    wrong = sum(fault.amount for fault in faults(pattern, level))
    return 2 * wrong + pattern.blocks(pattern.white).bit_count()
