import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.editor import clueing
from qtpuzzles.games.crossword.making.editor.design import SYMMETRIES, Design
from qtpuzzles.games.crossword.making.editor.report import counts, faults
from qtpuzzles.games.crossword.references import with_numbers
from tests.support.grid_editor import design_of, lexicon_of

SQUARE = design_of("CAB", "ORE", "TED")


def clues(design):
    return [clue and clue.text for clue in clueing.entry_clues(design)]


def kinds(design):
    return [(fault.kind, fault.entry) for fault in faults(design) if fault.kind != "missing"]


def write(design, row, letters):
    texts = {row * design.width + n: letter.strip(".") for n, letter in enumerate(letters)}
    return clueing.settled(design.with_letters(texts))


@pytest.mark.parametrize(
    ("symmetry", "rows"),
    [
        ("turned", [".#...", ".....", "...#."]),
        ("mirrored", [".#.#.", ".....", "....."]),
        ("free", [".#...", ".....", "....."]),
    ],
)
def test_a_block_brings_its_twin_and_takes_it_away(symmetry, rows):
    blank = Design.blank(5, 3, "en", symmetry)
    blocked = blank.with_blocks([1], blocked=True)
    assert blocked.rows() == rows
    assert blocked._replace(symmetry="free").with_own_symmetry().symmetry == symmetry
    assert blocked.with_blocks([1], blocked=False) == blank


def test_a_twin_never_overwrites_a_typed_letter():
    with pytest.raises(Refusal) as refused:
        design_of("...", "...", "..A").with_blocks([0], blocked=True)
    assert (refused.value.reason, refused.value.details["row"]) == ("twin-has-letter", 3)
    assert design_of("...", "...", "..a").with_blocks([0], blocked=True).marks == "#.......#"


def test_a_grid_keeps_an_entry_and_its_limits():
    with pytest.raises(Refusal, match="grid-empty"):
        Design.blank(2, 2, "en").with_blocks([0], blocked=True)
    with pytest.raises(Refusal, match="grid-size"):
        Design.blank(26, 5, "en")


@pytest.mark.parametrize(("language", "marks"), [("en", "NCA"), ("es", "ÑCA"), ("pt", "NÇA")])
def test_letters_are_those_of_the_language(language, marks):
    blank = Design.blank(3, 3, language)
    written = blank.with_letters(dict(enumerate("ñçá")))
    assert written.rows()[0] == marks
    assert written.in_language("en").rows()[0] == "NCA"
    for typed in "7ßя":
        with pytest.raises(Refusal, match="not-a-letter"):
            blank.with_letters({0: typed})


def test_resizing_keeps_letters_pencil_and_clues():
    wider = clueing.with_clue(design_of("CAB", "ore", "..."), 0, "Taxi").resized(4, 2)
    assert (wider.rows(), wider.penciled) == (["CAB.", "ORE."], {4, 5, 6})
    assert clues(wider)[0] == "Taxi"


def test_a_clue_follows_its_answer_and_waits_for_it():
    design = clueing.with_clue(design_of("CAB", "...", "..."), 0, "Taxi")
    changed = write(design, 0, "CAT")
    assert clues(changed)[0] == "Taxi"
    assert [(f.kind, f.detail) for f in faults(changed)] == [("changed", "CAB")]
    reclued = clueing.with_clue(changed, 0, "Pet")
    assert kinds(reclued) == []
    assert clues(write(reclued, 2, "CAB"))[:3] == ["Pet", None, "Taxi"]
    assert clues(write(reclued, 0, "CAB"))[0] == "Taxi"
    assert clues(write(changed, 1, "CAB"))[:2] == [None, "Taxi"]


def test_a_clue_written_early_takes_the_answer_that_comes():
    design = write(clueing.with_clue(design_of("C..", "...", "..."), 0, "Taxi"), 0, "CAB")
    assert kinds(design) == []
    assert kinds(write(design, 0, "COB")) == [("changed", 0)]


def test_the_banks_clue_goes_with_its_answer_but_an_emptied_one_stays_empty():
    vocabulary = lexicon_of("CAB CAT").vocabulary
    design = clueing.with_bank_clues(design_of("CAB", "...", "..."), vocabulary)
    assert clues(design)[0] == "BAC one"
    assert clues(clueing.with_bank_clues(write(design, 0, "CAT"), vocabulary))[0] == "TAC one"
    assert clues(clueing.with_bank_clues(clueing.with_clue(design, 0, ""), vocabulary))[0] == ""


