import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.answers import lay_answer, split_typed
from qtpuzzles.games.crossword.moves import write
from qtpuzzles.lexicon.bank import SYLLABLE_LANGUAGES, load_bank
from qtpuzzles.lexicon.folding import fold
from tests.support.solving import drawn, played, with_cell


def laid(puzzle, typed, *moves):
    return "-".join(lay_answer(played(puzzle, *moves), puzzle.entries[0].cells, typed).values())


def syllables(row, language="es"):
    return drawn(row, language=language, cell_kind="syllables")


def test_letters_are_laid_without_spaces_or_punctuation():
    assert laid(drawn("ITSOK"), " it's ok! ") == "I-T-S-O-K"


def test_a_rebus_is_set_apart_or_already_in_its_cell():
    puzzle = drawn("S HEART Y")
    assert laid(puzzle, "s heart y") == "S-HEART-Y"
    assert laid(puzzle, "shearty", write({1: "HEART"})) == "S-HEART-Y"


@pytest.mark.parametrize(
    ("puzzle", "typed", "reason"),
    [
        (drawn("CAT"), "cats", "letter-count"),
        (drawn("CAT"), " - ", "empty-answer"),
        (with_cell(drawn("CAT"), 1, given="A"), "cot", "clashes"),
        (syllables("CA MI NO"), "puerta", "syllable-count"),
        (syllables("CA SA"), "poeta", "syllable-count"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(puzzle, typed, reason):
    with pytest.raises(Refusal) as refused:
        laid(puzzle, typed)
    assert refused.value.reason == reason


@pytest.mark.parametrize("row", ["CA MI NO", "TRANS POR TE", "A E RO", "SAN DI A"])
def test_a_split_says_nothing_about_the_solution(row):
    assert laid(syllables(row), "sandia") == "SAN-DI-A"
    assert laid(syllables(row), "blorquenta") == "BLOR-QUEN-TA"


def test_the_player_may_split_the_word():
    assert laid(syllables("CA SA"), "cas-a") == "CAS-A"


def test_a_right_answer_lands_on_its_cells_whatever_the_rules_say():
    assert laid(syllables("SUB RA YEN"), "subrayen") == "SUB-RA-YEN"


@pytest.mark.parametrize("language", SYLLABLE_LANGUAGES)
def test_every_bank_word_is_split_into_its_cells_without_sight_of_the_solution(language):
    split = {folded: entry for folded, entry in load_bank(language).items() if entry.syllables}
    for folded, entry in split.items():
        cells = [fold(part, language) for part in entry.syllables]
        for typed in (entry.word, folded):
            parts = split_typed(typed, language, len(cells))
            assert [fold(part, language) for part in parts] == cells
