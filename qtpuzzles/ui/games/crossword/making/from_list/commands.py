"""The actions of a list, with their keys."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.kit.widgets import Keys, action, key_text


class ListCommands(QObject):
    def __init__(self, pane: QWidget) -> None:
        super().__init__(pane)
        self._pane = pane
        self.paste = self._made(
            "paste", self.tr("Paste a list"), QKeySequence.StandardKey.Paste, "copy"
        )
        self.open = self._made("open", self.tr("Open a list…"), "Ctrl+I", "folder")
        self.problem = self._made("problem", self.tr("Go to the next row to fix"), "F3")
        self.clues = self._made("clues", self.tr("Choose a built-in clue…"), "F4")
        self.aside = self._made("aside", self.tr("Leave out, or use as a word"), "Ctrl+U")
        self.remove = self._made("remove", self.tr("Delete the row"), "Ctrl+Shift+K")
        self.shuffle = self._made("shuffle", self.tr("Shuffle"), "F7", "shuffle")
        #: A verb: to move a word of the grid.
        self.move = self._made("move", self.tr("Move"), "F8", "move")
        #: A verb: to keep a word of the grid where it is.
        self.pin = self._made("pin", self.tr("Pin"), "F9", "pin")
        self.pin.setCheckable(True)

    @property
    def of_rows(self) -> list[QAction]:
        return [self.clues, self.aside, self.remove]

    @property
    def of_grid(self) -> list[QAction]:
        return [self.shuffle, self.move, self.pin]

    def menu(self) -> list[QAction | None]:
        return [self.paste, self.open, None, self.problem, *self.of_rows, None, *self.of_grid]

    def _made(self, name: str, text: str, keys: Keys, icon: str = "") -> QAction:
        made = action(self._pane, text, lambda: None, keys, icon=icon)
        made.setObjectName(f"make.list.{name}")
        made.setToolTip(f"{text} ({key_text(keys)})")
        self._pane.addAction(made)
        return made
