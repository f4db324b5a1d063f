"""A crossword as one PNG or SVG picture, and any page as an image."""

import re
from math import ceil, sqrt
from xml.sax.saxutils import escape

from PySide6.QtCore import QBuffer, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from qtpuzzles.games.crossword.formats.text import printable
from qtpuzzles.ui.games.crossword.printing.pages import Page, compose_picture, draw_page
from qtpuzzles.ui.games.crossword.printing.printout import Printout, title

_PIXELS_PER_POINT = 200 / 72
_MOST_PIXELS, _LONGEST_SIDE = 30_000_000, 30_000
_METERS_PER_POINT = 0.0254 / 72


def page_image(page: Page, size: QSizeF, scale: float) -> QImage:
    width, height = (max(1, ceil(side * scale)) for side in (size.width(), size.height()))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        draw_page(painter, page)
    return image


def png(printout: Printout) -> bytes:
    size, page = compose_picture(printout)
    area, longest = size.width() * size.height(), max(size.width(), size.height())
    scale = min(_PIXELS_PER_POINT, sqrt(_MOST_PIXELS / area), _LONGEST_SIDE / longest)
    image = page_image(page, size, scale)
    # A word processor then places it at its size on paper.
    image.setDotsPerMeterX(round(scale / _METERS_PER_POINT))
    image.setDotsPerMeterY(round(scale / _METERS_PER_POINT))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def svg(printout: Printout) -> bytes:
    size, page = compose_picture(printout)
    box, buffer, generator = QRectF(0, 0, size.width(), size.height()), QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(72)
    generator.setSize(size.toSize())
    generator.setViewBox(box)
    with QPainter(generator) as painter:
        painter.fillRect(box, Qt.GlobalColor.white)
        draw_page(painter, page)
    return _tidied(bytes(buffer.data().data()).decode(), title(printout.puzzle)).encode()


def _tidied(drawing: str, name: str) -> str:
    """Qt names one font, which the reader may lack, and opens a group for every change of state."""
    drawing = re.sub(r"<g [^<>]*>\s*</g>\s*", "", drawing)
    drawing = re.sub(r'(<[^<>]*? font-family="[^"]*)"', r'\1, Arial, sans-serif"', drawing)
    drawing = re.sub(r"<(title|desc)>[^<>]*</\1>\s*", "", drawing)
    return printable(drawing.replace("<defs>", f"<title>{escape(name)}</title>\n<defs>", 1))
