from PySide6.QtWidgets import QFrame

from qtpuzzles.core.session import Session
from tests.support.dailies import begin_daily, lose_daily
from tests.support.sessions import win

MONDAY = 34
"""4 January 2027."""


def flood(session, over_par):
    route = session.play.facts["par"]["route"]
    for color in route[:1] * over_par + route:
        session.move(str(color))


def test_the_overview_sums_up_the_dailies(store, set_today, launch):
    for offset, over_par in ((0, 0), (1, 2), (3, 2), (4, 1)):
        set_today(MONDAY + offset)
        flood(begin_daily(store, "colors"), over_par)
        mini = begin_daily(store, "mini")
        mini.play.elapsed_ms = 45_000 + 1000 * offset
        win(mini)
    lose_daily(store, "word", language="es")
    app = launch(language="en")
    app.press("Ctrl+T")
    overview = app.window.shown.part
    wanted = {"Days played": "4", "Current streak": "2", "Best streak": "2", "Dailies won": "8"}
    assert overview.figures == wanted
    assert overview.year.accessibleName() == "The past year. January 2027: won on 4 days."
    said = {(s.daily.id, s.language): card.accessibleName() for s, card in overview.cards.items()}
    assert (
        "Over par. 0: 1 win. +1: 1 win. +2: 2 wins. Newest first: +1, +2, +2, 0."
        in said["colors", ""]
    )
    assert "Monday: 0:45. Tuesday: 0:46. Thursday: 0:48." in said["mini", "en"]
    assert said["word", "en"].endswith("Not played yet.")
    assert "Played: 1. Won: 0%" in said["word", "es"]


def test_a_streak_runs_on_through_two_kinds_of_limit_that_the_details_keep_apart(
    store, set_today, launch
):
    for offset, changes in enumerate(({"over_par": None, "limit": 24}, {})):
        set_today(MONDAY + offset)
        dealt = begin_daily(store, "colors")
        dealt.play.puzzle |= changes
        flood(Session(dealt.game, dealt.play, store), 0)
    app = launch()
    app.window.show_screen("statistics", {"game": "colors"})
    details = app.window.shown.part
    assert details.category.count() == 2
    said = [each.accessibleName() for each in details.report.findChildren(QFrame)]
    assert any(each.startswith("Played: 1. Win rate: 100%. Current streak: 2.") for each in said)
