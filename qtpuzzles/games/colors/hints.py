"""A hint is worked out from the present position: first an opportunity, then the color."""

from collections.abc import Iterable
from typing import NamedTuple

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board, Cells, Route
from qtpuzzles.games.colors.par import Solution

_LOOK_AHEAD = 3
_LARGE_PATCH = 4
_MOST_MARKED = 3


class Hint(NamedTuple):
    reason: str
    """What the marked cells are:

    - ``finish``: the last of their color, all within reach.
    - ``large``: a large patch that the route absorbs in ``moves`` moves.
    - ``far``: a patch ``moves`` moves away, on the way to the most distant ones.
    - ``opens``: patches that the next move brings within reach.
    - ``gather``: what the next move absorbs, when none of the above applies.
    """
    cells: Cells
    moves: int
    solution: Solution

    @property
    def color(self) -> int:
        return self.solution.route[0]


def find_hint(
    board: Board, region: Cells, moves_left: int | None, known: Iterable[Route], work: Work
) -> Hint:
    """The region must not be the whole board. Known routes keep successive hints consistent."""
    from qtpuzzles.games.colors.solver import QUICK, solve  # NumPy loads on first use.

    solution = solve(board, work, region, effort=QUICK, known=known)
    if moves_left is not None and solution.bound <= moves_left < len(solution.route):
        solution = solve(board, work, region, known=[solution.route], enough=moves_left)
    for color in range(board.colors):
        if board.finishes(region, color):
            # Finishing a color at once never lengthens a route.
            route = board.trimmed(region, (color, *solution.route)) or solution.route
            return Hint("finish", board.gain(region, color), 1, solution._replace(route=route))
    return _opportunity(board, region, solution)


def _opportunity(board: Board, region: Cells, solution: Solution) -> Hint:
    first = board.gain(region, solution.route[0])
    rings = list(board.rings(region))
    # Patches that cannot be had yet, but that the route's first moves lead to.
    ahead: list[tuple[Cells, int]] = []
    held, path = region | first, first
    for moves, color in enumerate(solution.route[1:_LOOK_AHEAD], 2):
        gained = board.gain(held, color)
        led_to = [p for p in board.patches(gained & ~rings[0]) if p & board.around(path)]
        ahead += [(patch, moves) for patch in led_to]
        held, path = held | gained, path | sum(led_to)
    if ahead:
        patch, moves = max(ahead, key=lambda found: found[0].bit_count())
        if patch.bit_count() >= _LARGE_PATCH:
            return Hint("large", patch, moves, solution)
        for patch, moves in reversed(ahead):
            if len(list(board.rings(region | patch))) < len(rings) - 1:
                return Hint("far", patch, moves, solution)
    behind = board.whole & ~(region | rings[0])
    gateways = sum(p for p in board.patches(first) if board.around(p) & behind)
    if gateways:
        opened = [p for p in board.patches(rings[1]) if p & board.around(gateways)]
        # A few patches that no other color opens make a question with one answer.
        by_others = board.around(rings[0] ^ first)
        own = sorted((p for p in opened if not p & by_others), key=int.bit_count)
        return Hint("opens", sum(own[-_MOST_MARKED:] or opened), 1, solution)
    return Hint("gather", first, 1, solution)