def test_references_follow_the_numbers():
    design = design_of("....", "....", "....", "WORD", symmetry="free")
    design = clueing.with_clue(design, 1, "With 7-Across and 3-Down, 7 seas")
    changed = clueing.renumbered(design, design.with_blocks([0], blocked=True))
    assert changed.clues[0].text == "With 6-Across and 2-Down, 7 seas"


@pytest.mark.parametrize(
    ("clue", "changed"),
    [
        ("See 1- and 2-Across", "See 2- and 3-Across"),
        ("Horizontal 1, tras 1 vertical", "Horizontal 2, tras 1 vertical"),
        ("Like 3D movies", "Like 3D movies"),
    ],
)
def test_only_references_are_renumbered(clue, changed):
    numbers = {("Across", "1"): "2", ("Across", "2"): "3", ("Down", "3"): "9"}
    assert with_numbers(clue, numbers) == changed


def test_the_counts():
    counted = counts(design_of("#...", "AB..", "...#"))
    assert (counted.words, counted.blocks, counted.empty) == (7, 2, 8)
    assert counted.lengths == {2: 2, 3: 4, 4: 1}


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        (("CAB", "ORE", "TED"), []),
        (("CAB", "...", "CAB"), [("repeated", 0), ("repeated", 2)]),
        (("#..", "...", "..."), [("short", 0), ("short", 5), ("asymmetric", None)]),
        (("...", ".#.", "..."), [("unchecked", entry) for entry in range(4)]),
        (("...#...",) * 3, [("islands", None)]),
    ],
)
def test_faults_of_the_grid(rows, found):
    assert kinds(design_of(*rows)) == found


@pytest.mark.parametrize(
    ("clue", "found"),
    [("See 2-Down", []), ("See 2-Across", ["reference"]), ("A cab!", ["giveaway"]), ("Cabin", [])],
)
def test_faults_of_a_clue(clue, found):
    design = clueing.with_clue(SQUARE, 0, clue)
    assert [fault.kind for fault in faults(design) if fault.entry == 0] == found
    assert sum(fault.kind == "missing" for fault in faults(design)) == 5


def test_only_a_full_grid_is_a_puzzle():
    puzzle = clueing.finished_puzzle(
        clueing.with_clue(SQUARE.with_circles_toggled([4]), 0, "See 2-Down")
    )
    assert "".join(cell.solution for cell in puzzle.cells) == SQUARE.marks
    assert (puzzle.entries[0].linked, puzzle.cells[4].circled) == ((4,), True)
    with pytest.raises(Refusal, match="grid-unfilled"):
        clueing.finished_puzzle(write(SQUARE, 0, "C.B"))
    with pytest.raises(Refusal, match="grid-lone-cell"):
        clueing.finished_puzzle(design_of("A#B", "##C"))


@given(
    st.sampled_from(SYMMETRIES),
    st.lists(
        st.tuples(st.integers(0, 11), st.sampled_from(["A", "B", "", "#", "clue"])), max_size=40
    ),
)
def test_no_edit_loses_a_clue_or_the_symmetry(symmetry, edits):
    design, written = Design.blank(4, 3, "en", symmetry), set()
    for step, (cell, edit) in enumerate(edits):
        try:
            if edit == "clue":
                entry = cell % len(design.slots())
                design = clueing.with_clue(design, entry, f"Clue {step}")
                assert clues(design)[entry] == f"Clue {step}"
                written = {clue.text for clue in design.clues}
            elif edit == "#":
                design = clueing.settled(design.with_blocks([cell], blocked=True))
            else:
                design = clueing.settled(design.with_letters({cell: edit}))
        except Refusal:
            continue
        assert {clue.text for clue in design.clues} == written
        assert clueing.settled(design) == design
    assert "asymmetric" not in dict(kinds(design))
    assert Design.from_json(json.loads(json.dumps(design.to_json()))) == design


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": []},
        {"rows": ["AB", "A"]},
        {"rows": ["A?", "AB"]},
        {"rows": ["##", "##"]},
        {"language": "xx"},
        {"penciled": [99]},
        {"clues": [["CAB", "Across", 0, None, True]]},
    ],
)
def test_a_damaged_document_is_refused(damage):
    with pytest.raises((LookupError, TypeError, ValueError)):
        Design.from_json(SQUARE.to_json() | damage)
