from datetime import date, timedelta
from itertools import cycle, islice

import pytest

from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors import daily
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.exploring import behind, touching
from qtpuzzles.games.colors.generate import deal, draw_daily
from qtpuzzles.games.colors.medals import medal_for, targets
from qtpuzzles.games.colors.par import par_in
from qtpuzzles.games.colors.rules import ColorsRules
from qtpuzzles.games.colors.solver import solve

TEN_YEARS = 3653


def dealt(**options):
    return deal(options, {}, Work())


def shipped(number):
    day = DAY_ZERO + timedelta(number)
    drawn = draw_daily(day)
    return drawn, daily.shipped_par(drawn.board, day)


def test_ten_years_of_pars_flood_their_boards():
    for number in (*range(0, TEN_YEARS, 83), TEN_YEARS - 1):
        drawn, par = shipped(number)
        assert drawn.board.follow(drawn.board.corner, par.route) == drawn.board.whole
    drawn, par = shipped(24)
    assert len(par.route) == len(solve(drawn.board, Work()).route)


@pytest.mark.parametrize("day", ["2027-01-01", "2026-11-30", "2040-01-01"])
def test_the_limit_is_three_over_par_and_the_code_is_the_challenge_boards(day):
    board = dealt(daily=day)
    assert board.puzzle["limit"] == par_in(board.facts) + 3
    coded, drawn = dealt(code=board.origin["code"]), draw_daily(date.fromisoformat(day))
    assert coded.puzzle["cells"] == board.puzzle["cells"]
    assert coded.puzzle["limit"] == len(drawn.guide) + 5


def test_blind_play_seldom_wins_and_greedy_play_about_half_the_time():
    blind = greedy = 0
    for number in range(200):
        (board, guide, *_), par = shipped(number)
        limit = len(par.route) + daily.OVER_PAR
        blind += board.follow(board.corner, islice(cycle(range(5)), limit)) == board.whole
        greedy += len(guide) <= limit
    assert blind <= 6
    assert 70 <= greedy <= 130


def test_a_daily_with_the_challenge_limit_is_a_category_apart():
    rules, puzzle = ColorsRules(), dealt(daily="2027-01-01").puzzle
    begun_earlier = {name: puzzle[name] for name in puzzle if name != "over_par"} | {"limit": 24}
    assert rules.start(begun_earlier).limit == 24
    released = {"mode": "challenge", "size": 12, "difficulty": "normal", "daily": True}
    assert rules.category(rules.start(begun_earlier)) == released
    assert rules.category(rules.start(puzzle)) == released | {"over_par": 3}


def test_medals_go_by_the_moves_over_par():
    earned = [medal_for(moves, 10) for moves in range(9, 15)]
    assert earned == ["gold", "gold", "silver", "bronze", "bronze", None]
    assert targets(10, None) == {"gold": 10, "silver": 11, "bronze": 13}
    assert targets(10, 12) == {"gold": 10, "silver": 11, "bronze": 12}
    assert targets(10, 10) == {"gold": 10}


def test_what_lies_behind_a_patch_is_what_was_out_of_reach():
    board = Board("012312300")
    ones, threes = touching(board, board.corner)
    assert (ones, threes) == (board.by_color[1], board.by_color[3])
    assert behind(board, board.corner, ones) == {0: 2, 2: 2}
    assert behind(board, board.corner, threes) == {0: 2}
    assert touching(board, board.whole) == []
