"""Adding tests/example_game to the app, as if its folders stood in the package."""

from pathlib import Path

from qtpuzzles import games
from qtpuzzles.ui import games as game_screens

EXAMPLE = "noughts"
WITH_EXAMPLE = (*games.GAME_IDS, EXAMPLE)
_FOLDER = Path(__file__).parents[1] / "example_game"


def installed():
    additions = (
        (games.__path__, str(_FOLDER / "games")),
        (game_screens.__path__, str(_FOLDER / "ui")),
        (games.GAME_IDS, EXAMPLE),
    )
    for items, added in additions:
        items.append(added)
    yield
    for items, added in additions:
        items.remove(added)


def route_to(rules, state, is_wanted):
    """The shortest list of moves to an outcome that is wanted, or an empty one."""
    routes = [([], state)]
    for route, reached in routes:
        if not (outcome := rules.outcome(reached)):
            free = [str(cell) for cell, mark in enumerate(reached.marks) if mark == "."]
            routes += [([*route, move], rules.apply(reached, move)) for move in free]
        elif is_wanted(outcome):
            return route
    return []
