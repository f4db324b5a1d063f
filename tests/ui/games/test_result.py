"""The panel on which every game ends."""

import pytest
from PySide6.QtWidgets import QApplication

from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.games.sharing import day_share_text
from qtpuzzles.ui.kit.confetti import Confetti
from tests.support.playing import win_by_keys
from tests.support.sessions import SMALL, begin, win


def card(app):
    return app.page.findChild(ResultCard)


def win_daily(app, puzzle):
    app.shell.introductions = False
    app.window.current.deal(puzzle.game, puzzle.options)
    app.wait_for_deal()
    if puzzle.game == "colors":
        app.type("".join(str(color + 1) for color in app.page.coach.par.route))
    else:
        win(app.session)
        app.window.show_screen("game")
    app.wait_for_workers()


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_a_win_is_celebrated_unless_motion_is_reduced(launch, qtbot, monkeypatch, motion):
    app = launch(("colors", SMALL["colors"]), motion=motion)
    monkeypatch.setattr(app.page, "celebration_delay_ms", 0)
    win_by_keys(app)
    app.settle()
    assert bool(app.page.findChild(Confetti)) == (motion == "full")
    assert app.focused is card(app).again
    qtbot.waitUntil(lambda: not app.page.findChild(Confetti), timeout=60_000)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_board_stays_where_it_is_when_the_result_comes(launch, game):
    app = launch((game, SMALL[game]))
    app.wait_for_workers()
    board = app.focused
    before = board.mapTo(app.window, board.rect().topLeft()), board.size()
    win_by_keys(app)
    app.wait_for_workers()
    assert card(app).isVisible()
    assert (board.mapTo(app.window, board.rect().topLeft()), board.size()) == before


def test_a_result_stands_beside_the_middle_one_of_its_kind(launch):
    app = launch(("crossword", SMALL["crossword"]))
    for seconds in (60, 100, 500):
        session = begin(app.shell.store, "crossword")
        session.play.elapsed_ms = seconds * 1000
        win(session)
    win_by_keys(app)
    assert card(app).figures["Your usual"] == "1:40"
    assert "Streak" not in card(app).figures


def test_next_goes_through_the_unplayed_dailies_and_then_home(launch):
    app = launch(**{"colors/tutorial_seen": True})
    *others, last = puzzles = app.shell.todays_dailies()
    win_daily(app, last)
    assert card(app).figures["Streak"] == "1"
    card(app).again.click()
    app.wait_for_deal()
    assert app.session.play.id == others[0].play_id
    if app.dialog:
        app.press("Escape")
    for puzzle in others:
        win_daily(app, puzzle)
    assert card(app).again.text() == "Back to Today"
    heading, *shared = day_share_text(app.shell, "sentences").split("\n\n")
    assert heading == "My day in qtpuzzles: 6 of 6"
    assert [f"#{puzzles[0].number}" in text for text in shared] == [True] * 6
    card(app).again.click()
    assert app.page is None


def test_the_style_of_sharing_is_chosen_by_keyboard_and_remembered(launch):
    app = launch(("colors", SMALL["colors"]))
    app.wait_for_workers()
    win_by_keys(app)
    app.press("Tab", "Return")
    assert "🟩" in QApplication.clipboard().text()
    app.press("Tab", "Return", "Down", "Down", "Return")
    sentences = QApplication.clipboard().text()
    assert sentences.isascii()
    QApplication.clipboard().clear()
    card(app).share.button.click()
    assert QApplication.clipboard().text() == sentences
