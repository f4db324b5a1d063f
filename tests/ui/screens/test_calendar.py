from datetime import date
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from qtpuzzles import games
from qtpuzzles.ui.kit.marks import STATUSES, draw_mark
from tests.support.dailies import begin_daily, lose_daily, puzzle, win_daily
from tests.support.playing import win_by_keys
from tests.support.words_window import INTRODUCED


@pytest.fixture
def app(launch):
    opened = launch(**INTRODUCED)
    opened.press("Ctrl+K")
    return opened


def heard(app):
    month = app.window.shown.month
    return month.month_model.cell_name(month.cell)


def test_each_status_is_spoken_for_one_daily_or_all(store, set_today, launch, qtmodeltester):
    for number, act in ((6, win_daily), (7, lose_daily), (8, begin_daily)):
        set_today(number)
        act(store)
        win_daily(store, "duet")
    set_today(10)
    win_daily(store, "word", 9)
    app = launch()
    app.press("Ctrl+K", "Left", "Left", "Left")
    qtmodeltester.check(app.focused.model())
    assert heard(app) == "Tuesday 8, Won: 1, Lost: 1"
    app.window.shown.daily.set_value("word")
    days = []
    for key in ("Left", "Right", "Right", "Right", "Right"):
        app.press(key)
        days.append(heard(app))
    assert days == [
        *("Monday 7, Won", "Tuesday 8, Lost", "Wednesday 9, Started", "Thursday 10, Won late"),
        "Friday 11, today, Not played",
    ]
    assert app.window.shown.summary.text() == "Won this month: 2 of 11\nStreak: 0 (best: 1)"


def test_keys_cross_months_and_stop_at_the_first_day_and_today(app, set_today):
    set_today(92)
    app.shell.day_watch.check()
    trail = []
    for key in ("End", "Down", "Up", "PgUp", "Home", "Left", "PgUp", "PgDown"):
        app.press(key)
        trail.append(f"{app.window.shown.day:%m-%d}")
        assert heard(app).split(",")[0].endswith(f" {app.window.shown.day.day}")
    assert trail == ["03-03", "03-03", "02-24", "01-24", "01-01", "12-31", "12-01", "01-01"]
    assert app.window.shown.month_title.text() == "January 2027"


def test_a_past_day_opens_by_keys_and_leaving_returns_to_it(app):
    app.press("Up", "Return", "Down", "Return")
    app.wait_for_deal()
    assert games.daily_of(app.session.play) == puzzle("duet", 3)
    assert "marked late" in app.window.notices.texts["old daily"]
    win_by_keys(app)
    app.press("Ctrl+W")
    assert app.window.shown.day == date(2026, 12, 4) and heard(app) == "Friday 4, Won late: 1"
    assert app.window.shown.rows[1].state.endswith("late") and not app.window.notices.texts
    assert app.focused.isVisible() and app.window.shown.isAncestorOf(app.focused)


def test_a_click_chooses_a_past_day_and_a_double_click_opens_it(app):
    calendar = app.window.shown
    calendar.daily.set_value("mini")
    calendar.language.set_value("pt")
    model = calendar.month.month_model
    cells = {look.day: model.index_of(cell) for cell, look in enumerate(model.looks)}
    for day in (2, 20):
        app.click(calendar.month, cells[date(2026, 12, day)])
        assert heard(app) == "Wednesday 2, Not played"
    app.click(calendar.month, cells[date(2026, 12, 2)])
    spot = calendar.month.visualRect(cells[date(2026, 12, 2)]).center()
    QTest.mouseDClick(calendar.month.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    app.wait_for_deal()
    assert games.daily_of(app.session.play) == puzzle("mini", 1, "pt")


@pytest.mark.parametrize("number", [-40, 0])
def test_it_opens_before_there_is_any_past(launch, set_today, number):
    set_today(number)
    app = launch()
    app.press("Ctrl+K", "Left", "PgUp")
    assert "today" in heard(app) and not app.window.shown.earlier.isEnabled()


def test_the_marks_differ_in_shape(app):
    def outline(status):
        image = QImage(24, 24, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_mark(painter, QPointF(12, 12), 22, status)
        return {(x, y) for x in range(24) for y in range(24) if image.pixelColor(x, y).alpha()}

    assert all(len(a ^ b) > 60 for a, b in combinations(map(outline, STATUSES), 2))
