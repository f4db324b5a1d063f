"""Finding the guesses that take the fewest tries in all. Words here are folded.

A guess splits the answers still possible into groups, one for each row of hints. The more groups,
the lower the bound on its cost, so the search tries the few guesses with most groups at every turn
and drops each as soon as it cannot beat the best so far.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qtpuzzles.core.work import Work
from qtpuzzles.games.words.hints import score

Indices = NDArray[np.intp]
Table = NDArray[np.unsignedinteger[Any]]

_CHUNK_CELLS = 1 << 18
"""Small enough to stay in the processor's cache, and to notice a cancellation soon."""
_FEW = 48
"""Up to this many answers, comparing their rows in pairs beats sorting them."""
_SHORTLIST = 48
_WIDEST = 16
_OPENING_STAGES = ((12, 1), (4, 4), (2, _WIDEST))
"""How many openings are still in the running, and how widely each is then searched."""


class Choice(NamedTuple):
    total: int
    """Tries summed over every answer still possible."""
    guess: int


def hint_table(answers: Sequence[str], guesses: Sequence[str], work: Work) -> Table:
    """A row an answer, a column a guess: its hints in base 3, absent 0 and correct 2."""
    length = len(answers[0])
    numbers = {letter: n for n, letter in enumerate(sorted(set("".join([*answers, *guesses]))))}
    wanted = np.array([[numbers[letter] for letter in word] for word in answers], np.int16)
    given = np.array([[numbers[letter] for letter in word] for word in guesses], np.int16).T.copy()
    same = given[:, None] == given[None, :]
    earlier_copies = [same[place, :place].sum(axis=0, dtype=np.uint8) for place in range(length)]
    copies = (wanted[:, :, None] == np.arange(len(numbers))).sum(axis=1, dtype=np.uint8)
    table: Table = np.zeros((len(answers), len(guesses)), np.min_scalar_type(3**length))
    step = max(1, _CHUNK_CELLS // len(guesses))
    for start in range(0, len(answers), step):
        work.check()
        rows = slice(start, start + step)
        correct = [wanted[rows, place, None] == given[place] for place in range(length)]
        for place in range(length):
            # A copy is spent by every earlier use of the letter, and by each later exact match.
            spent = earlier_copies[place]
            for later in range(place + 1, length):
                spent = spent + (correct[later] & same[place, later])
            lit = (copies[rows].take(given[place], axis=1) > spent) | correct[place]
            table[rows] *= 3
            table[rows] += lit.view(np.uint8) + correct[place].view(np.uint8)
    return table


def _count_groups(rows: Table) -> NDArray[np.int32]:
    """How many different values each column holds."""
    if len(rows) <= _FEW:
        repeats = np.zeros(rows.shape[1], np.uint8)
        for index in range(1, len(rows)):
            repeats += (rows[:index] == rows[index]).any(axis=0).view(np.uint8)
        return len(rows) - repeats.astype(np.int32)
    step = max(1, _CHUNK_CELLS // len(rows))
    counts = []
    for start in range(0, rows.shape[1], step):
        ordered = np.sort(rows[:, start : start + step].T.copy(), axis=1, kind="stable")
        counts.append((ordered[:, 1:] != ordered[:, :-1]).sum(axis=1, dtype=np.int32) + 1)
    return np.concatenate(counts)


class Solver:
    """``words`` lists the answers first, so an answer has one index as a row and as a column.

    With ``answers_only``, the search plays nothing but possible answers, which every rule allows.
    """

    def __init__(
        self, answers: Sequence[str], guesses: Sequence[str], work: Work, answers_only: bool = False
    ) -> None:
        unique = list(dict.fromkeys(answers))
        self.words = list(dict.fromkeys([*unique, *guesses]))
        self.everything: Indices = np.arange(len(unique))
        self.table = hint_table(unique, self.words, work)
        self._work = work
        self._answers_only = answers_only
        self._rankings: dict[bytes, list[Choice]] = {}
        self._choices: dict[tuple[bytes, int], Choice] = {}

    def groups(self, left: Indices, guess: int) -> list[Indices]:
        """The answers left after each row of hints but the winning one, largest group first."""
        found: dict[int, list[int]] = {}
        for answer, hints in zip(left.tolist(), self.table[left, guess].tolist(), strict=True):
            if answer != guess:
                found.setdefault(hints, []).append(answer)
        return [np.array(group) for group in sorted(found.values(), key=len, reverse=True)]

    def ranked(self, left: Indices, allowed: Indices | None = None) -> list[Choice]:
        """The most promising guesses, each with the least total it could have."""
        self._work.check()
        columns = np.arange(len(self.words)) if allowed is None else allowed
        rows = self.table[left] if allowed is None else self.table[left][:, allowed]
        may_win = np.zeros(len(self.words), np.bool_)
        may_win[left] = True
        # At best, one answer of each group falls on the next try and the rest on the one after.
        bounds = (3 * len(left) - _count_groups(rows) - may_win[columns]).astype(np.int16)
        short = np.argsort(bounds, kind="stable")[:_SHORTLIST]
        crowding = [int(np.square(np.bincount(column)).sum()) for column in rows[:, short].T]
        order = short[np.lexsort((np.array(crowding), bounds[short]))]
        return [*map(Choice, bounds[order].tolist(), columns[order].tolist())]

    def total(self, left: Indices, guess: int, width: int, limit: int | None = None) -> int:
        """Tries in all if this guess comes next. Past the limit, it stops counting."""
        groups = self.groups(left, guess)
        total = len(left) + sum(2 * len(group) - 1 for group in groups)
        for group in groups:
            if len(group) <= 2 or (limit is not None and total >= limit):
                break
            total += self.choose(group, width).total - (2 * len(group) - 1)
        return total

    def best_of(self, left: Indices, ranking: Sequence[Choice], width: int) -> Choice:
        best = Choice(self.total(left, ranking[0].guess, width), ranking[0].guess)
        for bound, guess in ranking[1:]:
            if bound >= best.total:
                break
            if (total := self.total(left, guess, width, best.total)) < best.total:
                best = Choice(total, guess)
        return best

    def choose(self, left: Indices, width: int) -> Choice:
        """The best guess found by trying ``width`` of them at this turn and every later one."""
        key = left.tobytes()
        if (key, width) not in self._choices:
            if key not in self._rankings:
                self._rankings[key] = self._perfect(left) or self.ranked(
                    left, left if self._answers_only else None
                )
            self._choices[key, width] = self.best_of(left, self._rankings[key][:width], width)
        return self._choices[key, width]

    def _perfect(self, left: Indices) -> list[Choice]:
        """A possible answer that tells all the others apart: nothing can do better."""
        if len(left) <= _FEW:
            columns = self.table[left[:, None], left].T.tolist()
            for guess, hints in zip(left.tolist(), columns, strict=True):
                if len(set(hints)) == len(hints):
                    return [Choice(2 * len(hints) - 1, guess)]
        return []

    def opening(self) -> int:
        running = [choice.guess for choice in self.ranked(self.everything)]
        for count, width in _OPENING_STAGES:
            running = running[:count]
            running.sort(key=lambda guess: self.total(self.everything, guess, width))
        return running[0]

    def games(self) -> Iterator[list[str]]:
        """The guesses made against each answer, with the game's own scoring giving the hints."""
        return self._play_on([], self.everything, self.opening())

    def _play_on(self, earlier: list[str], left: Indices, guess: int) -> Iterator[list[str]]:
        played = [*earlier, self.words[guess]]
        by_hints: dict[str, list[int]] = {}
        for answer in left.tolist():
            if answer == guess:
                yield played
            else:
                by_hints.setdefault(score(played[-1], self.words[answer]), []).append(answer)
        for group in map(np.array, by_hints.values()):
            yield from self._play_on(played, group, self.choose(group, _WIDEST).guess)
