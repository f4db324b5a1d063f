"""What Today's painted parts share. They follow the window's size as well as the text's."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from qtpuzzles.ui.kit import appearance, icons, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter

_HUES = ("#1fa971", "#12a5c4", "#7a5cf0", "#f0568f", "#3c7df0", "#f0a020")


def hue(place: int) -> str:
    """Each daily has a color to be known by. It carries no meaning."""
    return _HUES[place % len(_HUES)]


def wash(color: str) -> QColor:
    look = theme.current()
    share = {"light": 0.2, "dark": 0.22}.get(look.name, 0)
    return theme.blend(look.surface, color, share)


def flame_color() -> str:
    return "#ffab57" if theme.current().is_dark else "#d9590b"


def zoomed(role: str, zoom: float, *, bold: bool = False) -> QFont:
    sized = appearance.font(role, bold=bold)
    sized.setPointSizeF(sized.pointSizeF() * zoom)
    return sized


def line_height(font: QFont) -> float:
    return QFontMetricsF(font).height()


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text) + 1


def draw_line(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    color: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, which ends in an ellipsis if it must."""
    painter.setFont(font)
    painter.setPen(QColor(color))
    fitting = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align, fitting)


def draw_icon(painter: QPainter, center: QPointF, side: float, name: str, color: str) -> None:
    corner = (center - QPointF(side, side) / 2).toPoint()
    painter.drawPixmap(corner, icons.pixmap(name, round(side), color))


def draw_outline(painter: QPainter, box: QRectF, radius: float, color: str, width: float) -> None:
    painter.setPen(QPen(QColor(color), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inset = width / 2
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def fill_rounded(painter: QPainter, box: QRectF, radius: float, color: str | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(box, radius, radius)
