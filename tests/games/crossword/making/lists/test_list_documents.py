import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.lists.reading import read_bytes
from tests.support.list_files import docx, ods, ods_row, xlsx, zipped

ROWS = [("niño", "Crío, chico"), ("árbol", "Da <sombra> & fruta"), ("sala de estar", "Salón")]
HEADED = [("Palabra", "Pista"), *ROWS]


def pairs(data):
    words = read_bytes(data).words
    return [words.rows[row].cells[:2] for row in words.usable.values()]


def refusal(data):
    with pytest.raises(Refusal) as caught:
        read_bytes(data)
    return caught.value.reason


@pytest.mark.parametrize(
    "data",
    [
        xlsx([("Tema 3",), (), *HEADED]),
        xlsx([("Tema 3",), (), *((number, *row) for number, row in enumerate(ROWS, 1))]),
        xlsx([("Tema 3",), (), *((" - ".join(row),) for row in ROWS)]),
        ods([("Tema 3",), *HEADED]),
        docx("Tema 3", "", HEADED),
        docx([("Nombre: ______", "Fecha: ______")], "Tema 3", ROWS),
        docx("Tema 3", "", *(": ".join(row) for row in ROWS)),
        docx("Tema 3", "", *("\t".join(row) for row in ROWS)),
    ],
    ids=range(8),
)
def test_documents_give_their_title_and_rows(data):
    assert (read_bytes(data).title, pairs(data)) == ("Tema 3", ROWS)


def test_a_number_is_a_clue_as_it_was_typed():
    assert pairs(xlsx([("uno", 1), ("medio", 0.5)])) == [("uno", "1"), ("medio", "0.5")]


def test_the_first_sheet_with_a_list_is_read_and_named():
    data = xlsx([("Cover",)], ROWS, [("cat", "Pet")] * 3)
    assert pairs(data) == ROWS
    assert read_bytes(data).guesses == [{"reason": "sheet", "line": 0, "text": "Unit 2"}]


def test_empty_cells_far_away_cost_nothing_but_filled_ones_are_refused():
    far = '<row r="1048576"><c r="XFD1048576"{}</row>'
    assert pairs(xlsx(ROWS, more=far.format(' s="0"/>'))) == ROWS
    assert refusal(xlsx(ROWS, more=far.format("><v>1</v></c>"))) == "list-too-wide"
    repeats = ' table:number-rows-repeated="1048000"'
    assert pairs(ods(ROWS, ods_row([], repeats))) == ROWS
    assert refusal(ods(ROWS, ods_row(["a", "b", "c"], repeats))) == "list-too-wide"


def test_a_document_is_limited_by_its_unpacked_size_pictures_apart():
    padding = " " * 20_000_001
    assert refusal(docx(ROWS, **{"word/styles.xml": padding})) == "list-unpacks-too-large"
    assert pairs(docx(ROWS, **{"word/media/image1.bmp": padding})) == ROWS


def test_what_is_no_list_is_refused_by_its_cause():
    assert refusal(docx(ROWS)[:-30]) == "list-damaged"
    assert refusal(docx(ROWS, prolog='<!DOCTYPE d [<!ENTITY a "b">]>')) == "list-damaged"
    assert refusal(zipped({"xl/workbook.xml": "nonsense"})) == "list-damaged"
    assert refusal(zipped({"photo.jpg": "..."})) == "list-not-text"


@given(
    st.sampled_from([xlsx(HEADED), ods(HEADED), docx(HEADED)]), st.integers(0), st.integers(0, 255)
)
def test_a_changed_byte_is_read_or_refused(data, place, byte):
    changed = bytearray(data)
    changed[place % len(data)] = byte
    with contextlib.suppress(Refusal):
        assert set(pairs(bytes(changed))) <= set(HEADED)
