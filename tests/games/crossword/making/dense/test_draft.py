from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.crossword.making.dense.draft import (
    Terms,
    clued,
    fill_draft,
    fill_selection,
    fitting_words,
    matching_words,
)
from qtpuzzles.games.crossword.making.dense.draft_files import parse_draft, with_scored_words
from tests.support import made_up_bank
from tests.support.made_up_bank import vocabulary_of

SQUARE = "cat ore web cow are teb cot"
OPEN = "/".join(["." * 7] * 7)


def draft(rows, language="en"):
    return parse_draft(rows.replace("/", "\n"), language)


def filled(rows, words=SQUARE, language="en"):
    return fill_draft(draft(rows, language), vocabulary_of(words, language), 1, Work())


def test_letters_are_kept_and_the_rest_is_filled():
    assert filled(".a./.../...").marks == "CATOREWEB"


def test_a_whole_entry_is_kept_though_unknown_and_has_no_clue():
    words = SQUARE.replace("cat", "")
    puzzle = clued(filled("CAT/.../...", words), vocabulary_of(words), 1)
    assert [entry.answer for entry in puzzle.entries if not entry.clue] == ["CAT"]
    assert filled("XY/ZW").marks == "XYZW"


def test_an_entry_that_nothing_fits_is_named():
    with pytest.raises(Refusal, match="entry-unfillable") as caught:
        filled(".../.Q./..Z")
    assert caught.value.details == {"number": 4, "direction": "Across", "letters": ".Q."}


def test_kin_share_a_grid_only_if_they_must_and_no_word_comes_twice():
    assert filled("ROME#/#####/R....", "romeo ridge").marks.endswith("RIDGE")
    assert filled("ROME#/#####/R....", "romeo").marks.endswith("ROMEO")
    with pytest.raises(Refusal, match="entry-unfillable"):
        filled("CAT/###/C..", "cat")


def test_a_cedilla_crosses_only_a_cedilla():
    assert filled("#.#/a../#.#", "aço eça", "pt").marks == "#E#AÇO#A#"
    with pytest.raises(Refusal, match="entry-unfillable"):
        filled("#.#/a../#.#", "aço oca", "pt")


def test_work_is_bounded_and_can_be_canceled():
    vocabulary, work = made_up_bank.vocabulary("en"), Work()
    with pytest.raises(Refusal, match="entry-too-hard"):
        fill_draft(draft(OPEN), vocabulary, 1, work, Terms(tries=50))
    work.canceled.set()
    with pytest.raises(Canceled):
        fill_draft(draft(OPEN), vocabulary, 1, work)
    with pytest.raises(Canceled):
        next(fitting_words(draft(OPEN), draft(OPEN).slots()[0], vocabulary, work))


def test_fitting_words_come_best_first_and_say_when_they_are_unsure():
    grid, vocabulary = draft("#..../...../...../...../....#"), made_up_bank.vocabulary("en")
    fits = fitting_words(grid, grid.slots()[0], vocabulary, Work(), Terms(tries=450))
    first = next(fits)
    assert (first.score, first.filled) == (70, None)


def test_low_scores_and_banned_words_are_kept_out_but_stay_if_given():
    vocabulary = with_scored_words("qqza;90\nqqzé;60\nqqzi;30\nqqzo;0", "pt", Work())
    grid = draft("QQZ.", "pt")

    def chosen(**terms):
        matching = matching_words(grid, grid.slots()[0], vocabulary, Terms(**terms))
        fitting = fitting_words(grid, grid.slots()[0], vocabulary, Work(), Terms(**terms))
        (letters,) = {"".join(fit.letters[-1] for fit in fits) for fits in (matching, fitting)}
        return letters

    assert (chosen(lowest_score=0), chosen(lowest_score=60)) == ("AEI", "AE")
    assert chosen(banned=["qq zé"]) == "AI"
    terms = Terms(lowest_score=50, banned=["QQZA"])
    assert fill_draft(grid, vocabulary, 1, Work(), terms).marks == "QQZE"
    assert fill_draft(draft("QQZA"), vocabulary, 1, Work(), terms).marks == "QQZA"
    with pytest.raises(Refusal, match="entry-unfillable"):
        fill_draft(grid, vocabulary, 1, Work(), Terms(lowest_score=95))


def test_a_selection_is_filled_alone_and_leaves_the_rest_fillable():
    for seed in range(6):
        part = fill_selection(
            draft(".a./.../..."), {0, 2}, vocabulary_of(SQUARE + " wac tat"), seed, Work()
        )
        assert part.marks == "CAT......"


def test_a_selection_is_filled_though_another_part_cannot_be():
    grid, vocabulary = draft("W../###/Q.."), vocabulary_of(SQUARE)
    assert fill_selection(grid, {0, 1, 2, 3}, vocabulary, 1, Work()).marks == "WEB###Q.."
    assert fill_selection(grid, {0}, vocabulary, 1, Work()) == grid
    with pytest.raises(Refusal, match="entry-unfillable"):
        fill_selection(grid, {8}, vocabulary, 1, Work())


WORDS = ["".join(letters) for letters in product("ABC", repeat=3)]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(WORDS), min_size=5, max_size=14))
def test_the_search_agrees_with_trying_everything(words):
    squares = set()
    for rows in product(words, repeat=3):
        entries = {*rows, *map("".join, zip(*rows, strict=True))}
        if len(entries) == 6 and entries <= words:
            squares.add("".join(rows))
    grid, vocabulary = draft(".../.../..."), vocabulary_of(" ".join(sorted(words)))
    fits = list(fitting_words(grid, grid.slots()[0], vocabulary, Work()))
    assert {fit.letters for fit in fits} == {square[:3] for square in squares}
    assert all(fit.filled.marks in squares for fit in fits)
    try:
        assert fill_draft(grid, vocabulary, 1, Work()).marks in squares
    except Refusal as refusal:
        assert (refusal.reason, squares) == ("entry-unfillable", set())
