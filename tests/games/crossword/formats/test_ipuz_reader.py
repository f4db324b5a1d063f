import json

import pytest

from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.puzzle import BLOCK, VOID
from tests.support.crossword_samples import RING, ipuz_bytes, ipuz_fields

ACROSS_CELLS = [[[0, 0], [1, 0], [2, 0]], [[0, 2], [1, 2], [2, 2]]]


def opened(**changes):
    return read_bytes(ipuz_bytes(**changes)).puzzle


def with_first_square(square, **changes):
    return opened(puzzle=[[square, 0, 2], [0, "#", 0], [3, 0, 0]], **changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("wrapper", ["{}", "ipuz({})", "\r\n ipuz( {} );\r\n"])
def test_encodings_and_wrappers(encoding, wrapper):
    text = wrapper.format(json.dumps(ipuz_fields(title="Año’s"), ensure_ascii=False))
    assert read_bytes(text.encode(encoding)).puzzle == RING._replace(title="Año’s")


@pytest.mark.parametrize(
    "changes",
    [
        {"dimensions": {"width": "3", "height": 3.0}},
        {"dimensions": None, "kind": None, "version": None},
        {"puzzle": [["1", "0", "2"], ["0", "#", "0"], ["3", "0", "0"]]},
        {"puzzle": [[1, "_", 2], ["_", "*", "_"], [3, "_", "_"]], "empty": "_", "block": "*"},
        {"puzzle": [[{"cell": 1}, {}, 2], [0, {"cell": "#"}, 0], [3, 0, 0]]},
        {"puzzle": [[0, 0, 0], [0, "#", 0], [0, 0, 0]]},
        {"solution": [list("cat"), ["o", None, "o"], [{"value": "W"}, ["E"], "T"]]},
        {
            "clues": {
                "Down:Verticales": [["2", "Hint 3 here"], ["1", "Hint 2 here"]],
                "across": [{"number": 1, "clue": "Hint 0 here"}, [3, " Hint 1 here "]],
            }
        },
    ],
)
def test_other_spellings_of_the_same_puzzle(changes):
    assert read_bytes(ipuz_bytes(**changes)) == read_bytes(ipuz_bytes())
    assert opened(**changes) == RING


@pytest.mark.parametrize("origin", [0, 1])
@pytest.mark.parametrize("row_first", [False, True])
def test_clue_cells_count_from_zero_or_one(origin, row_first):
    def clue(number, cells):
        points = [[x + origin, y + origin][:: -1 if row_first else 1] for x, y in cells]
        return {"number": number, "clue": "c", "cells": points}

    lists = {
        "Across": [clue(1, ACROSS_CELLS[0]), clue(3, ACROSS_CELLS[1])],
        "Diagonal:Southeast": [clue(1, [[0, 0], [2, 2]])],
    }
    assert [(e.direction, e.cells) for e in opened(clues=lists).entries] == [
        ("Across", (0, 1, 2)),
        ("Across", (6, 7, 8)),
        ("Southeast", (0, 8)),
    ]


def test_a_given_letter_is_shown():
    cell = with_first_square({"cell": 1, "value": "C"}).cells[0]
    assert (cell.given, cell.label) == ("C", "1")


def test_styles_inline_or_by_name():
    style = {"shapebg": "circle", "color": "FFCC00", "barred": "T, L"}
    cell = with_first_square({"cell": 1, "style": style}).cells[0]
    assert (cell.circled, cell.shade, cell.bars) == (True, "#ffcc00", "TL")
    assert with_first_square({"cell": 1, "style": "s"}, styles={"s": style}).cells[0] == cell
    assert with_first_square({"cell": 1, "style": {"highlight": True}}).cells[0].shade


def test_bars_and_voids_end_an_entry():
    barred = {"cell": 2, "style": {"barred": "L"}}
    puzzle = opened(puzzle=[[1, 0, barred], [0, "#", 0], [3, 0, None]])
    assert puzzle.cells[8].kind == VOID
    assert [entry.cells for entry in puzzle.entries] == [(0, 1), (6, 7), (0, 3, 6), (2, 5)]


def test_an_entry_named_by_both_its_ends():
    end = {"cell": 0, "style": {"mark": {"TR": "9"}}}
    puzzle = opened(puzzle=[[1, end, 2], [0, "#", 0], [3, 0, 0]], clues={"Across": [["1-9", "c"]]})
    assert (puzzle.entries[0].cells, puzzle.cells[1].label) == ((0, 1), "9")


@pytest.mark.parametrize(
    "head",
    [
        {"number": 1, "clue": "c", "continued": [{"direction": "Down", "number": "2"}]},
        {"numbers": [1, 2], "clue": "c"},
        ["1/2", "c"],
        ["1, 2D", "c"],
    ],
)
def test_a_linked_clue_gives_each_part_an_entry(head):
    first, part = opened(clues={"Across": [head]}).entries
    assert (first.cells, first.linked, first.continued) == ((0, 1, 2), (1,), (1,))
    assert (part.direction, part.cells, part.clue, part.linked) == (
        "Down",
        (2, 5, 8),
        "See 1",
        (0,),
    )


def test_clues_that_name_others_are_linked():
    lists = {
        "Across": [[1, "With 1- and 2-Down, a pet"], [3, "See 2"]],
        "Down": [[1, "a"], [2, "b"]],
    }
    assert [entry.linked for entry in opened(clues=lists).entries] == [(2, 3), (3,), (), ()]


@pytest.mark.parametrize(
    "solution", [None, [list("XXX"), list("X#X"), list("XXX")], ipuz_fields()["puzzle"]]
)
def test_a_missing_or_placeholder_solution_is_no_solution(solution):
    assert {cell.solution for cell in opened(solution=solution).cells} == {""}


def test_a_diagramless_puzzle_takes_its_blocks_from_the_solution():
    kind = ["http://ipuz.org/crossword/diagramless#1"]
    contents = read_bytes(ipuz_bytes(kind=kind, puzzle=[[1, 2, 3], [4, 0, 0], [5, 0, 0]]))
    assert contents.puzzle.cells[4].kind == BLOCK
    assert (contents.puzzle, contents.notices) == (RING, ("diagramless",))


@pytest.mark.parametrize(
    ("changes", "notice"),
    [
        ({"fakeclues": "true"}, "unplaced-clues"),
        ({"clues": {"Across": [[7, "No such number"]]}}, "unplaced-clues"),
        ({"clues": {"Across": [[1, '<img src="cat.png">']]}}, "pictures"),
    ],
)
def test_what_is_not_read_as_written_is_said(changes, notice):
    assert read_bytes(ipuz_bytes(**changes)).notices == (notice,)


def test_intro_and_notes_are_both_kept_but_not_twice():
    assert opened(intro="One", notes="Two").notes == "One\n\nTwo"
    assert opened(intro="One", notes="One").notes == "One"


def test_only_a_web_address_is_taken_as_a_link():
    clue = {"number": 1, "clue": "c", "qtpuzzles:link": "file:///notes.txt"}
    assert opened(clues={"Across": [clue]}).entries[0].link == ""
