"""The shortest route that a bounded amount of work can find, and a proof where there is one."""

from collections.abc import Iterable

import numpy as np

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board, Cells, Route
from qtpuzzles.games.colors.bounds import Estimator
from qtpuzzles.games.colors.graph import Graph
from qtpuzzles.games.colors.par import Solution

QUICK = ((48, False), (2000, True))
FULL = ((48, False), (4000, True), (1000, False), (40000, True))
LAZY = 200
WEIGHT = 20

def sweep(graph, estimator, best, width, exact, work):
    positions = graph.start
    trail = []
    floor = best
    bound = 0
    for depth in range(1, best):
        work.check()
        count = positions.shape[1]
        positions, moves = graph.expand(positions)
        done = np.flatnonzero(np.bitwise_or.reduce(positions) == 0)
        if len(done):
            trail.append((moves, count))
            at, route = done[0], []
            for moves, count in reversed(trail):
                color, at = divmod(int(moves[at]), count)
                route.append(color)
            return tuple(route[::-1]), max(bound, min(floor, depth))
        if len(moves) > LAZY:
            needs, lags = estimator.estimate(positions, work, ranked=not exact)
            keep = np.flatnonzero(needs < best - depth)
            if not len(keep):
                break
            bound = max(bound, min(floor, depth + int(needs.min())))
            if len(keep) > width:
                if exact:
                    return None, bound
                keep = keep[np.argsort((needs * WEIGHT + lags)[keep], kind="stable")]
                floor = min(floor, depth + int(needs[keep[width:]].min()))
                keep = keep[:width]
            positions, moves = positions.take(keep, axis=1), moves[keep]
        trail.append((moves, count))
    return None, max(bound, floor)


def solve(board, work, region=None, effort=FULL):
    region = region or board.corner
    route = board.guide(region)
    if not route:
        return Solution((), 0)
    graph = Graph(board, region)
    estimator = Estimator(graph)
    bound = 1
    for width, exact in effort:
        found, floor = sweep(graph, estimator, len(route), width, exact, work)
        route, bound = found or route, max(bound, floor)
        if bound == len(route):
            break
    return Solution(route, bound)
