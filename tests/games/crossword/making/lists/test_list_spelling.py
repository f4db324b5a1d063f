from dataclasses import replace

import pytest

from qtpuzzles.games.crossword.making.lists.bank_help import likely_language
from qtpuzzles.games.crossword.making.lists.word_list import ListRow, WordList


def listed(*words):
    return WordList(tuple(ListRow((word, "A clue")) for word in words))


@pytest.mark.parametrize(
    ("written", "letters"),
    [
        ("año", "AÑO"),
        ("coração", "CORAÇAO"),
        ("pingüino", "PINGUINO"),
        ("Noël", "NOEL"),
        ("Tür", "TÜR"),
        ("чайка", "ЧАЙКА"),
        ("limpio, -a", "LIMPIO"),
        ("pequeño/a", "PEQUEÑO"),
        ("alto(a)", "ALTO"),
        ("¿dónde?", "DONDE"),
        ("guarda-chuva (m.)", "GUARDACHUVA"),
    ],
)
def test_accents_and_other_forms_go_but_a_languages_own_letters_stay(written, letters):
    assert list(listed(written).usable) == [letters]


def test_articles_take_no_cells_where_most_words_have_one():
    words = listed("la cocina", "El baño", "el/la artista", "los ojos", "La Paz", "a veces")
    assert list(words.usable) == ["COCINA", "BAÑO", "ARTISTA", "OJOS", "LAPAZ", "AVECES"]
    assert list(replace(words, keep_articles=True).usable)[:2] == ["LACOCINA", "ELBAÑO"]
    assert list(listed("l'eau", "le pain").usable) == ["EAU", "PAIN"]


def test_a_few_articles_stay_until_they_are_asked_to_go():
    words = listed("el año", "correr", "saltar")
    assert (next(iter(words.usable)), words.article_count) == ("ELAÑO", 1)
    assert next(iter(replace(words, keep_articles=False).usable)) == "AÑO"


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("el baño, la niñez, la canción, el sueño", "es"),
        ("o coração, a mão, o joelho, a cabeça", "pt"),
        ("the window, to throw, weather, the kitchen", "en"),
    ],
)
@pytest.mark.parametrize("otherwise", ["en", "es", "pt"])
def test_the_language_is_guessed_from_the_words(words, language, otherwise):
    assert likely_language(words.split(", "), otherwise) == language


def test_unknown_words_leave_the_language_as_it_is():
    assert likely_language(["zorblat", "quix"], "pt") == "pt"
