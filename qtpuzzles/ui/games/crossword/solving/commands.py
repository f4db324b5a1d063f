"""The crossword's actions, for its menu and its tools, and the questions that they ask."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.formats.scramble import unscramble
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.crossword.controller import GridController
from qtpuzzles.ui.games.crossword.files import file_actions
from qtpuzzles.ui.games.crossword.library import next_unsolved_action
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys
from qtpuzzles.ui.games.crossword.solving.checker import Checker
from qtpuzzles.ui.games.crossword.solving.notes import has_notes, show_notes
from qtpuzzles.ui.games.crossword.solving.preferences import read_preferences, set_preference
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.keys import ENYE_KEY, enye_hint
from qtpuzzles.ui.kit.shortcuts import Command
from qtpuzzles.ui.kit.widgets import ToolButton, action


class PuzzleCommands(QObject):
    area_requested = Signal()
    grid_requested = Signal()
    pause_requested = Signal()
    enye_requested = Signal()
    repeat_requested = Signal()
    edit_requested = Signal()
    bank_clues_switched = Signal(bool)
    entry_chosen = Signal(int)
    checking_changed = Signal()
    """A preference, or whether the grid can be checked."""

    def __init__(self, page: Page[State], grid: GridController, checker: Checker) -> None:
        super().__init__(page)
        self._page, self._grid, self._checker = page, grid, checker
        self._make_movement(page)
        self._make_help(page)
        self._make_editing(page)
        following = next_unsolved_action(page, page.shell, page.session.play.first_try)
        self._files = [following, *file_actions(page)]

    def _make_movement(self, page: Page[State]) -> None:
        back, on = partial(self._grid.step_clue, -1), partial(self._grid.step_clue, 1)
        self.previous = action(page, CrosswordKeys.PREVIOUS_CLUE, back, icon="back")
        self.following = action(page, CrosswordKeys.NEXT_CLUE, on, icon="forward")
        self.go_to = action(page, CrosswordKeys.GO_TO, self._ask_number)
        self.area = action(page, CrosswordKeys.AREA, self.area_requested.emit)
        self.repeat = action(page, CrosswordKeys.READ_CLUE, self.repeat_requested.emit)
        self._moves = self.following, self.previous, self.go_to, self.repeat, self.area
        self.bank_clues = self._switch(
            CrosswordKeys.BANK_CLUES, self.bank_clues_switched.emit, icon="swap"
        )
        self.bank_clues.setVisible(
            any(entry.bank_clue for entry in self._grid.state.puzzle.entries)
        )
        self.bank_clues.setChecked(page.view("bank_clues", False))
        self.notes = action(page, CrosswordKeys.NOTES, lambda: show_notes(page), icon="notes")
        self.notes.setVisible(has_notes(self._grid.state.puzzle))
        self.pause = action(page, CrosswordKeys.PAUSE, self.pause_requested.emit)
        self.pause.setCheckable(True)
        self.timer = self._preference(CrosswordKeys.TIMER, "show_timer")

    def _make_help(self, page: Page[State]) -> None:
        checker = self._checker
        self.check_grid = action(
            page, CrosswordKeys.CHECK_GRID, lambda: checker.check(self._whole())
        )
        #: A button after “3 wrong cells.” It marks them in the grid.
        self.check_grid.setIconText(self.tr("Show me"))
        self.count = action(page, CrosswordKeys.COUNT_WRONG, checker.count)
        #: A button after “The grid is full, but something is wrong.” It counts the wrong cells.
        self.count.setIconText(self.tr("How many?"))
        on, back = partial(self._go_to_wrong, 1), partial(self._go_to_wrong, -1)
        self.next_wrong = action(page, CrosswordKeys.NEXT_WRONG, on)
        if key := CrosswordKeys.NEXT_WRONG.key_text():
            #: A button that goes to the next wrong cell. {key} is its shortcut.
            self.next_wrong.setIconText(self.tr("Next ({key})").format(key=key))
        self.previous_wrong = action(page, CrosswordKeys.PREVIOUS_WRONG, back)
        self.checks = [
            action(page, CrosswordKeys.CHECK_CELL, lambda: checker.check(self._cell())),
            action(page, CrosswordKeys.CHECK_WORD, lambda: checker.check(self._word())),
            *(self.check_grid, self.count),
            self._preference(CrosswordKeys.CHECK_AS_YOU_TYPE, "check_as_you_type"),
            *(self.next_wrong, self.previous_wrong),
            action(page, CrosswordKeys.ERASE_WRONG, checker.erase_wrong),
        ]
        reveal = checker.reveal
        self.reveals = [
            action(page, CrosswordKeys.REVEAL_CELL, lambda: reveal(self._cell())),
            action(page, CrosswordKeys.REVEAL_WORD, lambda: reveal(self._word())),
            action(page, CrosswordKeys.REVEAL_GRID, self._ask_to_reveal),
        ]
        #: A verb: the menu of commands that look for mistakes.
        self.check = self._submenu(self.tr("Check"), "check", self.checks)
        #: A verb: the menu of commands that show answers.
        self.reveal = self._submenu(self.tr("Reveal"), "eye", self.reveals)
        self.unlock = action(page, CrosswordKeys.UNLOCK, self._ask_key)
        self.finish = action(page, CrosswordKeys.FINISH, self._finish)

    def _make_editing(self, page: Page[State]) -> None:
        self.pencil = self._switch(CrosswordKeys.PENCIL, self._use_pencil, icon="pencil")
        self.pencil.setChecked(page.view("pencil", False))
        is_syllabic = self._grid.state.puzzle.cell_kind == "syllables"
        self.rebus = action(page, CrosswordKeys.REBUS, self.edit_requested.emit, icon="rebus")
        if is_syllabic:
            self.rebus.setText(self.tr("Edit this syllable"))
            self.rebus.setToolTip(CrosswordKeys.REBUS.tip(self.rebus.text()))
        #: Short labels of the button that puts several letters in one cell.
        self.rebus.setIconText(self.tr("Syllable") if is_syllabic else self.tr("Rebus"))
        self.enye = action(page, CrosswordKeys.ENYE, self.enye_requested.emit)
        self.enye.setIconText(f"Ñ = {ENYE_KEY}")
        self.enye.setToolTip(enye_hint())
        self.enye.setVisible(self._grid.state.puzzle.language == "es")
        self.edits = [
            *(self.pencil, self.rebus, self.enye),
            action(page, CrosswordKeys.CLEAR_WORD, lambda: self._clear(self._word())),
            action(page, CrosswordKeys.CLEAR_GRID, lambda: self._clear(self._whole())),
        ]

    def menu(self) -> list[QAction | None]:
        return [
            *(self.check, self.reveal, self.unlock, self.finish, None),
            *(*self.edits, None),
            *(*self._moves, None),
            *(self.bank_clues, self.notes, self.pause, self.timer, None),
            *self._files,
        ]

    def tools(self) -> list[ToolButton]:
        self._tools = {
            each: ToolButton(each, with_text=True)
            for each in (
                *(self.pencil, self.rebus, self.enye, self.check, self.reveal),
                *(self.bank_clues, self.notes),
            )
        }
        for each in (self.check, self.reveal):
            self._tools[each].setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        # Its label shows the key, which a screen reader would pass over as punctuation.
        self._tools[self.enye].setAccessibleDescription(self.tr("Semicolon"))
        self._tools[self.enye].setAccessibleName(self.enye.text())
        return list(self._tools.values())

    def refresh(self) -> None:
        state, is_paused = self._grid.state, self._page.is_paused
        is_over = self._page.session.result is not None
        is_open = not is_over and not is_paused
        self.pause.setEnabled(not is_over)
        self.pause.setChecked(is_paused)
        for each in (*self._moves, self.bank_clues, self.notes, self.unlock):
            each.setEnabled(not is_paused)
        for each in (self.check, self.reveal, *self.checks, *self.reveals):
            each.setEnabled(is_open and not state.no_checking)
        for each in self.edits:
            each.setEnabled(is_open)
        self.unlock.setVisible(state.no_checking == "locked")
        self.finish.setVisible(is_open and bool(state.no_checking) and state.is_full)
        for each, tool in self._tools.items():
            is_spent = is_over and not each.isEnabled()
            tool.setVisible(each.isVisible() and not is_spent)

    def _switch(
        self, command: Command, switched: Callable[[bool], object], icon: str = ""
    ) -> QAction:
        made: QAction = action(self._page, command, lambda: switched(made.isChecked()), icon=icon)
        made.setCheckable(True)
        return made

    def _preference(self, command: Command, name: str) -> QAction:
        def keep(chosen: bool) -> None:
            set_preference(self._page.shell.settings, name, chosen)
            self.checking_changed.emit()

        made = self._switch(command, keep)
        made.setChecked(getattr(read_preferences(self._page.shell.settings), name))
        return made

    def _submenu(self, title: str, icon: str, actions: Sequence[QAction]) -> QAction:
        made, menu = action(self._page, title, lambda: None, icon=icon), QMenu(title, self._page)
        menu.addActions(actions)
        made.setMenu(menu)
        return made

    def _cell(self) -> Sequence[int]:
        return [self._grid.place.cell]

    def _word(self) -> Sequence[int]:
        return self._grid.selection

    def _whole(self) -> Sequence[int]:
        return self._grid.state.to_fill

    def _go_to_wrong(self, step: int) -> None:
        self._checker.go_to_wrong(step)
        self.grid_requested.emit()

    def _use_pencil(self, chosen: bool) -> None:
        self._page.set_view(pencil=chosen)
        self._page.shell.say(self.tr("Pencil on") if chosen else self.tr("Pencil off"))

    def _clear(self, cells: Sequence[int]) -> None:
        self._grid.write(dict.fromkeys(cells, ""))
        self._page.shell.toast(self.tr("Cleared. Undo brings it back."))

    def _finish(self) -> None:
        # Nobody has checked it, so it must not pass for a clean solve or a best time.
        if self._page.use_help("unchecked"):
            self._page.play(moves.FINISH)

    def _ask_to_reveal(self) -> None:
        text = self.tr("You’ll see every answer, and the puzzle will count as solved with help.")
        reveal = partial(self._checker.reveal, self._whole())
        dialogs.confirm(self._page, self.tr("Reveal the grid?"), text, self.tr("Reveal"), reveal)

    def _ask_number(self) -> None:
        #: The letter is the first of the direction's name in this language.
        text = self.tr("Type a clue’s number. Add a letter for the direction, as in 12d.")
        dialogs.ask_text(self._page, self.tr("Go to number"), text, self.tr("Go"), self._go_to)

    def _go_to(self, typed: str) -> str | None:
        navigator = self._grid.navigator
        direction = navigator.direction(self._grid.place)
        entry = navigator.numbered(typed.upper(), direction)
        if entry is None and (parts := re.fullmatch(r"(\d+)\W*(\w+)\W*", typed.lower())):
            for name in navigator.lists:
                titles = (name.lower(), Wording().list_title(name).lower())
                found = navigator.numbered(parts[1], name)
                is_named = any(title.startswith(parts[2]) for title in titles)
                if (
                    is_named
                    and found is not None
                    and self._grid.state.puzzle.entries[found].direction == name
                ):
                    entry = found
        if entry is None:
            return self.tr("There’s no clue with that number.")
        self.entry_chosen.emit(entry)
        return None

    def _ask_key(self) -> None:
        text = self.tr("Type the four-digit key from the puzzle’s publisher.")
        title = self.tr("Unlock the solution")
        dialogs.ask_text(self._page, title, text, self.tr("Unlock"), self._unlock)

    def _unlock(self, typed: str) -> str | None:
        page = self._page
        if not re.fullmatch(r"[0-9]{4}", typed):
            return self.tr("The key has four digits.")
        if unscramble(self._grid.state.puzzle, int(typed)) is None:
            return self.tr("That key doesn’t unlock this puzzle.")
        if page.play(moves.unlock(int(typed))):
            self.checking_changed.emit()
            page.shell.toast(self.tr("Unlocked. You can check your answers now."))
        return None
