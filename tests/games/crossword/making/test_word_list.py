import codecs
import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.word_list import parse_word_list, read_word_list

ROWS = [
    ("árbol", "Planta alta, de tronco leñoso"),
    ("niño", "Persona de poca edad; crío"),
    ("Sierra Nevada", 'La cumbre del "Mulhacén" está aquí'),
    ("río", "Corriente de agua – dulce"),
]
PETS = [("cat", "A pet"), ("dog", "Barks")]


def saved(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def pairs(text):
    data = text if isinstance(text, bytes) else text.encode()
    return [(word.word, word.clue) for word in parse_word_list(data).words]


def remarks(text):
    return [tuple(each.values()) for each in parse_word_list(text.encode()).remarks]


def refusal(data):
    with pytest.raises(Refusal) as caught:
        parse_word_list(data)
    return caught.value.reason, caught.value.details


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_every_separator_and_encoding_reads_alike(separator, encoding):
    title, header, blank = ("Tema 3: el paisaje", ""), ("PALABRA", "Definición"), ("", "")
    for above in ([], [header], [title], [title, blank, header], [blank, blank]):
        rows = [*above, *ROWS[:2], blank, *ROWS[2:], blank]
        assert pairs(saved(rows, separator).encode(encoding)) == ROWS


def test_big_endian_decomposed_and_mixed_text():
    assert pairs(codecs.BOM_UTF16_BE + saved(ROWS).encode("utf-16-be")) == ROWS
    assert pairs("nin\u0303o,Crío\rdog,Barks") == [("niño", "Crío"), ("dog", "Barks")]
    mixed = "niño,Crío\n".encode() + "caña,Bambú".encode("cp1252")
    assert pairs(mixed) == [("niño", "Crío"), ("caña", "Bambú")]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\ncat;A pet\ndog;Barks",
        "cat , A pet \ndog, Barks",
        'cat, "A pet"\ndog, "Barks"',
        "cat: A pet\ndog: Barks",
        "1. cat - A pet\n2. dog - Barks",
        "cat   A pet\ndog   Barks",
        "1,cat,A pet\n2,dog,Barks",
        ",cat,A pet,,\n,dog,Barks,,",
        "Clue;Answer\nA pet;cat\nBarks;dog",
        "No,Word,Clue,Level\n1,cat,A pet,easy\n2,dog,Barks,hard",
        "Name,Description\ncat,A pet\ndog,Barks",
        "English,Spanish\ncat,A pet\ndog,Barks",
        "Palavra (sem acento);Dica\ncat;A pet\ndog;Barks",
        "word,clue\ncat,A pet\nword,clue\ndog,Barks",
        "| Word | Clue |\n|---|---|\n| cat | A pet |\n| dog | Barks |",
        "cat (n.),A pet\n¡dog!,Barks",
        "Animal,Clue\ncat,A pet\ndog,Barks",
        "Unit 2\nKey word;Definition\ncat;A pet\ndog;Barks",
        "Respuesta;Enunciado\ncat;A pet\ndog;Barks",
        "1.- cat—A pet\n2.- dog- Barks",
        "#separator:tab\n#html:false\ncat\tA pet\ndog\tBarks",
        "Class 4 B,\nOur pets,\n,\ncat,A pet\ndog,Barks",
    ],
)
def test_lists_as_people_type_them(text):
    assert pairs(text) == PETS
    assert remarks(text) == []


def test_clues_may_come_first():
    assert pairs("A pet,cat\nIt barks,dog") == [("cat", "A pet"), ("dog", "It barks")]


def test_a_doubtful_choice_of_column_is_told():
    assert remarks("la manzana,apple\nla pera,pear") == [("second-column", 1, "apple")]
    assert remarks("A small furry pet,cat\nIt barks,dog") == []
    assert pairs("Clue,Animal\nA pet,cat\nIt barks,dog") == [("cat", "A pet"), ("dog", "It barks")]


@pytest.mark.parametrize(
    "text",
    [
        "acid\nbase\nsolution\nsalt",
        "noun\nword\nverb",
        "gato,cat\nperro,dog\ninglés,English\ncasa,house",
        "pregunta,question\ngato,cat\nperro,dog",
        "hint,Tip\ncat,A pet\ndog,Barks",
    ],
)
def test_a_word_that_could_be_a_heading_is_kept(text):
    assert [word for word, _ in pairs(text)] == [line.split(",")[0] for line in text.split("\n")]


def test_a_typed_clue_keeps_its_commas_and_quotation_marks():
    text = 'cat,Small, furry, proud\ndog,"Big" pet\nhorse,"Neighs'
    assert [clue for _, clue in pairs(text)] == ["Small, furry, proud", '"Big" pet', '"Neighs']


def test_words_need_no_clue():
    assert pairs("Words\ncat\nice cream\ndog") == [("cat", ""), ("ice cream", ""), ("dog", "")]
    assert pairs("cat\ndog,Barks\nhorse,Neighs")[0] == ("cat", "")


def test_a_title_is_kept():
    assert parse_word_list(b"Week 3 spelling\ncat\ndog").title == "Week 3 spelling"
    assert parse_word_list(b"Animals\n\ncat,A pet\ndog,Barks").title == "Animals"


def test_whatever_is_set_aside_is_named_with_its_line():
    assert remarks("Animals\ncat,A pet\ndog,Barks") == [("taken-as-title", 1, "Animals")]
    assert remarks("Teacher,Ana\nword,clue\ncat,A pet") == [("above-header", 1, "Teacher")]
    assert remarks('cat,"A\npet"\n\nH2O,Water\n,Lost clue\ndog,Barks') == [
        ("not-a-word", 4, "H2O"),
        ("not-a-word", 5, "Lost clue"),
    ]


@pytest.mark.parametrize(
    ("text", "reason", "line"),
    [
        ("cat,A pet\n\ndog;Barks\nhorse,Neighs", "list-separator", 3),
        ("\ncat,A pet,easy\ndog,Barks,hard", "list-columns", 2),
        ("cat, dog, horse\nrabbit, tiger, otter", "list-columns", 1),
        ("CAT A small pet\nDOG It barks\nHORSE It neighs", "list-no-separator", 1),
        ("cat/A pet\ndog/It barks\nhorse/It neighs", "list-no-separator", 1),
    ],
)
def test_an_ambiguous_list_is_refused_by_line(text, reason, line):
    assert refusal(text.encode()) == (reason, {"line": line})


@pytest.mark.parametrize("data", [b"PK\x03\x04sheet", b"%PDF-1.7", b"cat\x01\x02", b"\x81\x8d"])
def test_other_files_are_not_text(data):
    assert refusal(data)[0] == "list-not-text"


def test_there_is_a_limit():
    assert refusal(b"cat,A pet\n" * 501) == ("list-too-long", {"most": 500})
    assert refusal(b"a" * 300_000)[0] == "list-too-long"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Refusal) as caught:
        read_word_list(tmp_path / "gone.csv")
    assert (caught.value.reason, caught.value.details["name"]) == ("list-unreadable", "gone.csv")


_PIECES = st.sampled_from([*',;\t|"\n\r :-.(', "cat", "Dog", "word", "clue", "ñ", "3", "sep="])


@given(st.binary(max_size=60) | st.lists(_PIECES, max_size=40).map("".join).map(str.encode))
def test_any_file_is_read_or_refused(data):
    try:
        words = parse_word_list(data).words
    except Refusal as refused:
        assert refused.reason.startswith("list-")
    else:
        assert all(word.word[0].isalnum() and word.line > 0 for word in words)
