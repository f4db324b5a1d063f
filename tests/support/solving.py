"""Drawing small crosswords, changing them and playing them."""

from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.puzzle import BLOCK, VOID, WHITE, Cell, Entry, Puzzle
from qtpuzzles.games.crossword.rules import CrosswordRules

RULES = CrosswordRules()


def drawn(*rows, **fields):
    """Rows of letters, or of cells between spaces; ``#`` is a block and ``.`` a void."""
    texts = [text for row in rows for text in (row.split() if " " in row else row)]
    kinds = {"#": BLOCK, ".": VOID}
    cells = [Cell(kinds[text]) if text in kinds else Cell(solution=text) for text in texts]
    return numbered(cells, len(cells) // len(rows), **fields)


def numbered(cells, width, **fields):
    """The puzzle of these cells, with clues such as "Clue 1A"."""
    cells, entries = list(cells), []
    for direction, number, run in numbered_slots(width, [cell.kind == WHITE for cell in cells]):
        cells[run[0]] = cells[run[0]]._replace(label=str(number))
        entries.append(Entry(direction, str(number), run, f"Clue {number}{direction[0]}"))
    return Puzzle(width, len(cells) // width, tuple(cells), tuple(entries), **fields)


def ring(**fields):
    """1 and 3 Across are entries 0 and 1; 1 and 2 Down are entries 2 and 3."""
    return drawn("CAT", "O#O", "WAY", **fields)


def with_cell(puzzle, index, **fields):
    cells = list(puzzle.cells)
    cells[index] = cells[index]._replace(**fields)
    return puzzle._replace(cells=tuple(cells))


def with_entry(puzzle, index, **fields):
    entries = list(puzzle.entries)
    entries[index] = entries[index]._replace(**fields)
    return puzzle._replace(entries=tuple(entries))


def unsolved(puzzle):
    return puzzle._replace(cells=tuple(cell._replace(solution="") for cell in puzzle.cells))


def solution(puzzle):
    return {index: cell.solution for index, cell in enumerate(puzzle.cells) if cell.solution}


def played(puzzle, *moves):
    state = RULES.start(puzzle.to_json())
    for move in moves:
        state = RULES.apply(state, move)
    return state
