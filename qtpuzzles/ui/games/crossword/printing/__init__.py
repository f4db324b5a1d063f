"""A crossword on paper or in a PDF. ``paint`` draws it on any paged device."""

import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QGuiApplication, QPageSize, QPdfWriter

from qtpuzzles import __version__
from qtpuzzles.core.files import write_whole
from qtpuzzles.ui.games.crossword.printing.pages import Printout, paint, title, untitled
from qtpuzzles.ui.kit.translation import Translation

__all__ = [
    "PAPERS",
    "Printout",
    "paint",
    "regional_paper",
    "save_pdf",
    "save_pdf_without_window",
    "title",
    "untitled",
]

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_REGIONS = {
    "US",
    "CA",
    "MX",
    "CL",
    "CO",
    "CR",
    "DO",
    "GT",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "VE",
}


def regional_paper() -> str:
    return "letter" if QLocale.system().name()[-2:] in _LETTER_REGIONS else "a4"


def save_pdf(path: Path, printout: Printout, paper: str) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title(printout.puzzle))
    writer.setCreator(f"qtpuzzles {__version__}")
    paint(writer, printout)
    write_whole(path, bytes(buffer.data().data()))


def save_pdf_without_window(
    path: Path, printout: Printout, paper: str | None, language: str | None
) -> None:
    # Windows and macOS need no display, and only their own platforms find their fonts.
    offscreen = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    app = QGuiApplication.instance() or QGuiApplication(["qtpuzzles", *offscreen])
    translation = Translation(app)
    # The headings belong with the clues, so they follow the puzzle's language.
    translation.apply(language or printout.puzzle.language)
    try:
        save_pdf(path, printout, paper or regional_paper())
    finally:
        translation.remove()
