"""Checks every size with every difficulty against a second, plainer flood."""

from qtpuzzles.core.game import Json
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors import GAME
from qtpuzzles.games.colors.generate import SLACK, deal, draw
from qtpuzzles.games.colors.rules import COLOR_COUNTS, DIFFICULTIES, SIZES
from qtpuzzles.games.colors.solver import QUICK, solve

CONFIGURATIONS: list[Json] = [
    {"size": size, "difficulty": difficulty, "seed": 1}
    for size in SIZES
    for difficulty in DIFFICULTIES
]


def repaint(cells: list[int], size: int, color: int) -> set[int]:
    """Recolor the corner's patch as a paint bucket would, and give the patch it then has."""
    for index in _corner_patch(cells, size):
        cells[index] = color
    return _corner_patch(cells, size)


def _corner_patch(cells: list[int], size: int) -> set[int]:
    patch, waiting = {0}, [0]
    while waiting:
        row, column = divmod(waiting.pop(), size)
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            index = r * size + c
            if 0 <= r < size and 0 <= c < size and index not in patch and cells[index] == cells[0]:
                patch.add(index)
                waiting.append(index)
    return patch


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def verify(options: Json) -> None:
    size, difficulty = options["size"], options["difficulty"]
    dealt = deal(options, {}, Work())
    puzzle = dealt.puzzle
    guide = draw(size, difficulty, options["seed"]).guide
    _require(len(puzzle["cells"]) == size * size, "the size is not the one asked for")
    _require(len(set(puzzle["cells"])) == COLOR_COUNTS[difficulty], "wrong number of colors")
    _require(puzzle["limit"] == len(guide) + SLACK[difficulty], "the limit is not guide + slack")
    from_code = deal({"code": dealt.origin["code"]}, {}, Work())
    _require(from_code.puzzle == puzzle, "the code gives another board")
    rules = GAME.rules[max(GAME.rules)]
    start = rules.start(puzzle)
    par = solve(start.board, Work(), effort=QUICK)
    _require(par.bound <= len(par.route) <= len(guide), "par is not between bound and guide")
    for route in (guide, par.route):
        state, cells = start, [int(digit) for digit in puzzle["cells"]]
        for color in route:
            state = rules.apply(state, str(color))
            painted = sum(1 << index for index in repaint(cells, size, color))
            _require(state.region == painted, "the region spread wrongly")
        outcome = rules.outcome(state)
        _require(outcome is not None and outcome.won, "a route does not win within the limit")
