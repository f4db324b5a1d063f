"""Unlocking a .puz solution that was scrambled with a four-digit key."""

from qtpuzzles.games.crossword.puzzle import WHITE, Puzzle


def unscramble(puzzle: Puzzle, key: int) -> Puzzle | None:
    """The puzzle with its true solution, or None if this is not its key."""
    import puz

    by_column = sorted(range(len(puzzle.cells)), key=lambda index: index % puzzle.width)
    white = [index for index in by_column if puzzle.cells[index].kind == WHITE]
    scrambled = "".join(puzzle.cells[index].solution[:1] or "?" for index in white)
    if puzzle.lock is None or not 0 <= key <= 9999 or not all("A" <= c <= "Z" for c in scrambled):
        return None
    letters = puz.unscramble_string(scrambled, key)
    if puz.data_cksum(letters.encode("ascii")) != puzzle.lock:
        return None
    cells = list(puzzle.cells)
    for index, letter in zip(white, letters, strict=True):
        # A locked rebus is its scrambled grid letter, then its own text, which is never scrambled.
        cells[index] = cells[index]._replace(solution=cells[index].solution[1:] or letter)
    return puzzle._replace(cells=tuple(cells), lock=None)
