"""A small line through a run of results, with the highest and the lowest written beside it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import font


class Trend(QWidget):
    def __init__(self, values: Sequence[float], written: Callable[[float], str]) -> None:
        super().__init__()
        self._values, self._written = values, written
        self.setFixedHeight(theme.px(64))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, metrics = theme.current(), QFontMetrics(font("small"))
        low, high, half_line = min(self._values), max(self._values), metrics.height() / 2
        left = max(metrics.horizontalAdvance(self._written(end)) for end in (low, high))
        plot = QRectF(self.rect()).adjusted(left + 12, half_line, -6, -half_line)

        def level(value: float) -> float:
            return plot.bottom() - plot.height() * (
                (value - low) / (high - low) if high > low else 0.5
            )

        pitch = plot.width() / max(len(self._values) - 1, 1)
        points = [QPointF(plot.left() + n * pitch, level(v)) for n, v in enumerate(self._values)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font("small"))
            for end in {low, high}:
                painter.setPen(QPen(QColor(look.hairline), 1))
                painter.drawLine(
                    QPointF(plot.left(), level(end)), QPointF(plot.right(), level(end))
                )
                painter.setPen(QColor(look.muted))
                box = QRectF(0, level(end) - half_line, left + 2, 2 * half_line)
                painter.drawText(box, Qt.AlignmentFlag.AlignRight, self._written(end))
            painter.setPen(QPen(QColor(look.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(points))
            for point in points:
                is_latest = point is points[-1]
                painter.setBrush(QColor(look.accent if is_latest else look.surface))
                painter.drawEllipse(point, 2.5 + is_latest, 2.5 + is_latest)
