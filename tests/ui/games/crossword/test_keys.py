import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.crossword_window import answer_dialog, click_cell, shown, sit, where
from tests.support.solving import drawn, ring, with_cell, with_entry


def test_a_generated_puzzle_is_won_cell_by_cell(launch):
    app = launch(("crossword", {"lang": "en", "difficulty": "easy", "seed": 3}))
    puzzle = app.page.puzzle
    assert app.focused is app.page.grid
    assert app.page.place == (puzzle.entries[0].cells[0], 0)
    for _ in puzzle.entries:
        if not app.session.result:
            app.press("Home")
            cells = puzzle.entries[app.page.place.entry].cells
            app.type("".join(puzzle.cells[cell].solution for cell in cells).lower())
        if not app.session.result:
            app.press("Tab")
    assert app.session.result.won
    assert not app.session.result.helped
    assert app.spoken.count("Solved!") == 1
    assert app.focused is app.page.result.again


def test_letters_cursor_and_time_survive_quitting_at_once(launch, qtbot):
    app = launch()
    sit(app, ring())
    qtbot.waitUntil(lambda: app.session.elapsed_ms > 20)
    app.type("cat")
    app.press("Down", "Down")
    elapsed = app.session.elapsed_ms
    app.quit()
    app = launch()
    assert (shown(app), where(app)) == ("CAT/_#_/___", (5, "2D"))
    assert app.session.play.elapsed_ms >= elapsed
    assert app.focused is app.page.grid


def test_arrows_turn_then_move_and_jump_blocks(app):
    sit(app, ring())
    visited = []
    for key in ("Down", "Down", "Right", "Home", "End", "Left", "Left"):
        app.press(key)
        visited.append(where(app))
    assert visited == [(0, "1D"), (3, "1D"), (5, "2D"), (2, "2D"), (8, "2D"), (8, "3A"), (7, "3A")]


def test_tab_skips_finished_clues_and_page_keys_do_not(app):
    sit(app, ring())
    app.type("cat")
    app.press("Tab")
    assert where(app) == (6, "3A")
    app.press("Shift+Tab")
    assert where(app) == (5, "2D")
    app.press("PgDown")
    assert where(app) == (0, "1A")
    assert app.focused is app.page.grid


def test_backspace_and_delete(app):
    sit(app, ring())
    app.type("ca")
    app.press("Backspace")
    assert (shown(app), where(app)) == ("C__/_#_/___", (1, "1A"))
    app.press("Left", "Del")
    assert (shown(app), where(app)) == ("___/_#_/___", (0, "1A"))
    assert app.spoken[-1] == "blank"
    app.press("Del")
    assert len(app.session.play.moves) == 4


@pytest.mark.parametrize(
    ("preference", "choice", "key", "grid", "place"),
    [
        ("space", "turn", "Space", "CA_", (0, "1D")),
        ("space", "erase", "Space", "_A_", (1, "1A")),
        ("space", "next", "Space", "CA_", (6, "3A")),
        ("enter", "turn", "Return", "CA_", (0, "1D")),
        ("enter", "next", "Enter", "CA_", (6, "3A")),
    ],
)
def test_space_and_enter_do_what_was_chosen(launch, preference, choice, key, grid, place):
    app = launch(**{f"crossword/{preference}": choice})
    sit(app, ring())
    app.type("ca")
    app.press("Home", key)
    assert (shown(app)[:3], where(app)) == (grid, place)


def test_preferences_set_skipping_and_going_on(app):
    sit(app, with_cell(ring(), 1, given="A"))
    app.window.show_screen("preferences")
    for box in app.window.shown.findChildren(type(app.window.shown.controls["patterns"])):
        if box.text() in ("Skip filled cells", "Move on after finishing a word"):
            box.click()
    app.window.go_back()
    app.type("c")
    assert where(app) == (1, "1A")
    app.type("at")
    assert (shown(app), where(app)) == ("CAT/_#_/___", (6, "3A"))


def test_a_given_letter_is_typed_over_without_changing(app):
    sit(app, with_cell(ring(), 1, given="A"))
    app.type("c")
    app.press("Left")
    app.type("xt")
    assert shown(app) == "CAT/_#_/___"
    app.press("Left", "Ins")
    assert app.spoken[-1] == "You can’t change this cell."


