"""A walk through the built app, so that whatever loads late or by name is used once.

Each stop is a generator. It yields the name of a picture to take once the window is at rest.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from qtpuzzles import games
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.crossword.files.choices import FORMATS
from qtpuzzles.ui.screens import SCREENS
from qtpuzzles.ui.shell.window import Window

Stop = Iterator[str]

# From samples.py.
TITLE, CLUE, WORDS = "Mañana", "Striped cat", 4
IS_WHOLE: dict[str, Callable[[bytes], object]] = {
    # With no font, Qt still writes a PDF, of a grid without clues.
    ".pdf": lambda data: data.startswith(b"%PDF") and b"/FontFile" in data,
    ".html": lambda data: CLUE.encode() in data and b"addEventListener" in data,
    ".png": lambda data: not QImage.fromData(data).isNull(),
    ".svg": lambda data: ElementTree.fromstring(data).tag.endswith("svg"),
    ".ipuz": lambda data: len(read_bytes(data).puzzle.entries) == WORDS,
    ".puz": lambda data: len(read_bytes(data).puzzle.entries) == WORDS,
}


def screens(window: Window, _: Path) -> Stop:
    for entry in SCREENS:
        window.go_to(entry.name)
        yield entry.name
        assert window.screen_name == entry.name, f"{entry.name} did not open"
    for name, show in (("guide", window.show_guide), ("about", window.show_about)):
        show()
        yield name
        QApplication.activeModalWidget().close()


def dailies(window: Window, _: Path) -> Stop:
    for language in LANGUAGES:
        for puzzle in window.shell.todays_dailies(language):
            name = f"{puzzle.daily.id}-{language}"
            window.start_daily(puzzle)
            yield name
            if introduction := QApplication.activeModalWidget():
                introduction.close()
                yield name
            opened = window.page and games.daily_of(window.page.session.play)
            assert opened == puzzle, f"{name} did not open"


def library(window: Window, folder: Path) -> Stop:
    window.files.open_puzzles([folder / "sample.jpz"], only_add=True)
    yield "library-with-a-jpz"
    assert TITLE in [line.title for line in window.shown.model.lines], "the .jpz is not listed"
    window.files.open_puzzle(folder / "sample.jpz")
    yield "jpz"
    assert window.page and window.page.session.play.title == TITLE, "the .jpz did not open"


def make_from_a_grid(window: Window, _: Path) -> Stop:
    window.go_to("make", {"kind": "grid"})
    pane = window.shown.pane
    pane.edited.emit(Design.blank(3, 3, "en"), "")
    pane.filler.fill()
    yield "from-a-grid"
    assert pane.design.marks.isalpha(), "autofill left empty cells"


def make_from_a_list(window: Window, folder: Path) -> Stop:
    window.go_to("make", {"kind": "list"})
    workshop = window.shown
    workshop.pane.intake.open(folder / "sample.xlsx")
    while workshop.pane.intake.waiting or workshop.pane.follower.is_busy:
        yield "from-a-list"
    assert len(workshop.pane.review.places) == WORDS, "the .xlsx gave no grid"
    # The system's own file dialog cannot be answered from here.
    dialogs.choose_file = lambda _parent, _title, _kinds, chosen, _name: chosen(folder / "made")
    for suffix in FORMATS:
        workshop.export.trigger()
        dialog = QApplication.activeModalWidget()
        dialog.choices.format.set_value(suffix)
        yield f"export-{suffix[1:]}"
        dialog.accept()
        yield ""
        assert IS_WHOLE[suffix]((folder / f"made{suffix}").read_bytes()), f"{suffix} is not whole"


def walk(window: Window, folder: Path, faults: list[str]) -> Iterator[None]:
    """Takes a step whenever it is advanced. The folder has the samples, and gets the pictures."""
    for stop in (screens, dailies, library, make_from_a_grid, make_from_a_list):
        try:
            for picture in stop(window, folder):
                yield
                if picture:
                    shown = QApplication.activeModalWidget() or window
                    shown.grab().save(str(folder / f"{picture}.png"))
        except Exception as error:
            faults.append(f"{stop.__name__}: {type(error).__name__}: {error}")
