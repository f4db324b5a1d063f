from datetime import date, timedelta

from PySide6.QtWidgets import QFrame

from qtpuzzles import games
from qtpuzzles.core.daily import day_number
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.core.work import Work
from tests.support.sessions import win

MONDAY = date(2027, 1, 4)


def begin_daily(store, daily_id, day, language="en", **changes):
    (series,) = [each for each in games.all_series(language) if each.daily.id == daily_id]
    game, deal = (
        games.load_game(series.game),
        games.deal(series.game, series.on(day).options, {}, Work()),
    )
    play = new_play(game, deal)
    play.puzzle = {
        name: value for name, value in (play.puzzle | changes).items() if value is not None
    }
    return Session(game, play, store)


def flood(session, over_par):
    route = session.play.facts["par"]["route"]
    for color in route[:1] * over_par + route:
        session.move(str(color))


def test_the_overview_sums_up_the_dailies(store, set_today, launch):
    for offset, over_par in ((0, 0), (1, 2), (3, 2), (4, 1)):
        set_today(day_number(day := MONDAY + timedelta(offset)))
        flood(begin_daily(store, "colors", day), over_par)
        mini = begin_daily(store, "mini", day)
        mini.play.elapsed_ms = 45_000 + 1000 * offset
        win(mini)
    begin_daily(store, "word", day, "es").move(GIVE_UP)
    app = launch(language="en")
    app.press("Ctrl+T")
    overview = app.window.shown.part
    wanted = {"Days played": "4", "Current streak": "2", "Best streak": "2", "Dailies won": "8"}
    assert overview.figures == wanted
    assert overview.year.accessibleName() == "The past year. January 2027: won on 4 days."
    said = {(s.daily.id, s.language): card.accessibleName() for s, card in overview.cards.items()}
    assert (
        "Over par. 0: 1 win. +1: 1 win. +2: 2 wins. Latest first: +1, +2, +2, 0."
        in said["colors", ""]
    )
    assert "Monday: 0:45. Tuesday: 0:46. Thursday: 0:48." in said["mini", "en"]
    assert said["word", "en"].endswith("Not played yet.")
    assert "Played: 1. Won: 0%" in said["word", "es"]


def test_a_streak_runs_on_through_two_kinds_of_limit_that_the_details_keep_apart(
    store, set_today, launch
):
    for offset, changes in enumerate(({"over_par": None, "limit": 24}, {})):
        set_today(day_number(day := MONDAY + timedelta(offset)))
        flood(begin_daily(store, "colors", day, **changes), 0)
    app = launch()
    app.window.show_screen("statistics", {"game": "colors"})
    details = app.window.shown.part
    assert details.category.count() == 2
    said = [each.accessibleName() for each in details.report.findChildren(QFrame)]
    assert any(each.startswith("Played: 1. Win rate: 100%. Current streak: 2.") for each in said)
