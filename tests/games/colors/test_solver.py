from itertools import count, permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.colors import graph, solver
from qtpuzzles.games.colors.batches import distinct, undominated
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.generate import draw
from qtpuzzles.games.colors.solver import QUICK, Pass, solve
from tests.support.colors_boards import NOTABLE


def random_board(size, colors, seed):
    dice = Dice(seed)
    return Board("".join(str(dice.below(colors)) for _ in range(size * size)))


def fewest_moves(board, region):
    """Tries every move, with none of the solver's shortcuts."""
    regions = {region}
    for moves in count():
        if board.whole in regions:
            return moves
        regions = {
            r | gain for r in regions for c in range(board.colors) if (gain := board.gain(r, c))
        }
    raise AssertionError


@settings(max_examples=60)
@given(st.integers(1, 6), st.integers(1, 6), st.integers(0, 10**6), st.integers(0, 3))
def test_bounds_and_proofs_agree_with_brute_force(size, colors, seed, played):
    board = random_board(size, colors, seed)
    region = board.follow(board.corner, board.guide(board.corner)[:played])
    fewest = fewest_moves(board, region)
    with pytest.MonkeyPatch.context() as patch:
        # Prune and split every batch, as on a large board.
        patch.setattr(solver, "_WORTH_PRUNING", 0)
        patch.setattr(graph, "_CHUNK", 3)
        proof = solve(board, Work(), region, effort=(Pass(10**6, is_proof=True),))
        beam = solve(board, Work(), region, effort=(Pass(1),))
    assert (len(proof.route), proof.bound) == (fewest, fewest)
    assert beam.bound <= fewest <= len(beam.route)
    assert board.follow(region, proof.route) == board.follow(region, beam.route) == board.whole


@pytest.mark.parametrize("count", [1, 2, 63, 64, 65, 300, 900])
def test_a_position_is_dropped_only_for_one_at_least_as_good(count):
    batch = np.random.default_rng(count).integers(0, 128, (2, count), np.uint64)
    sets = [int(low) | int(high) << 64 for low, high in batch.T]
    assert {sets[at] for at in distinct(batch)} == set(sets)
    kept = [sets[at] for at in undominated(batch, Work())]
    assert all(any(k & ~s == 0 for k in kept) for s in sets)
    if count < 100:
        assert not any(a & ~b == 0 for a, b in permutations(kept, 2))


@pytest.mark.parametrize("name", NOTABLE)
def test_notable_boards_keep_their_par(name):
    par = solve(draw(**NOTABLE[name].options).board, Work())
    assert len(par.route) <= NOTABLE[name].par
    assert par.proven == (name != "too large to prove")


def test_the_same_board_gives_the_same_route():
    assert len({solve(random_board(14, 6, 1), Work()) for _ in range(3)}) == 1


def test_canceling_stops_the_search():
    work = Work(lambda stage, fraction: work.canceled.set())
    with pytest.raises(Canceled):
        solve(random_board(24, 7, 1), work)


def test_out_of_budget_the_route_is_still_verified():
    board, hurried = random_board(24, 7, 2), Work()
    hurried.hurried.set()
    for par in (solve(board, hurried), solve(board, Work(), effort=(Pass(9, is_proof=True),))):
        assert not par.proven
        assert len(par.route) <= len(board.guide(board.corner))
        assert board.follow(board.corner, par.route) == board.whole


def test_a_huge_board_gets_the_guide():
    board = random_board(70, 6, 1)
    assert solve(board, Work()).route == board.guide(board.corner)


def test_a_known_route_is_used_only_if_it_replays():
    board = random_board(12, 6, 3)
    par = solve(board, Work()).route
    assert solve(board, Work(), effort=(), known=[par[:-1], par]).route == par


def test_published_optima(corpus):
    for line in (corpus / "colors/pc19.tsv").read_text("utf-8").splitlines()[::10]:
        digits, fewest = line.split()
        par = solve(Board(digits), Work())
        assert (len(par.route), par.bound) == (int(fewest), int(fewest))


def test_never_longer_than_tathams_flood(corpus):
    for line in (corpus / "colors/boards.tsv").read_text("utf-8").splitlines()[1::5]:
        _, _, digits, greedy, tatham, best, _ = line.split()
        board = Board(digits)
        par = solve(board, Work(), effort=QUICK)
        assert len(board.guide(board.corner)) == int(greedy)
        assert par.bound <= int(best)
        assert len(par.route) <= int(tatham)
