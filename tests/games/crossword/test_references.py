import pytest

from qtpuzzles.games.crossword.breaks import word_breaks
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.references import with_references
from tests.support.crossword_samples import ipuz_bytes
from tests.support.solving import drawn, with_entry

SQUARE = drawn("BAT", "ORE", "WED")
"""1, 4 and 5 Across, then 1, 2 and 3 Down."""


def names(entries, indices):
    return " ".join(entries[i].label + entries[i].direction[0] for i in indices)


@pytest.mark.parametrize(
    ("clue", "named"),
    [
        ("With 4A and 2D, a phrase", "4A 2D"),
        ("(+5a) Two parts (3,3)", "5A"),
        ("See 4–Across", "4A"),
        ("See 4\xa0Across", "4A"),
        ("Partner of 3dn", "3D"),
        ("Like 5 ac.", "5A"),
        ("See 3D", "3D"),
        ("Opposite of 4-A", "4A"),
        ("1-, 4- and 5-Across", "1A 4A 5A"),
        ("Com 2 e 3 verticais", "2D 3D"),
        ("Par da 4 na horizontal", "4A"),
        ("Con 1 y 4 horizontales", "1A 4A"),
        ("Ver 4H y 2V", "4A 2D"),
        ("Igual que la vertical 3", "3D"),
        ("4 horizontal 3 veces", "4A"),
        ("Like some 3D movies", ""),
        ("Opposite of 3-D", ""),
        ("Bebés de 1 a 4 años", ""),
        ("It pays $1.5 down", ""),
        ("5 acres", ""),
        ("R2D2", ""),
    ],
)
def test_references_in_the_forms_that_setters_use(clue, named):
    entries = with_references(with_entry(SQUARE, 3, clue=clue).entries)
    assert names(entries, entries[3].linked) == named


@pytest.mark.parametrize(
    "hint",
    ["Hint to the starred clues", "Une las definiciones con asterisco", "Tema das com asterisco"],
)
def test_a_clue_about_the_starred_ones_names_them(hint):
    clues = ("*Cave flier", "Mined rock*", hint, "*sigh*", "Exist", "Ed")
    entries = with_references(
        [e._replace(clue=clue) for e, clue in zip(SQUARE.entries, clues, strict=True)]
    )
    assert [names(entries, e.linked) for e in entries] == ["", "", "1A 4A", "", "", ""]


@pytest.mark.parametrize(
    ("label", "first_down"), [("3, 1d", "Ribbon knot"), ("3, 1", "See 3a."), (None, "See 3")]
)
def test_a_linked_answer_goes_on_in_the_direction_meant(label, first_down):
    linked = {"number": ["3", "1"], "label": label, "clue": "Two parts"}
    clues = {"Across": [[1, "Pet"], linked], "Down": [[1, first_down], [2, "Tot"]]}
    entries = read_bytes(ipuz_bytes(clues=clues)).puzzle.entries
    assert names(entries, entries[1].continued) == "1D"


def test_underline_and_strike_through_are_styles():
    clue = "<u>Pet</u> <del>dog</del><figure></figure>"
    entry = read_bytes(ipuz_bytes(clues={"Across": [[1, clue]]})).puzzle.entries[0]
    assert (entry.clue, entry.styles) == ("Pet dog", ((0, 3, "u"), (4, 7, "s")))


@pytest.mark.parametrize(
    ("entry", "fields", "breaks"),
    [
        (0, {"enumeration": "1,2"}, {0: [("R", False)], 1: [("L", False)]}),
        (3, {"enumeration": "2-1"}, {3: [("B", True)], 6: [("T", True)]}),
        (0, {"clue": "In the clue (2 1)"}, {1: [("R", False)], 2: [("L", False)]}),
        (0, {"enumeration": "3,1,2", "continued": (2,)}, {6: [("R", False)], 7: [("L", False)]}),
        (0, {"enumeration": "2'1"}, {}),
        (0, {"enumeration": "2,2"}, {}),
        (0, {"enumeration": "3,0"}, {}),
        (0, {"clue": "The war (1939-45)"}, {}),
    ],
)
def test_an_enumeration_that_adds_up_marks_its_breaks(entry, fields, breaks):
    found = word_breaks(with_entry(SQUARE, entry, **fields))
    assert {cell: list(marks) for cell, marks in found.items()} == breaks
