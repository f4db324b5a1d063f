"""What every reader gives and every writer takes, and the limits that they share."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.puzzle import WHITE, Cell, Puzzle

MAX_BYTES = 10 * 2**20
MAX_MEMBERS = 100
MAX_SIDE = 100
MAX_DEPTH = 32
MAX_VALUES = 500_000
MAX_CLUES = 10_000
MAX_TEXT = 1_000_000
MAX_CLUE_TEXT = 5_000
MAX_NOTES = 100_000
MAX_CELL_TEXT = 32


class Progress(NamedTuple):
    letters: Mapping[int, str] = MappingProxyType({})
    """What the player has put in each cell. Given letters are part of the puzzle instead."""
    pencilled: frozenset[int] = frozenset()
    revealed: frozenset[int] = frozenset()
    elapsed_ms: int = 0


UNTOUCHED = Progress()


class Contents(NamedTuple):
    puzzle: Puzzle
    progress: Progress = UNTOUCHED
    notices: tuple[str, ...] = ()
    """How the puzzle, as opened, differs from the file."""


class Written(NamedTuple):
    data: bytes
    losses: tuple[str, ...] = ()
    """What the format could not hold."""


def check_limit(what: str, amount: int, limit: int) -> None:
    if amount > limit:
        raise Refusal("file-past-limit", what=what, limit=limit)


def check_size(width: int, height: int) -> None:
    check_limit("side", max(width, height), MAX_SIDE)
    if min(width, height) < 1:
        raise damaged("size")


def damaged(part: str) -> Refusal:
    return Refusal("file-damaged", part=part)


def has_solution(puzzle: Puzzle) -> bool:
    return puzzle.lock is None and any(cell.solution for cell in puzzle.cells)


def without_placeholder(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Contest puzzles fill their solution with one letter, which would mark good answers wrong."""
    letters = [cell.solution for cell in cells if cell.kind == WHITE and not cell.given]
    kinds = set(letters) - {""}
    # A tiny grid may really repeat one letter.
    if kinds <= {"X", "?", "-"} or (len(kinds) == 1 and len(letters) > 9):
        return tuple(cell._replace(solution="") for cell in cells)
    return tuple(cells)


def playable_progress(puzzle: Puzzle, progress: Progress) -> Progress:
    """Saved progress without what cannot be: letters on blocks, or wrong revealed ones."""
    letters = {
        index: text
        for index, text in progress.letters.items()
        if text and puzzle.cells[index].kind == WHITE and not puzzle.cells[index].given
    }
    right = {index for index, text in letters.items() if text == puzzle.cells[index].solution}
    revealed = progress.revealed & right if has_solution(puzzle) else frozenset()
    pencilled = progress.pencilled.intersection(letters) - revealed
    return Progress(letters, pencilled, revealed, progress.elapsed_ms)
