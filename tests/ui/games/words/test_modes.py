import re
from datetime import timedelta

from PySide6.QtWidgets import QListWidget

from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.games.words import daily
from tests.support.words_window import INTRODUCED, guess, shown


def card(app):
    return app.card("words")


def play_daily(app):
    card(app).form.daily.click()
    app.wait_for_deal()
    return app.session.state.boards[0].key


def test_the_form_deals_and_remembers_its_choices(app):
    form = card(app).form
    form.rule.set_value("strict")
    for choice, value in ((form.language, "es"), (form.length, 7), (form.boards, 4)):
        choice.set_value(value)
    assert not form.rule.isEnabled()
    card(app).play.click()
    app.wait_for_deal()
    wanted = {"mode": "unlimited", "language": "es", "length": 7, "boards": 4, "rule": "normal"}
    assert app.session.play.category == wanted
    app.press("Ctrl+L")
    assert card(app).form.options() == wanted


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


def test_the_daily_word_is_one_attempt_with_a_countdown(set_today, app):
    assert card(app).today.text() == "Today’s word is ready."
    answer = play_daily(app)
    guess(app, "xylyl")
    app.press("Ctrl+L", "Return")
    assert card(app).today.text() == "Today’s word is under way."
    play_daily(app)
    assert shown(app, 0)[0] == "XYLYL"
    guess(app, answer)
    ending = app.page.result
    assert not ending.retry.isVisible() and not ending.daily.isVisible()
    assert re.fullmatch(r"Next word in (\d+ h )?\d+ min\.", ending.countdown.text())
    app.press("Ctrl+L")
    assert card(app).today.text().startswith("Solved today. Next word in")
    play_daily(app)
    assert app.page.result.headline.text() == "Solved in 2 tries"
    app.press("Return")
    app.wait_for_deal()
    assert app.session.state.mode == "unlimited"


def test_the_lobby_tells_of_the_chosen_language_and_notices_midnight(set_today, app):
    guess(app, play_daily(app))
    app.press("Ctrl+L")
    for language, start in (("pt", "Today’s word is ready"), ("en", "Solved today")):
        card(app).form.language.set_value(language)
        assert card(app).today.text().startswith(start)
    set_today(11)
    app.shell.day_watch.check()
    assert card(app).today.text() == "Today’s word is ready."


def test_winning_after_midnight_leaves_the_new_word_to_play(set_today, launch):
    app = launch(**INTRODUCED)
    answer = play_daily(app)
    guess(app, "xylyl")
    app.quit()
    set_today(11)
    app = launch()
    guess(app, answer)
    assert (app.session.play.title, app.session.play.day) == ("#10", "2026-12-11")
    assert app.page.result.daily.isVisible()
    app.page.result.daily.click()
    app.wait_for_deal()
    assert (app.session.play.title, app.session.play.moves) == ("#11", [])


def test_a_past_day_is_chosen_by_keys_and_stays_out_of_the_streak(set_today, app):
    card(app).form.past.click()
    app.settle()
    app.press("Down", "Return")
    app.wait_for_deal()
    play = app.session.play
    assert (play.title, play.day, play.category["mode"]) == ("#8", None, "past")
    guess(app, daily.daily_answer("en", DAY_ZERO + timedelta(days=8)))
    app.choose("Past days…")
    days = app.dialog.findChild(QListWidget)
    assert days.count() == 10
    assert days.item(1).text() == "Wednesday 9 · #8 · solved"


def test_on_the_first_day_there_are_no_past_ones(set_today, app):
    set_today(0)
    card(app).form.past.click()
    assert app.dialog.text.text() == "There are none yet. Come back tomorrow."
