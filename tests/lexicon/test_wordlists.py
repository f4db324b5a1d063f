import pytest

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.lexicon.bank import load_bank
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_plain_word_of_the_clue_bank_is_a_guess(language):
    """After adding to a bank, run packaging/data/build_guesses.py."""
    plain = [e.word for e in load_bank(language).values() if e.word.islower() and not e.glue]
    fitting = [word for word in plain if word.isalpha() and len(word) in LENGTHS]
    known = {word for length in LENGTHS for word in guesses(language, length)}
    keys = set(fold(" ".join(known), language).split())
    assert len(fitting) > 1000
    assert [word for word in fitting if fold(word, language) not in keys] == []


@pytest.mark.parametrize(
    ("language", "everyday", "abbreviations"),
    [
        ("en", "chatbot trans queso barcode sudoku bestie", "kcal calif kbps"),
        ("es", "brócoli kárate pádel búnker dónut email porfa golazo", "avda dpto izqda srta"),
        ("pt", "drone chef podcast kiwi vegano tablet busão", "kbps http exmo vldl"),
    ],
)
def test_loans_and_informal_words_are_guesses_and_abbreviations_are_not(
    language, everyday, abbreviations
):
    assert [w for w in everyday.split() if w.upper() not in spellings(w, language)] == []
    assert [w for w in abbreviations.split() if any(spellings(w, language))] == []
