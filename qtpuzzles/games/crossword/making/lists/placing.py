"""Words on a plane: where one more can go without clashing with or touching the others."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

LARGEST_SIDE = 50

# A square is one number, its row times this plus its column, which is much faster than a pair.
_SPAN = 1 << 16
_ACROSS, _DOWN = 1, _SPAN
CLASH = -1


class Place(NamedTuple):
    letters: str
    row: int
    column: int
    is_down: bool
    is_pinned: bool = False
    is_bridge: bool = False
    """A word of the bank, there to join one of the list to the others."""

    @property
    def squares(self) -> list[tuple[int, int]]:
        down, along = self.is_down, range(len(self.letters))
        return [(self.row + i * down, self.column + i * (not down)) for i in along]


class Box(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, places: Iterable[Place]) -> "Box":
        squares = [square for place in places for square in place.squares] or [(0, 0)]
        rows, columns = zip(*squares, strict=True)
        return cls(min(rows), min(columns), max(rows), max(columns))

    def holding(self, row: int, column: int, length: int, is_down: bool) -> "Box":
        top, left, bottom, right = self
        last_row, last_column = (
            (row + length - 1, column) if is_down else (row, column + length - 1)
        )
        return Box(min(top, row), min(left, column), max(bottom, last_row), max(right, last_column))

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def sprawl(self) -> int:
        """The area, and a little more for being far from square."""
        width, height = self.right - self.left + 1, self.bottom - self.top + 1
        return width * height + (width - height) ** 2

    @property
    def is_allowed(self) -> bool:
        return max(self.bottom - self.top, self.right - self.left) < LARGEST_SIDE


Shape = frozenset[tuple[str, int, int, bool]]


def shape_of(places: Collection[Place]) -> Shape:
    """The same for two layouts that differ only in where they lie on the plane."""
    top = min((place.row for place in places), default=0)
    left = min((place.column for place in places), default=0)
    return frozenset(
        (p.letters, p.row - top, p.column - left, p.is_down) for p in places if not p.is_bridge
    )


class Plane:
    def __init__(self) -> None:
        self.places: dict[str, Place] = {}
        self.box = Box(0, 0, 0, 0)
        self.crossings = 0
        self._letters: dict[int, str] = {}
        self._open: dict[str, dict[int, int]] = defaultdict(dict)
        """For each letter, its uncrossed squares and the step of a word that could cross them."""
        self._owners: dict[int, str] = {}
        self._leaders: dict[str, str] = {}
        """Words that hang together lead to the same one."""

    @classmethod
    def holding(cls, places: Iterable[Place]) -> "Plane":
        """As many of these as agree, the earlier before the later."""
        plane, waiting = cls(), list(places)
        # Two words may touch only where a third runs through both, and it may come after them.
        while len(left := [place for place in waiting if not plane.put(place)]) < len(waiting):
            waiting = left
        return plane

    def put(self, place: Place) -> bool:
        """False, with nothing changed, if it cannot lie there."""
        if self.crossings_at(place) == CLASH:
            return False
        word, (square, step) = place.letters, _start_and_step(place)
        self.box = self.box_with(place)
        self.places[word], self._leaders[word] = place, word
        for letter in word:
            if square in self._letters:
                del self._open[letter][square]
                self.crossings += 1
                self._leaders[self._leader(self._owners[square])] = self._leader(word)
            else:
                self._letters[square], self._owners[square] = letter, word
                self._open[letter][square] = _ACROSS + _DOWN - step
            square += step
        return True

    def box_with(self, place: Place) -> Box:
        box = self.box if self.places else Box(place.row, place.column, place.row, place.column)
        return box.holding(place.row, place.column, len(place.letters), place.is_down)

    def crossings_at(self, place: Place) -> int:
        """How many words it would cross, or CLASH."""
        if place.letters in self.places or not self.box_with(place).is_allowed:
            return CLASH
        return self._crossings(place.letters, *_start_and_step(place))

    def crossing_places(self, word: str) -> Iterator[tuple[Place, int]]:
        """Each with the number of words that it crosses, and once for each of them."""
        crossings_from = self._crossings
        for offset, letter in enumerate(word):
            for square, step in self._open[letter].items():
                start = square - offset * step
                if (crossings := crossings_from(word, start, step)) > 0:
                    row, column = divmod(start + _SPAN // 2, _SPAN)
                    yield Place(word, row, column - _SPAN // 2, step == _DOWN), crossings

    def groups(self) -> list[list[Place]]:
        """The words that hang together, the largest group first."""
        groups = defaultdict(list)
        for word, place in self.places.items():
            groups[self._leader(word)].append(place)
        return sorted(groups.values(), key=len, reverse=True)

    def groups_crossed(self, place: Place) -> int:
        start, step = _start_and_step(place)
        squares = range(start, start + step * len(place.letters), step)
        return len({self._leader(self._owners[at]) for at in squares if at in self._owners})

    def _leader(self, word: str) -> str:
        leaders = self._leaders
        while leaders[word] != word:
            leaders[word] = leaders[leaders[word]]
            word = leaders[word]
        return word

    def _crossings(self, word: str, square: int, step: int) -> int:
        letters, beside = self._letters, _ACROSS + _DOWN - step
        if square - step in letters or square + step * len(word) in letters:
            return CLASH
        crossings = 0
        for letter in word:
            if square in letters:
                if self._open[letter].get(square) != step:
                    return CLASH
                crossings += 1
            elif square + beside in letters or square - beside in letters:
                return CLASH
            square += step
        return crossings


def _start_and_step(place: Place) -> tuple[int, int]:
    return place.row * _SPAN + place.column, _DOWN if place.is_down else _ACROSS
