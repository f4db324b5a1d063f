"""The rules that the shipped days keep, judged without the bank, which may have moved on."""

from datetime import date, timedelta
from functools import cache
from itertools import combinations

import pytest

from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword import CROSSWORD, MINI
from qtpuzzles.games.crossword.puzzle import clue_rooms
from qtpuzzles.games.crossword.schedule import shipped_days
from tests.support import crossword_checker, dense_checker

RELEASED_UNTIL = date(2028, 12, 31)
every_language = pytest.mark.parametrize("language", LANGUAGES)
both_dailies = pytest.mark.parametrize("daily", [CROSSWORD, MINI], ids=lambda daily: daily.id)


@cache
def shipped(daily, language):
    return shipped_days(daily, language)


@cache
def grids(daily, language):
    days = shipped(daily, language).values()
    return [[answer.replace("Ç", "C") for answer in day.answers()] for day in days]


@every_language
@both_dailies
def test_two_years_are_there_from_the_first_day_and_none_much_like_another(daily, language):
    days = list(shipped(daily, language))
    assert days == [DAY_ZERO + timedelta(number) for number in range(len(days))]
    assert days[-1] >= RELEASED_UNTIL
    pairs = combinations(map(set, grids(daily, language)), 2)
    assert [one for one, other in pairs if 2 * len(one & other) > len(one)] == []


@every_language
@both_dailies
def test_no_answer_returns_within_7_days_nor_a_long_one_within_30(daily, language):
    last, early = {}, []
    for number, grid in enumerate(grids(daily, language)):
        for answer in grid:
            if number - last.get(answer, -99) <= (30 if len(answer) >= 6 else 7):
                early.append((number, answer))
            last[answer] = number
    assert early == []


@every_language
def test_a_days_mini_and_crossword_share_no_answer(language):
    pairs = zip(grids(MINI, language), grids(CROSSWORD, language), strict=True)
    assert [shared for mini, full in pairs if (shared := set(mini) & set(full))] == []


@every_language
@both_dailies
def test_an_answer_returns_with_another_clue_where_it_has_two_that_fit(daily, language):
    days = list(zip(shipped(daily, language).values(), grids(daily, language), strict=True))
    known, last, same = {}, {}, []
    for day, grid in days:
        for answer, entry in zip(grid, day.entries, strict=True):
            known.setdefault(answer, set()).add(entry.clue)
    for day, grid in days:
        rooms = clue_rooms(day.shape.clue_cells() if day.style == "arrow" else ())
        for number, (answer, entry) in enumerate(zip(grid, day.entries, strict=True)):
            fitting = [clue for clue in known[answer] if len(clue) <= rooms.get(number, 999)]
            assert entry.clue in fitting
            if last.get(answer) == entry.clue and len(fitting) > 1:
                same.append(answer)
            last[answer] = entry.clue
    assert same == []


@every_language
@both_dailies
def test_a_fortnight_keeps_the_rules_of_its_styles(cli, daily, language):
    bank = {
        answer: {"word": entry.spelling, "glue": False, "clues": []}
        for day, grid in zip(shipped(daily, language).values(), grids(daily, language), strict=True)
        for answer, entry in zip(grid, day.entries, strict=True)
    }
    style = ("--style", "mini") if daily is MINI else ()
    options = "--lang", language, "--date", "2028-12-01", "--count", 14, *style
    for document in cli("crossword", "daily", *options).json:
        for answer in crossword_checker.answers(document):
            bank[answer.text]["clues"] = [{"text": answer.clue}]
        style = document["qtpuzzles:origin"]["style"]
        assert dense_checker.problems(document, bank, language, style) == []
