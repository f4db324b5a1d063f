"""The rules, version 1.

A puzzle is ``{"cells", "difficulty", "mode", "limit", "daily"}``, and ``"over_par"`` if its limit
was set from par. A move is a color's digit, from 0, or GIVE_UP. Every choice of color counts as one
move, even if it absorbs nothing.
"""

from dataclasses import dataclass, replace

from qtpuzzles.core.game import GIVE_UP, Json, Outcome, Refusal
from qtpuzzles.games.colors.board import Board, Cells, Route

SIZES = (8, 12, 18, 24)
MODES = ("casual", "challenge", "perfect")
COLOR_COUNTS = {"easy": 4, "normal": 5, "hard": 6, "expert": 7}
DIFFICULTIES = tuple(COLOR_COUNTS)
DEFAULTS: Json = {"size": 12, "difficulty": "normal", "mode": "challenge"}


@dataclass(frozen=True)
class State:
    board: Board
    difficulty: str
    mode: str
    limit: int | None
    daily: bool
    region: Cells
    route: Route = ()
    outcome: Outcome | None = None
    """The first outcome. Moves after a loss are practice and leave it as it is."""
    over_par: int | None = None

    @property
    def color(self) -> int:
        return self.route[-1] if self.route else int(self.board.digits[0])

    @property
    def is_flooded(self) -> bool:
        return self.region == self.board.whole

    @property
    def moves_left(self) -> int | None:
        return None if self.limit is None else max(0, self.limit - len(self.route))


class ColorsRules:
    def start(self, puzzle: Json) -> State:
        board = Board(puzzle["cells"])
        difficulty, mode, limit = puzzle["difficulty"], puzzle["mode"], puzzle["limit"]
        limit_fits = limit is None if mode == "casual" else isinstance(limit, int) and limit > 0
        colors_fit = board.colors == COLOR_COUNTS.get(difficulty) and all(board.by_color)
        if not (mode in MODES and limit_fits and colors_fit):
            raise Refusal("bad-puzzle")
        daily, over_par = bool(puzzle.get("daily")), puzzle.get("over_par")
        return State(board, difficulty, mode, limit, daily, board.corner, over_par=over_par)

    def apply(self, state: State, move: str) -> State:
        if state.is_flooded or (move == GIVE_UP and state.outcome):
            raise Refusal("finished")
        if move == GIVE_UP:
            return replace(state, outcome=Outcome(won=False))
        if move not in map(str, range(state.board.colors)):
            raise Refusal("no-such-color", colors=state.board.colors)
        region = state.region | state.board.gain(state.region, int(move))
        route = (*state.route, int(move))
        outcome = state.outcome
        if outcome is None and region == state.board.whole:
            outcome = Outcome(won=True, score=len(route))
        elif outcome is None and len(route) == state.limit:
            outcome = Outcome(won=False)
        return replace(state, region=region, route=route, outcome=outcome)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def category(self, state: State) -> Json:
        return {
            "mode": state.mode,
            "size": state.board.size,
            "difficulty": state.difficulty,
            "daily": state.daily,
            **({} if state.over_par is None else {"over_par": state.over_par}),
        }
