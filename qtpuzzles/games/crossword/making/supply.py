"""Where patterns come from when nobody proposes one: the drawn ones, and chance."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.crossword.making.levels import Level
from qtpuzzles.games.crossword.making.pattern import Pattern
from qtpuzzles.games.crossword.making.validation import faults


def drawn_file(level: Level) -> Path:
    return resource("grids", f"{level.cell_kind}-{level.size}.txt")


@cache
def drawn_patterns(level: Level) -> tuple[Pattern, ...]:
    """The shipped patterns. Their file has a blank line between one and the next."""
    path = drawn_file(level)
    text = path.read_text(encoding="utf-8", errors="replace")
    patterns = tuple(Pattern.from_rows(drawing.split()) for drawing in text.split("\n\n"))
    if any(pattern.size != level.size or faults(pattern, level) for pattern in patterns):
        raise Refusal("damaged-resource", name=f"grids/{path.name}")
    return patterns


def shuffled_drawn(level: Level, dice: Dice) -> Iterator[Pattern]:
    """Each drawn pattern once, mirrored or transposed at random."""
    for pattern in dice.shuffled(drawn_patterns(level)):
        yield dice.pick([laid for laid in pattern.reflections() if not faults(laid, level)])


def sketch(level: Level, dice: Dice) -> Pattern:
    """A lattice with random gaps in its lines: a start for repair, seldom valid as it is."""
    size = level.size
    row_shift, column_shift = dice.below(2), dice.below(2)
    gaps = (sum(level.black_percent) / 200 - 0.3) * 1.5
    black = []
    for row, column in (divmod(cell, size) for cell in range((size * size + 1) // 2)):
        off_lines = (row + row_shift) % 2 + (column + column_shift) % 2
        if off_lines == 2 or (off_lines == 1 and dice.random() < gaps):
            black += [(row, column), (size - 1 - row, size - 1 - column)]
    return Pattern.from_black(size, black)
