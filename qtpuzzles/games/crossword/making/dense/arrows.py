"""Which block of an arrow grid holds each clue.

An entry's clue stands in the block before it. One that starts at the edge has no such block, and
is reached by a bent arrow from a block beside its first cell.
"""

from collections import defaultdict
from collections.abc import Sequence

from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.puzzle import ACROSS, ARROWS, DOWN, Arrow, ClueCell

# In a shared cell, the clue whose arrow leaves by the foot is the lower one.
_UPPER_FIRST = ("up-right", "left-down", "right", "right-down", "down", "down-right")

_Start = tuple[str, int]
"""An entry's direction and first cell."""


def place_clues(width: int, marks: str, slots: Sequence[Slot]) -> tuple[ClueCell, ...]:
    """For a shape with nothing ``unplaced``."""
    numbers = {(slot.direction, slot.cells[0]): number for number, slot in enumerate(slots)}
    held, _ = _placed(width, marks)
    return tuple(
        ClueCell(cell, tuple(Arrow(numbers[ways[way]], way) for way in _UPPER_FIRST if way in ways))
        for cell, ways in sorted(held.items())
    )


def unplaced(width: int, marks: str) -> int:
    """How many entries have no block for their clue, and blocks no clue."""
    held, homeless = _placed(width, marks)
    return homeless + marks.count("#") - sum(map(bool, held.values()))


def _placed(width: int, marks: str) -> tuple[dict[int, dict[str, _Start]], int]:
    held: dict[int, dict[str, _Start]] = defaultdict(dict)
    for cell in (cell for cell, mark in enumerate(marks) if mark == "#"):
        if cell % width < width - 2 and marks[cell + 1 : cell + 3] == "..":
            held[cell]["right"] = ACROSS, cell + 1
        if marks[cell + width : cell + 3 * width : width] == "..":
            held[cell]["down"] = DOWN, cell + width
    at_edge = [(DOWN, c) for c in range(width) if marks[c] == marks[c + width] == "."]
    at_edge += [(ACROSS, c) for c in range(0, len(marks), width) if marks[c : c + 2] == ".."]
    homeless = 0
    for direction, first in at_edge:
        for way in ("right-down", "left-down") if direction == DOWN else ("down-right", "up-right"):
            _, rows, columns = ARROWS[way]
            cell = first - rows * width - columns
            if 0 <= cell < (width if direction == DOWN else len(marks)) and marks[cell] == "#":
                ways = held[cell]
                if len(ways) < 2 and not (rows == 1 and "down" in ways):
                    ways[way] = direction, first
                    break
        else:
            homeless += 1
    return held, homeless
