"""How cells look. Loose cells are separate tiles; the player's region is one outlined shape."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board, Cells
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import TileDelegate
from qtpuzzles.ui.kit.symbols import draw_symbol

LOOSE = -1
PREVIEWED, MARKED, RECEDED = 1, 2, 4
"""While a hint marks some cells, the others recede."""
SWELLS = (8, 16, 24)
"""The stages of a cell that is being absorbed."""
SMALL_CELL = 26
"""Below this side a cell has no room to recede, and the board rings the marked ones instead."""

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_PURPLE, _WHITE = 4, 6
_NO_PEN = Qt.PenStyle.NoPen


class Look(NamedTuple):
    color: int
    outline: int = LOOSE
    """For an owned cell, a bit for each side on the border, then for each inward corner."""
    effects: int = 0


def looks_of(board: Board, region: Cells, color: int, effects: Mapping[int, Cells]) -> list[Look]:
    loose = [Look(each) for each in range(board.colors)]
    looks = [loose[int(digit)] for digit in board.digits]
    inside = Look(color, 0)
    for cell in indices(region):
        looks[cell] = inside
    outlines: dict[int, int] = {}
    for bit, cells in enumerate(_borders(board, region)):
        for cell in indices(cells):
            outlines[cell] = outlines.get(cell, 0) | 1 << bit
    for cell, outline in outlines.items():
        looks[cell] = Look(color, outline)
    for effect, cells in effects.items():
        for cell in indices(cells & ~region):
            looks[cell] = Look(looks[cell].color, LOOSE, looks[cell].effects | effect)
    return looks


def _borders(board: Board, region: Cells) -> list[Cells]:
    """The cells of the region that need each bit of an outline."""
    up, down = region << board.size, region >> board.size
    left, right = board.shifted_right(region), board.shifted_left(region)
    sides = [region & ~joined for joined in (up, right, down, left)]
    return sides + [
        region & vertical & across & ~shift(vertical)
        for vertical in (up, down)
        for across, shift in ((left, board.shifted_right), (right, board.shifted_left))
    ]


def _inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def draw_swatch(painter: QPainter, box: QRectF, color: int, radius: float) -> None:
    """A rounded patch of colour, with an edge so that white shows on light and purple on dark."""
    look, fill = theme.current(), theme.PALETTE[color].fill
    fades = color == (_PURPLE if look.is_dark else _WHITE) or look.name == "contrast"
    painter.setPen(QPen(QColor(look.border) if fades else theme.blend(fill, "#000000", 0.1), 1))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(_inset(box, 0.5), radius, radius)


def draw_chip(painter: QPainter, box: QRectF, color: int) -> None:
    draw_swatch(painter, box, color, box.width() * 0.2)
    _draw_pattern(painter, box, color, 0.44)


def _draw_pattern(painter: QPainter, box: QRectF, color: int, share: float) -> None:
    if theme.current().patterns:
        # A small cell gives more of itself to the symbol.
        share *= min(max(1.9 - box.width() / 36, 1), 1.6)
        mark = _inset(box, box.width() * (1 - min(share, 0.8)) / 2)
        draw_symbol(painter, mark, color, theme.PALETTE[color].ink)


class ColorsTiles(TileDelegate[Look]):
    def draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        tile = _inset(box, max(round(box.width() * 0.045), 0.5))
        if look.outline != LOOSE:
            self._draw_owned(painter, box, look)
        elif look.effects in SWELLS:
            self._draw_swelling(painter, box, look)
        elif look.effects == RECEDED:
            is_small = box.width() < SMALL_CELL
            draw_chip(painter, tile if is_small else _inset(box, box.width() * 0.16), look.color)
        elif look.effects:
            self._draw_singled_out(painter, box, look)
        else:
            draw_chip(painter, tile, look.color)

    def _draw_owned(self, painter: QPainter, box: QRectF, look: Look) -> None:
        """The border is two lines, dark and light, so that one of them shows on any colour."""
        palette, side = theme.current(), box.width()
        outer = min(max(round(side / 14), 2), 4)
        inner = outer + max(outer // 2, 1)
        painter.setPen(_NO_PEN)
        fill = theme.PALETTE[look.color].fill
        for colour, by in ((palette.text, 0), (palette.surface, outer), (fill, inner)):
            up, right, down, left = (
                by if look.outline & edge else -side for edge in (_UP, _RIGHT, _DOWN, _LEFT)
            )
            radius = max(side * 0.22 - by, 1)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(box.adjusted(left, up, -right, -down), radius, radius)
        for bit, (x, y) in enumerate(((0, 0), (side, 0), (0, side), (side, side)), 4):
            if look.outline >> bit & 1:
                for colour, by in ((palette.surface, inner), (palette.text, outer)):
                    painter.setBrush(QColor(colour))
                    painter.drawEllipse(QPointF(x, y), by, by)
        _draw_pattern(painter, box, look.color, 0.16)

    def _draw_swelling(self, painter: QPainter, box: QRectF, look: Look) -> None:
        stage = (SWELLS.index(look.effects) + 1) / len(SWELLS)
        swatch, radius = theme.PALETTE[look.color], box.width() * 0.3 * (1 - stage)
        painter.setPen(_NO_PEN)
        painter.setBrush(theme.blend(swatch.fill, "#ffffff", 0.7 - 0.5 * stage))
        painter.drawRoundedRect(box, radius, radius)
        _draw_pattern(painter, box, look.color, 0.65 - 0.4 * stage)

    def _draw_singled_out(self, painter: QPainter, box: QRectF, look: Look) -> None:
        """The tile turns round: in a dashed ring for a preview, on a solid square for a hint."""
        palette, side = theme.current(), box.width()
        width = min(max(side / 14, 1.2), 3.5)
        is_marked = look.effects & MARKED
        if is_marked:
            painter.setPen(_NO_PEN)
            painter.setBrush(QColor(palette.text))
            painter.drawRoundedRect(box, side * 0.12, side * 0.12)
        disc = _inset(box, width * 1.6)
        painter.setPen(QPen(QColor(palette.surface if is_marked else palette.border), width / 2))
        painter.setBrush(QColor(theme.PALETTE[look.color].fill))
        painter.drawEllipse(disc)
        _draw_pattern(painter, disc, look.color, 0.5)
        if look.effects & PREVIEWED:
            ring = QPen(QColor(palette.surface if is_marked else palette.text), width)
            ring.setCapStyle(Qt.PenCapStyle.FlatCap)
            ring.setDashPattern([2.2, 1.2])
            painter.setPen(ring)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(_inset(box, width * 0.6))
