"""A whole game in small: on a daily's tile, and as the coach played it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.games.words.arrangement import BoardGrid, fit_boards
from qtpuzzles.ui.games.words.tiles import Tile, draw_mark, draw_tile, swatch
from qtpuzzles.ui.kit import theme

_SMALLEST_OUTLINED, _SMALLEST_MARKED, _MINIATURE_CELL = 7, 12, 26


def draw_hints(painter: QPainter, box: QRectF, boards: list[list[str]], size: QSize) -> None:
    """Boards of this many cells, with their rows of hints and no letter."""
    grid = fit_boards(box.size().toSize(), len(boards), size.width(), size.height())
    corner = box.center() - QRectF(0, 0, *grid.size.toTuple()).center()
    side, stamps = grid.side, dict[str, QPixmap]()
    for number, rows in enumerate(boards):
        left, top = (corner.toPoint() + grid.place(number).topLeft()).toTuple()
        hints = "".join(rows)
        for cell in range(grid.rows * grid.columns):
            (row, column), hint = divmod(cell, grid.columns), hints[cell : cell + 1]
            if hint not in stamps:
                stamps[hint] = _stamp(hint, side, painter.device().devicePixelRatioF())
            painter.drawPixmap(left + column * side, top + row * side, stamps[hint])


def _stamp(hint: str, side: int, ratio: float) -> QPixmap:
    """One cell, drawn once: Today has nearly 300 to paint at launch."""
    look, inner = theme.current(), side - max(round(side / 8), 1)
    tile, stamp = QRectF(0, 0, inner, inner), QPixmap(QSize(side + 1, side + 1) * ratio)
    stamp.setDevicePixelRatio(ratio)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if hint:
            painter.setBrush(QColor(swatch(hint).fill))
        else:
            painter.setBrush(QColor(look.window if look.is_dark else look.surface))
            if side >= _SMALLEST_OUTLINED:
                painter.setPen(theme.blend(look.surface, look.border, 0.55))
                tile.adjust(0.5, 0.5, -0.5, -0.5)
            else:
                painter.setBrush(theme.blend(look.surface, look.border, 0.45))
        painter.drawRoundedRect(tile, side / 6, side / 6)
        if side >= _SMALLEST_MARKED:
            draw_mark(painter, tile.center(), side / 5.5, hint)
    return stamp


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
