"""How a day stands, as a small mark. Each status has a shape of its own as well as a color."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtpuzzles.ui.kit import theme

STATUSES = ("won", "lost", "begun", "late", "untouched")
FUTURE = "future"

_TICK = ((0.28, 0.52), (0.44, 0.67), (0.73, 0.35))
_DIAMOND = ((0.5, 0.04), (0.96, 0.5), (0.5, 0.96), (0.04, 0.5))
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def status_title(status: str) -> str:
    return {
        #: This and the next four say how a day's puzzle stands.
        "won": QCoreApplication.translate("Marks", "Won"),
        "lost": QCoreApplication.translate("Marks", "Lost"),
        "begun": QCoreApplication.translate("Marks", "Started"),
        "late": QCoreApplication.translate("Marks", "Won late"),
        "untouched": QCoreApplication.translate("Marks", "Not played"),
    }[status]


def draw_mark(painter: QPainter, center: QPointF, side: float, status: str) -> None:
    """A ticked disc, a cross, a half disc, a diamond or a ring; a dot for a day to come."""
    look, box = theme.current(), QRectF(center.x() - side / 2, center.y() - side / 2, side, side)

    def points(*shares: tuple[float, float]) -> list[QPointF]:
        return [box.topLeft() + QPointF(x, y) * side for x, y in shares]

    def stroke(color: str, share: float) -> None:
        pen = QPen(QColor(color), max(side * share, 1.0))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(_NO_BRUSH)

    painter.save()
    painter.setPen(_NO_PEN)
    if status == "won":
        painter.setBrush(QColor(look.correct.fill))
        painter.drawEllipse(box)
        stroke(look.correct.ink, 0.13)
        painter.drawPolyline(points(*_TICK))
    elif status == "lost":
        stroke(look.danger, 0.17)
        painter.drawLines(points((0.22, 0.22), (0.78, 0.78), (0.78, 0.22), (0.22, 0.78)))
    elif status == "begun":
        inner = box.adjusted(side * 0.06, side * 0.06, -side * 0.06, -side * 0.06)
        painter.setBrush(QColor(look.accent))
        painter.drawPie(inner, 90 * 16, 180 * 16)
        stroke(look.accent, 0.12)
        painter.drawEllipse(inner)
    elif status == "late":
        stroke(look.present.fill if look.is_dark else look.caution.ink, 0.07)
        painter.setBrush(QColor(look.present.fill))
        painter.drawPolygon(points(*_DIAMOND))
    elif status == "untouched":
        stroke(look.border, 0.08)
        painter.drawEllipse(center, side * 0.33, side * 0.33)
    else:
        painter.setBrush(theme.blend(look.border, look.surface, 0.4))
        painter.drawEllipse(center, side * 0.11, side * 0.11)
    painter.restore()
