from datetime import date, timedelta

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import CROSSWORD, MINI, generate

MONDAY = date(2027, 1, 4)


def dealt(daily, day, language="en"):
    return generate.deal(daily.options(day, language), {}, Work())


def test_each_day_has_a_grid_and_a_save_of_its_own():
    first, again, other = (dealt(CROSSWORD, MONDAY + timedelta(days)) for days in (0, 0, 1))
    assert (again.puzzle, again.key, again.day) == (
        first.puzzle,
        "daily:en:2027-01-04",
        "2027-01-04",
    )
    assert (other.puzzle["cells"], other.key) != (first.puzzle["cells"], first.key)
    mini = dealt(MINI, MONDAY)
    assert (mini.key, mini.puzzle["style"]) == ("mini:en:2027-01-04", "mini")
