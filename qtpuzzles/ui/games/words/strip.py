"""A row of tiles that is only looked at: an example, or a guess under review."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.words.tiles import Tile, draw_tile
from qtpuzzles.ui.kit import theme


class Strip(QWidget):
    def __init__(self, tiles: Iterable[Tile], side: int = 32) -> None:
        super().__init__()
        self._tiles = list(tiles)
        self.setFixedHeight(theme.px(side))

    def show_tiles(self, tiles: Iterable[Tile]) -> None:
        self._tiles = list(tiles)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.height() * len(self._tiles), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.height(), self.width() // len(self._tiles))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, tile in enumerate(self._tiles):
                draw_tile(painter, QRectF(place * side, 0, side, side), tile)
