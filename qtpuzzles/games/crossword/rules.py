"""What a move does to a crossword, and when it is solved."""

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
        text, solution = self.fill[cell], self.puzzle.cells[cell].solution
        language = self.puzzle.language
        return bool(text) and (not solution or fold(text, language) == fold(solution, language))


def cell_text(typed: str) -> str:
    """Upper case and composed. A letter such as ß, which would become two, stays as it is."""
    letters = unicodedata.normalize("NFC", typed.strip())
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in letters)


class CrosswordRules:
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
        return State(read, to_fill, tuple(cell.given for cell in read.cells))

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
        }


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
    if state.outcome or not state.is_full or state.no_checking:
        return state
    solved = all(map(state.is_right, state.to_fill))
    return replace(state, outcome=Outcome(won=True)) if solved else state
