"""The geometry of a grid: its runs of white cells, and their numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN


class Slot(NamedTuple):
    direction: str
    number: int
    cells: tuple[int, ...]


def numbered_slots(width: int, white: Sequence[bool], bars: Sequence[str] = ()) -> list[Slot]:
    """Every run of two or more cells, numbered the usual way, Across before Down."""

    def joined(cell: int, direction: str) -> bool:
        """Whether a run goes on from this cell to the next."""
        across = direction == ACROSS
        following = cell + (1 if across else width)
        if cell < 0 or following >= len(white) or (across and following % width == 0):
            return False
        out, into = "RL" if across else "BT"
        barred = bool(bars) and (out in bars[cell] or into in bars[following])
        return white[cell] and white[following] and not barred

    slots: list[Slot] = []
    for cell in range(len(white)):
        number = slots[-1].number + 1 if slots else 1
        for direction, step in ((ACROSS, 1), (DOWN, width)):
            if joined(cell, direction) and not joined(cell - step, direction):
                run = [cell]
                while joined(run[-1], direction):
                    run.append(run[-1] + step)
                slots.append(Slot(direction, number, tuple(run)))
    return sorted(slots, key=lambda slot: slot.direction != ACROSS)
