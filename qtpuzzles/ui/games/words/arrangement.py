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
_NARROWEST_DOCK, _USUAL_DOCK, _COMFORTABLE_DOCK = 250, 380, 520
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


def fit_boards(room: QSize, count: int, columns: int, rows: int) -> BoardGrid:
    """Abreast or in two rows, whichever gives the larger cells."""

    def grid(across: int) -> BoardGrid:
        down = count // across
        wide = room.width() / (across * columns + (across - 1) * GUTTER)
        tall = room.height() / (down * rows + (down - 1) * GUTTER)
        return BoardGrid(across, down, int(min(wide, tall)), columns, rows)

    return max(grid(count), grid(max(count // 2, 1)), key=lambda each: each.side)


def arrange(room: QSize, state: WordsState) -> Arrangement:
    """The dock is beside the boards, or under them in a window that is taller than wide."""
    margin = max(min(room.width(), room.height()) // 28, 6)
    width, height, gap = room.width() - 2 * margin, room.height() - 2 * margin, margin * 3 // 2
    is_upright = width < height
    if is_upright:
        for_boards = QSize(width, round(height * (1 - _DOCK_SHARE_WHEN_UPRIGHT)) - gap)
    else:
        least = min(max(theme.px(_USUAL_DOCK), width * 3 // 10), width * 2 // 5)
        # Large text needs its width, even at the boards' cost.
        least = max(least, min(theme.px(_NARROWEST_DOCK), width * 2 // 3))
        for_boards = QSize(width - gap - least, height)
    grid = fit_boards(for_boards, len(state.boards), state.length, state.tries)
    grid = grid._replace(side=max(min(grid.side, theme.px(LARGEST_CELL)), _SMALLEST_CELL))
    size = grid.size.boundedTo(for_boards)
    if is_upright:
        boards = QRect(margin + (width - size.width()) // 2, margin, *size.toTuple())
        dock_width = min(width, max(size.width(), theme.px(_COMFORTABLE_DOCK)))
        left, top = margin + (width - dock_width) // 2, margin + size.height() + gap
        return Arrangement(grid, boards, QRect(left, top, dock_width, margin + height - top))
    in_proportion = max(theme.px(_COMFORTABLE_DOCK), min(height, size.width() * 3 // 2))
    dock_width = min(width - gap - size.width(), in_proportion)
    left = (room.width() - size.width() - gap - dock_width) // 2
    boards = QRect(left, margin + (height - size.height()) // 2, *size.toTuple())
    return Arrangement(grid, boards, QRect(boards.right() + 1 + gap, margin, dock_width, height))
