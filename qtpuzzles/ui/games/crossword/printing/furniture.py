"""What stands above and below the grid and its clues. Each part is a band across the page."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from qtpuzzles.ui.games.crossword.printing.grid import pen
from qtpuzzles.ui.games.crossword.printing.printout import word_bank_title
from qtpuzzles.ui.games.crossword.printing.text import Paragraph, draw_text, text_width


class Band(NamedTuple):
    height: float
    draw: Callable[[QPainter, float, float], None]
    """At a left edge and a top."""


def text_band(paragraph: Paragraph, space_after: float) -> Band:
    return Band(paragraph.height + space_after, paragraph.draw)


def name_line(width: float, size: float) -> Band:
    #: This and the next stand before a line for a pupil to write on.
    name = QCoreApplication.translate("Printout", "Name:")
    date = QCoreApplication.translate("Printout", "Date:")

    def draw(painter: QPainter, x: float, top: float) -> None:
        baseline = top + size * 1.5
        for text, start, end in ((name, 0, 0.64), (date, 0.67, 1)):
            left = x + start * width
            draw_text(painter, left, baseline, text, size)
            left += text_width(text, size) + size * 0.4
            painter.drawLine(QLineF(left, baseline + 1.5, x + end * width, baseline + 1.5))

    return Band(size * 1.5 + 16, draw)


def heading(text: str, tag: str, width: float, size: float) -> Band:
    """The title, and at its right a tag in a frame, such as the version."""
    small = max(9.5, size * 0.62)
    tag_width = text_width(tag, small, bold=True) + small * 1.4 if tag else 0
    room = width - tag_width - (10 if tag else 0)
    name = Paragraph(text, size if len(text) < 55 else size * 0.72, room, is_heading=True)

    def draw(painter: QPainter, x: float, top: float) -> None:
        name.draw(painter, x, top)
        if tag:
            box = QRectF(x + width - tag_width, top + 1, tag_width, small * 1.7)
            painter.drawRoundedRect(box, 4, 4)
            draw_text(painter, box.x() + small * 0.7, box.y() + small * 1.2, tag, small, bold=True)

    return Band(name.height + 2, draw)


def word_bank(words: Sequence[str], width: float, size: float) -> Band:
    """A frame with the words in columns, to be read downward and crossed off."""
    padding, gap, line = size, size * 1.2, size * 1.5
    inner = width - 2 * padding
    widths = [text_width(word, size) for word in words]

    def column_widths(rows: int) -> list[float]:
        return [min(max(widths[at : at + rows]), inner) for at in range(0, len(words), rows)]

    def fits(rows: int) -> bool:
        columns = column_widths(rows)
        return sum(columns) + gap * (len(columns) - 1) <= inner

    rows = next(filter(fits, range(ceil(len(words) / 7), len(words) + 1)))
    columns = column_widths(rows)
    spare = (inner - sum(columns)) / max(len(columns) - 0.5, 1)
    caption, first = word_bank_title(), size * 2.35
    height = first + (rows - 1) * line + size * 0.95

    def draw(painter: QPainter, x: float, top: float) -> None:
        painter.drawRoundedRect(QRectF(x, top + size * 0.6, width, height - size * 0.6), 6, 6)
        left, length = x + padding, text_width(caption, size, bold=True)
        painter.fillRect(QRectF(left - 4, top, length + 8, size * 1.2), Qt.GlobalColor.white)
        draw_text(painter, left, top + size * 0.95, caption, size, bold=True)
        for index, word in enumerate(words):
            column, row = divmod(index, rows)
            start = left + sum(columns[:column]) + spare * column
            fitted = size * inner / max(inner, widths[index])
            draw_text(painter, start, top + first + row * line, word, fitted)

    return Band(height, draw)


def credits(sources: str, links: str, width: float) -> Band:
    """The links stand on their heads, as in a newspaper, since they often spell an answer."""
    credit = Paragraph(sources, 8, width)
    addresses = Paragraph(links, 6.5, width, breaks_anywhere=True)
    height = credit.height + addresses.height + 6

    def draw(painter: QPainter, x: float, top: float) -> None:
        painter.save()
        painter.setPen(pen(0.3))
        painter.drawLine(QLineF(x, top, x + width, top))
        credit.draw(painter, x, top + 4)
        painter.translate(x + width, top + height)
        painter.rotate(180)
        addresses.draw(painter, 0, 0)
        painter.restore()

    return Band(height, draw)
