import pytest
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import GIVE_UP
from tests.support.crossword_samples import locked_puz_bytes, puz_file
from tests.support.crossword_window import answer_dialog, cell_name, shown, sit
from tests.support.solving import drawn, ring, unsolved


def wrong(app):
    return [cell for cell, look in enumerate(app.page.model.looks) if look.is_wrong]


def open_bytes(app, tmp_path, data):
    (tmp_path / "ring.puz").write_bytes(data)
    return app.start("crossword", file=str(tmp_path / "ring.puz"))


@pytest.mark.parametrize(
    ("key", "cells"), [("Ctrl+1", [8]), ("Ctrl+2", [6, 8]), ("Ctrl+3", [0, 6, 8])]
)
def test_checking_a_cell_a_word_or_the_grid(app, key, cells):
    sit(app, ring())
    app.type("b")
    app.press("Tab")
    app.type("bad")
    app.press(key)
    assert wrong(app) == cells
    assert cell_name(app, 8) == "D, wrong"


def test_a_mark_is_saved_and_lasts_as_long_as_its_letter(launch):
    app = launch()
    sit(app, ring())
    app.type("bat")
    app.press("Ctrl+2", "Home")
    assert app.spoken[-2:] == ["1 wrong cell.", "1 Across: letter 1, B."]
    app.quit()
    app = launch()
    assert wrong(app) == [0]
    app.type("h")
    assert wrong(app) == []
    app.press("Ctrl+Z")
    assert wrong(app) == [0]
    app.choose("Erase wrong cells")
    assert shown(app) == "_AT/_#_/___"


def test_checking_nothing_is_no_help(app):
    sit(app, ring())
    app.press("Ctrl+3")
    assert app.spoken[-1] == "There’s nothing to check."
    assert not app.session.play.help


def test_revealing_a_cell_a_word_and_the_grid(app):
    sit(app, ring())
    app.press("Ctrl+J")
    assert (shown(app), cell_name(app, 0)) == ("C__/_#_/___", "C, revealed")
    app.type("xa")
    app.press("Ctrl+Shift+J")
    assert app.session.state.revealed == {0, 2}
    app.choose("Reveal grid…")
    app.press("Return")
    assert shown(app) == "CAT/O#O/WAY"
    assert app.session.result.helped
    assert app.page.result.headline.text() == "Solved with help"
    assert app.focused is app.page.result.again


def test_an_undone_reveal_is_still_help(app):
    sit(app, drawn("CAT"))
    app.press("Ctrl+J", "Ctrl+Z")
    app.type("cat")
    assert app.session.result.helped


def test_a_rebus_is_checked_and_revealed_whole(app):
    sit(app, drawn("XYZ A B"))
    app.type("q")
    app.press("Home", "Ctrl+1")
    assert wrong(app) == [0]
    app.press("Del", "Right")
    app.type("ab")
    assert not app.session.result
    app.press("Home", "Ctrl+J")
    assert shown(app) == "XYZAB"
    assert app.session.result.won


def test_checking_as_you_type_marks_speaks_and_counts_as_help(launch):
    app = launch(**{"crossword/check_as_you_type": True})
    sit(app, drawn("CAT"))
    app.type("cu")
    assert (wrong(app), app.spoken[-1]) == ([1], "Wrong")
    app.press("Backspace")
    app.type("at")
    assert app.session.result.helped


def test_a_glance_at_checking_as_you_type_counts_as_help(app):
    sit(app, drawn("CAT"))
    app.type("ca")
    app.choose("Check as you type")
    app.choose("Check as you type")
    app.type("t")
    assert app.session.result.helped


def test_pencil_is_marked_and_inked_over(app):
    sit(app, ring())
    app.press("Ctrl+D")
    app.type("ca")
    app.press("Ctrl+D", "Home")
    app.type("c")
    assert [cell_name(app, cell) for cell in (0, 1)] == ["C", "A, in pencil"]


def test_a_full_but_wrong_grid_says_so_once(app):
    page = sit(app, drawn("CAT"))
    app.type("cabs")
    message = "The grid is full, but something is wrong."
    assert app.spoken.count(message) == 1
    assert page.status.news == message
    app.type("t")
    assert app.session.result.won
    assert not page.status.news


def test_a_finished_grid_cannot_be_changed_and_reopens_quietly(launch):
    app = launch()
    page = sit(app, ring())
    page.play(GIVE_UP)
    app.press("F6", "Backspace", "Del")
    app.type("x")
    assert shown(app) == "CAT/O#O/WAY"
    play_id = app.session.play.id
    app.quit()
    app = launch()
    app.window.current.open(play_id)
    assert app.page.result.headline.text() == "You gave up"
    assert "You gave up" not in app.spoken


def test_without_a_solution_checking_is_off_with_the_reason(app, tmp_path):
    page = open_bytes(app, tmp_path, puz_file(solution="XXXX.XXXX").tobytes())
    assert page.status.news == "This file has no solution, so you can’t check answers."
    assert not any(app.menu_entry(text).isEnabled() for text in ("Check grid", "Reveal cell"))
    app.type("cat")
    app.press("Ctrl+3", "Ctrl+J")
    assert not wrong(app)
    assert not app.session.play.help


def test_without_a_solution_the_player_says_when_it_is_finished(app):
    sit(app, unsolved(drawn("CAT")))
    assert not app.menu_entry("Mark as finished").isVisible()
    app.type("dog")
    app.choose("Mark as finished")
    assert app.page.result.headline.text() == "Finished"
    assert app.session.result.helped


def test_a_scrambled_file_is_unlocked_by_its_key_alone(app, tmp_path):
    page = open_bytes(app, tmp_path, locked_puz_bytes(1234))
    assert "scrambled" in page.status.news
    assert not app.menu_entry("Check word").isEnabled()
    app.type("cut")
    app.choose("Unlock…")
    for bad in ("12", "4321"):
        answer_dialog(app, bad)
        assert app.dialog
    answer_dialog(app, "1234")
    app.press("Ctrl+2")
    assert wrong(app) == [1]
    assert "scrambled" not in page.status.news


def test_the_timer_pauses_when_the_window_is_left_and_can_be_hidden(app, qtbot):
    page = sit(app, ring())
    assert app.session.clock_is_running
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: page.clock.emblem == "play")
    assert not app.session.clock_is_running
    other.close()
    app.activate()
    app.choose("Show the timer")
    assert page.clock.text() == ""
    app.window.rebuild()
    assert app.page.clock.text() == ""
    assert app.session.clock_is_running
