"""The coach: a player that knows the answer list, but not the answers. Words here are folded."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from qtpuzzles.core.work import Work
from qtpuzzles.games.words.dictionary import fitting, possible_answers
from qtpuzzles.games.words.hints import Row, knowledge
from qtpuzzles.games.words.rules import Board, WordsRules, WordsState, breach
from qtpuzzles.games.words.solver import Indices, Solver

Tries = NDArray[np.float64]

_MANY = 400
"""With more answers left than this, the search is narrowed to keep the review quick."""
_NARROW = (3, 1)
_WIDE = (16, 4)
"""How many guesses are tried at the turn under review, and at each later one."""
_CHUNK_GUESSES = 128


def _misses(sizes: Indices) -> Tries:
    """About how many wrong guesses a word among so many costs: 0.5 for 2, 1.9 for 200."""
    sizes = np.maximum(sizes, 1)
    misses: Tries = (1 - 1 / sizes) * (0.8 + 0.21 * np.log(sizes))
    return misses


class Coach:
    """It plays words from the answer list, so that its advice is a word the player knows."""

    def __init__(self, ending: WordsState, work: Work) -> None:
        self.spelling = possible_answers(ending.language, *(each.answer for each in ending.boards))
        self._ending, self._work = ending, work
        guessed = [row.key for board in ending.boards for row in board.rows]
        self._index = {key: n for n, key in enumerate(dict.fromkeys([*self.spelling, *guessed]))}
        self._solvers: dict[bool, Solver] = {}
        self._possible: dict[tuple[Row, ...], list[str]] = {(): list(self.spelling)}
        self._misses_after: dict[bytes, Tries] = {}

    def possible(self, board: Board) -> list[str]:
        """The answers that fit the board's hints."""
        if board.rows not in self._possible:
            earlier = self.possible(replace(board, rows=board.rows[:-1]))
            self._possible[board.rows] = fitting(earlier, board.rows[-1])
        return self._possible[board.rows]

    def judge(self, state: WordsState, guess: str | None = None) -> tuple[str, float]:
        """Its own guess, and how many more tries this one takes on average, whatever the answer."""
        solver, lefts = self._solver(state), self._lefts(state)
        given = None if guess is None else self._index[guess]
        if len(lefts) > 1:
            best, extra_tries = self._judge_by_estimate(solver, lefts, given)
        else:
            best, extra_tries = self._judge_by_search(solver, lefts[0], self._allowed(state), given)
        return solver.words[best], extra_tries

    def luck(self, state: WordsState, guess: str, remaining: Sequence[int]) -> int | None:
        """Of 100 possible answers, how many would have left more; None if all leave the same.

        Over several boards, the answers are sets of one a board, and the words left multiply.
        """
        products, shares = np.ones(1, np.int64), np.ones(1, np.int64)
        for left in self._lefts(state):
            groups = self._solver(state).groups(left, self._index[guess])
            outcomes = [len(group) for group in groups for _ in group]
            outcomes += [0] * (len(left) - len(outcomes))
            sizes, counts = np.unique(outcomes, return_counts=True)
            products, places = np.unique(np.outer(products, sizes + 1).ravel(), return_inverse=True)
            joint, shares = np.outer(shares, counts).ravel(), np.zeros(len(products), np.int64)
            np.add.at(shares, places, joint)
        if len(products) == 1:
            return None
        real = math.prod(size + 1 for size in remaining)
        worse, ties = int(shares[products > real].sum()), int(shares[products == real].sum())
        return round(100 * (worse + ties / 2) / int(shares.sum()))

    def own_game(self) -> WordsState:
        """How it ends the same puzzle, from the start."""
        boards = tuple(replace(board, rows=()) for board in self._ending.boards)
        state = replace(self._ending, boards=boards, gave_up=False)
        while not state.over:
            state = WordsRules().apply(state, self.spelling[self.judge(state)[0]])
        return state

    def _solver(self, state: WordsState) -> Solver:
        is_bound = state.rule != "normal"
        if is_bound not in self._solvers:
            words = list(self.spelling), list(self._index)
            self._solvers[is_bound] = Solver(*words, self._work, is_bound)
        return self._solvers[is_bound]

    def _lefts(self, state: WordsState) -> list[Indices]:
        in_play = (board for board in state.boards if not board.solved)
        return [np.array([self._index[key] for key in self.possible(board)]) for board in in_play]

    def _allowed(self, state: WordsState) -> Indices:
        known = knowledge(state.boards[0].rows)
        allowed = (key for key in self.spelling if not breach(key, known, state.rule))
        return np.array([self._index[key] for key in allowed])

    def _judge_by_search(
        self, solver: Solver, left: Indices, allowed: Indices, guess: int | None
    ) -> tuple[int, float]:
        now, later = _NARROW if len(left) > _MANY else _WIDE
        best = solver.best_of(left, solver.ranked(left, allowed)[:now], later)
        total = best.total if guess is None else solver.total(left, guess, later)
        return best.guess, (total - best.total) / len(left)

    def _judge_by_estimate(
        self, solver: Solver, lefts: Sequence[Indices], guess: int | None
    ) -> tuple[int, float]:
        """Several boards are too many to search, so it looks one guess ahead.

        Each unsolved board costs a try. Its misses are shared, since they tell on every board.
        """
        misses = np.sum([self._misses_left(solver, left) for left in lefts], axis=0)
        tries = misses / math.sqrt(len(lefts))
        for left in lefts:
            tries[left] -= 1 / len(left)
        # A known word must be played some time, and can only help by coming first.
        known = [int(left[0]) for left in lefts if len(left) == 1]
        best = min(known or range(len(self.spelling)), key=tries.__getitem__)
        return best, 0.0 if guess is None else float(tries[guess] - tries[best])

    def _misses_left(self, solver: Solver, left: Indices) -> Tries:
        """For each guess, the misses that one board can still expect after it."""
        if (key := left.tobytes()) not in self._misses_after:
            kinds, parts = 3**self._ending.length, []
            misses = _misses(np.arange(len(left) + 1))
            for start in range(0, len(solver.words), _CHUNK_GUESSES):
                self._work.check()
                hints = solver.table[left, start : start + _CHUNK_GUESSES].astype(np.intp)
                groups = hints + kinds * np.arange(hints.shape[1])
                parts.append(misses[np.bincount(groups.ravel())[groups]].mean(axis=0))
            self._misses_after[key] = np.concatenate(parts)
        return self._misses_after[key]
