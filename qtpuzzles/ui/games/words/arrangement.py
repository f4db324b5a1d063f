"""Where the boards stand, and the dock that holds the keyboard and later the result.

Both follow from the room alone, so nothing moves when a game ends.
"""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.kit import theme

GUTTER = 0.4
"""Between boards, in cells."""
LARGEST_CELL = 220
_SMALLEST_CELL = 8
_NARROWEST_DOCK, _USUAL_DOCK, _COMFORTABLE_DOCK = 310, 380, 520
_LOWEST_DOCK, _LOW_DOCK_SHARE = 88, 0.27
_SMALL_ROOM, _WIDEST_MARGIN, _READABLE_DOCK = 700, 32, 160
_DOCK_SHARE_WHEN_UPRIGHT = 0.4


class BoardGrid(NamedTuple):
    across: int
    down: int
    side: int
    """Of a cell."""
    columns: int
    rows: int

    @property
    def gutter(self) -> int:
        return int(self.side * GUTTER)

    @property
    def size(self) -> QSize:
        last = self.place(self.across * self.down - 1)
        return QSize(last.right() + 1, last.bottom() + 1)

    def place(self, number: int) -> QRect:
        row, column = divmod(number, self.across)
        width, height = self.columns * self.side, self.rows * self.side
        return QRect(column * (width + self.gutter), row * (height + self.gutter), width, height)


class Arrangement(NamedTuple):
    grid: BoardGrid
    boards: QRect
    dock: QRect

    @property
    def is_low(self) -> bool:
        """The dock is a strip under the boards."""
        return self.dock.top() > self.boards.bottom() and self.dock.width() > 3 * self.dock.height()

    def raised_dock(self) -> QRect:
        """A strip too low to read a result in, grown over the foot of the boards."""
        wanted = min(theme.px(_READABLE_DOCK), self.dock.bottom() * 2 // 3)
        return self.dock.adjusted(0, min(self.dock.height() - wanted, 0), 0, 0)


def fit_boards(room: QSize, count: int, columns: int, rows: int) -> BoardGrid:
    """Abreast or in two rows, whichever gives the larger cells."""

    def grid(across: int) -> BoardGrid:
        down = count // across
        wide = room.width() / (across * columns + (across - 1) * GUTTER)
        tall = room.height() / (down * rows + (down - 1) * GUTTER)
        return BoardGrid(across, down, int(min(wide, tall)), columns, rows)

    return max(grid(count), grid(max(count // 2, 1)), key=lambda each: each.side)


def arrange(room: QSize, state: WordsState) -> Arrangement:
    """The dock is beside the boards, or under them if upright or if four boards gain by it."""
    # By the width alone, or more height could mean smaller cells.
    margin = min(room.width() // 46, _WIDEST_MARGIN) if room.width() >= _SMALL_ROOM else 6
    width, height, gap = room.width() - 2 * margin, room.height() - 2 * margin, margin * 3 // 2

    def fitted(wide: int, tall: int) -> BoardGrid:
        grid = fit_boards(QSize(wide, tall), len(state.boards), state.length, state.tries)
        return grid._replace(side=max(min(grid.side, theme.px(LARGEST_CELL)), _SMALLEST_CELL))

    def stacked(grid: BoardGrid, inset: int, between: int) -> Arrangement:
        size = grid.size.boundedTo(QSize(width, height))
        boards = QRect(margin + (width - size.width()) // 2, inset, *size.toTuple())
        dock_width = min(width, max(size.width(), theme.px(_COMFORTABLE_DOCK)))
        left, top = margin + (width - dock_width) // 2, inset + size.height() + between
        return Arrangement(grid, boards, QRect(left, top, dock_width, room.height() - inset - top))

    # No measure that sizes a cell follows the text size, so larger text never shrinks a letter.
    if width < height:
        tall = round(height * (1 - _DOCK_SHARE_WHEN_UPRIGHT)) - gap
        return stacked(fitted(width, tall), margin, gap)
    least = min(max(_USUAL_DOCK, width * 3 // 10), width * 2 // 5)
    least = max(least, min(_NARROWEST_DOCK, width * 3 // 5))
    grid, inset = fitted(width - gap - least, height), max(margin // 2, 4)
    tall = room.height() - 3 * inset - max(round(room.height() * _LOW_DOCK_SHARE), _LOWEST_DOCK)
    if len(state.boards) > 2 and (above := fitted(width, tall)).side > grid.side:
        grid, boards, dock = stacked(above, inset, inset)
        return Arrangement(grid, boards, QRect(margin, dock.top(), width, dock.height()))
    size = grid.size.boundedTo(QSize(width - gap - least, height))
    in_proportion = max(theme.px(_COMFORTABLE_DOCK), min(height, size.width() * 3 // 2))
    dock_width = min(width - gap - size.width(), in_proportion)
    left = (room.width() - size.width() - gap - dock_width) // 2
    boards = QRect(left, margin + (height - size.height()) // 2, *size.toTuple())
    return Arrangement(grid, boards, QRect(boards.right() + 1 + gap, margin, dock_width, height))
