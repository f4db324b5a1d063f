"""What a move does to a crossword, and when it is solved.

Version 1 takes a cell's solution alone. Version 2 also takes its alternatives and, in an opened
file, a rebus by its first letter; and it knows a scrambled solution by its checksum.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from qtpuzzles.core.game import GIVE_UP, Json, Outcome, Refusal
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.puzzle import WHITE, Puzzle
from qtpuzzles.lexicon.folding import fold


@dataclass(frozen=True)
class State:
    puzzle: Puzzle
    """With its true solution, once unlocked."""
    to_fill: tuple[int, ...]
    """The cells that a finished grid has text in, givens aside."""
    fill: tuple[str, ...]
    pencilled: frozenset[int] = frozenset()
    revealed: frozenset[int] = frozenset()
    outcome: Outcome | None = None
    version: int = 2

    @property
    def no_checking(self) -> str:
        """Why answers cannot be checked: ``locked`` or ``no-solution``. Empty if they can."""
        if self.puzzle.lock is not None:
            return "locked"
        return "" if any(self.puzzle.cells[c].solution for c in self.to_fill) else "no-solution"

    @property
    def is_full(self) -> bool:
        return all(map(self.fill.__getitem__, self.to_fill))

    def is_editable(self, cell: int) -> bool:
        square = self.puzzle.cells[cell]
        return square.kind == WHITE and not square.given and cell not in self.revealed

    def is_right(self, cell: int) -> bool:
        """Accents do not count, except for the Spanish Ñ. With no solution, any text will do."""
        return bool(self.accepted(cell))

    def accepted(self, cell: int) -> str:
        """What a right cell stands for, as the puzzle spells it. Empty if it is not right."""
        text, square, puzzle = self.fill[cell], self.puzzle.cells[cell], self.puzzle
        if not text or not square.solution:
            return text
        typed = fold(text, puzzle.language)
        rights = (square.solution, *(square.alternatives if self.version > 1 else ()))
        for right in rights:
            if fold(right, puzzle.language) == typed:
                return right
        if self.version > 1 and (puzzle.difficulty, puzzle.cell_kind) == ("imported", "letters"):
            # Many files hold only the first letter of a rebus, and many solvers type no more.
            for right in rights:
                short, long = sorted((typed, fold(right, puzzle.language)), key=len)
                if short == long[0]:
                    return max(right, text, key=len)
        return ""


def cell_text(typed: str) -> str:
    """Upper case and composed. A letter such as ß, which would become two, stays as it is."""
    letters = unicodedata.normalize("NFC", typed.strip())
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in letters)


class CrosswordRules:
    def __init__(self, version: int = 2) -> None:
        self.version = version

    def start(self, puzzle: Json) -> State:
        read = Puzzle.from_json(puzzle)
        white = {index for index, cell in enumerate(read.cells) if cell.kind == WHITE}
        clued = {cell for entry in read.entries for cell in entry.cells}
        links = {index for entry in read.entries for index in (*entry.linked, *entry.continued)}
        if read.width < 1 or len(read.cells) != read.width * read.height or not white:
            raise ValueError("the cells do not make a grid")
        if not clued <= set(range(len(read.cells))) or not links <= set(range(len(read.entries))):
            raise ValueError("an entry points outside the puzzle")
        open_cells = (index for index in sorted(white) if not read.cells[index].given)
        to_fill = tuple(c for c in open_cells if c in clued or read.cells[c].solution)
        return State(read, to_fill, tuple(cell.given for cell in read.cells), version=self.version)

    def apply(self, state: State, move: str) -> State:
        if move == GIVE_UP:
            return _give_up(state)
        if move == moves.FINISH:
            return _finish(state)
        verb, value = moves.parse(move)
        if verb in (moves.WRITE, moves.PENCIL):
            return _judged(_write(state, dict(value), pencil=verb == moves.PENCIL))
        if verb == moves.REVEAL:
            return _judged(_reveal(state, value))
        if verb == moves.UNLOCK:
            return _judged(_unlock(state, value))
        raise Refusal("unknown-move", move=move)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def category(self, state: State) -> Json:
        puzzle = state.puzzle
        return {
            "language": puzzle.language,
            "difficulty": puzzle.difficulty,
            "cells": puzzle.cell_kind,
        } | ({"style": puzzle.style} if puzzle.style else {})


def _editable(state: State, cells: Iterable[int]) -> list[int]:
    named = list(cells)
    if not all(0 <= cell < len(state.fill) for cell in named):
        raise Refusal("no-such-cell")
    return [cell for cell in named if state.is_editable(cell)]


def _write(state: State, texts: Mapping[int, str], *, pencil: bool) -> State:
    fill, cells = list(state.fill), _editable(state, texts)
    for cell in cells:
        fill[cell] = cell_text(texts[cell])
    pencilled = state.pencilled.difference(cells).union(c for c in cells if pencil and fill[c])
    return replace(state, fill=tuple(fill), pencilled=pencilled)


def _reveal(state: State, cells: Iterable[int]) -> State:
    if state.no_checking:
        raise Refusal(state.no_checking)
    squares = state.puzzle.cells
    known = {c: squares[c].solution for c in _editable(state, cells) if squares[c].solution}
    return replace(_write(state, known, pencil=False), revealed=state.revealed.union(known))


def _unlock(state: State, key: int) -> State:
    # The file formats are not loaded at launch.
    from qtpuzzles.games.crossword.formats.scramble import unscramble

    if state.puzzle.lock is None:
        raise Refusal("not-locked")
    unlocked = unscramble(state.puzzle, key)
    if unlocked is None:
        raise Refusal("wrong-key")
    return replace(state, puzzle=unlocked)


def _finish(state: State) -> State:
    if not state.no_checking or not state.is_full:
        raise Refusal("not-finished")
    return replace(state, outcome=state.outcome or Outcome(won=True))


def _give_up(state: State) -> State:
    if state.outcome:
        raise Refusal("finished")
    if not state.no_checking:
        state = _reveal(state, (cell for cell in state.to_fill if not state.is_right(cell)))
    return replace(state, outcome=Outcome(won=False))


def _judged(state: State) -> State:
    if state.outcome or not state.is_full:
        return state
    if state.version > 1 and state.puzzle.lock is not None:
        from qtpuzzles.games.crossword.formats.scramble import unlocked_by

        state = replace(state, puzzle=unlocked_by(state.puzzle, state.fill) or state.puzzle)
    if state.no_checking:
        return state
    solved = all(map(state.is_right, state.to_fill))
    return replace(state, outcome=Outcome(won=True)) if solved else state
