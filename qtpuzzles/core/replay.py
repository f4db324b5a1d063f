"""The states that a list of moves passes through, without holding them all."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Generic

from qtpuzzles.core.game import Json, Rules, State

_THIN_OUT_ABOVE, _NEAR = 64, 8


def last_state(rules: Rules[State], puzzle: Json, moves: Iterable[str]) -> State:
    """Where the moves lead. Raises whatever the rules do on a damaged save."""
    return reduce(rules.apply, moves, rules.start(puzzle))


class Replay(Generic[State]):
    """Keeps a few dozen states, and plays on from the nearest of them to reach any other."""

    def __init__(self, rules: Rules[State], puzzle: Json, moves: Iterable[str] = ()) -> None:
        self._rules = rules
        self._moves: list[str] = []
        self._kept = {0: rules.start(puzzle)}
        for move in moves:
            self.append(move, rules.apply(self[-1], move))

    def __len__(self) -> int:
        return len(self._moves) + 1

    def __iter__(self) -> Iterator[State]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> State:
        """The state after so many moves; a negative index counts back from the latest."""
        index = range(len(self))[index]
        if index not in self._kept:
            start = max(kept for kept in self._kept if kept < index)
            for done in range(start, index):
                self._keep(done + 1, self._rules.apply(self._kept[done], self._moves[done]))
        return self._kept[index]

    def append(self, move: str, state: State) -> None:
        self._moves.append(move)
        self._keep(len(self._moves), state)

    def pop(self) -> None:
        self._kept.pop(len(self._moves), None)
        self._moves.pop()

    def _keep(self, index: int, state: State) -> None:
        self._kept[index] = state
        if len(self._kept) > _THIN_OUT_ABOVE:
            # The gaps double with the distance, so that undo seldom has far to replay.
            self._kept = {
                at: kept
                for at, kept in self._kept.items()
                if at % 2 ** (abs(index - at) // _NEAR).bit_length() == 0 or at == len(self._moves)
            }
