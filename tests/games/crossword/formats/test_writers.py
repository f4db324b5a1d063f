import json

import puz
import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.games.crossword.formats import ipuz_writer, puz_writer
from qtpuzzles.games.crossword.formats.contents import Progress
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.puzzle import VOID, Puzzle
from tests.support.crossword_samples import (
    CREDITED,
    RING,
    SYLLABLES,
    crossword,
    ipuz_bytes,
    locked_puz_bytes,
)
from tests.support.solving import with_cell, with_entry

both = pytest.mark.parametrize("write", [ipuz_writer.write, puz_writer.write], ids=["ipuz", "puz"])
LINKED = read_bytes(ipuz_bytes(clues={"Across": [["1/2", "c"], [3, "d"]]})).puzzle
BEYOND_PUZ = {
    "voids": with_cell(RING, 4, kind=VOID),
    "bars": with_cell(RING, 0, bars="T"),
    "shading": with_cell(RING, 0, shade="#aabbcc"),
    "given": with_cell(RING, 0, given="C"),
    "numbering": with_entry(with_cell(RING, 6, label="9"), 1, label="9"),
    "unplaced": with_entry(RING, 3, direction="Diagonal", label="1", cells=(0, 8)),
    "styles": with_entry(RING, 0, styles=((0, 4, "i"),)),
    "links": LINKED,
    "rebuses": with_cell(RING, 0, solution="A;B"),
    "about": RING._replace(about=(("editor", "The desk"),)),
    "language": RING._replace(language="es"),
}


@both
@given(
    rows=st.lists(
        st.lists(st.sampled_from(["A", "Ñ", "ÇÃO", "Ω", "7", ".", "-"]), min_size=2, max_size=2),
        min_size=2,
        max_size=4,
    ),
    clue=st.text('ab—’ñÃ©😀<>&"', min_size=1),
    typed=st.sampled_from(["A", "Ñ", "Ω", "TWO", ":"]),
)
def test_what_is_written_is_read_back(write, rows, clue, typed):
    puzzle = with_entry(crossword([["C", "D"], *rows], title=clue, notes="a\nb"), 0, clue=clue)
    progress = Progress({0: "C", 1: typed, 2: "Q"}, frozenset({2}), frozenset({0}), 9000)
    data, losses = write(puzzle, progress)
    assert losses == ()
    assert read_bytes(data) == (puzzle, progress, ())


@pytest.mark.parametrize(("clue", "version"), [("año", b"1.3"), ("a—b", b"2.0")])
def test_puzpy_reads_syllables_back_whole(clue, version):
    data, losses = puz_writer.write(with_entry(SYLLABLES, 0, clue=clue))
    file = puz.load(data)
    assert losses == ("language", "syllables")
    assert (file.version, file.clue_numbering().across[0]["clue"]) == (version, clue)
    assert [file.rebus().get_rebus_solution(index) for index in range(3)] == ["CA", "BA", "ÑA"]


def test_ipuz_keeps_syllables_and_their_language():
    assert read_bytes(ipuz_writer.write(SYLLABLES).data).puzzle == SYLLABLES


@both
def test_links_and_licenses_are_in_the_notes_and_come_back(write):
    puzzle = CREDITED._replace(notes="Enjoy")
    data = write(puzzle).data
    notes = puz.load(data).notes if write is puz_writer.write else json.loads(data)["notes"]
    assert "3-Across: https://en.wikipedia.org/wiki/Wet [CC BY-SA 4.0]" in notes
    assert read_bytes(data).puzzle == puzzle


@pytest.mark.parametrize(
    ("language", "heading", "older"),
    [
        ("es", "Fuentes de las definiciones", "Fuentes de las pistas"),
        ("pt", "Fontes das definições", "Fontes das dicas"),
    ],
)
def test_credits_come_back_from_under_an_older_heading(language, heading, older):
    data = puz.load(puz_writer.write(CREDITED._replace(language=language)).data)
    assert data.notes.startswith(heading)
    data.notes = data.notes.replace(heading, older)
    puzzle = read_bytes(data.tobytes()).puzzle
    assert (puzzle.entries, puzzle.notes) == (CREDITED.entries, "")


@pytest.mark.parametrize("loss", BEYOND_PUZ)
def test_puz_says_what_it_cannot_hold_and_ipuz_holds_it(loss):
    puzzle = BEYOND_PUZ[loss]
    data, losses = puz_writer.write(puzzle)
    assert losses == (loss,)
    assert len(puz.load(data).clues) == 4
    assert read_bytes(ipuz_writer.write(puzzle).data).puzzle == puzzle
    assert Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle


def test_no_clue_is_dropped_from_a_puz():
    assert (
        "Diagonal 1: Hint 3 here" in puz.load(puz_writer.write(BEYOND_PUZ["unplaced"]).data).notes
    )
    grid = [[1, 0, {"cell": 2, "style": {"barred": "L"}}, 0]]
    clues = {"Across": [[1, "a"], [2, "b"]]}
    barred = read_bytes(ipuz_bytes(dimensions=None, solution=None, puzzle=grid, clues=clues)).puzzle
    assert puz.load(puz_writer.write(barred).data).clues == ["a / b"]


def test_more_rebuses_than_puz_can_number():
    rows = [[f"A{row}X{column}" for column in range(17)] for row in range(17)]
    data, losses = puz_writer.write(crossword(rows))
    assert (losses, len(puz.load(data).rebus().solutions)) == (("rebuses",), 255)


def test_ipuz_never_passes_a_scrambled_solution_for_a_true_one():
    data, losses = ipuz_writer.write(read_bytes(locked_puz_bytes(1234)).puzzle)
    assert losses == ("locked-solution",)
    assert "solution" not in json.loads(data)


def test_the_document_has_values_for_givens_and_escapes_its_text():
    document = ipuz_document(with_entry(BEYOND_PUZ["given"], 0, clue="<b> & co"))
    assert document["puzzle"][0] == [{"cell": 1, "value": "C"}, 0, 2]
    assert document["clues"]["Across"][0] == {"number": 1, "clue": "&lt;b&gt; &amp; co"}
