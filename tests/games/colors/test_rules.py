import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import GIVE_UP, Outcome, Refusal
from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.rules import ColorsRules
from qtpuzzles.games.colors.selftest import repaint

RULES = ColorsRules()
PUZZLE = {"cells": "012120333", "difficulty": "easy", "mode": "challenge", "limit": 4}


def play(moves, **changes):
    state = RULES.start(PUZZLE | changes)
    for move in moves:
        state = RULES.apply(state, move)
    return state


@given(st.integers(1, 7), st.data())
def test_the_region_spreads_as_a_paint_bucket_would(size, data):
    digits = data.draw(st.text("0123", min_size=size * size, max_size=size * size))
    board, cells = Board(digits), [int(digit) for digit in digits]
    region = board.corner
    for color in data.draw(st.lists(st.integers(0, board.colors - 1), max_size=12)):
        gained = board.gain(region, color)
        assert sum(board.waves(region, gained)) == gained
        region |= gained
        assert set(indices(region)) == repaint(cells, size, color)


def test_neither_diagonals_nor_row_ends_touch():
    board = Board("001100222")
    assert list(indices(board.spread(1 << 2, board.by_color[1]))) == [2]
    assert Board("0110").corner == 1


def test_a_choice_that_absorbs_nothing_costs_a_move():
    state = play("02")
    assert (state.region, state.moves_left, state.color) == (1, 2, 2)


def test_flooding_on_the_last_move_wins():
    assert play("1230").outcome == Outcome(True, 4)


def test_past_the_limit_play_goes_on_but_the_loss_stands():
    assert play("0123").outcome == Outcome(False)
    finished = play("01230")
    assert finished.is_flooded
    assert (finished.outcome, finished.moves_left) == (Outcome(False), 0)


def test_casual_has_no_limit():
    assert play("0" * 50 + "1230", mode="casual", limit=None).outcome == Outcome(True, 54)


def test_giving_up_loses_and_is_not_counted_as_a_move():
    state = play(["1", GIVE_UP])
    assert (state.outcome, state.route) == (Outcome(False), (1,))


@pytest.mark.parametrize("moves", ["4", ["-1"], [""], ["01"], "12301", [GIVE_UP, GIVE_UP]])
def test_refused_moves(moves):
    with pytest.raises(Refusal):
        play(moves)


@pytest.mark.parametrize(
    "changes",
    [{"cells": "0123x"}, {"cells": "01230"}, {"difficulty": "hard"}, {"limit": None}, {"mode": ""}],
)
def test_refused_puzzles(changes):
    with pytest.raises(Refusal):
        play("", **changes)


def test_statistics_keep_mode_size_difficulty_and_daily_apart():
    expected = {"mode": "challenge", "size": 3, "difficulty": "easy", "daily": True}
    assert RULES.category(play("", daily=True)) == expected


def test_the_guide_breaks_ties_toward_the_lowest_color():
    board = Board("0213")
    assert board.guide(board.corner) == (1, 2, 3)
