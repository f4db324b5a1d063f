"""Drawing a cell as its part of a rounded patch, of the player's region, or of a game's story."""

from collections.abc import Sequence
from functools import lru_cache
from math import isqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from qtpuzzles.ui.games.colors.looks import (
    DOWN,
    LEFT,
    MARKED,
    NOTCHES,
    PREVIEWED,
    RECEDED,
    RIGHT,
    SWELLING,
    SWELLS,
    UP,
    Look,
)
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import pixel_font
from qtpuzzles.ui.kit.symbols import draw_symbol

_WHITE = 6
_ROUNDNESS = 0.34
_RECEDING = 0.55
_SMALLEST_PATTERNED, _SMALLEST_CAPTIONED = 6, 15
# Each is lighter than the one before, so the order can be read without color.
_STORY_SHADES = ("#5a3fd0", "#a240c0", "#e5508a", "#fb8a55", "#fec44f", "#f6ee8d")


def _inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def _needs_an_edge(color: int) -> bool:
    return color == _WHITE and not theme.current().is_dark


def draw_swatch(painter: QPainter, box: QRectF, color: int, radius: float) -> None:
    fill = theme.palette()[color].fill
    edge = theme.current().border if _needs_an_edge(color) else fill
    painter.setPen(QPen(QColor(edge), 1))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(_inset(box, 0.5), radius, radius)


def draw_chip(painter: QPainter, box: QRectF, color: int) -> None:
    draw_swatch(painter, box, color, box.width() * 0.26)
    _draw_pattern(painter, box, color, 0.44)


def _draw_pattern(painter: QPainter, box: QRectF, color: int, share: float) -> None:
    if theme.current().patterns and box.width() >= _SMALLEST_PATTERNED:
        # A small cell gives more of itself to the symbol.
        share *= min(max(1.9 - box.width() / 36, 1), 1.7)
        mark = _inset(box, box.width() * (1 - min(share, 0.8)) / 2)
        draw_symbol(painter, mark, color, theme.palette()[color].ink)


def _shape(box: QRectF, outline: int, by: float) -> QPainterPath:
    """A patch, that far in from its edge. Where it goes on, it runs out of the cell."""
    return _shape_at_origin(box.width(), outline, by).translated(box.topLeft())


@lru_cache(maxsize=256)
def _shape_at_origin(side: float, outline: int, by: float) -> QPainterPath:
    box = QRectF(0, 0, side, side)
    up, right, down, left = (by if outline & edge else -side for edge in (UP, RIGHT, DOWN, LEFT))
    radius = max(side * _ROUNDNESS - by, 1)
    shape = QPainterPath()
    shape.addRoundedRect(box.adjusted(left, up, -right, -down), radius, radius)
    for bit, x, y in NOTCHES:
        if outline & bit and by:
            shape.addEllipse(QPointF(x * side, y * side), by, by)
    return shape


def story_shade(lateness: float) -> QColor:
    place = lateness * (len(_STORY_SHADES) - 1)
    first = min(int(place), len(_STORY_SHADES) - 2)
    return theme.blend(_STORY_SHADES[first], _STORY_SHADES[first + 1], place - first)


def draw_cell(painter: QPainter, box: QRectF, look: Look) -> None:
    """It paints outside the box, so the painter must be clipped to it."""
    gap = max(round(box.width() * 0.04), 0.5)
    if look.lateness is not None:
        _draw_story(painter, box, look, gap)
        return
    palette, fill = theme.current(), QColor(theme.palette()[look.color].fill)
    line = min(max(round(box.width() / 14), 1 if box.width() < 16 else 2), 5)
    edges: list[tuple[str, float]] = []
    share = 0.44
    if look.is_owned:
        # Two lines, dark and light, so that one of them shows on any color.
        edges, gap = [(palette.text, 0), (palette.surface, line)], line + max(line // 2, 1)
        share = 0.14
    elif stage := look.effects & SWELLING:
        age = SWELLS.index(stage) / len(SWELLS)
        fill, gap, share = theme.blend(fill, "#ffffff", 0.6 * (1 - age)), 0, 0.5 - 0.4 * age
    elif look.effects & MARKED:
        edges, gap = [(palette.accent, 0), (palette.surface, line)], line + max(line // 2, 1)
    elif _needs_an_edge(look.color):
        edges, gap = [(palette.border, gap)], gap + 1
    if look.effects == RECEDED:
        fill = theme.blend(fill, palette.window, _RECEDING)
        edges = [(palette.hairline, by) for _, by in edges]
    for color, by in edges:
        painter.fillPath(_shape(box, look.outline, by), QColor(color))
    shape = _shape(box, look.outline, gap)
    painter.fillPath(shape, fill)
    if look.effects & PREVIEWED:
        _draw_stripes(painter, box, shape, look.color)
    painter.setOpacity(1 - _RECEDING / 2 * (look.effects == RECEDED))
    _draw_pattern(painter, box, look.color, share)
    painter.setOpacity(1)


def _draw_stripes(painter: QPainter, box: QRectF, shape: QPainterPath, color: int) -> None:
    """They meet from cell to cell, and so cross a whole patch."""
    side, ink = box.width(), QColor(theme.palette()[color].ink)
    count = 3 if side > 24 else 2
    ink.setAlphaF(0.38)
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(ink, side / count * 0.3))
    for stripe in range(2 * count + 1):
        start = box.topLeft() + QPointF(side * (stripe / count + 1), -side)
        painter.drawLine(start, start + QPointF(-3 * side, 3 * side))
    painter.restore()


def _draw_story(painter: QPainter, box: QRectF, look: Look, gap: float) -> None:
    shade = story_shade(look.lateness or 0)
    painter.fillPath(_shape(box, look.outline, gap), shade)
    if look.caption and box.width() >= _SMALLEST_CAPTIONED:
        painter.setPen(
            theme.blend(shade, "#ffffff" if (look.lateness or 0) < 0.28 else "#1a0010", 0.85)
        )
        painter.setFont(pixel_font(max(box.width() * 0.28, 9), QFont.Weight.DemiBold))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, look.caption)


def draw_board(painter: QPainter, box: QRectF, looks: Sequence[Look]) -> None:
    """A picture of a board, as large as fits. Its cells are whole pixels, or seams would show."""
    size, ratio = isqrt(len(looks)), painter.device().devicePixelRatioF()
    side = max(int(min(box.width(), box.height()) * ratio) // size, 1) / ratio
    left, top = (
        round((at - side * size / 2) * ratio) / ratio for at in (box.center().x(), box.center().y())
    )
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for cell, look in enumerate(looks):
        place = QRectF(left + cell % size * side, top + cell // size * side, side, side)
        painter.setClipRect(place)
        draw_cell(painter, place, look)
    painter.restore()
