"""A whole game in small: on a daily's tile, and as the coach played it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.games.words.arrangement import BoardGrid, fit_boards
from qtpuzzles.ui.games.words.tiles import Tile, draw_mark, draw_tile, swatch
from qtpuzzles.ui.kit import theme

_SMALLEST_MARKED, _MINIATURE_CELL = 12, 26


def draw_hints(painter: QPainter, box: QRectF, boards: list[list[str]], size: QSize) -> None:
    """Boards of this many cells, with their rows of hints and no letter."""
    look = theme.current()
    grid = fit_boards(box.size().toSize(), len(boards), size.width(), size.height())
    corner = box.center() - QRectF(0, 0, *grid.size.toTuple()).center()
    side, edge = grid.side, theme.blend(look.surface, look.border, 0.55)
    paper = theme.blend(look.surface, look.text, 0.1) if look.is_dark else QColor(look.surface)
    for number, rows in enumerate(boards):
        origin = corner.toPoint() + grid.place(number).topLeft()
        hints = "".join(rows)
        for cell in range(grid.rows * grid.columns):
            (row, column), hint = divmod(cell, grid.columns), hints[cell : cell + 1]
            inner = side - max(round(side / 8), 1)
            tile = QRectF(origin.x() + column * side, origin.y() + row * side, inner, inner)
            painter.setPen(edge if not hint else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(swatch(hint).fill) if hint else paper)
            outline = tile if hint else tile.adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(outline, side / 6, side / 6)
            if side >= _SMALLEST_MARKED:
                draw_mark(painter, tile.center(), side / 5.5, hint)


class Miniature(QWidget):
    """The rows that were played, with their letters."""

    def __init__(self, state: WordsState) -> None:
        super().__init__()
        self._state = state
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _grid(self, width: int) -> BoardGrid:
        state, largest = self._state, theme.px(_MINIATURE_CELL)
        count = len(state.boards)
        abreast = fit_boards(QSize(width, state.used * largest), count, state.length, state.used)
        if abreast.side >= largest * 0.7:
            return abreast
        return fit_boards(QSize(width, 2 * state.used * largest), count, state.length, state.used)

    def heightForWidth(self, width: int) -> int:
        return self._grid(width).size.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = self._grid(self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, board in enumerate(self._state.boards):
                corner = QRectF(grid.place(number).topLeft(), QSize(grid.side, grid.side))
                for row, played in enumerate(board.rows):
                    for column, tile in enumerate(map(Tile, played.word, played.hints)):
                        cell = corner.translated(column * grid.side, row * grid.side)
                        draw_tile(painter, cell, tile)
