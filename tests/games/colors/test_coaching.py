import pytest

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.generate import draw
from qtpuzzles.games.colors.hints import find_hint
from qtpuzzles.games.colors.lessons import CHOICES, LESSONS
from qtpuzzles.games.colors.review import freedom, review
from qtpuzzles.games.colors.solver import solve
from tests.support.colors_boards import NOTABLE

FAR = NOTABLE["greedy far from par"]


@pytest.mark.parametrize("detour", [(), (0, 1, 2, 3, 4, 5, 6)])
def test_hints_say_true_things_and_lead_by_a_shortest_route(detour):
    board = draw(**FAR.options).board
    region = board.follow(board.corner, detour)
    left, reasons = len(solve(board, Work(), region).route), set()
    while region != board.whole:
        hint = find_hint(board, region, left, [], Work())
        reasons.add(hint.reason)
        assert len(hint.solution.route) == left
        assert hint.cells
        assert not hint.cells & region
        reached = board.follow(region, hint.solution.route[: hint.moves])
        if hint.reason == "opens":
            assert hint.cells & board.around(reached)
            assert not hint.cells & board.around(region)
        else:
            assert hint.cells & reached == hint.cells
        if hint.reason == "finish":
            assert hint.cells == board.by_color[hint.color] & ~region
        region, left = board.follow(region, [hint.color]), left - 1
    assert reasons >= {"finish", "opens", "far"}


def test_the_slips_of_a_review_add_up_to_the_moves_over_par():
    drawn = draw(**FAR.options)
    assert len(review(drawn.board, drawn.guide, [], Work()).slips) == FAR.guide - FAR.par


def test_a_review_points_at_the_wasted_move():
    board = draw(**FAR.options).board
    par = solve(board, Work()).route
    assert review(board, par, [par], Work()).slips == []
    unfinished = review(board, (*par[:4], par[3], *par[4:9]), [par], Work())
    assert unfinished.slips == [4]
    assert len(unfinished.best[-1].route) == FAR.par - 9


def test_freedom_counts_the_colors_that_keep_the_limit_in_reach():
    board = Board("012333333")
    assert freedom(board, (3, 1, 2), 3, Work()) == [2, 2, 1]
    board = Board("012100200")
    assert freedom(board, (1, 0, 2), 3, Work()) == [1, 2, 1]


def test_a_narrow_route_leaves_little_freedom():
    drawn = draw(**NOTABLE["narrow route"].options)
    route = solve(drawn.board, Work()).route
    tight, loose = (freedom(drawn.board, route, len(route) + slack, Work()) for slack in (0, 1))
    assert min(tight) == 1
    assert sum(tight) < sum(loose)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)
def test_each_lesson_has_one_right_answer(lesson):
    assert sum(lesson.is_right(color) for color in range(CHOICES)) == 1
