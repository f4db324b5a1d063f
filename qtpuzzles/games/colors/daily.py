"""The day's board: the same for everyone."""

from datetime import date

from qtpuzzles.core.daily import day_number
from qtpuzzles.core.paths import resource
from qtpuzzles.core.seeds import SEED_LIMIT, digest
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.par import Solution, stored_par

SIZE, DIFFICULTY = 12, "normal"
"""Not the defaults: a day's board must never change."""
OVER_PAR = 3
"""The moves that the day's limit allows beyond par."""
PARS_FILE = "colors", "pars.txt"
"""A line a day, from day 0: the shortest route found, and the lower bound."""


def daily_seed(day: date) -> int:
    return digest("colors", "daily", day.isoformat()) % SEED_LIMIT


def shipped_par(board: Board, day: date) -> Solution | None:
    """None outside the shipped years, or if the day's line does not flood its board."""
    number = day_number(day)
    try:
        route, bound = resource(*PARS_FILE).read_text("ascii").splitlines()[number].split()
        facts = {"par": {"route": list(map(int, route)), "bound": bound}}
    except (OSError, ValueError, IndexError):
        return None
    return stored_par(board, facts) if number >= 0 else None
