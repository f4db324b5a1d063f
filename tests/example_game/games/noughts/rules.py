"""Tic-tac-toe. The other side takes the first free cell in an order that the puzzle gives."""

from typing import NamedTuple

from qtpuzzles.core.game import GIVE_UP, Json, Outcome, Refusal

LINES = ("012", "345", "678", "036", "147", "258", "048", "246")


class State(NamedTuple):
    order: list[int]
    marks: str = "." * 9
    gave_up: bool = False

    def marked(self, cell: int, mark: str) -> "State":
        return self._replace(marks=self.marks[:cell] + mark + self.marks[cell + 1 :])

    def has_line(self, mark: str) -> bool:
        return any(all(self.marks[int(cell)] == mark for cell in line) for line in LINES)


class NoughtsRules:
    def start(self, puzzle: Json) -> State:
        return State(puzzle["order"])

    def apply(self, state: State, move: str) -> State:
        if self.outcome(state) or (move != GIVE_UP and state.marks[int(move)] != "."):
            raise Refusal("not-free")
        if move == GIVE_UP:
            return state._replace(gave_up=True)
        state = state.marked(int(move), "X")
        if self.outcome(state):
            return state
        return state.marked(next(cell for cell in state.order if state.marks[cell] == "."), "O")

    def outcome(self, state: State) -> Outcome | None:
        if state.gave_up or state.has_line("O") or state.has_line("X"):
            return Outcome(won=state.has_line("X"))
        return None if "." in state.marks else Outcome(won=False, drawn=True)

    def category(self, state: State) -> Json:
        return {}
