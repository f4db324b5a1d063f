"""Laying given words out words first, as school crosswords are: connected, compact, lopsided."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.pattern import Square

LARGEST_SIDE = 25

_ACROSS, _DOWN = (0, 1), (1, 0)
# Shared among the attempts, so that a long list takes no longer than a short one.
_WORDS_TO_LAY = 3000
_MOST_ATTEMPTS = 120
# How many cells of area a crossing is worth.
_CROSSING_WORTH = 18


class Layout(NamedTuple):
    width: int
    height: int
    letters: tuple[str, ...]
    """Row-major, and empty for a black cell."""


class _Box(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    def holding(self, first: Square, last: Square) -> "_Box":
        return _Box(
            min(self.top, first[0]),
            min(self.left, first[1]),
            max(self.bottom, last[0]),
            max(self.right, last[1]),
        )

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def sprawl(self) -> int:
        """The area, and a little more for being far from square."""
        return self.width * self.height + (self.width - self.height) ** 2


class _Draft:
    def __init__(self, first: str) -> None:
        self.letters: dict[Square, str] = {}
        self.open: dict[str, dict[Square, Square]] = defaultdict(dict)
        """For each letter, its uncrossed squares and the way a word could cross them."""
        self.box = _Box(0, 0, 0, 0)
        self.words = self.crossings = 0
        self._write(first, [(0, column) for column in range(len(first))], _ACROSS)

    def add(self, word: str, dice: Dice) -> bool:
        """Put a word where it crosses most and spreads least. False if it fits nowhere."""
        places = []
        for squares, step, crossings in self._places(word):
            box = self.box.holding(squares[0], squares[-1])
            if max(box.width, box.height) <= LARGEST_SIDE:
                cost = box.sprawl - _CROSSING_WORTH * (crossings + dice.random())
                places.append((cost, squares, step))
        if places:
            self._write(word, *min(places)[1:])
        return bool(places)

    def _places(self, word: str) -> Iterator[tuple[list[Square], Square, int]]:
        for offset, letter in enumerate(word):
            for (row, column), step in self.open[letter].items():
                start = row - offset * step[0], column - offset * step[1]
                if crossings := self._crossings(word, start, step):
                    along = range(len(word))
                    squares = [(start[0] + i * step[0], start[1] + i * step[1]) for i in along]
                    yield squares, step, crossings

    def _crossings(self, word: str, start: Square, step: Square) -> int:
        """How many words it would cross here. Zero if it would clash or touch another."""
        (row, column), (down, across), letters = start, step, self.letters
        if (row - down, column - across) in letters:
            return 0
        crossings = 0
        for letter in word:
            if (row, column) in letters:
                if self.open[letter].get((row, column)) != step:
                    return 0
                crossings += 1
            elif (row + across, column + down) in letters or (
                (row - across, column - down) in letters
            ):
                return 0
            row, column = row + down, column + across
        return 0 if (row, column) in letters else crossings

    def _write(self, word: str, squares: list[Square], step: Square) -> None:
        for square, letter in zip(squares, word, strict=True):
            if square in self.letters:
                del self.open[letter][square]
                self.crossings += 1
            else:
                self.letters[square] = letter
                self.open[letter][square] = _DOWN if step == _ACROSS else _ACROSS
        self.box = self.box.holding(squares[0], squares[-1])
        self.words += 1


def lay_out(words: Sequence[str], dice: Dice, work: Work) -> Layout:
    """The best of many attempts: most words, then smallest and most crossed.

    The words are distinct, and of 2 to LARGEST_SIDE letters.
    """
    attempts = max(2, min(_MOST_ATTEMPTS, _WORDS_TO_LAY // len(words)))
    best = max(
        (_attempt(words, dice, work) for _ in range(attempts)),
        key=lambda draft: (draft.words, _CROSSING_WORTH * draft.crossings - draft.box.sprawl),
    )
    box = best.box
    rows, columns = range(box.top, box.bottom + 1), range(box.left, box.right + 1)
    letters = tuple(best.letters.get((row, column), "") for row in rows for column in columns)
    return Layout(box.width, box.height, letters)


def _attempt(words: Sequence[str], dice: Dice, work: Work) -> _Draft:
    # Roughly longest first; now and then in any order, in case the long ones cross nothing.
    disorder = dice.pick((3, 3, 6, 4 * LARGEST_SIDE))
    first, *waiting = sorted(words, key=lambda word: disorder * dice.random() - len(word))
    draft = _Draft(first)
    while True:
        unplaced = []
        for word in waiting:
            work.check()
            if not draft.add(word, dice):
                unplaced.append(word)
        if len(unplaced) == len(waiting):
            return draft
        waiting = unplaced
