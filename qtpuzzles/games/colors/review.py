"""Looking back over a route: where it lost ground, and how much choice it had."""

from collections.abc import Iterable
from typing import NamedTuple

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board, Route
from qtpuzzles.games.colors.par import Solution


class Review(NamedTuple):
    route: Route
    best: tuple[Solution, ...]
    """The best way on from the start, and from the position after each move."""

    def lost_ground(self, move: int) -> bool:
        """Whether the move of this index left the board no nearer its end."""
        return len(self.best[move + 1].route) >= len(self.best[move].route)

    @property
    def slips(self) -> list[int]:
        return [move for move in range(len(self.route)) if self.lost_ground(move)]

    def turning_point(self, moves_made: int) -> int:
        """The latest slip among that many moves, else the next one, else the route's end."""
        made = [move for move in self.slips if move < moves_made]
        return made[-1] if made else next(iter(self.slips), len(self.route))

    def branch(self, move: int) -> Route:
        """The route as played before the move of this index, and the best way on from there."""
        return self.route[:move] + self.best[move].route


def review(board: Board, route: Route, known: Iterable[Route], work: Work) -> Review:
    from qtpuzzles.games.colors.solver import FULL, QUICK, solve  # NumPy loads on first use.

    # The searches report stages of their own; only the review's progress is wanted.
    quiet = Work()
    quiet.canceled = work.canceled
    routes, region = list(known), board.corner
    best = [solve(board, quiet, effort=QUICK if routes else FULL, known=routes)]
    for number, color in enumerate(route):
        work.report("review", number / len(route))
        before, gained = best[-1], board.gain(region, color)
        region |= gained
        if not gained:
            best.append(before)
            continue
        enough = len(before.route) - 1
        after = solve(board, quiet, region, effort=QUICK, known=[before.route], enough=enough)
        best.append(Solution(after.route, max(after.bound, before.bound - 1)))
    # Where the search fell short, the player's own moves are the best that is known.
    for number in reversed(range(len(route))):
        played = (route[number], *best[number + 1].route)
        if len(played) < len(best[number].route):
            best[number] = Solution(played, best[number].bound)
    return Review(route, tuple(best))


def freedom(board: Board, route: Route, limit: int, work: Work) -> list[int]:
    """At each move of a route, how many absorbing colors are known to keep the limit in reach."""
    from qtpuzzles.games.colors.solver import QUICK, solve

    counts, region = [], board.corner
    for played, move in enumerate(route):
        left, rest = limit - played - 1, [route[played:]]
        choices = [gain for color in range(board.colors) if (gain := board.gain(region, color))]
        ways = (
            solve(board, work, region | gain, effort=QUICK, known=rest, enough=left)
            for gain in choices
        )
        counts.append(sum(len(way.route) <= left for way in ways))
        region |= board.gain(region, move)
    return counts
