"""The shortest route that a fixed amount of work can find, and a proof where there is one.

Every pass goes breadth first, a move at a time, dropping positions that cannot beat the best route
so far. A beam keeps only the most promising ones. A proof keeps all, and gives up if they are too
many. Work is counted in positions, never in time, so the result is the same on every machine.
"""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import NamedTuple

import numpy as np

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.batches import Indices, undominated
from qtpuzzles.games.colors.board import Board, Cells, Route
from qtpuzzles.games.colors.bounds import Estimator
from qtpuzzles.games.colors.graph import Graph
from qtpuzzles.games.colors.memory import memory_returned
from qtpuzzles.games.colors.par import Solution


class Pass(NamedTuple):
    width: int
    is_proof: bool = False
    widest_gap: int | None = None
    """Skip the pass if the route is more than this above the bound: it would only give up."""


QUICK = (Pass(20), Pass(2500, is_proof=True), Pass(150))
FULL = (Pass(20), Pass(2500, is_proof=True), Pass(2000), Pass(30_000, is_proof=True, widest_gap=3))

_MOST_PATCHES = 2500
_WIDTH_PATCHES = 600
"""Widths hold up to this many patches, and shrink beyond it to keep time and memory level."""
_WORTH_PRUNING = 150
"""Below this many positions, pruning costs more in calls than it saves."""
_WORTH_RETURNING = 180
"""A search over fewer patches uses too little memory to be worth handing back."""
_BOUND_WEIGHT = 8
"""In a beam, one move of the bound counts as much as this many lagging patches."""


def solve(
    board: Board,
    work: Work,
    region: Cells | None = None,
    *,
    effort: tuple[Pass, ...] = FULL,
    known: Iterable[Route] = (),
    enough: int = 0,
) -> Solution:
    """Never longer than the greedy guide, nor than any known route that floods from the region.

    Stops early at a route of ``enough`` moves, or when the work is hurried.
    """
    start = region or board.corner
    candidates = [board.trimmed(start, route) for route in known]
    route = min((*(r for r in candidates if r is not None), board.guide(start)), key=len)
    best = fallback = Solution(route, sum(bool(cells & ~start) for cells in board.by_color))
    if best.proven or len(route) <= enough:
        return best
    patches = [start, *(patch for ring in board.rings(start) for patch in board.patches(ring))]
    if len(patches) > _MOST_PATCHES:
        return best
    graph = Graph(board, patches)
    scale = max(1, len(patches) / _WIDTH_PATCHES) ** 2
    for number, plan in enumerate(effort):
        if plan.widest_gap is None or len(best.route) - best.bound <= plan.widest_gap:
            work.report("par", number / len(effort))
            with memory_returned() if len(patches) > _WORTH_RETURNING else nullcontext():
                best = _improve(graph, best, max(8, int(plan.width / scale)), plan.is_proof, work)
        if best.proven or len(best.route) <= enough or work.hurried.is_set():
            break
    return best if board.trimmed(start, best.route) == best.route else fallback


def _improve(graph: Graph, best: Solution, width: int, is_proof: bool, work: Work) -> Solution:
    estimator = Estimator(graph)
    positions, bound, to_beat = graph.start, best.bound, len(best.route)
    dropped = to_beat  # No route through a dropped position is shorter than this.
    trail: list[Indices] = []
    for depth in range(1, to_beat):
        work.check()
        positions, moves = graph.expand(positions, work)
        left = np.bitwise_or.reduce(positions)
        if not left.all():
            route = _trace([*trail, moves], int(left.argmin()))
            return Solution(route, max(bound, min(dropped, depth)))
        if len(moves) > _WORTH_PRUNING:
            needs, lags = estimator.estimate(positions, work, ranked=not is_proof)
            bound = max(bound, min(dropped, depth + int(needs.min())))
            keep = np.flatnonzero(needs < to_beat - depth)
            if not len(keep):
                break
            if is_proof and len(keep) > _WORTH_PRUNING // 4:
                keep = keep[undominated(positions.take(keep, axis=1), work)]
            if len(keep) > width:
                if is_proof:
                    return Solution(best.route, bound)
                keep = keep[(needs * _BOUND_WEIGHT + lags)[keep].argsort(kind="stable")]
                dropped = min(dropped, depth + int(needs[keep[width:]].min()))
            keep = keep[:width]
            positions, moves = positions.take(keep, axis=1), moves[keep]
        trail.append(moves)
    return Solution(best.route, max(bound, dropped))


def _trace(trail: list[Indices], position: int) -> Route:
    route = []
    for depth in reversed(range(len(trail))):
        parents = len(trail[depth - 1]) if depth else 1
        color, position = divmod(int(trail[depth][position]), parents)
        route.append(color)
    return tuple(reversed(route))
