import codecs
import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.lists.reading import read_bytes, read_file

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


def pairs(text, language=""):
    words = read_bytes(text if isinstance(text, bytes) else text.encode(), language).words
    usable = words.usable.values()
    return [(words.verdicts[row].answer.spelling, words.rows[row].clue) for row in usable]


def guesses(text):
    return [tuple(each.values()) for each in read_bytes(text.encode()).guesses]


def remarks(text):
    """The guesses that are in doubt."""
    return [
        each for each in guesses(text) if each[0] not in ("title", "header", "heading", "columns")
    ]


def refusal(data):
    with pytest.raises(Refusal) as caught:
        read_bytes(data)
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
    assert remarks("ice cream,helado\nhot dog,pancho") == [("second-column", 1, "helado")]
    assert pairs("la manzana,apple\nla pera,pear") == [("manzana", "apple"), ("pera", "pear")]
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
    assert read_bytes(b"Week 3 spelling\ncat\ndog").title == "Week 3 spelling"
    assert read_bytes(b"Animals\n\ncat,A pet\ndog,Barks").title == "Animals"


def test_whatever_is_set_aside_is_named_with_its_line():
    assert remarks("Animals\ncat,A pet\ndog,Barks") == [("taken-as-title", 1, "Animals")]
    assert remarks("Teacher,Ana\nword,clue\ncat,A pet") == [("above-header", 1, "Teacher")]


def test_a_row_that_cannot_be_used_is_marked_and_the_rest_are_kept():
    words = read_bytes(b'cat,"A\npet"\n\nH2O,Water\n,Lost clue\ndog,Barks\nCat,Again\nI,Me').words
    marked = [(row.line, each.fault) for row, each in zip(words.rows, words.verdicts, strict=True)]
    assert marked == [
        (1, ""),
        (4, "not-a-word"),
        (5, "no-word"),
        (6, ""),
        (7, "repeated"),
        (8, "bad-length"),
    ]


ANIMALS = [("otter", "River mammal"), ("tiger", "Big, striped cat"), ("rat", "Rodent")]


@pytest.mark.parametrize(
    "separator",
    ["---", "::", "=>", " -> ", "/", "-", "@@", " ~ ", "<sep>", "XXX", " means ", "→", " "],
)
def test_a_separator_that_every_line_shares_is_found(separator):
    assert pairs("\n".join(map(separator.join, ANIMALS))) == ANIMALS


@pytest.mark.parametrize(
    "text",
    [
        "otter\tRiver mammal;tiger\tBig, striped cat;rat\tRodent;",
        "otter,River mammal\ntiger;Big, striped cat\nrat,Rodent",
        "otter;River mammal\ntiger;Big, striped cat\nrat,Rodent",
        "otter\tRiver mammal\ntiger - Big, striped cat\nrat\tRodent",
        "otter (River mammal)\ntiger (Big, striped cat)\nrat (Rodent)",
        "- **otter**: River mammal\n- **tiger**: Big, striped cat\n- **rat**: Rodent",
        "Word\tClue\tWord\tClue\notter\tRiver mammal\trat\tRodent\ntiger\tBig, striped cat\t\t",
        "Unit 3\nLearn these words for Monday.\n"
        "otter: River mammal\ntiger: Big, striped cat\nrat: Rodent",
        "Term\nDefinition\notter\nRiver mammal\ntiger\nBig, striped cat\nrat\nRodent",
        "#separator:Pipe\n#deck:Zoo\n#guid column:1\n#tags column:4\n"
        "x7|otter|River mammal|unit2\nk9|tiger|Big, striped cat|\nq2|rat|Rodent|",
        "#separator:tab\n#html:true\n<b>otter</b>\tRiver<br>mammal\n"
        "tiger\tBig,&nbsp;striped cat [sound:t.mp3]\nrat\t<div>Rodent</div>",
        "Hill School\nName: _______ Date: __/__\nMammals\n\n"
        "1.\totter – River mammal\n2.\ttiger – Big, striped cat\n3.\trat – Rodent",
    ],
)
def test_lists_as_other_programs_save_them(text):
    assert pairs(text) == ANIMALS


