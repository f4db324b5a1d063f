"""The actions of a list, with their keys."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.crossword.shortcuts import ListKeys
from qtpuzzles.ui.kit.shortcuts import Command
from qtpuzzles.ui.kit.widgets import action


class ListCommands(QObject):
    def __init__(self, pane: QWidget) -> None:
        super().__init__(pane)
        self._pane = pane
        self.paste = self._made(ListKeys.PASTE, "copy")
        self.open = self._made(ListKeys.OPEN, "folder")
        self.problem = self._made(ListKeys.PROBLEM)
        self.clues = self._made(ListKeys.CLUES)
        self.aside = self._made(ListKeys.ASIDE)
        self.remove = self._made(ListKeys.REMOVE)
        self.shuffle = self._made(ListKeys.SHUFFLE, "shuffle")
        self.move = self._made(ListKeys.MOVE, "move")
        self.pin = self._made(ListKeys.PIN, "pin")
        self.pin.setCheckable(True)

    @property
    def of_rows(self) -> list[QAction]:
        return [self.clues, self.aside, self.remove]

    @property
    def of_grid(self) -> list[QAction]:
        return [self.shuffle, self.move, self.pin]

    def menu(self) -> list[QAction | None]:
        return [self.paste, self.open, None, self.problem, *self.of_rows, None, *self.of_grid]

    def _made(self, command: Command, icon: str = "") -> QAction:
        made = action(self._pane, command, lambda: None, icon=icon)
        self._pane.addAction(made)
        return made