def test_clicks_choose_across_first_then_turn_and_open_nothing(app):
    page = sit(app, ring())
    app.press("Down", "Down")
    click_cell(app, 0)
    assert where(app) == (0, "1A")
    click_cell(app, 0)
    assert where(app) == (0, "1D")
    click_cell(app, 4)
    assert where(app) == (0, "1D")
    assert app.focused is page.grid
    assert not app.dialog
    tabs = page.panel.tabs
    assert [tab.isChecked() for tab in tabs.values()] == [False, True]
    for _ in range(2):
        QTest.mouseClick(tabs["Across"], Qt.MouseButton.LeftButton)
        assert where(app) == (0, "1A")
        assert [tab.isChecked() for tab in tabs.values()] == [True, False]
    down = page.panel.lists[1]
    app.click(down, down.clues.index(1))
    assert where(app) == (2, "2D")
    assert app.focused is page.grid


def test_a_clue_list_is_browsed_and_typed_into(app):
    page = sit(app, ring())
    page.panel.lists[0].setFocus()
    app.press("Down")
    assert where(app) == (6, "3A")
    app.type("wa")
    assert shown(app) == "___/_#_/WA_"


def test_go_to_number(app):
    sit(app, ring())
    app.press("Ctrl+G")
    answer_dialog(app, "3d")
    assert app.dialog
    answer_dialog(app, "1 down")
    assert where(app) == (0, "1D")
    app.press("Ctrl+G")
    answer_dialog(app, "3")
    assert where(app) == (6, "3A")
    assert app.focused is app.page.grid


@pytest.mark.parametrize("key", ["F6", "Esc"])
def test_the_grid_is_no_trap_and_tab_reaches_everything_else(app, key):
    page = sit(app, ring())
    app.press(key)
    reached = []
    while app.focused is not page.grid and len(reached) < 60:
        reached.append(app.focused)
        app.press("Tab")
    assert reached[0] is page.answer
    assert app.focused is page.grid
    assert {*page.panel.lists, *page.panel.tabs.values(), page.clock, page.banner.text} <= set(
        reached
    )
    assert all(each.accessibleName() or each.text() for each in reached)


def test_undo_and_redo_bring_the_cursor_along(app):
    sit(app, ring())
    app.type("c")
    app.press("Tab")
    app.type("w")
    app.press("Ctrl+Z", "Ctrl+Z")
    assert (shown(app), where(app)) == ("___/_#_/___", (0, "1A"))
    app.window.title_bar.redo.trigger()
    assert shown(app) == "C__/_#_/___"
    app.choose("Clear grid")
    assert shown(app) == "___/_#_/___"


def test_a_rebus_is_entered_with_insert(app):
    sit(app, drawn("S HEART Y"))
    app.type("s")
    app.press("Ins")
    app.type("no")
    app.press("Esc")
    assert shown(app) == "S__"
    app.press("Ins")
    app.type("heart")
    app.press("Return")
    app.type("y")
    assert app.session.result.won


def test_typing_runs_on_into_a_linked_entry(app):
    sit(app, with_entry(ring(), 0, linked=(1,), continued=(1,)))
    app.type("catway")
    assert shown(app) == "CAT/_#_/WAY"


@pytest.mark.parametrize(
    ("language", "typed", "wins"),
    [("es", "año", True), ("es", "an\u0303o", True), ("es", "ano", False), ("en", "ano", True)],
)
def test_enye_is_its_own_letter_in_spanish_only(app, language, typed, wins):
    sit(app, drawn("AÑO", language=language))
    app.type(typed)
    assert bool(app.session.result) == wins


@pytest.mark.parametrize("letter", "åç")
def test_a_national_letter_moves_one_cell(app, letter):
    sit(app, ring())
    app.type(letter)
    assert (shown(app)[:3], where(app)) == (f"{letter.upper()}__", (1, "1A"))


def test_a_dead_key_or_preedit_changes_nothing_until_its_letter(app):
    grid = sit(app, ring()).grid
    for text in ("", "´", "ˆ"):
        dead = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Dead_Acute, Qt.KeyboardModifier(0), text)
        QApplication.sendEvent(grid, dead)
    QApplication.sendEvent(grid, QInputMethodEvent("´", []))
    assert not app.session.has_entries
    commit = QInputMethodEvent()
    commit.setCommitString("á")
    QApplication.sendEvent(grid, commit)
    assert (shown(app), where(app)) == ("Á__/_#_/___", (1, "1A"))


def test_a_solved_grid_drops_the_accents_that_would_misspell_a_crossing_word(app):
    page = sit(app, drawn("AÇO", "C#S", "OVO", language="pt"))
    for word in ("áço", "ovo", "c", "s"):
        app.type(word)
        app.press("Tab")
    assert app.session.result.won and app.session.state.fill[0] == "Á"
    assert [look.text for look in page.model.looks[:3]] == ["A", "Ç", "O"]
