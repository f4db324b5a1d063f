"""The symbol and the name that stand for each color, for when color is not seen."""

import math
from functools import cache

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF


def color_name(index: int) -> str:
    return (
        #: Each color is spoken alone, and put in sentences such as “Choose red”.
        QCoreApplication.translate("Palette", "red"),
        QCoreApplication.translate("Palette", "yellow"),
        QCoreApplication.translate("Palette", "blue"),
        QCoreApplication.translate("Palette", "green"),
        QCoreApplication.translate("Palette", "purple"),
        QCoreApplication.translate("Palette", "pink"),
        QCoreApplication.translate("Palette", "white"),
    )[index]


def _polygon(*radii: float, repeats: int, drop: float = 0.0) -> QPainterPath:
    corners = radii * repeats
    turn = math.tau / len(corners)
    points = [
        QPointF(radius * math.sin(turn * n), drop - radius * math.cos(turn * n))
        for n, radius in enumerate(corners)
    ]
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


@cache
def _shapes() -> tuple[QPainterPath, ...]:
    """Dot, triangle, plus, bar, star, diamond and ring, within one unit of the origin."""
    dot, plus, bar, ring = (QPainterPath() for _ in range(4))
    dot.addEllipse(QPointF(), 0.72, 0.72)
    plus.setFillRule(Qt.FillRule.WindingFill)
    plus.addRoundedRect(QRectF(-0.9, -0.26, 1.8, 0.52), 0.15, 0.15)
    plus.addRoundedRect(QRectF(-0.26, -0.9, 0.52, 1.8), 0.15, 0.15)
    bar.addRoundedRect(QRectF(-0.9, -0.28, 1.8, 0.56), 0.2, 0.2)
    ring.addEllipse(QPointF(), 0.85, 0.85)
    ring.addEllipse(QPointF(), 0.52, 0.52)
    triangle = _polygon(1.0, repeats=3, drop=0.2)
    star = _polygon(1.05, 0.45, repeats=5, drop=0.08)
    return dot, triangle, plus, bar, star, _polygon(1.0, 0.7, repeats=2), ring


def draw_symbol(painter: QPainter, box: QRectF, index: int, ink: str | QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.fillPath(_shapes()[index], QColor(ink))
    painter.restore()
