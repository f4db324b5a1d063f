"""Medals, drawn and named. Each bears its rank, so that its metal need not be seen."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtpuzzles.games.colors.medals import MARGINS
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import pixel_font

EMOJI = {"gold": "🥇", "silver": "🥈", "bronze": "🥉"}
_METALS = {"gold": "#f7c325", "silver": "#c9ced9", "bronze": "#dd9457"}


def medal_name(medal: str) -> str:
    return {
        #: The names of medals.
        "gold": QCoreApplication.translate("Medals", "Gold"),
        "silver": QCoreApplication.translate("Medals", "Silver"),
        "bronze": QCoreApplication.translate("Medals", "Bronze"),
    }[medal]


def draw_medal(painter: QPainter, box: QRectF, medal: str) -> None:
    side, metal = box.height(), _METALS[medal]
    center = QPointF(box.center().x(), box.bottom() - side * 0.37)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for way, shade in ((-1, 0.3), (1, 0.0)):
        painter.setBrush(theme.blend(theme.current().accent, "#000000", shade))
        corners = ((0.36, -0.63), (0.1, -0.63), (-0.16, -0.15), (0.1, -0.15))
        painter.drawPolygon(QPolygonF([center + QPointF(way * x, y) * side for x, y in corners]))
    painter.setPen(QPen(theme.blend(metal, "#000000", 0.3), side * 0.05))
    painter.setBrush(QColor(metal))
    painter.drawEllipse(center, side * 0.34, side * 0.34)
    painter.setPen(theme.blend(metal, "#000000", 0.8))
    painter.setFont(pixel_font(side * 0.42))
    face = QRectF(center - QPointF(side, side) / 2, center + QPointF(side, side) / 2)
    painter.drawText(face, Qt.AlignmentFlag.AlignCenter, str([*MARGINS].index(medal) + 1))
    painter.restore()