def test_the_title_of_a_worksheet_is_neither_its_school_nor_its_name_line():
    text = "Escola do Bairro\nNome: ______ Data: __/__\nFrutas\n\nmaçã – Vermelha\nuva – Roxa"
    assert read_bytes(text.encode()).title == "Frutas"


def test_markup_stays_unless_anki_says_that_it_is_html():
    assert pairs("div\tThe <div> tag\namp\tAs in &amp;") == [
        ("div", "The <div> tag"),
        ("amp", "As in &amp;"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nhot dog\napple pie\nfish and chips",
        "well-known\nself-made\nup-to-date",
        "New York\nBuenos Aires\nRio de Janeiro\nLa Paz",
        "cat, dog, horse\nrabbit, tiger, otter",
        "cat, dog, ice cream, horse, rabbit",
    ],
)
def test_phrases_are_not_taken_for_words_with_clues(text):
    assert pairs(text) == [(word, "") for word in text.replace(", ", "\n").split("\n")]


def test_a_part_of_speech_in_brackets_is_no_clue():
    assert pairs("cat (n.)\nrun (verb)\nbig (adj)") == [("cat", ""), ("run", ""), ("big", "")]


def test_a_third_column_is_kept_aside_and_can_become_the_clues():
    text = "cat,A pet,gato\ndog,Barks,perro"
    assert (pairs(text), guesses(text)) == (PETS, [("more-columns", 1, "gato")])
    swapped = read_bytes(text.encode()).words.with_columns_swapped(1, 2)
    assert ([row.clue for row in swapped.rows], swapped.columns) == (
        ["gato", "perro"],
        ("A", "C", "B"),
    )


def test_under_a_header_of_languages_the_puzzles_holds_the_words():
    text = "english,spanish\ndog,perro\ncat,gato"
    assert pairs(text, "es") == [("perro", "dog"), ("gato", "cat")]
    assert pairs(text, "en") == pairs(text, "pt") == [("dog", "perro"), ("cat", "gato")]


def test_a_score_is_never_a_clue_but_a_number_may_be():
    assert pairs("OTTER;50\nTIGER;60") == [("OTTER", ""), ("TIGER", "")]
    assert pairs("OTTER;50;Swims\nTIGER;60;Roars") == [("OTTER", "Swims"), ("TIGER", "Roars")]
    assert pairs("uno;1\ndos;2") == [("uno", "1"), ("dos", "2")]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252", "cp850"])
@pytest.mark.parametrize(
    "rows",
    [
        [("coração", "Órgão que bombeia o sangue"), ("fígado", "Produz a bile")],
        [("niño", "¿Qué edad tiene?"), ("árbol", "Da sombra")],
        [("jardín", "Con césped"), ("AÑO", "Doce meses")],
    ],
)
def test_the_code_pages_of_excel_are_told_apart(encoding, rows):
    assert pairs(saved(rows, ";").replace("\r\n", "\r").encode(encoding)) == rows


@pytest.mark.parametrize("data", [b"\xd0\xcf\x11\xe0sheet", b"%PDF-1.7", b"cat\x01\x02"])
def test_other_files_are_not_text(data):
    assert refusal(data)[0] == "list-not-text"


def test_there_is_a_limit():
    assert len(read_bytes(b"cat,A pet\n" * 5000).words.rows) == 5000
    assert refusal(b"cat,A pet\n" * 5001) == ("list-too-long", {"most": 5000})
    assert refusal(b"a" * 2_000_001) == ("list-too-large", {"most": 2})


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Refusal) as caught:
        read_file(tmp_path / "gone.csv")
    assert (caught.value.reason, caught.value.details["name"]) == ("list-unreadable", "gone.csv")


_PIECES = st.sampled_from([*',;\t|"\n\r :-.(', "cat", "Dog", "word", "clue", "ñ", "3", "sep="])


@given(st.binary(max_size=60) | st.lists(_PIECES, max_size=40).map("".join).map(str.encode))
def test_any_file_is_read_or_refused(data):
    try:
        words = read_bytes(data).words
    except Refusal as refused:
        assert refused.reason.startswith("list-")
    else:
        assert all(row.line > 0 for row in words.rows)
        assert all(letters.isalpha() for letters in words.usable)
