"""Two routes as rows of chips, move for move. It is the slider of the review."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider

from qtpuzzles.games.colors.board import Route
from qtpuzzles.ui.games.colors.tiles import draw_chip
from qtpuzzles.ui.kit import theme

_NARROWEST = 17
_FLAG, _MARGIN = 11, 6


class Timeline(QSlider):
    """Its value is the number of moves made. Long routes scroll with it."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._routes: tuple[Route, Route] = ((), ())
        self._slips: Collection[int] = ()
        self.setPageStep(5)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_routes(self, played: Route, best: Route, slips: Collection[int]) -> None:
        self._routes, self._slips = (played, best), slips
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (left, pitch) = theme.current(), self._spacing()
        top = (self.height() + _FLAG) / 2 - pitch
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = QPen(QColor(look.focus), 2) if self.hasFocus() else QPen(QColor(look.hairline))
            painter.setPen(edge)
            painter.setBrush(QColor(look.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
            painter.setClipRect(self.rect().adjusted(3, 0, -3, 0))
            for line, route in enumerate(self._routes):
                for move, color in enumerate(route):
                    box = QRectF(left + move * pitch, top + line * pitch, pitch, pitch)
                    if 0 < box.right() < self.width() + pitch:
                        draw_chip(painter, box.adjusted(2, 2, -2, -2), color)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.danger))
            for move in self._slips:
                tip = QPointF(left + (move + 0.5) * pitch, top - 2)
                painter.drawPolygon(QPolygonF([tip, tip + QPointF(6, -9), tip + QPointF(-6, -9)]))
            painter.setPen(QPen(QColor(look.text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            width = pitch if self.value() else 1
            cursor = QRectF(left + self.value() * pitch - width, top, width, 2 * pitch)
            painter.drawRoundedRect(cursor, 5, 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left, pitch = self._spacing()
        self.setValue(int((event.position().x() - left) // pitch) + 1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have scrolled another move under the pointer."""

    def _spacing(self) -> tuple[int, int]:
        """Where the first move starts, and how wide each is."""
        room, count = self.width() - 4 * _MARGIN, max(self.maximum(), 1)
        pitch = max(min(room // count, (self.height() - _FLAG) // 2 - _MARGIN), _NARROWEST)
        spare = room - pitch * count
        following = min(max(room // 2 - self.value() * pitch, spare), 0)
        return 2 * _MARGIN + (spare // 2 if spare >= 0 else following), pitch
