"""What each cell shows. Cells that are joined to their neighbors add up to one shape a patch."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board, Cells, Route

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
NOTCHES = ((16, 0, 0), (32, 1, 0), (64, 0, 1), (128, 1, 1))
"""The bit of each inward corner, and where it is in the cell."""

PREVIEWED, MARKED, RECEDED = 1, 2, 4
"""While a hint marks some cells, the others recede."""
SWELLS = (8, 16, 24)
"""The stages of a cell that is being absorbed."""
SWELLING = 24


class Look(NamedTuple):
    color: int
    outline: int
    """A bit for each side on the edge of its shape, and for each inward corner."""
    is_owned: bool = False
    effects: int = 0
    lateness: float | None = None
    """In the story of a game: from 0 for the start, to 1 for what the last move took."""
    caption: str = ""


def outlines(board: Board, shapes: Iterable[Cells]) -> dict[int, int]:
    """Of the cells that have any."""
    found: dict[int, int] = {}
    for shape in shapes:
        for bit, cells in enumerate(_edges(board, shape)):
            for cell in indices(cells):
                found[cell] = found.get(cell, 0) | 1 << bit
    return found


def _edges(board: Board, shape: Cells) -> list[Cells]:
    """The cells that need each bit of an outline."""
    up, down = shape << board.size, shape >> board.size
    left, right = board.shifted_right(shape), board.shifted_left(shape)
    sides = [shape & ~joined for joined in (up, right, down, left)]
    return sides + [
        shape & vertical & across & ~shift(vertical)
        for vertical in (up, down)
        for across, shift in ((left, board.shifted_right), (right, board.shifted_left))
    ]


@lru_cache(maxsize=4)
def _untouched(board: Board) -> tuple[Look, ...]:
    edges = outlines(board, board.by_color)
    return tuple(Look(int(digit), edges.get(cell, 0)) for cell, digit in enumerate(board.digits))


def looks_of(board: Board, region: Cells, color: int, effects: Mapping[int, Cells]) -> list[Look]:
    looks, inside = list(_untouched(board)), Look(color, 0, True)
    for cell in indices(region):
        looks[cell] = inside
    for cell, outline in outlines(board, [region]).items():
        looks[cell] = Look(color, outline, True)
    for effect, cells in effects.items():
        for cell in indices(cells):
            look = looks[cell]
            looks[cell] = Look(*look[:3], look.effects | effect)
    return looks


def takings(board: Board, route: Route) -> list[Cells]:
    """The corner, and then what each move took."""
    region, taken = board.corner, [board.corner]
    for color in route:
        taken.append(board.gain(region, color))
        region |= taken[-1]
    return taken


def story_looks(board: Board, route: Route, moves_told: int | None = None) -> list[Look]:
    """Each patch in the shade of the move that took it, and with that move's number."""
    looks = list(_untouched(board))
    told = takings(board, route[:moves_told])
    for number, cells in enumerate(told):
        for patch in board.patches(cells):
            for cell in indices(patch):
                caption = str(number) if number and 1 << cell == patch & -patch else ""
                looks[cell] = Look(0, looks[cell].outline, True, 0, number / len(route), caption)
    return looks
