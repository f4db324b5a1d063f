"""How a crossword cell looks. Every state has a shape as well as a color."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from qtpuzzles.games.crossword.breaks import Break
from qtpuzzles.games.crossword.puzzle import BLOCK, WHITE, Cell
from qtpuzzles.ui.games.crossword import shades
from qtpuzzles.ui.games.crossword.arrow_art import ArrowMark, clue_boxes, draw_arrow, draw_clues
from qtpuzzles.ui.games.crossword.shades import Light
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import pixel_font
from qtpuzzles.ui.kit.board_view import TileDelegate

_LABELED, _READABLE_CLUES = 16, 30
"""In smaller cells a number, or a clue, would be a smudge."""


class Trim(NamedTuple):
    """What a cell shows because of its place in the grid."""

    edges: str = ""
    """The sides, out of ``TRBL``, where the grid ends."""
    breaks: tuple[Break, ...] = ()
    arrows: tuple[ArrowMark, ...] = ()
    clues: tuple[str, ...] = ()


class CellLook(NamedTuple):
    cell: Cell
    """Without its solution, so that cells that look alike share a tile."""
    text: str
    light: Light = Light.NONE
    is_pencilled: bool = False
    is_revealed: bool = False
    is_wrong: bool = False
    trim: Trim = Trim()
    outline: str = "TRBL"
    """The sides on which its highlight ends."""
    clue_lights: tuple[Light, ...] = ()


def paper_and_ink(look: CellLook) -> tuple[QColor, QColor]:
    if look.cell.kind == BLOCK:
        return shades.block_paper(look.cell.shade), QColor("#ffffff")
    return shades.cell_paper(look.light, look.cell.shade), shades.cell_ink(look.light)


def draw_resting_cursor(painter: QPainter, box: QRectF) -> None:
    """Corner brackets. With no focus ring, only its color would tell the cursor from its entry."""
    width, arm = max(box.width() / 16, 2), box.width() * 0.24
    inner = box.adjusted(width, width, -width, -width)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(shades.grid_theme().present.ink), width))
    # The number has the top left corner, and the mark of a revealed cell the top right.
    for corner, side in ((inner.bottomLeft(), arm), (inner.bottomRight(), -arm)):
        painter.drawPolyline([corner - QPointF(0, arm), corner, corner + QPointF(side, 0)])


def _strip(box: QRectF, side: str, width: float) -> QRectF:
    """A band along the inside of one side."""
    x, y, w, h = box.x(), box.y(), box.width(), box.height()
    if side in "TB":
        return QRectF(x, y if side == "T" else y + h - width, w, width)
    return QRectF(x if side == "L" else x + w - width, y, width, h)


def _stroke(painter: QPainter, width: float) -> float:
    """A whole number of the screen's pixels, so that a line is sharp at any scale."""
    ratio = painter.device().devicePixelRatioF()
    return max(round(width * ratio), 1) / ratio


