"""Where an arrow grid's clues stand, which .ipuz has no field for.

To other programs it is an ordinary crossword: its clue cells are blocks, and its clues numbered.
"""

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats.ipuz_json import as_list, as_number, as_object, as_text
from qtpuzzles.games.crossword.puzzle import ARROW_ROOM, ARROWS, BLOCK, Arrow, ClueCell, Puzzle

FIELD = "qtpuzzles:clue_cells"


def written_clue_cells(puzzle: Puzzle) -> list[Json]:
    def clue(arrow: Arrow) -> Json:
        entry = puzzle.entries[arrow.entry]
        number = int(entry.label) if entry.label.isdecimal() else entry.label
        return {"direction": entry.direction, "number": number, "arrow": arrow.way}

    return [
        {"cell": [cell % puzzle.width + 1, cell // puzzle.width + 1], "clues": [*map(clue, arrows)]}
        for cell, arrows in puzzle.clue_cells
    ]


def read_clue_cells(document: Json, puzzle: Puzzle) -> tuple[ClueCell, ...]:
    """None at all, unless each entry has one arrow and it points true. The numbers still serve."""
    listed = as_list(document.get(FIELD))[: len(puzzle.cells)]
    starts = {
        (entry.direction, entry.label, *divmod(entry.cells[0], puzzle.width)): number
        for number, entry in enumerate(puzzle.entries)
        if entry.cells
    }
    found: dict[int, ClueCell] = {}
    for item in map(as_object, listed):
        place, clues = as_list(item.get("cell")), as_list(item.get("clues"))
        if len(place) != 2 or len(clues) not in ARROW_ROOM:
            return ()
        column, row = ((as_number(each) or 0) - 1 for each in place)
        if not (0 <= column < puzzle.width and 0 <= row < puzzle.height):
            return ()
        arrows = []
        for clue in map(as_object, clues):
            way = as_text(clue.get("arrow"))
            direction, rows, columns = ARROWS.get(way, ("", 0, 0))
            start = direction, as_text(clue.get("number")), row + rows, column + columns
            if way not in ARROWS or start not in starts:
                return ()
            arrows.append(Arrow(starts[start], way))
        cell = row * puzzle.width + column
        found[cell] = ClueCell(cell, tuple(arrows))
    entries = sorted(arrow.entry for each in found.values() for arrow in each.arrows)
    on_blocks = all(puzzle.cells[cell].kind == BLOCK for cell in found)
    is_whole = on_blocks and entries == list(range(len(puzzle.entries)))
    return tuple(sorted(found.values())) if is_whole else ()
