"""What is known about a board's shortest route, and how that is kept beside a saved game."""

from typing import NamedTuple

from qtpuzzles.core.game import Json
from qtpuzzles.games.colors.board import Board, Route

SOLVER_VERSION = 1


class Solution(NamedTuple):
    route: Route
    bound: int
    """No route is shorter than this."""

    @property
    def proven(self) -> bool:
        return len(self.route) == self.bound


def par_facts(par: Solution) -> Json:
    return {"par": {"route": list(par.route), "bound": par.bound, "solver": SOLVER_VERSION}}


def par_in(facts: Json) -> int | None:
    try:
        return len(facts["par"]["route"])
    except (LookupError, TypeError):
        return None


def stored_par(board: Board, facts: Json) -> Solution | None:
    """The par among a play's facts, if it is there and its route replays."""
    try:
        par = Solution(tuple(facts["par"]["route"]), int(facts["par"]["bound"]))
        replays = board.trimmed(board.corner, par.route) == par.route
    except (LookupError, TypeError, ValueError):
        return None
    return par if replays and min(par.route, default=0) >= 0 else None
