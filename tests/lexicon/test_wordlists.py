import pytest

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import LENGTHS, answers, guesses, read_words, spellings


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("length", LENGTHS)
def test_there_are_enough_answers_each_once_and_each_a_guess(language, length):
    words = answers(language, length)
    assert len(words) >= (300 if length != 5 else 1500 if language == "en" else 750)
    assert len({fold(word, language) for word in words}) == len(words)
    assert set(words) <= set(guesses(language, length))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_listed_answer_is_blocked(language):
    assert [w for w in read_words(language, "answers.txt") if is_offensive(w, language)] == []


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("es", "nubes", "NUBES"),
        ("es", "COMIO", "COMIÓ"),
        ("es", "cañas", "CAÑAS"),
        ("es", "can\u0303as", "CAÑAS"),
        ("es", "canas", "CANAS"),
        ("es", "tuvimos", "TUVIMOS"),
        ("pt", "falou", "FALOU"),
        ("pt", "aulas", "AULAS"),
        ("pt", "reajo", "REAJO"),
        ("pt", "acoes", "AÇÕES"),
        ("pt", "voce", "VOCÊ"),
        ("en", "colour", "COLOUR"),
        ("en", "cafés", "CAFES"),
    ],
)
def test_inflections_are_found_with_their_accents(language, typed, shown):
    assert next(spellings(typed, language)) == shown


@pytest.mark.parametrize("typed", ["", "cat", "aaaaa", "zzzzz", "ab1de", "dictionary", "слово"])
def test_other_text_has_no_spelling(typed):
    assert list(spellings(typed, "en")) == []


@pytest.mark.parametrize(("language", "word"), [("en", "PENIS"), ("es", "PENE"), ("pt", "PÊNIS")])
def test_a_word_barred_as_an_answer_stays_a_guess(language, word):
    assert word not in answers(language, len(word))
    assert word in spellings(word, language)


def test_answers_are_brazilian():
    assert not {"ECRÃS", "ECRÃ", "EQUIPA", "COMBOIO"} & set(read_words("pt", "answers.txt"))
