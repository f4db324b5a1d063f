"""The board and how a region spreads over it. A set of cells is an int, one bit a cell."""

from collections.abc import Iterable, Iterator
from math import isqrt

from qtpuzzles.core.game import Refusal

Cells = int
Route = tuple[int, ...]

LARGEST_SIZE = 128


class Board:
    """A square of colors, given as row-major digits. It never changes."""

    def __init__(self, digits: str) -> None:
        size = isqrt(len(digits))
        if not (digits.isascii() and digits.isdecimal()):
            raise Refusal("not-digits")
        if size * size != len(digits):
            raise Refusal("not-square", cells=len(digits))
        if size > LARGEST_SIZE:
            raise Refusal("too-large", largest=LARGEST_SIZE)
        self.digits, self.size = digits, size
        self.colors = int(max(digits)) + 1
        self.whole: Cells = (1 << len(digits)) - 1
        self.by_color: list[Cells] = [0] * self.colors
        for index, digit in enumerate(digits):
            self.by_color[int(digit)] |= 1 << index
        left_column = sum(1 << row * size for row in range(size))
        self._not_left = self.whole ^ left_column
        self._not_right = self.whole ^ left_column << size - 1
        self.corner = self.spread(1, self.by_color[int(digits[0])])

    def color_of(self, patch: Cells) -> int:
        return int(self.digits[patch.bit_length() - 1])

    def shifted_left(self, cells: Cells) -> Cells:
        return (cells & self._not_left) >> 1

    def shifted_right(self, cells: Cells) -> Cells:
        return (cells & self._not_right) << 1

    def around(self, cells: Cells) -> Cells:
        """The cells together with their orthogonal neighbors."""
        sideways = (cells & self._not_right) << 1 | (cells & self._not_left) >> 1
        return (cells | sideways | cells << self.size | cells >> self.size) & self.whole

    def spread(self, cells: Cells, through: Cells) -> Cells:
        while step := self.around(cells) & through & ~cells:
            cells |= step
        return cells

    def gain(self, region: Cells, color: int) -> Cells:
        """What choosing a color would absorb."""
        return self.spread(region, self.by_color[color]) ^ region

    def waves(self, region: Cells, gained: Cells) -> list[Cells]:
        """Absorbed cells, grouped by their distance from the frontier."""
        waves = []
        while wave := self.around(region) & gained & ~region:
            waves.append(wave)
            region |= wave
        return waves

    def patches(self, cells: Cells) -> list[Cells]:
        """The cells split into connected patches of one color, by first cell."""
        patches = []
        while cells:
            first = cells & -cells
            patches.append(self.spread(first, cells & self.by_color[self.color_of(first)]))
            cells ^= patches[-1]
        return patches

    def rings(self, region: Cells) -> Iterator[Cells]:
        """The patches that touch the region, then those that touch them, and so on."""
        while region != self.whole:
            ring = sum(self.gain(region, color) for color in range(self.colors))
            region |= ring
            yield ring

    def finishes(self, region: Cells, color: int) -> bool:
        """Whether one move would absorb all that is left of a color."""
        left = self.by_color[color] & ~region
        return bool(left) and self.gain(region, color) == left

    def follow(self, region: Cells, route: Iterable[int]) -> Cells:
        for color in route:
            region |= self.gain(region, color)
        return region

    def trimmed(self, region: Cells, route: Iterable[int]) -> Route | None:
        """A route without the moves that absorb nothing; None unless it floods the board."""
        useful = []
        for color in route:
            if gained := self.gain(region, color):
                region |= gained
                useful.append(color)
        return tuple(useful) if region == self.whole else None

    def guide(self, region: Cells) -> Route:
        """The greedy route: the most cells each move, ties to the lowest color."""
        route = []
        while region != self.whole:
            gains = [self.gain(region, color) for color in range(self.colors)]
            best = max(gains, key=int.bit_count)
            route.append(gains.index(best))
            region |= best
        return tuple(route)
