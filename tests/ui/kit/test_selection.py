"""As on a Mac whose Qt crashes on reading a selection."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView

from qtpuzzles.ui.games.crossword.library.rows import LibraryList
from qtpuzzles.ui.kit import quirks
from qtpuzzles.ui.kit.choices import Dropdown
from tests.support import library, make_window
from tests.support.screens import screens


@pytest.fixture(autouse=True)
def hidden(monkeypatch):
    monkeypatch.setattr(quirks, "HIDES_SELECTION", True)


def exposed(top):
    """The views that would give macOS a selected cell."""
    views = top.findChildren(QAbstractItemView)
    tables = ((view, QAccessible.queryAccessibleInterface(view)) for view in views)
    return [
        type(view).__name__
        for view, table in tables
        if table.selectionInterface() and table.selectionInterface().selectedItemCount()
    ]


@pytest.mark.parametrize("part", ["shell", "words"])
def test_no_screen_exposes_a_selection(app, part):
    assert [(name, found) for name in screens(app, part) if (found := exposed(app.window))] == []


@pytest.mark.parametrize("is_hidden", [True, False])
def test_makes_table_selects_as_usual(app, monkeypatch, is_hidden):
    monkeypatch.setattr(quirks, "HIDES_SELECTION", is_hidden)
    make_window.open_list(app, make_window.ANIMALS)
    table = make_window.pane(app).table
    table.setFocus()
    table.go_to(0, 0)
    app.press("Shift+Down")
    assert table.chosen_cells() == {(0, 0), (1, 0)}
    assert ("ListTable" in exposed(app.window)) != is_hidden


def test_the_library_selects_and_shows_several(app, qtbot):
    for title in "ABC":
        library.make(app.shell.store, title)
    app.press("Ctrl+B")
    app.wait_for_workers()
    screen = app.window.findChild(LibraryList).parent()
    while not hasattr(screen, "chosen"):
        screen = screen.parent()
    view = screen.list
    view.setFocus()
    app.press("Shift+End")
    assert len(screen.chosen()) == 3 and exposed(app.window) == []
    box = view.visualRect(view.model().index(0))
    before = view.viewport().grab(box).toImage()
    qtbot.mouseClick(view.viewport(), Qt.LeftButton, Qt.ControlModifier, box.center())
    assert screen.chosen() == screen.model.lines[1:]
    app.press("Ctrl+End")
    assert view.viewport().grab(box).toImage() != before


def test_a_dropdown_still_chooses(qtbot):
    box = Dropdown({1: "One", 2: "Two"})
    qtbot.addWidget(box)
    box.show()
    box.showPopup()
    qtbot.keyClick(box.view(), Qt.Key_Down)
    assert exposed(box) == []
    qtbot.keyClick(box.view(), Qt.Key_Return)
    assert box.value == 2
