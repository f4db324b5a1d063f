from datetime import date, datetime, time, timedelta
from operator import methodcaller

import pytest

from qtpuzzles.core import stats
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.records import category_key
from qtpuzzles.core.session import Session, retry_of
from qtpuzzles.games import load_game
from tests.support.sessions import begin, win

DAY_ZERO = date(2027, 1, 1)


def day(number):
    return DAY_ZERO + timedelta(number)


@pytest.mark.parametrize(
    ("won", "today", "expected"),
    [
        ((5, 6, 7), 7, (3, 3)),
        ((5, 6, 7), 8, (3, 3)),
        ((5, 6, 7), 9, (0, 3)),
        ((5, 6, 7, 9), 9, (1, 3)),
        ((5, 6), 5, (2, 2)),
        ((3, 4, 6), 5, (3, 3)),
        ((3, 4, 5, 7), 5, (3, 3)),
        ((3, 4, 5, 4000), 5, (3, 3)),
        ((4000,), 5, (0, 0)),
    ],
)
def test_a_missed_day_breaks_a_streak_but_today_does_not(won, today, expected):
    assert stats.daily_streaks({day(n): True for n in won}, day(today)) == expected


def test_retries_and_other_categories_are_not_counted(store):
    for seed in (1, 2):
        win(begin(store, seed=seed))
    lost = begin(store, seed=3)
    lost.move(GIVE_UP)
    win(Session(lost.game, retry_of(lost.game, lost.play), store))
    win(begin(store, size=12))
    today = date.fromtimestamp(lost.result.finished_at)
    summary = stats.summarize(store, load_game("colors"), category_key(lost.play.category), today)
    assert (summary.played, len(summary.wins)) == (3, 2)
    assert (summary.current_streak, summary.best_streak) == (0, 2)
    assert len(stats.categories(store, "colors")) == 2


@pytest.mark.parametrize("is_daily", [True, False])
def test_a_result_from_a_wrong_clock_waits_for_its_date(store, is_daily):
    for number in (4, 5, 6, 400):
        session = begin(store, seed=number)
        win(session)
        noon = datetime.combine(day(number), time(12)).timestamp()
        query = "UPDATE results SET day = ?, finished_at = ? WHERE play_id = ?"
        values = day(number).isoformat() if is_daily else None, noon, session.play.id
        store.database.write(methodcaller("execute", query, values))
    key = category_key(session.play.category)
    summary = stats.summarize(store, load_game("colors"), key, day(5))
    assert (summary.played, summary.current_streak) == (3, 3)
    assert stats.summarize(store, load_game("colors"), key, day(399)).played == 4


def test_a_win_is_listed_with_its_score_time_and_help(store):
    sessions = begin(store), begin(store)
    sessions[1].use_help("hint")
    for session, elapsed_ms in zip(sessions, (5000, 7000), strict=True):
        session.play.elapsed_ms = elapsed_ms
        moves = len(win(session))
        assert store.load(session.play.id).result == session.result
    summary = stats.summarize(
        store, load_game("colors"), category_key(session.play.category), DAY_ZERO
    )
    assert set(summary.wins) == {stats.Win(moves, 5000, False), stats.Win(moves, 7000, True)}
    assert summary.helped == 1
