"""Unlocking a .puz solution that was scrambled with a four-digit key."""

from collections.abc import Sequence

from qtpuzzles.games.crossword.puzzle import WHITE, Puzzle
from qtpuzzles.lexicon.folding import fold


def unscramble(puzzle: Puzzle, key: int) -> Puzzle | None:
    """The puzzle with its true solution, or None if this is not its key."""
    import puz

    scrambled = "".join(puzzle.cells[index].solution[:1] or "?" for index in _white(puzzle))
    if puzzle.lock is None or not 0 <= key <= 9999 or not all("A" <= c <= "Z" for c in scrambled):
        return None
    return _with_letters(puzzle, puz.unscramble_string(scrambled, key))


def unlocked_by(puzzle: Puzzle, fill: Sequence[str]) -> Puzzle | None:
    """The same, from a full grid that has the true solution's checksum."""
    return _with_letters(puzzle, "".join(fold(fill[index])[:1] or "?" for index in _white(puzzle)))


def _white(puzzle: Puzzle) -> list[int]:
    by_column = sorted(range(len(puzzle.cells)), key=lambda index: index % puzzle.width)
    return [index for index in by_column if puzzle.cells[index].kind == WHITE]


def _with_letters(puzzle: Puzzle, letters: str) -> Puzzle | None:
    import puz

    if not letters.isascii() or puz.data_cksum(letters.encode("ascii")) != puzzle.lock:
        return None
    cells = list(puzzle.cells)
    for index, letter in zip(_white(puzzle), letters, strict=True):
        # A locked rebus is its scrambled grid letter, then its own text, which is never scrambled.
        cells[index] = cells[index]._replace(solution=cells[index].solution[1:] or letter)
    return puzzle._replace(cells=tuple(cells), lock=None)
