"""Going from one part of the app to another."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from qtpuzzles import games
from tests.support import make_window
from tests.support.crossword_samples import ipuz_bytes
from tests.support.dailies import puzzle
from tests.support.drops import drop
from tests.support.playing import win_by_keys
from tests.support.words_window import INTRODUCED


@pytest.fixture
def app(launch):
    return launch(**INTRODUCED, **{"colors/tutorial_seen": True})


@pytest.fixture
def word_list(tmp_path):
    path = tmp_path / "animals.txt"
    path.write_text(make_window.ANIMALS)
    return path


@pytest.fixture
def puzzle_file(tmp_path):
    path = tmp_path / "one.ipuz"
    path.write_bytes(ipuz_bytes())
    return path


def open_daily(app, *which):
    app.shell.start_daily(puzzle(*which))
    app.wait_for_deal()


def test_a_retry_of_a_daily_says_so_and_still_leads_to_the_next(app, set_today):
    set_today(10)
    open_daily(app, "colors")
    assert app.window.whereabouts()[1] == "#10"
    win_by_keys(app)
    app.press("Ctrl+R")
    assert app.window.whereabouts()[1:3] == ["Retry", "#10"]
    win_by_keys(app)
    assert app.page.presenter.share_heading(app.session.play) == "qtpuzzles Colors #10 (retry)"
    assert "Streak" not in app.page.result.card.figures
    app.press("Return")
    app.wait_for_deal()
    assert games.daily_of(app.session.play) == puzzle("mini")


def test_the_notice_of_an_old_daily_goes_when_it_is_finished(app, set_today):
    set_today(10)
    open_daily(app, "word", 5)
    assert app.window.notices.texts
    win_by_keys(app)
    assert not app.window.notices.texts


@pytest.mark.parametrize("screen", ["Ctrl+K", "Ctrl+B"])
def test_a_refused_file_is_not_told_of_on_the_next_screen(app, word_list, screen):
    app.press(screen)
    drop(app, word_list)
    app.wait_for_workers()
    assert "animals.txt" in "".join(app.window.notices.texts.values())
    app.press("Ctrl+M")
    assert not app.window.notices.texts


@pytest.mark.parametrize("keys", [["Ctrl+M"], ["Ctrl+M", "Return"]])
def test_a_list_dropped_on_make_is_read_and_a_puzzle_is_played(app, word_list, puzzle_file, keys):
    app.press(*keys)
    drop(app, word_list, on=app.window.shown.findChild(QLineEdit))
    make_window.wait(app)
    assert len(make_window.placed(app)) == 5
    drop(app, puzzle_file)
    app.wait_for_deal()
    assert app.window.screen_name == "game"


def test_a_file_dropped_on_the_search_box_is_added(app, puzzle_file):
    app.press("Ctrl+B")
    drop(app, puzzle_file)
    app.wait_for_workers()
    other = puzzle_file.with_name("two.ipuz")
    other.write_bytes(b"{")
    drop(app, other, on=app.window.shown.findChild(QLineEdit))
    app.wait_for_workers()
    assert not app.window.shown.findChild(QLineEdit).text()
    assert "two.ipuz" in app.window.notices.texts["library"]


@pytest.mark.parametrize("daily_id", ["colors", "mini"])
def test_a_daily_cannot_be_rehearsed(app, daily_id):
    open_daily(app, daily_id)
    app.press("Ctrl+R")
    assert app.session.play.id == puzzle(daily_id).play_id and not app.dialog


def test_a_printed_daily_has_its_date(app, set_today):
    set_today(10)
    open_daily(app, "mini")
    app.press("Ctrl+P")
    assert app.dialog._puzzle.title == "Mini 2026-12-11"


def test_a_notice_does_not_move_the_colors_board(app):
    open_daily(app, "colors")
    board = app.page.area.board
    before = board.mapTo(app.window, board.rect().center())
    app.shell.notice("Something to say")
    app.settle()
    assert board.mapTo(app.window, board.rect().center()) == before


def test_the_note_under_a_selected_word_keeps_its_background(app):
    table = make_window.open_list(app, make_window.ANIMALS + "\nriver\t").table
    word, clue = (table.model().index(5, column) for column in (0, 1))
    table.setCurrentIndex(word)
    assert table.model().note(5)
    shown = table.viewport().grab().toImage()
    left, right = (table.visualRect(each).bottomLeft() + QPoint(1, -1) for each in (word, clue))
    assert shown.pixelColor(left) == shown.pixelColor(right)
