"""Small crosswords in each format, for the tests of files."""

import json

import puz

from qtpuzzles.games.crossword.puzzle import BLOCK, Cell
from tests.support.solving import numbered, with_entry


def crossword(rows, **fields):
    """Rows are strings of letters or lists of syllables, with # for a block."""
    texts = (text for row in rows for text in row)
    cells = [Cell(BLOCK) if text == "#" else Cell(solution=text) for text in texts]
    puzzle = numbered(cells, len(rows[0]), **fields)
    entries = (e._replace(clue=f"Hint {index} here") for index, e in enumerate(puzzle.entries))
    return puzzle._replace(entries=tuple(entries))


RING = crossword(["CAT", "O#O", "WET"], title="Ring")
SYLLABLES = crossword(
    [["CA", "BA", "ÑA"], ["MI", "#", "ME"], ["NO", "TA", "#"]], language="es", cell_kind="syllables"
)
CREDITED = with_entry(RING, 1, link="https://en.wikipedia.org/wiki/Wet", licence="CC BY-SA 4.0")


def ipuz_fields(**changes):
    """RING as another program would write it. A change to None takes the field out."""
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Ring",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [list("CAT"), list("O#O"), list("WET")],
        "clues": {
            "Across": [[1, "Hint 0 here"], [3, "Hint 1 here"]],
            "Down": [[1, "Hint 2 here"], [2, "Hint 3 here"]],
        },
    }
    return {name: value for name, value in (fields | changes).items() if value is not None}


def ipuz_bytes(**changes):
    return json.dumps(ipuz_fields(**changes), ensure_ascii=False).encode()


def puz_file(version="1.3", **changes):
    """RING as a puzpy object."""
    file = puz.Puzzle(version)
    file.width = file.height = 3
    file.title, file.solution, file.fill = "Ring", "CATO.OWET", "----.----"
    file.clues = [f"Hint {index} here" for index in (0, 2, 3, 1)]
    vars(file).update(changes)
    return file


def locked_puz_bytes(key, **changes):
    file = puz_file(**changes)
    file.lock_solution(key)
    return file.tobytes()
