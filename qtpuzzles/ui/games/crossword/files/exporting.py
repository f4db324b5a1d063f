"""Every kind of file that a crossword can be saved as."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QGuiApplication

from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, Progress, Written
from qtpuzzles.games.crossword.formats.writing import WRITERS
from qtpuzzles.ui.games.crossword.printing import pictures
from qtpuzzles.ui.games.crossword.printing.paper import pdf, regional_paper
from qtpuzzles.ui.games.crossword.printing.printout import Printout
from qtpuzzles.ui.games.crossword.web.page import html
from qtpuzzles.ui.kit.translation import Translation

_DRAWERS = {".html": html, ".png": pictures.png, ".svg": pictures.svg}


def export(
    suffix: str, printout: Printout, paper: str | None = None, progress: Progress = UNTOUCHED
) -> Written:
    """Safe off the GUI thread. The paper is a PDF's, and the progress a puzzle file's."""
    if suffix in WRITERS:
        return WRITERS[suffix](printout.puzzle, progress)
    if suffix == ".pdf":
        return Written(pdf(printout, paper or regional_paper()))
    return Written(_DRAWERS[suffix](printout))


@contextmanager
def without_window(language: str) -> Iterator[None]:
    """Fonts and translations, for the command line."""
    # Windows and macOS need no display, and only their own platforms find their fonts.
    offscreen = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    app = QGuiApplication.instance() or QGuiApplication(["qtpuzzles", *offscreen])
    translation = Translation(app)
    translation.apply(language)
    try:
        yield
    finally:
        translation.remove()
