from datetime import date, timedelta

import pytest
from sessions import begin, win

from qtpuzzles.core import stats
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.records import category_key
from qtpuzzles.core.session import Session, retry_of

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
    summary = stats.summarize(store, "colors", category_key(lost.play.category), DAY_ZERO)
    assert (summary.played, len(summary.wins)) == (3, 2)
    assert (summary.current_streak, summary.best_streak) == (0, 2)
    assert len(stats.categories(store, "colors")) == 2
