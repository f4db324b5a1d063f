"""Opening a given crossword in the real window, and reading what the window shows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit


def sit(app, puzzle):
    return app.open_puzzle("crossword", puzzle.to_json())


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


def click_cell(app, cell):
    app.click(app.page.grid, app.page.model.index_of(cell))


def answer_dialog(app, text):
    app.dialog.findChild(QLineEdit).clear()
    app.type(text)
    app.press("Return")