class CellDelegate(TileDelegate[CellLook]):
    is_syllabic, has_labels, language = False, True, ""
    break_length = 1.0
    """Of the line between two words, as a share of a side."""

    def draw(self, painter: QPainter, box: QRectF, look: CellLook) -> None:
        cell, trim = look.cell, look.trim
        if cell.kind not in (WHITE, BLOCK):
            return
        paper, ink = paper_and_ink(look)
        line = _stroke(painter, max(box.width() / 110, 1))
        face = box.adjusted(line, line, 0, 0)
        # In the dark, a black line would not part two clue cells.
        is_black_on_black = trim.clues and shades.grid_theme().name == "dark"
        painter.fillRect(
            box, shades.cell_paper(Light.NONE) if is_black_on_black else shades.line_ink()
        )
        painter.fillRect(face if cell.kind == WHITE or trim.clues else box, paper)
        if trim.clues:
            self._draw_clues(painter, face, look, line)
        for side in trim.edges:
            width = line * (2 if box.width() >= 24 and not theme.current().is_dark else 1)
            painter.fillRect(_strip(box, side, width), shades.frame_ink())
        self._draw_outline(painter, box, look)
        if cell.circled:
            painter.setPen(QPen(theme.blend(paper, ink, 0.65), max(box.width() / 40, 1)))
            painter.drawEllipse(face.adjusted(1.5, 1.5, -1.5, -1.5))
        if cell.label and self.has_labels and face.width() >= _LABELED:
            self._draw_label(painter, face, cell, paper, ink)
        for arrow in trim.arrows:
            draw_arrow(painter, box, arrow, theme.blend(paper, ink, 0.85))
        self._draw_marks(painter, face, look, ink)
        if look.text:
            self._draw_text(painter, face, look, paper, ink)
        self._draw_breaks(painter, box, trim.breaks, theme.blend(paper, ink, 0.8), line)
        for side in cell.bars:
            width = _stroke(painter, max(box.width() / 14, 2))
            painter.fillRect(_strip(box, side, width), QColor(shades.grid_theme().text))

    def draw_focus(self, painter: QPainter, box: QRectF) -> None:
        # A thin ring at the very edge leaves the number readable. The cursor's fill is light in
        # every theme, so a dark ring shows on it.
        colors, width = shades.grid_theme(), _stroke(painter, max(box.width() / 26, 2))
        if colors.is_dark:
            for side in "TRBL":
                painter.fillRect(_strip(box, side, width + 1), QColor(colors.present.ink))
        for side in "TRBL":
            painter.fillRect(_strip(box, side, width), QColor(colors.focus))

    def _draw_outline(self, painter: QPainter, box: QRectF, look: CellLook) -> None:
        colors, width = shades.grid_theme(), _stroke(painter, max(box.width() / 40, 1.5))
        for side in look.outline if look.light >= Light.LINKED else "":
            strip = _strip(box, side, width)
            if look.light >= Light.ACTIVE:
                painter.fillRect(strip, QColor(colors.accent))
                continue
            painter.fillRect(strip, shades.cell_paper(look.light))
            dashes = max(round(box.width() / width / 4), 2)
            step = box.width() / dashes
            for start in (step * (number + 0.25) for number in range(dashes)):
                across = QRectF(box.x() + start, strip.y(), step / 2, width)
                down = QRectF(strip.x(), box.y() + start, width, step / 2)
                painter.fillRect(across if side in "TB" else down, QColor(colors.text))

    def _draw_clues(self, painter: QPainter, face: QRectF, look: CellLook, line: float) -> None:
        clues = look.trim.clues
        lights = look.clue_lights or (Light.NONE,) * len(clues)
        papers, inks = zip(*map(shades.clue_paper_and_ink, lights), strict=True)
        parts = clue_boxes(face, clues, self.language)
        for part, paper in zip(parts, papers, strict=True):
            painter.fillRect(part, paper)
        rule = QPen(QColor(shades.grid_theme().border), line, c=Qt.PenCapStyle.FlatCap)
        if face.width() * painter.device().devicePixelRatioF() >= _READABLE_CLUES:
            inner = face.adjusted(line * ("L" in look.trim.edges), 0, -line, 0)
            draw_clues(painter, inner, clues, self.language, inks, rule)
            return
        for part, paper, ink in zip(parts, papers, inks, strict=True):
            dash = QRectF(0, 0, part.width() * 0.55, 2)
            dash.moveCenter(part.center())
            painter.fillRect(dash, theme.blend(paper, ink, 0.5))

    def _draw_breaks(
        self, painter: QPainter, box: QRectF, breaks: tuple[Break, ...], ink: QColor, line: float
    ) -> None:
        """Each cell draws its half: a thick line between two words, or a dash across it."""
        side, thick = box.width(), _stroke(painter, max(box.width() / 50, 1))
        for name, is_hyphen in breaks:
            depth, length = (
                (side * 0.11, 2 * thick) if is_hyphen else (thick, side * self.break_length)
            )
            mark = _strip(box, name, depth + line * (name in "TL"))
            spare = (side - max(length, 2)) / 2
            dx, dy = (spare, 0.0) if name in "TB" else (0.0, spare)
            painter.fillRect(mark.adjusted(dx, dy, -dx, -dy), ink)

    def _draw_label(
        self, painter: QPainter, face: QRectF, cell: Cell, paper: QColor, ink: QColor
    ) -> None:
        side = face.width()
        font = pixel_font(min(max(side * 0.13 + 5, side * 0.2), side * 0.38), QFont.Weight.Normal)
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(cell.label, Qt.TextElideMode.ElideRight, side)
        inset = side * (0.1 if {"T", "L"} & set(cell.bars) else 0.06) + 0.5
        start = face.topLeft() + QPointF(inset, inset + metrics.capHeight())
        if cell.circled:
            behind = metrics.tightBoundingRect(text).translated(start)
            painter.fillRect(behind.adjusted(0, 0, 1, 1), paper)
        painter.setFont(font)
        painter.setPen(ink if shades.grid_theme().is_dark else theme.blend(paper, ink, 0.85))
        painter.drawText(start, text)

    def _draw_marks(self, painter: QPainter, face: QRectF, look: CellLook, ink: QColor) -> None:
        colors, side = shades.grid_theme(), face.width()
        on_cursor = look.light == Light.CURSOR
        if look.is_wrong:
            color = theme.LIGHT.danger if on_cursor else colors.danger
            if colors.name == "dark" and not on_cursor:
                color = "#ffc2bb"
            painter.setPen(QPen(QColor(color), max(side / 20, 1.5)))
            inner = face.adjusted(side * 0.12, side * 0.12, -side * 0.12, -side * 0.12)
            painter.drawLine(inner.bottomLeft(), inner.topRight())
        if look.is_revealed:
            corner, size = face.topRight() + QPointF(-1, 1), side * 0.26
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink if on_cursor or colors.is_dark else QColor(colors.accent))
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
        weight = QFont.Weight.Light if look.is_pencilled else QFont.Weight.Medium
        share = 0.74 if side < _LABELED else 0.6 if side < 34 else 0.54
        share = (0.34 if self.is_syllabic else share) * (0.85 if look.is_pencilled else 1)
        font = pixel_font(side * share, weight)
        font.setItalic(look.is_pencilled)
        half = (len(text) + 1) // 2
        lines = [text[:half], text[half:]] if len(text) > 5 else [text]
        widest = max(map(QFontMetricsF(font).horizontalAdvance, lines))
        scale = min(
            side * 0.86 / max(widest, 1), side * 0.74 / len(lines) ** 1.25 / font.pixelSize(), 1
        )
        font.setPixelSize(max(int(font.pixelSize() * scale), 1))
        metrics = QFontMetricsF(font)
        painter.setFont(font)
        is_faint = look.is_pencilled and not look.cell.shade
        painter.setPen(
            theme.blend(paper, ink, 0.86 if shades.grid_theme().is_dark else 0.7)
            if is_faint
            else ink
        )
        level = 0.55 if self.is_syllabic else 0.6 if side < 44 else 0.56
        middle = face.top() + side * (level if self.has_labels and side >= _LABELED else 0.52)
        for number, line in enumerate(lines):
            drop = (number - (len(lines) - 1) / 2) * font.pixelSize() + metrics.capHeight() / 2
            left = face.center().x() - metrics.horizontalAdvance(line) / 2
            painter.drawText(QPointF(left, middle + drop), line)
