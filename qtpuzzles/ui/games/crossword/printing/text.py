"""Text set for paper and poured into columns. Every length is in points."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from qtpuzzles.games.crossword.formats.text import Styles

# All text is shaped at one large size and scaled, so that no screen's resolution rounds it.
_EM = 100
_FAMILIES = ["Inter", "Helvetica Neue", "Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"]


def _font(*, bold: bool) -> QFont:
    font = QFont(_FAMILIES)
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(_font(bold=bold)).horizontalAdvance(text) * size / _EM


def draw_text(
    painter: QPainter, x: float, baseline: float, text: str, size: float, *, bold: bool = False
) -> None:
    painter.save()
    painter.translate(x, baseline)
    painter.scale(size / _EM, size / _EM)
    painter.setFont(_font(bold=bold))
    painter.drawText(QPointF(), text)
    painter.restore()


def _format_range(text: str, start: int, end: int, style: str) -> QTextLayout.FormatRange:
    look = QTextCharFormat()
    if style == "i":
        look.setFontItalic(True)
    elif style == "b":
        look.setFontWeight(QFont.Weight.Bold)
    elif style == "u":
        look.setFontUnderline(True)
    elif style == "s":
        look.setFontStrikeOut(True)
    elif style == "sub":
        look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSubScript)
    elif style == "sup":
        look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
    span = QTextLayout.FormatRange()
    # Qt counts in UTF-16 units.
    span.start = len(text[:start].encode("utf-16-le")) // 2
    span.length = len(text[start:end].encode("utf-16-le")) // 2
    span.format = look
    return span


class Paragraph:
    """Wrapped plain text, with perhaps a bold label hanging in its indent."""

    def __init__(
        self,
        text: str,
        size: float,
        width: float,
        styles: Styles = (),
        *,
        label: str = "",
        indent: float = 0,
        is_heading: bool = False,
        breaks_anywhere: bool = False,
    ) -> None:
        self.size, self.width, self.is_heading = size, width, is_heading
        self._label, self._indent = label, indent
        self._layout = QTextLayout(text.replace("\n", "\u2028"), _font(bold=is_heading))
        self._layout.setFormats([_format_range(text, *span) for span in styles])
        option = QTextOption()
        option.setUseDesignMetrics(True)
        modes = QTextOption.WrapMode
        option.setWrapMode(
            modes.WrapAnywhere if breaks_anywhere else modes.WrapAtWordBoundaryOrAnywhere
        )
        self._layout.setTextOption(option)
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth((width - indent) * _EM / size)
        self._layout.endLayout()
        self.lines = range(self._layout.lineCount())
        # Small type means a crowded page, which cannot spare as much air.
        self.line_height = size * (1.22 if size >= 9 else 1.12)
        self.space_after = size * (0.65 if is_heading else 0.32 if size >= 9 else 0.22)
        self.height = len(self.lines) * self.line_height

    def draw(self, painter: QPainter, x: float, top: float, lines: range | None = None) -> None:
        lines = self.lines if lines is None else lines
        baseline = top + self.size * 0.95
        if self._label and lines.start == 0:
            right = x + self._indent - self.size * 0.55
            left = right - text_width(self._label, self.size, bold=True)
            draw_text(painter, left, baseline, self._label, self.size, bold=True)
        painter.save()
        painter.translate(x + self._indent, baseline)
        painter.scale(self.size / _EM, self.size / _EM)
        for row, number in enumerate(lines):
            line = self._layout.lineAt(number)
            line.draw(painter, QPointF(0, row * self.line_height * _EM / self.size - line.ascent()))
        painter.restore()


class Column(NamedTuple):
    page: int
    area: QRectF


class Placed(NamedTuple):
    paragraph: Paragraph
    lines: range
    page: int
    x: float
    top: float

    @property
    def bottom(self) -> float:
        return self.top + len(self.lines) * self.paragraph.line_height


def pour(paragraphs: Sequence[Paragraph], columns: Iterable[Column]) -> list[Placed] | None:
    """None if the columns run out. Only a long paragraph is split, and no heading is stranded."""
    remaining: Iterator[Column] = iter(columns)
    column = Column(0, QRectF())
    placed = []
    top = 0.0
    for index, paragraph in enumerate(paragraphs):
        lines = paragraph.lines
        together = _unbroken_height(paragraph)
        if paragraph.is_heading:
            top += paragraph.size * 0.9
            together += sum(p.size + _unbroken_height(p) for p in paragraphs[index + 1 : index + 2])
        while lines:
            while top + together > column.area.bottom():
                if (following := next(remaining, None)) is None:
                    return None
                column, top = following, following.area.top()
            fitting = max(1, int((column.area.bottom() - top) / paragraph.line_height + 1e-6))
            placed.append(Placed(paragraph, lines[:fitting], column.page, column.area.x(), top))
            lines, top, together = lines[fitting:], placed[-1].bottom, paragraph.line_height
        top += paragraph.space_after
    return placed


def _unbroken_height(paragraph: Paragraph) -> float:
    return paragraph.height if len(paragraph.lines) <= 10 else 2 * paragraph.line_height
