"""The coach: each guess of a one-board game, with its skill told apart from its luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from qtpuzzles.core.work import Work
from qtpuzzles.games.words.dictionary import fitting, possible_answers
from qtpuzzles.games.words.hints import Row, knowledge
from qtpuzzles.games.words.rules import WordsState, breach
from qtpuzzles.games.words.solver import Indices, Solver

_MANY = 400
"""With more answers left than this, the search is narrowed to keep the review quick."""
_NARROW = (3, 1)
_WIDE = (16, 4)
"""How many guesses are tried at the turn under review, and at each later one."""


@dataclass(frozen=True)
class Turn:
    row: Row
    before: int
    """How many answers were possible before the guess."""
    left: tuple[str, ...]
    """The answers that fit every hint up to and including this row's."""
    best: str
    """The coach's choice: the player's own guess unless it knows a better one."""
    skill: int
    """100 for a guess as good as the coach's, 0 for one that costs a whole try on average."""
    luck: int | None
    """Of 100 possible answers, how many would have left more; None if all would leave the same."""
    was_possible: bool


def review(states: Sequence[WordsState], work: Work) -> list[Turn]:
    """Takes a game's states in order, since the rule can change between guesses.

    The coach plays words from the answer list, so that its advice is a word the player knows.
    """
    board = states[-1].boards[0]
    spelling = possible_answers(states[-1].language, board.answer)
    left = list(spelling)
    solvers: dict[bool, Solver] = {}
    turns = []
    for state, following in pairwise(states):
        if following.used == state.used:
            continue
        row, bound = board.rows[state.used], state.rule != "normal"
        if bound not in solvers:
            solvers[bound] = Solver(list(spelling), [r.key for r in board.rows], work, bound)
        solver = solvers[bound]
        index = {word: number for number, word in enumerate(solver.words)}
        known = knowledge(board.rows[: state.used])
        allowed = np.array([index[key] for key in spelling if not breach(key, known, state.rule)])
        possible, guess = np.array([index[key] for key in left]), index[row.key]
        best, skill = _judge(solver, possible, guess, allowed)
        after = fitting(left, row)
        turns.append(
            Turn(
                row,
                before=len(left),
                left=tuple(spelling[key] for key in after),
                best=row.word if best == guess else spelling[solver.words[best]],
                skill=skill,
                luck=_luck(solver, possible, guess, 0 if row.key == board.key else len(after)),
                was_possible=row.key in left,
            )
        )
        left = after
    return turns


def _judge(solver: Solver, left: Indices, guess: int, allowed: Indices) -> tuple[int, int]:
    """The coach's guess, and the skill of the player's. Neither depends on the real answer."""
    now, later = _NARROW if len(left) > _MANY else _WIDE
    best = solver.best_of(left, solver.ranked(left, allowed)[:now], later)
    extra_tries = (solver.total(left, guess, later) - best.total) / len(left)
    if extra_tries <= 0:
        return guess, 100
    return best.guess, max(0, min(99, round(100 * (1 - extra_tries))))


def _luck(solver: Solver, left: Indices, guess: int, remaining: int) -> int | None:
    outcomes = [len(group) for group in solver.groups(left, guess) for _ in group]
    outcomes += [0] * (len(left) - len(outcomes))
    ties = outcomes.count(remaining)
    if ties == len(left):
        return None
    worse = sum(outcome > remaining for outcome in outcomes)
    return round(100 * (worse + ties / 2) / len(left))
