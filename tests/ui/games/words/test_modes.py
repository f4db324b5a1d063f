from datetime import timedelta

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.games.words import DAILIES, challenge, daily
from qtpuzzles.ui.kit import theme
from tests.support.words_window import INTRODUCED, guess, shown


def card(app):
    app.shell.lobby_requested.emit("words")
    app.settle()
    return app.card("words")


def open_daily(app, boards=1, days_ago=0):
    puzzle = DailyPuzzle("words", DAILIES[boards], "en", clock.today() - timedelta(days=days_ago))
    app.shell.start_daily(puzzle)
    app.wait_for_deal()
    return puzzle


def hidden(app):
    return " ".join(board.key for board in app.session.state.boards)


def test_the_form_deals_and_remembers_its_choices_and_hard_rules_wait_for_one_board(app):
    shown_card = card(app)
    form = shown_card.form
    form.rule.set_value("strict")
    for choice, value in ((form.language, "es"), (form.length, 7), (form.boards, 4)):
        choice.set_value(value)
    assert not form.rule.isEnabled()
    shown_card.play.click()
    app.wait_for_deal()
    wanted = {"mode": "unlimited", "language": "es", "length": 7, "boards": 4, "rule": "normal"}
    assert app.session.play.category == wanted
    form = card(app).form
    assert form.options().items() >= wanted.items()
    form.boards.set_value(1)
    assert form.options() == wanted | {"boards": 1, "rule": "strict"}


def test_damaged_choices_fall_back(launch):
    app = launch(**{"lobby/words": {"language": [], "length": "x", "boards": 3, "rule": {}}})
    usual = {"mode": "unlimited", "language": "en", "length": 5, "boards": 1, "rule": "normal"}
    assert card(app).form.options() == usual


def test_the_how_to_opens_only_the_first_game(launch):
    app = launch()
    card(app).play.click()
    app.wait_for_deal()
    assert app.dialog.windowTitle() == "How to play"
    app.press("Return")
    assert app.focused is app.page.boards.views[0]
    app.press("Ctrl+N")
    app.wait_for_deal()
    assert app.dialog is None


def test_a_daily_is_one_attempt(set_today, app):
    open_daily(app)
    guess(app, "xylyl")
    open_daily(app, boards=2)
    open_daily(app)
    assert shown(app, 0)[0] == "XYLYL"
    guess(app, hidden(app))
    assert not app.page.result.retry.isVisible()
    open_daily(app, boards=2)
    open_daily(app)
    assert app.page.result.headline.text() == "Solved in 2 tries"


def test_the_rule_of_the_daily_word_is_chosen_in_the_game_and_remembered(set_today, launch):
    app = launch(**INTRODUCED)
    open_daily(app)
    app.press("Tab", "Tab", "Right", "Right")
    guess(app, "xylyl")
    assert (app.session.state.rule, app.session.state.used) == ("strict", 1)
    assert not app.page.console.rule.isEnabled()
    app.choose("Normal rules")
    app.quit()
    set_today(11)
    app = launch()
    open_daily(app)
    assert (app.session.state.rule, app.page.console.rule.value) == ("strict", "strict")
    guess(app, hidden(app))
    open_daily(app, boards=2)
    assert app.session.state.rule == "normal" and not app.page.console.rule.isVisible()
    app.start("words", language="en")
    app.choose("Hard rules")
    guess(app, hidden(app))
    open_daily(app, days_ago=3)
    assert app.session.state.rule == "strict"
    guess(app, "xylyl")
    app.window.give_up()
    app.dialog.accept()
    app.settle()
    assert sum(app.page.result.distribution.counts.values()) == 2


@pytest.mark.parametrize(
    ("boards", "days_ago", "heading"),
    [
        (1, 0, "qtpuzzles Word #10 (English) 2/6"),
        (2, 0, "qtpuzzles Duet #10 (English) 3/7"),
        (4, 2, "qtpuzzles Quartet #8 (English, late) 5/9"),
    ],
)
def test_each_daily_has_a_tile_and_a_share_text(set_today, app, boards, days_ago, heading):
    puzzle, presenter = open_daily(app, boards, days_ago), app.page.presenter

    def shows_green():
        image = QImage(200, 100, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            presenter.draw_daily(painter, QRectF(image.rect()), puzzle, app.session.play)
        green = QColor(theme.current().correct.fill).rgb()
        return any(image.pixel(x, y) == green for x in range(200) for y in range(100))

    assert not shows_green()
    guess(app, "xylyl")
    assert presenter.progress_text(app.session.play).startswith("Try 2 of")
    guess(app, hidden(app))
    assert shows_green()
    assert presenter.progress_text(app.session.play) == f"Solved in {boards + 1} tries"
    assert presenter.share_text(app.session.play, "emoji").splitlines()[0] == heading
    sentences = presenter.share_text(app.session.play, "sentences")
    assert not any(word in sentences for word in ["XYLYL", *hidden(app).split()])


def take_challenge(app, boards, days_ahead):
    word = daily.daily_answers("en", clock.today() + timedelta(days=days_ahead), boards)[-1]
    app.start("words", mode="challenge", code=challenge.encode(word, "en"))


@pytest.mark.parametrize(
    ("boards", "days_ahead", "warning"),
    [
        (1, 0, "haven’t finished"),
        (4, 0, "haven’t finished"),
        (2, 1, "tomorrow"),
        (1, -1, ""),
        (1, 5, ""),
    ],
)
def test_a_challenge_warns_before_it_spoils_a_daily(set_today, app, boards, days_ahead, warning):
    take_challenge(app, boards, days_ahead)
    assert bool(app.dialog) == bool(warning)
    if warning:
        assert warning in app.dialog.text.text()
        app.press("Escape")
        assert app.page is None
        take_challenge(app, boards, days_ahead)
        app.press("Return")
    guess(app, hidden(app))
    assert app.session.result.won


def test_a_finished_daily_needs_no_warning_but_yesterdays_unfinished_one_does(set_today, app):
    open_daily(app)
    guess(app, hidden(app))
    take_challenge(app, 1, 0)
    assert app.dialog is None
    open_daily(app, boards=2)
    guess(app, "xylyl")
    set_today(11)
    take_challenge(app, 2, -1)
    assert "haven’t finished" in app.dialog.text.text()


def test_the_puzzle_menu_opens_this_dailys_calendar(set_today, app):
    open_daily(app, boards=2)
    app.choose("Past days…")
    assert app.window.screen_name == "calendar"
    app.press("Escape")
    assert len(app.page.boards.views) == 2
