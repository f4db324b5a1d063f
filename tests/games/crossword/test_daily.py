from datetime import date, timedelta

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import daily, generate

DAY = date(2027, 1, 1)


def test_each_day_has_a_grid_and_a_save_of_its_own():
    days = [DAY + timedelta(number) for number in (0, 0, 1, 31, 365)]
    first, again, *others = (generate._deal_daily("en", day, Work()) for day in days)
    assert (again.puzzle, again.key) == (first.puzzle, "daily:en:2027-01-01")
    assert len({str(deal.puzzle["cells"]) for deal in (first, *others)}) == 4
    assert len({deal.key for deal in (first, *others)}) == 4


def test_a_days_seed_never_changes():
    assert daily.daily_seed(DAY) == 1444243740
