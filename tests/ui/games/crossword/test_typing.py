import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from qtpuzzles.games.crossword import moves
from qtpuzzles.ui.games.crossword.controller import GridController, TypingStyle
from qtpuzzles.ui.games.crossword.typist import Typist
from tests.support.crossword_window import click_cell, shown, sit, where
from tests.support.solving import RULES, drawn, played, ring, with_entry


class Letters(QObject):
    is_read_only = False

    def __init__(self, state):
        super().__init__()
        self.state = state

    def preview(self, texts):
        return RULES.apply(self.state, moves.write(texts))

    def commit(self, texts):
        self.state = self.preview(texts)
        return True


def after_typing(held, typed, cell=None, **style):
    """In the first of two answers, which holds some letters, from where Tab lands."""
    puzzle = drawn("Z" * len(held), "#" * len(held), "Z" * len(held))
    letters = Letters(played(puzzle, moves.write(dict(enumerate(x.strip("_") for x in held)))))
    grid = GridController(letters, TypingStyle(**style), letters)
    typist = Typist(grid)
    grid.enter(0)
    grid.go(grid.place if cell is None else grid.place._replace(cell=cell))
    for letter in typed:
        typist.type(letter)
    return "".join(text or "_" for text in letters.state.fill).replace("_" * len(held), "/", 1)


@given(st.lists(st.tuples(st.sampled_from("ABO"), st.booleans()), min_size=2, max_size=8))
def test_the_whole_word_or_only_what_is_missing_spoils_no_crossing(qapp, cells):
    word = "".join(letter for letter, _ in cells)
    held = "".join(letter if is_held else "_" for letter, is_held in cells)
    missing = "".join(letter for letter, is_held in cells if not is_held)
    assert after_typing(held, missing).startswith(f"{word}/")
    assert after_typing(held, word, cell=0).startswith(f"{word}/")
    assert after_typing(held, word).startswith(f"{word}/")


@pytest.mark.parametrize(
    ("held", "typed", "cell", "style", "result"),
    [
        ("T_B__", "able", None, {}, "TABLE/_____"),
        ("C_R", "cat", None, {}, "CAT/___"),
        ("DOG", "cat", 0, {}, "CAT/___"),
        ("_A_", "tc", 2, {}, "CAT/___"),
        ("_AT", "can", None, {"next_at_end": True}, "CAT/AN_"),
        ("_A_", "co", None, {"skip_filled": False}, "CO/____"),
    ],
)
def test_typing_among_letters(qapp, held, typed, cell, style, result):
    assert after_typing(held, typed, cell, **style) == result


def test_a_whole_word_in_a_syllable_grid_that_has_its_first_syllable(app):
    puzzle = drawn("CA BA ÑA", "MA # #", language="es", cell_kind="syllables")
    app.open_puzzle("crossword", puzzle.to_json(), moves.write({0: "CA"}))
    app.press("Tab", "Tab")
    assert where(app) == (1, "1A")
    app.type("caba;a")
    assert shown(app) == "CA-BA-ÑA/_-#-#"


def test_a_linked_answer_keeps_its_direction_forward_and_back(app):
    sit(app, with_entry(drawn("BAT", "ORE", "WED"), 0, linked=(5,), continued=(5,)))
    app.type("bat")
    assert where(app) == (5, "3D")
    app.press("Backspace", "Backspace")
    assert (shown(app), where(app)) == ("BA_/___/___", (2, "1A"))


def test_backspace_goes_back_to_the_part_before_and_not_the_clue_before(app):
    sit(app, with_entry(drawn("BAT", "ORE", "WED"), 0, linked=(2,), continued=(2,)))
    app.type("bat")
    assert where(app) == (6, "5A")
    app.press("Backspace")
    assert (shown(app), where(app)) == ("BA_/___/___", (2, "1A"))


def click_tool(app, name):
    tools = app.page.findChildren(QToolButton)
    (tool,) = [each for each in tools if each.defaultAction().objectName() == name]
    assert tool.isVisible()
    QTest.mouseClick(tool, Qt.MouseButton.LeftButton)
    app.settle()


def test_a_button_opens_the_rebus_over_its_cell_and_a_click_elsewhere_keeps_it(app):
    page = sit(app, ring())
    click_tool(app, "crossword.rebus")
    cell = page.grid.viewport().mapTo(page, page.grid.visualRect(page.grid.currentIndex()).center())
    assert app.focused is page.cell_editor
    assert page.cell_editor.geometry().contains(cell)
    app.type("comb")
    click_cell(app, 6)
    assert (shown(app), where(app)) == ("COMB__/_#_/___", (6, "3A"))
    assert page.cell_editor.isHidden()


def test_a_preference_makes_esc_open_and_close_the_rebus_and_f6_still_leaves(launch):
    app = launch(**{"crossword/escape": "rebus"})
    page = sit(app, ring())
    app.press("Esc")
    app.type("comb")
    app.press("Esc")
    assert (shown(app), where(app), app.focused) == ("COMB__/_#_/___", (1, "1A"), page.grid)
    app.press("F6")
    assert app.focused is page.answer


def test_a_rebus_typed_by_its_first_letter_shows_whole_at_the_end(app):
    sit(app, drawn("COMB A T"))
    app.type("ca")
    assert shown(app) == "CA_"
    app.type("t")
    assert (shown(app), app.session.result.helped) == ("COMBAT", False)


@pytest.mark.parametrize("keys", [(), ("F6",)])
def test_a_semicolon_types_enye_and_the_screen_says_so(app, keys):
    page = sit(app, drawn("AÑO", language="es"))
    assert "No Ñ key? Press ;" in page.status.label.text()
    app.press(*keys)
    app.type("a;o")
    app.press(*["Return"] * len(keys))
    assert app.session.result.won


def test_a_button_types_enye_in_a_spanish_puzzle_alone(app):
    sit(app, drawn("ÑU", language="es"))
    click_tool(app, "crossword.enye")
    assert shown(app) == "Ñ_"
    sit(app, drawn("NU", language="pt"))
    app.type(";")
    assert shown(app) == "__"
    assert not app.menu_entry("Type Ñ").isVisible()


def test_the_last_word_typed_whole_is_not_called_wrong_on_the_way(launch):
    app = launch(**{"crossword/check_as_you_type": True})
    app.open_puzzle("crossword", drawn("CAT").to_json(), moves.write({1: "A"}))
    app.type("ca")
    assert shown(app) == "CAA"
    assert not app.page.status.news
    app.type("t")
    assert app.session.result.won
    assert not [text for text in app.spoken if "wrong" in text.lower()]


def test_letters_that_stay_in_doubt_are_judged_after_a_moment(app, qtbot):
    page = app.open_puzzle("crossword", drawn("CAT").to_json(), moves.write({1: "A"}))
    app.type("ca")
    qtbot.waitUntil(lambda: "something is wrong" in page.status.news, timeout=30_000)


def test_a_half_typed_rebus_survives_quitting(launch):
    app = launch()
    sit(app, ring())
    app.press("Ins")
    app.type("co")
    app.quit()
    assert shown(launch()) == "CO__/_#_/___"


def test_revealing_a_rebus_shows_what_follows_its_first_letter(app):
    app.open_puzzle("crossword", drawn("COMB A T").to_json(), moves.write({0: "C"}))
    app.press("Ctrl+J")
    assert shown(app) == "COMB__"
