"""What counts for a streak, with the clock and the time zone moved."""

import shutil
import time
from contextlib import closing
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import days_from, is_late, standing, standings
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.session import retry_of
from qtpuzzles.core.store import Store, write_play, write_result
from qtpuzzles.core.streaks import current_streak, streak
from tests.support.dailies import DAILY_IDS, begin_daily, lose_daily, puzzle, series, win_daily
from tests.support.sessions import begin, win

WORD = series("word")


@pytest.fixture
def be_in(monkeypatch):
    """Sets the time zone, as hours east of Greenwich, and the day and hour that it shows."""
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")

    def move(east, number, hour):
        monkeypatch.setenv("TZ", f"ZZZ{-east}")
        time.tzset()
        moment = datetime(2026, 12, 1, tzinfo=timezone.utc) + timedelta(
            days=number, hours=hour - east
        )
        clock.inject(moment.timestamp)

    yield move
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        ("", 0, 0),
        ("www", 3, 3),
        ("ww.", 2, 2),
        ("ww..", 0, 2),
        ("wwl", 0, 2),
        ("wwwlww", 2, 3),
        ("ww.w", 1, 2),
        ("wwb", 2, 2),
        ("wwb.", 2, 2),
        ("wwbw", 3, 3),
        ("wwbw.", 1, 2),
        ("w" * 19, 19, 19),
    ],
)
def test_streaks_of_days_won_lost_begun_and_missed(store, set_today, days, current, best):
    for number, mark in enumerate(days):
        set_today(number)
        if play := {"w": win_daily, "l": lose_daily, "b": begin_daily}.get(mark):
            play(store)
    assert streak(store, WORD) == (current, best) and current_streak(store, WORD) == current


def test_the_rule_does_not_matter_but_the_language_and_the_daily_do(store, set_today):
    for number, rule in enumerate(("normal", "hard", "normal")):
        set_today(number)
        win_daily(store, rule=rule)
    others = series("word", "es"), series("duet")
    assert [current_streak(store, each) for each in (WORD, *others)] == [3, 0, 0]


def test_any_daily_in_any_language_keeps_the_run_and_a_loss_today_does_not_end_it(store, set_today):
    for number, (daily_id, language) in enumerate(
        [("word", "es"), ("colors", "en"), ("duet", "pt")]
    ):
        set_today(number)
        lose_daily(store, "quartet")
        win_daily(store, daily_id, None, language)
    set_today(3)
    lose_daily(store)
    assert streak(store, *games.all_series()) == (3, 3)


@pytest.mark.parametrize("daily_id", DAILY_IDS)
def test_a_daily_begun_after_its_day_is_late_and_mends_nothing(store, set_today, daily_id):
    set_today(11, hour=0.1)
    late = win_daily(store, daily_id, 10)
    assert standing(store, puzzle(daily_id, 10)).status == "late" and is_late(late.game, late.play)
    assert streak(store, series(daily_id)) == (0, 0)


@pytest.mark.parametrize(("number", "hour", "status"), [(11, 23.9, "won"), (12, 0.1, "late")])
def test_a_daily_has_until_the_end_of_the_next_day(store, set_today, number, hour, status):
    session = begin_daily(store)
    set_today(number, hour)
    win(session)
    assert standing(store, puzzle("word", 10)).status == status
    assert is_late(session.game, session.play) == (status == "late")


def test_a_late_finish_far_back_ends_a_long_streak(store, set_today):
    for number in range(12):
        set_today(number)
        begin_daily(store) if number == 2 else win_daily(store)
        if number == 4:
            win_daily(store, "word", 2)
    assert streak(store, WORD) == (9, 9)


def test_travel_makes_no_daily_late_and_mends_none(store, be_in):
    be_in(0, 5, 23.5)
    prompt = begin_daily(store)
    be_in(0, 6, 0.5)
    win_daily(store, "duet", 5)
    be_in(0, 6, 23.5)
    win(prompt)
    for east in (9, -9):
        be_in(east, 9, 12)
        statuses = [standing(store, puzzle(each, 5)).status for each in ("word", "duet")]
        assert statuses == ["won", "late"]


@pytest.mark.parametrize(
    ("west", "east", "kept"), [(-11, 14, 1), (-8, 11, 1), (-5, 1, 0), (0, 0, 0)]
)
def test_only_a_date_that_the_clock_skipped_breaks_no_streak(store, be_in, west, east, kept):
    be_in(west, 5, 8)
    win_daily(store)
    be_in(east, 7, 21)
    assert current_streak(store, WORD) == kept
    win_daily(store)
    be_in(east, 8, 9)
    assert current_streak(store, WORD) == kept + 1


def test_a_date_on_which_another_daily_was_played_was_not_skipped(store, be_in):
    be_in(-8, 5, 8)
    win_daily(store)
    be_in(-8, 6, 1)
    win_daily(store, "duet")
    be_in(11, 7, 21)
    assert current_streak(store, WORD) == 0


def test_flying_west_keeps_tomorrows_win_but_a_wrong_clock_earns_nothing(store, set_today):
    for number in (10, 11, 40):
        set_today(number)
        win_daily(store)
    set_today(10)
    assert streak(store, WORD) == (2, 2)


def test_a_crossword_of_the_first_release_counts_though_it_names_no_day(store):
    play = win_daily(store, "crossword").play
    play.day, play.facts, play.title = None, {}, "2026-12-11"
    store.database.write(lambda db: (write_play(db, play, 9), write_result(db, play)))
    assert games.daily_of(store.load(play.id)) == puzzle("crossword")
    assert current_streak(store, series("crossword")) == 1


def test_the_first_releases_own_dailies_are_recognized(tmp_path):
    saves = Path(__file__).parents[1] / "saves" / "format-1" / "games.sqlite"
    with closing(Store(Path(shutil.copy(saves, tmp_path)))) as store:
        plays = [store.load(line.id) for line in store.history()]
        dated = [play for play in plays if play.day and not play.retry_of]
        assert dated and all(str(games.daily_of(play).day) == play.day for play in dated)


def test_neither_a_free_game_nor_a_retry_is_a_daily(store):
    daily = win_daily(store, "colors")
    assert games.daily_of(begin(store).play) is None
    assert games.daily_of(retry_of(daily.game, daily.play)) is None


def test_years_of_standings_come_in_order_and_spoiled_fields_harm_none(store):
    begin_daily(store)
    store.database.write(lambda db: db.execute("UPDATE plays SET facts = x'ff', created_at = 'x'"))
    days = days_from(DAY_ZERO, date(2031, 1, 1))
    found = standings(store, WORD, days)
    assert list(found) == days
    assert [day for day in days if found[day].status == "begun"] == [clock.today()]
