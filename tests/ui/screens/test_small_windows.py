"""Small windows and large text: nothing is clipped, and no board pays for it."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from qtpuzzles.ui.kit.board_view import BoardView
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.widgets import column, label
from qtpuzzles.ui.shell.window import Window
from tests.support.clipping import clipped
from tests.support.dailies import begin_daily
from tests.support.example import EXAMPLE
from tests.support.screens import PARTS, screens

SMALLEST, USUAL = (640, 360), (1100, 720)
LONG = "Far too many words for so little room"


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("language", ["en", "es", "pt"])
@pytest.mark.parametrize("part", [part for part in PARTS if part != EXAMPLE])
def test_no_text_is_clipped(launch, part, language, text_size):
    app, faults = launch(language=language, size=SMALLEST, text_size=text_size), []
    for screen in screens(app, part):
        # A dialog keeps the size that it opened with.
        for size in [USUAL, SMALLEST] if text_size > 100 and not app.dialog else [SMALLEST]:
            app.window.resize(*size)
            # Each level of nested layouts takes a turn of the event loop.
            for _ in range(3):
                app.settle()
            top = app.dialog or app.window
            assert top.width() <= size[0] and top.height() <= size[1], screen
            faults += [f"{screen} at {size}: {fault}" for fault in clipped(top)]
    assert not faults, "\n".join(faults)


class Painted(QWidget):
    def paintEvent(self, _):
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, LONG)


@pytest.mark.parametrize(
    ("make", "place", "fault"),
    [
        (lambda: QLabel(LONG), (0, 0, 60, 40), "needs a width"),
        (lambda: QPushButton(LONG), (0, 0, 60, 40), "needs a width"),
        (lambda: label(LONG), (0, 0, 120, 20), "needs a height"),
        (lambda: QLabel(LONG), (0, 190, 800, 40), "is cut off"),
        (lambda: Scroller(column(QLabel(LONG))), (0, 0, 100, 100), "scrolls sideways"),
        (Painted, (0, 0, 60, 40), "overflows"),
    ],
)
def test_the_check_finds_each_kind_of_clipping(qtbot, make, place, fault):
    top, widget = QWidget(), make()
    qtbot.addWidget(top)
    widget.setParent(top)
    top.resize(900, 200)
    widget.setGeometry(*place)
    top.show()
    QApplication.processEvents()
    assert fault in " ".join(clipped(top))
    widget.setGeometry(top.rect())
    QApplication.processEvents()
    assert clipped(top) == []


def cell_sides(launch, text_size):
    app, sides = launch(text_size=text_size), {}
    app.shell.introductions = False
    for daily in ("word", "duet", "quartet", "mini", "crossword"):
        app.window.current.open(begin_daily(app.shell.store, daily).play.id)
        for size in (SMALLEST, (800, 600), USUAL, (1366, 700), (600, 900), (1920, 1080)):
            app.window.resize(*size)
            app.settle()
            sides[daily, size] = app.page.findChild(BoardView).side
    app.quit()
    return sides


def test_larger_text_never_shrinks_a_board(launch):
    usual = cell_sides(launch, 100)
    assert usual["quartet", SMALLEST] >= 22 and usual["quartet", USUAL] >= 44
    for text_size in (125, 150, 200):
        larger = cell_sides(launch, text_size)
        shrunk = {key: (usual[key], side) for key, side in larger.items() if side < usual[key]}
        assert not shrunk, f"{text_size}: {shrunk}"


def test_folded_menus_answer_to_keys_and_to_their_button(launch):
    app = launch(size=SMALLEST, text_size=200)
    bar, fold = app.window.menuBar(), app.window.title_bar.fold
    assert app.window.shown.height() >= 0.85 * app.window.height()
    app.press("Ctrl+K")
    assert app.window.screen_name == "calendar"
    app.press("Alt+G")
    assert QApplication.activePopupWidget() is bar.actions()[0].menu()
    app.press("Esc")
    assert bar.hasFocus() and bar.height() > 0
    app.press("Esc")
    assert bar.height() == 0
    QTest.mouseClick(fold.button, Qt.MouseButton.LeftButton)
    assert QApplication.activePopupWidget().actions() == bar.actions()
    app.press("Esc")


def test_a_first_window_fits_a_small_laptop_at_double_scale(app, monkeypatch):
    under_a_task_bar = QSize(1366, 768 - 80) / 2
    monkeypatch.setattr(QScreen, "availableSize", lambda _: under_a_task_bar)
    window = Window(app.shell)
    size = window.size().expandedTo(window.minimumSize())
    app.shell.window = app.window
    window.deleteLater()
    assert size.width() <= 683 and size.height() <= under_a_task_bar.height() - 30
