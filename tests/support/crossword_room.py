"""Opening a given crossword in the real window, and reading what the window shows."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from qtpuzzles.core.game import Deal
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.games.crossword import GAME


def sit(app, puzzle):
    session = Session(GAME, new_play(GAME, Deal(GAME.id, puzzle.to_json())), app.shell.store)
    session.save()
    app.window.table.open(session.play.id)
    app.settle()
    return app.page


def shown(app):
    """The grid's rows between slashes, with _ for an empty cell; syllables between dashes."""
    model, joint = app.page.model, "-" if app.page.is_syllabic else ""
    texts = [look.text or ("_" if look.cell.kind == "white" else "#") for look in model.looks]
    starts = range(0, len(texts), model.columns)
    return "/".join(joint.join(texts[start : start + model.columns]) for start in starts)


def where(app):
    """The cell with the grid's focus, and the entry in hand, as in (0, "1A")."""
    entry = app.page.entries[app.page.place.entry]
    return app.page.grid.cell, entry.label + entry.direction[0]


def cell_name(app, cell):
    return app.page.model.index_of(cell).data(Qt.ItemDataRole.AccessibleTextRole)


def click(app, view, index):
    spot = view.visualRect(index).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()


def click_cell(app, cell):
    click(app, app.page.grid, app.page.model.index_of(cell))


def menu_action(app, text):
    actions = [each for each in app.page.menu_actions() if each]
    actions += [inner for each in actions if each.menu() for inner in each.menu().actions()]
    return next(each for each in actions if each.text() == text)


def choose(app, text):
    menu_action(app, text).trigger()
    app.settle()


def answer_dialog(app, text):
    app.dialog.findChild(QLineEdit).clear()
    app.type(text)
    app.press("Return")
