"""What the two sections of Preferences share."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from qtpuzzles.ui.games.crossword.online.settings import OnlineSettings
from qtpuzzles.ui.kit.widgets import TextBox, check_box, set_role


def switch(
    title: str, source: str, online: OnlineSettings, details: QWidget | None = None
) -> QCheckBox:
    """Turns a source on, and shows its details only then."""
    box = check_box(title, online.is_on(source), partial(online.turn, source))
    if details:
        box.toggled.connect(details.setVisible)
        if not box.isChecked():
            details.hide()
    return box


def address_box(address: str, example: str) -> QLineEdit:
    box = TextBox(address)
    box.setPlaceholderText(example)
    box.setCursorPosition(0)
    return box


def show_message(line: QLabel, text: str, role: str) -> None:
    line.setText(text)
    set_role(line, role)
    line.setVisible(bool(text))
