"""How a crossword cell looks. Every state has a shape as well as a colour."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from qtpuzzles.games.crossword.puzzle import BLOCK, WHITE, Cell
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import pixel_font
from qtpuzzles.ui.kit.board_view import TileDelegate


class Light(IntEnum):
    """How a cell or a clue stands to the cursor."""

    NONE = 0
    CROSSING = 1
    LINKED = 2
    ACTIVE = 3
    CURSOR = 4


class CellLook(NamedTuple):
    cell: Cell
    """Without its solution, so that cells that look alike share a tile."""
    text: str
    light: Light = Light.NONE
    is_pencilled: bool = False
    is_revealed: bool = False
    is_wrong: bool = False


def tint(base: str | QColor, light: Light) -> QColor:
    look = theme.current()
    strong = theme.blend(look.accent_soft, look.accent, 0.1)
    if light == Light.CURSOR:
        return theme.blend(look.present.fill, "#ffffff", 0 if look.is_dark else 0.4)
    if light == Light.LINKED:
        return theme.blend(base, look.caution.fill, 0.7)
    return theme.blend(base, strong, {Light.CROSSING: 0.35, Light.ACTIVE: 1}.get(light, 0))


def paper_and_ink(look: CellLook) -> tuple[QColor, QColor]:
    colours, cell = theme.current(), look.cell
    if cell.kind == BLOCK:
        blocks = {"light": "#34364a", "dark": "#07080c"}
        paper = QColor(blocks.get(colours.name, "#5c5c5c"))
        return theme.blend(paper, cell.shade or paper, 0.2), QColor("#ffffff")
    blank = colours.sunken if colours.name == "dark" else colours.surface
    paper = tint(blank, look.light)
    if cell.shade and cell.shade != "#ffffff":
        paper = _shaded(paper, QColor(cell.shade))
    return paper, QColor(colours.present.ink if look.light == Light.CURSOR else colours.text)


def _shaded(paper: QColor, shade: QColor) -> QColor:
    """As much of the file's colour as leaves the letter readable."""
    if paper.lightnessF() < 0.45:
        return theme.blend(paper, shade, 0.2)
    depth = 1 - min(shade.redF(), shade.greenF(), shade.blueF())
    share = min(0.3 / max(depth, 0.01), 1)
    veil = theme.blend("#ffffff", shade, share)
    pairs = zip(paper.getRgbF()[:3], veil.getRgbF()[:3], strict=True)  # type: ignore[index]
    return QColor.fromRgbF(*(a * b for a, b in pairs))


def draw_resting_cursor(painter: QPainter, box: QRectF) -> None:
    """Corner brackets. With no focus ring, only its colour would tell the cursor from its entry."""
    width, arm = max(box.width() / 16, 2), box.width() * 0.24
    inner = box.adjusted(width, width, -width, -width)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.current().present.ink), width))
    # The number has the top left corner, and the mark of a revealed cell the top right.
    for corner, side in ((inner.bottomLeft(), arm), (inner.bottomRight(), -arm)):
        painter.drawPolyline([corner - QPointF(0, arm), corner, corner + QPointF(side, 0)])


