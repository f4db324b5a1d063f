import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import GIVE_UP, Outcome, Refusal
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.moves import FINISH, reveal, unlock, write
from qtpuzzles.games.crossword.rules import CrosswordRules
from tests.support.crossword_samples import RING, locked_puz_bytes
from tests.support.solving import (
    RULES,
    drawn,
    played,
    ring,
    solution,
    unsolved,
    with_cell,
    with_entry,
)

WON = Outcome(won=True)


def reason(puzzle, *moves):
    with pytest.raises(Refusal) as refused:
        played(puzzle, *moves)
    return refused.value.reason


def test_stored_moves_keep_their_meaning():
    state = played(ring(), 'write [[0,"C"],[1,"X"]]', 'pencil [[2,"T"]]', "reveal [1]")
    assert state.fill[:3] == ("C", "A", "T")
    assert (state.pencilled, state.revealed) == ({2}, {1})


def test_only_a_full_right_grid_is_solved():
    right = solution(ring())
    assert played(ring(), write(right | {8: ""})).outcome is None
    wrong = played(ring(), write(right | {8: "Q"}))
    assert wrong.is_full and wrong.outcome is None
    assert RULES.apply(wrong, write({8: "y"}, pencil=True)).outcome == WON


@pytest.mark.parametrize(
    ("language", "typed", "solved"),
    [
        ("es", ["a", "ñ", "o"], True),
        ("es", ["á", "n\u0303", "o"], True),
        ("es", "ANO", False),
        ("", "ANO", True),
        ("en", "ANO", True),
    ],
)
def test_enye_is_a_letter_of_its_own_only_in_spanish(language, typed, solved):
    state = played(drawn("AÑO", language=language), write(dict(enumerate(typed))))
    assert (state.outcome == WON) is solved


def test_a_rebus_is_checked_and_revealed_whole():
    puzzle = drawn("A XYZ B")
    others = write({0: "A", 2: "B"})
    assert played(puzzle, others).outcome is None
    assert not played(puzzle, others, write({1: "Q"})).is_right(1)
    assert played(puzzle, others, write({1: "xyz"})).outcome == WON
    assert played(puzzle, reveal([1])).fill[1] == "XYZ"


def test_given_revealed_and_black_cells_cannot_be_written():
    state = played(
        with_cell(ring(), 0, given="C"), reveal([1]), write(dict.fromkeys(range(5), "Z"))
    )
    assert state.fill[:5] == ("C", "A", "Z", "Z", "")


def test_ink_and_erasing_take_the_pencil_mark_away():
    pencilled = write({0: "C", 1: "A", 2: "T"}, pencil=True)
    assert played(ring(), pencilled, write({0: "C"}), write({1: ""}, pencil=True)).pencilled == {2}


def test_a_puzzle_with_no_solution_ends_on_the_players_word():
    puzzle, full = unsolved(ring()), write(dict.fromkeys(solution(ring()), "Q"))
    assert played(puzzle, full).outcome is None
    assert played(puzzle, full, FINISH).outcome == WON
    assert reason(puzzle, FINISH) == reason(ring(), full, FINISH) == "not-finished"
    assert reason(puzzle, reveal([0])) == "no-solution"


def test_a_scrambled_solution_is_never_shown_or_taken_for_the_answer():
    locked = ring(lock=1)
    assert played(locked, write(solution(locked))).outcome is None
    assert reason(locked, reveal([0])) == "locked"
    assert not any(played(locked, GIVE_UP).fill)


def test_giving_up_shows_what_was_missing_and_stays_a_loss():
    state = played(ring(), write({0: "C", 1: "X"}), GIVE_UP, write({0: "C"}))
    assert state.outcome == Outcome(won=False)
    assert state.revealed == set(solution(ring())) - {0}


def test_bad_moves_and_puzzles_are_refused():
    assert reason(ring(), write({9: "A"})) == reason(ring(), reveal([-1])) == "no-such-cell"
    assert reason(ring(), "shuffle") == reason(ring(), "write [") == "unknown-move"
    assert reason(ring(), unlock(1234)) == "not-locked"
    for damaged in (ring()._replace(width=4), with_entry(ring(), 0, cells=(0, 9))):
        with pytest.raises(ValueError):
            played(damaged)


def test_results_go_by_language_difficulty_and_kind_of_cell():
    state = played(drawn("CA SA", language="pt", difficulty="hard", cell_kind="syllables"))
    assert RULES.category(state) == {"language": "pt", "difficulty": "hard", "cells": "syllables"}


@given(st.lists(st.tuples(st.integers(0, 8), st.text(max_size=3), st.booleans())))
def test_whatever_was_written_revealing_the_grid_solves_it(writes):
    moves = [write({cell: text}, pencil=pencil) for cell, text, pencil in writes]
    state = played(ring(), *moves, reveal(range(9)))
    assert state.outcome == WON and not state.pencilled


def test_the_right_key_unlocks_the_solution_and_judges_what_is_written():
    locked, answers = read_bytes(locked_puz_bytes(1234)).puzzle, solution(RING)
    assert reason(locked, unlock(4321)) == "wrong-key"
    assert played(locked, unlock(1234), write(answers)).outcome == WON
    first = CrosswordRules(1)
    full = first.apply(first.start(locked.to_json()), write(answers))
    assert first.apply(full, unlock(1234)).outcome == WON


def test_a_grid_may_be_one_cell_wide():
    assert played(drawn("A", "B"), write({0: "A", 1: "B"})).outcome == WON
