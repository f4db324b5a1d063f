"""A printout on a paged device: a printer, or a PDF."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from qtpuzzles import __version__
from qtpuzzles.core.game import Refusal
from qtpuzzles.ui.games.crossword.printing.pages import compose, draw_page, parts, printable_area
from qtpuzzles.ui.games.crossword.printing.printout import Printout, title

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_REGIONS = frozenset("US CA MX CL CO CR DO GT NI PA PH PR SV VE".split())  # noqa: SIM905


def regional_paper() -> str:
    return "letter" if QLocale.system().name()[-2:] in _LETTER_REGIONS else "a4"


def page_layout(paper: str) -> QPageLayout:
    return QPageLayout(QPageSize(PAPERS[paper]), QPageLayout.Orientation.Portrait, QMarginsF())


def paint(
    device: QPagedPaintDevice, printout: Printout, chosen: Callable[[int], Sequence[int]] = range
) -> None:
    """Safe off the GUI thread. Given the number of pages, ``chosen`` lists which, from 0."""
    area = printable_area(device.pageLayout())
    pages = [page for part in parts(printout) for page in compose(part, area)]
    order = chosen(len(pages))
    if not order:
        raise Refusal("no-such-pages", last=len(pages))
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("printer-failed")
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for place, index in enumerate(order):
            if place and not device.newPage():
                raise Refusal("printer-failed")
            draw_page(painter, pages[index])
    finally:
        painter.end()


def pdf(printout: Printout, paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(page_layout(paper))
    writer.setTitle(title(printout.puzzle))
    writer.setCreator(f"qtpuzzles {__version__}")
    paint(writer, printout)
    return bytes(buffer.data().data())
