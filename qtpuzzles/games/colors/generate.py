"""One generator for every mode. The cells depend on size, colors and seed alone."""

from datetime import date
from itertools import count
from typing import NamedTuple

from qtpuzzles.core.game import Deal, Json, Recent, Refusal
from qtpuzzles.core.seeds import Dice, new_seed
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors import BOARD, GAME, codes, daily
from qtpuzzles.games.colors.board import Board, Route
from qtpuzzles.games.colors.options import ColorsOptions
from qtpuzzles.games.colors.par import Solution, par_facts
from qtpuzzles.games.colors.rules import COLOR_COUNTS

GENERATOR_VERSION = 1
SLACK = {"easy": 8, "normal": 5, "hard": 2, "expert": 0}


class Drawn(NamedTuple):
    board: Board
    guide: Route
    challenge_limit: int
    retries: int


def draw(size: int, difficulty: str, seed: int) -> Drawn:
    """Uniformly random cells, drawn again in the rare case that a color is missing."""
    colors = COLOR_COUNTS[difficulty]
    dice = Dice("colors", size, colors, seed)
    for retries in count():  # noqa: B007
        digits = "".join(str(dice.below(colors)) for _ in range(size * size))
        if len(set(digits)) == colors:
            break
    board = Board(digits)
    guide = board.guide(board.corner)
    return Drawn(board, guide, len(guide) + SLACK[difficulty], retries)


def draw_daily(day: date) -> Drawn:
    return draw(daily.SIZE, daily.DIFFICULTY, daily.daily_seed(day))


def daily_par(board: Board, day: date, work: Work) -> Solution:
    if par := daily.shipped_par(board, day):
        return par
    from qtpuzzles.games.colors.solver import solve

    return solve(board, work)


def deal(options: Json, recent: Recent, work: Work) -> Deal:
    chosen = ColorsOptions.parse(options)
    day = chosen.daily
    if day:
        # Not the latest generator: a day's board must never change.
        seed = daily.daily_seed(day)
        recipe = codes.Recipe(1, daily.SIZE, daily.DIFFICULTY, "challenge", None, seed)
    elif chosen.code is not None:
        recipe = read_code(chosen.code)
    else:
        seed = new_seed() if chosen.seed is None else chosen.seed
        kind = chosen.size, chosen.difficulty, chosen.mode
        recipe = codes.Recipe(GENERATOR_VERSION, *kind, None, seed)
    drawn = draw(recipe.size, recipe.difficulty, recipe.seed)
    limit, facts = _limit(recipe, drawn, work)
    shape: Json = {"difficulty": recipe.difficulty, "mode": recipe.mode}
    code = codes.encode(recipe._replace(limit=limit))
    puzzle = {"cells": drawn.board.digits, **shape, "limit": limit, "daily": day is not None}
    if day:
        # Its code stays that of the board in Challenge mode.
        par = daily_par(drawn.board, day, work)
        puzzle |= {"limit": len(par.route) + daily.OVER_PAR, "over_par": daily.OVER_PAR}
        facts = par_facts(par)
    # A board's code leads back to its first try, so that knowing a board never raises a streak.
    key = f"code:{code}" if chosen.seed is None else None
    return Deal(
        GAME.id,
        puzzle,
        origin={
            # What "New game" deals again: the same kind of board, not the same board.
            "options": {"size": recipe.size, **shape},
            "seed": recipe.seed,
            "generator": recipe.generator,
            "code": code,
        },
        facts=facts,
        key=BOARD.key(day) if day else key,
        day=day.isoformat() if day else None,
    )


def read_code(code: str) -> codes.Recipe:
    recipe = codes.decode(code)
    if recipe.generator > GENERATOR_VERSION:
        raise Refusal("code-newer")
    return recipe


def _limit(recipe: codes.Recipe, drawn: Drawn, work: Work) -> tuple[int | None, Json]:
    """A limit that some route is known to meet, and the facts found on the way."""
    if recipe.mode == "casual":
        return None, {}
    if recipe.mode == "challenge":
        if recipe.limit not in (None, drawn.challenge_limit):
            raise Refusal("code-mistyped")
        return drawn.challenge_limit, {}
    from qtpuzzles.games.colors.solver import solve  # NumPy loads only for Perfect.

    par = solve(drawn.board, work)
    # A code keeps its limit, though a later solver may find a shorter route.
    limit = recipe.limit or len(par.route)
    if limit < len(par.route):
        raise Refusal("code-unreachable", limit=limit)
    return limit, par_facts(par)
