"""A square of black and white cells with no letters, held as one bit a white cell.

Each row ends in a spare bit that is never set, so a shift by one cannot join two rows. Whole
patterns are then measured in a few shifts, which lets repair try thousands of them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from qtpuzzles.core.masks import indices
from qtpuzzles.games.crossword.grid import Slot, numbered_slots

Square = tuple[int, int]
"""Row and column, from 0."""


@cache
def _board(size: int) -> int:
    return sum(((1 << size) - 1) << (row * (size + 1)) for row in range(size))


def run_starts(cells: int, step: int, length: int) -> int:
    """The first cell of each run of at least this length."""
    starts = cells & ~(cells << step)
    for offset in range(1, length):
        starts &= cells >> (offset * step)
    return starts


class Pattern(NamedTuple):
    size: int
    white: int

    @classmethod
    def from_black(cls, size: int, black: Iterable[Square]) -> "Pattern":
        """Squares off the grid are ignored."""
        inside = {(row, col) for row, col in black if 0 <= row < size and 0 <= col < size}
        return cls(size, _board(size) - sum(1 << (row * (size + 1) + col) for row, col in inside))

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Pattern":
        """Rows of ``#`` for black and ``.`` for white."""
        black = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
        return cls.from_black(len(rows), black)

    def rows(self) -> list[str]:
        marks = "".join("." if white else "#" for white in self.flags())
        return [marks[start : start + self.size] for start in range(0, len(marks), self.size)]

    def flags(self) -> list[bool]:
        """Whether each cell is white, in row-major order."""
        return [bool(self.white >> place & 1) for place in indices(self.board)]

    def slots(self) -> list[Slot]:
        return numbered_slots(self.size, self.flags())

    @property
    def board(self) -> int:
        return _board(self.size)

    @property
    def black(self) -> int:
        return self.board ^ self.white

    @property
    def steps(self) -> tuple[int, int]:
        """The shift to the next cell across, and down."""
        return 1, self.size + 1

    def turned(self) -> "Pattern":
        """By 180°."""
        length = self.board.bit_length()
        return Pattern(self.size, int(f"{self.white:0{length}b}"[::-1], 2))

    def flipped(self, place: int) -> "Pattern":
        """With one cell and its opposite in the other color."""
        opposite = self.board.bit_length() - 1 - place
        return Pattern(self.size, self.white ^ (1 << place | 1 << opposite))

    def reflections(self) -> list["Pattern"]:
        """The four ways to lay a symmetric pattern down, itself first."""
        rows = self.rows()
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        return [Pattern.from_rows(lines) for lines in (rows, rows[::-1], columns, columns[::-1])]

    def around(self, cells: int) -> int:
        """These cells and their neighbors."""
        down = self.size + 1
        return (cells | cells << 1 | cells >> 1 | cells << down | cells >> down) & self.board

    def groups(self, cells: int) -> list[int]:
        """These cells, split into connected groups."""
        down = self.size + 1
        found = []
        while cells:
            group, grown = 0, cells & -cells
            while grown != group:
                group = grown
                grown = (group | group << 1 | group >> 1 | group << down | group >> down) & cells
            found.append(group)
            cells ^= group
        return found

    def in_entries(self, step: int) -> int:
        return self.white & (self.white << step | self.white >> step)

    def crossings(self) -> int:
        return self.in_entries(1) & self.in_entries(self.size + 1)

    def blocks(self, cells: int) -> int:
        """The top left corner of each 2×2 block of these cells."""
        pairs = cells & cells >> 1
        return pairs & pairs >> (self.size + 1)