class CellDelegate(TileDelegate[CellLook]):
    is_syllabic = False

    def draw(self, painter: QPainter, box: QRectF, look: CellLook) -> None:
        cell = look.cell
        if cell.kind not in (WHITE, BLOCK):
            return
        paper, ink = paper_and_ink(look)
        gap = 1 if box.width() >= 34 else 0
        face = box.adjusted(gap, gap, -1, -1)
        self._draw_face(painter, face, look, paper)
        if cell.circled:
            painter.setPen(QPen(theme.blend(paper, ink, 0.65), max(box.width() / 40, 1)))
            painter.drawEllipse(face.adjusted(1.5, 1.5, -1.5, -1.5))
        if cell.label:
            self._draw_label(painter, face, cell, paper, ink)
        self._draw_marks(painter, face, look, ink)
        if look.text:
            self._draw_text(painter, face, look, paper, ink)
        self._draw_bars(painter, box, cell.bars)

    def draw_focus(self, painter: QPainter, box: QRectF) -> None:
        # A thin ring at the very edge leaves the number readable. The cursor's fill is light in
        # every theme, so a dark ring shows on it.
        colours, width = theme.current(), min(max(box.width() / 16, 2), 3)
        painter.setPen(QPen(QColor(colours.focus), width))
        inset, radius = width / 2 - 0.5, box.width() * 0.1
        ring = box.adjusted(inset + 0.5, inset + 0.5, -inset - 0.5, -inset - 0.5)
        painter.drawRoundedRect(ring, radius, radius)
        if colours.is_dark:
            painter.setPen(QPen(QColor(colours.present.ink), 1))
            inset = width / 2 + 0.5
            painter.drawRoundedRect(ring.adjusted(inset, inset, -inset, -inset), 2, 2)

    def _draw_face(self, painter: QPainter, face: QRectF, look: CellLook, paper: QColor) -> None:
        colours = theme.current()
        edge = QPen(QColor(colours.border) if look.cell.kind == WHITE else paper, 1)
        if look.light >= Light.ACTIVE:
            edge = QPen(QColor(colours.accent), 2 if face.width() >= 22 else 1.5)
        elif look.light == Light.LINKED:
            edge = QPen(QColor(colours.text), 1.5, Qt.PenStyle.DotLine)
        inset, radius = edge.widthF() / 2, face.width() * 0.1
        painter.setPen(edge)
        painter.setBrush(paper)
        painter.drawRoundedRect(face.adjusted(inset, inset, -inset, -inset), radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def _draw_label(
        self, painter: QPainter, face: QRectF, cell: Cell, paper: QColor, ink: QColor
    ) -> None:
        side = face.width()
        font = pixel_font(min(side * 0.13 + 5, side * 0.38), QFont.Weight.Normal)
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(cell.label, Qt.TextElideMode.ElideRight, side)
        inset = min(side * 0.07 + 0.5, 6)
        start = face.topLeft() + QPointF(inset, inset + metrics.capHeight())
        if cell.circled:
            behind = metrics.tightBoundingRect(text).translated(start)
            painter.fillRect(behind.adjusted(0, 0, 1, 1), paper)
        painter.setFont(font)
        painter.setPen(theme.blend(paper, ink, 0.9))
        painter.drawText(start, text)

    def _draw_marks(self, painter: QPainter, face: QRectF, look: CellLook, ink: QColor) -> None:
        colours, side = theme.current(), face.width()
        on_cursor = look.light == Light.CURSOR
        if look.is_wrong:
            colour = theme.LIGHT.danger if on_cursor else colours.danger
            painter.setPen(QPen(QColor(colour), max(side / 20, 1.5)))
            inner = face.adjusted(side * 0.12, side * 0.12, -side * 0.12, -side * 0.12)
            painter.drawLine(inner.bottomLeft(), inner.topRight())
        if look.is_revealed:
            corner, size = face.topRight() + QPointF(-2, 2), side * 0.26
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink if on_cursor else QColor(colours.accent))
            points = [corner, corner + QPointF(-size, 0), corner + QPointF(0, size)]
            painter.drawPolygon(QPolygonF(points))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        if look.cell.given:
            painter.setPen(QPen(ink, max(side / 26, 1)))
            middle, level = face.center().x(), face.top() + side * 0.87
            painter.drawLine(QLineF(middle - side * 0.2, level, middle + side * 0.2, level))

    def _draw_text(
        self, painter: QPainter, face: QRectF, look: CellLook, paper: QColor, ink: QColor
    ) -> None:
        side, text = face.width(), look.text
        weight = QFont.Weight.Light if look.is_pencilled else QFont.Weight.DemiBold
        font = pixel_font(
            side * (0.34 if self.is_syllabic else 0.58 if side < 34 else 0.52), weight
        )
        font.setItalic(look.is_pencilled)
        half = (len(text) + 1) // 2
        lines = [text[:half], text[half:]] if len(text) > 5 else [text]
        widest = max(map(QFontMetricsF(font).horizontalAdvance, lines))
        scale = min(side * 0.86 / max(widest, 1), side * 0.62 / len(lines) / font.pixelSize(), 1)
        font.setPixelSize(max(int(font.pixelSize() * scale), 1))
        metrics = QFontMetricsF(font)
        painter.setFont(font)
        is_faint = look.is_pencilled and not look.cell.shade
        painter.setPen(theme.blend(paper, ink, 0.74) if is_faint else ink)
        middle = face.top() + side * (0.55 if self.is_syllabic else 0.6 if side < 44 else 0.56)
        for number, line in enumerate(lines):
            drop = (number - (len(lines) - 1) / 2) * font.pixelSize() + metrics.capHeight() / 2
            left = face.center().x() - metrics.horizontalAdvance(line) / 2
            painter.drawText(QPointF(left, middle + drop), line)

    def _draw_bars(self, painter: QPainter, box: QRectF, bars: str) -> None:
        corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
        painter.setPen(QPen(QColor(theme.current().text), max(box.width() / 7, 4)))
        for number, name in enumerate("TRBL"):
            if name in bars:
                painter.drawLine(corners[number], corners[(number + 1) % 4])
