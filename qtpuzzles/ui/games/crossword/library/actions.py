"""The Library screen's commands, with their keys and menus."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword import GAME
from qtpuzzles.games.crossword.library.listing import UNSTARTED, Line
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.library import keeper_of
from qtpuzzles.ui.games.crossword.shortcuts import LibraryKeys
from qtpuzzles.ui.kit.shortcuts import Command
from qtpuzzles.ui.kit.widgets import action


class Chooser(Protocol):
    """What the commands ask of the screen."""

    def chosen(self) -> list[Line]: ...
    def begin_search(self) -> None: ...
    def open_next(self) -> None: ...


class Actions(QObject):
    def __init__(self, screen: QWidget, puzzles: QWidget, chooser: Chooser, shell: Shell) -> None:
        super().__init__(screen)
        self._screen, self._chooser, self._shell = screen, chooser, shell
        self._keeper = keeper_of(shell)
        self._commands = commands = self._keeper.commands
        self.open = self._make(LibraryKeys.OPEN, lambda: self._on_first(commands.open))
        self.again = self._make(
            LibraryKeys.START_AGAIN, lambda: self._on_first(commands.start_again)
        )
        self.edit = self._make(LibraryKeys.EDIT, lambda: self._on_first(commands.edit))
        self.delete = self._make(LibraryKeys.DELETE, self._delete, on=puzzles)
        self.undo = self._make(LibraryKeys.UNDO, commands.undo)
        self.undo.setText(self.tr("Undo delete"))
        self.find = self._make(LibraryKeys.SEARCH, chooser.begin_search)
        self.next = self._make(LibraryKeys.NEXT_UNSOLVED, chooser.open_next)
        self.add_files = self._make(LibraryKeys.ADD_FILES, self._choose_files)
        self.add_folder = self._make(LibraryKeys.ADD_FOLDER, self._choose_folder)
        self.watch = self._make(LibraryKeys.WATCH, self._choose_watched)
        self.unwatch = self._make("", lambda: self._keeper.folder.watch(None))

    def _make(
        self, what: Command | str, run: Callable[[], object], on: QWidget | None = None
    ) -> QAction:
        made = action(self._screen, what, run)
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        (on or self._screen).addAction(made)
        return made

    def follow_choice(self) -> None:
        chosen = self._chooser.chosen()
        one = chosen[0] if len(chosen) == 1 else None
        self.open.setEnabled(one is not None)
        self.again.setEnabled(bool(one and one.is_playable and one.status != UNSTARTED))
        self.edit.setEnabled(bool(one and one.is_made))
        self.delete.setEnabled(bool(chosen))
        self.undo.setEnabled(bool(self._commands.deleted))

    def offer_for_puzzle(self, at: QPoint) -> None:
        self._pop_up(at, self.open, self.again, self.edit, None, self.delete, self.undo)

    def offer_adding(self, at: QPoint) -> None:
        folder = self._keeper.folder.path
        name = plain_line(folder.name or str(folder)).replace("&", "&&") if folder else ""
        self.unwatch.setText(self.tr("Stop watching {folder}").format(folder=name))
        self.unwatch.setVisible(folder is not None)
        self._pop_up(at, self.add_files, self.add_folder, None, self.watch, self.unwatch)

    def _pop_up(self, at: QPoint, *entries: QAction | None) -> None:
        menu = QMenu(self._screen)
        for entry in entries:
            menu.addAction(entry or menu.addSeparator())
        if first := next((each for each in entries if each and each.isEnabled()), None):
            menu.setActiveAction(first)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(at)

    def _on_first(self, command: Callable[[str], None]) -> None:
        for line in self._chooser.chosen()[:1]:
            command(line.id)

    def _delete(self) -> None:
        self._commands.delete([line.id for line in self._chooser.chosen()])

    def _choose_files(self) -> None:
        kinds = {self.tr("Crosswords"): GAME.file_types}
        title = self.tr("Add to the Library")
        dialogs.choose_puzzles(self._screen, title, kinds, self._shell.settings, self._keeper.add)

    def _choose_folder(self) -> None:
        self._ask_for_folder(self.tr("Add to the Library"), lambda path: self._keeper.add([path]))

    def _choose_watched(self) -> None:
        self._ask_for_folder(self.tr("Watch a folder for new puzzles"), self._keeper.folder.watch)

    def _ask_for_folder(self, title: str, chosen: Callable[[Path], object]) -> None:
        dialogs.choose_folder(self._screen, title, self._shell.settings, chosen)
