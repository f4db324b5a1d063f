import pytest

from tests.support.crossword_window import shown, sit, where
from tests.support.solving import drawn, ring, with_entry


def syllables():
    return drawn("CA MI NO", "SA # TA", language="es", cell_kind="syllables")


def answer(app, text):
    app.type(text)
    app.press("Return")


@pytest.mark.parametrize("language", ["es", "pt"])
@pytest.mark.parametrize("in_box", [True, False])
def test_a_generated_syllable_puzzle_is_won_by_whole_words(launch, language, in_box):
    options = {"lang": language, "difficulty": "easy", "cells": "syllables", "seed": 2}
    app = launch(("crossword", options))
    if in_box:
        app.press("Return")
    for _ in app.page.entries:
        if not app.session.result:
            app.press("Home")
            app.type(app.page.entries[app.page.place.entry].answer.lower())
        if not app.session.result:
            app.press("Return")
    assert app.session.result.won
    assert app.session.play.category == {
        "language": language,
        "difficulty": "easy",
        "cells": "syllables",
    }


def test_an_answer_is_one_move_and_the_box_goes_on_to_the_next_clue(app):
    page = sit(app, ring())
    app.press("Return")
    answer(app, "cut")
    assert (shown(app), where(app)) == ("CUT/_#_/___", (6, "3A"))
    assert app.focused is page.answer
    assert page.answer.accessibleName() == "Answer to 3 Across"
    app.press("Ctrl+Z")
    assert (shown(app), where(app)) == ("___/_#_/___", (0, "1A"))
    app.press("Down", "Return")
    assert where(app) == (6, "3A")
    assert app.focused is page.grid


@pytest.mark.parametrize(
    ("puzzle", "typed", "message"),
    [
        (ring(), "cart", "CART has 4 letters, but the answer has 3."),
        (syllables(), "perro", "PE-RRO has 2 syllables, but the answer has 3."),
        (
            with_entry(ring(), 0, cells=()),
            "cat",
            "This clue isn’t linked to any cells in the grid.",
        ),
    ],
)
def test_a_wrong_length_is_told_and_changes_nothing(app, puzzle, typed, message):
    page = sit(app, puzzle)
    page.choose_entry(0)
    app.press("F6")
    answer(app, typed)
    assert app.spoken[-1] == message
    assert not app.session.has_entries
    assert page.answer.text() == typed


def test_a_wrong_word_is_split_by_its_own_syllables(app):
    sit(app, syllables())
    app.press("F6")
    answer(app, "estrella")
    assert shown(app) == "ES-TRE-LLA/_-#-_"


def test_a_half_typed_answer_survives_quitting(launch):
    app = launch()
    sit(app, ring())
    app.press("F6")
    app.type("ca")
    app.quit()
    assert launch().page.answer.text() == "ca"


@pytest.mark.parametrize(("typed", "grid"), [("cat way", "CAT/_#_/WAY"), ("cat", "CAT/_#_/___")])
def test_a_linked_answer_is_laid_whole_or_in_part(app, typed, grid):
    sit(app, with_entry(ring(), 0, linked=(1,), continued=(1,)))
    app.press("F6")
    answer(app, typed)
    assert shown(app) == grid


def test_syllables_flow_along_the_entry_as_they_are_typed(app):
    sit(app, syllables())
    app.type("pel")
    assert shown(app) == "PEL-_-_/_-#-_"
    app.type("o")
    assert (shown(app), where(app)) == ("PE-LO-_/_-#-_", (1, "1A"))
    app.press("Backspace")
    assert (shown(app), where(app)) == ("PEL-_-_/_-#-_", (0, "1A"))
    app.type("otasa")
    assert shown(app) == "PE-LO-TAS/_-#-_"
    assert app.spoken[-1] == "There’s no room for another syllable."


def test_single_syllables_are_typed_and_edited(app):
    sit(app, syllables())
    app.type("ri a da")
    assert shown(app) == "RI-A-DA/_-#-_"
    app.press("Left")
    app.type("mi")
    assert shown(app) == "RI-MI-DA/_-#-_"
    app.press("Left", "Ins")
    answer(app, "ca")
    assert (shown(app), where(app)) == ("CA-MI-DA/_-#-_", (1, "1A"))


def test_the_last_syllable_is_not_judged_half_typed(app, qtbot):
    page = sit(app, drawn("CA SA", language="es", cell_kind="syllables"))
    app.type("ca s")
    assert not page.status.news
    qtbot.waitUntil(lambda: bool(page.status.news))
    assert app.spoken[-1] == "The grid is full, but something is wrong."
    app.type("a")
    assert app.session.result.won


def test_the_enter_after_the_winning_word_does_not_start_a_new_game(app):
    page = sit(app, drawn("CA SA", language="es", cell_kind="syllables"))
    app.type("casa")
    assert "Solved!" in app.spoken
    app.press("Backspace", "Return")
    assert shown(app) == "CA-SA"
    assert app.focused is page.result.again
