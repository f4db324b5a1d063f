"""Finding a command, and changing, removing or resetting its shortcut."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.lexicon.folding import fold
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.keymap import Keymap
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.shortcuts import Command, key_text
from qtpuzzles.ui.kit.widgets import TextBox, button, column, field, label
from qtpuzzles.ui.screens.key_preferences.recorder import Recorder, conflict_text
from qtpuzzles.ui.screens.key_preferences.rows import CommandList, CommandModel
from qtpuzzles.ui.screens.shortcuts import all_scopes

_LONGEST_SEARCH = 60


class ShortcutSection(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, scopes = shell, all_scopes()
        self.keymap = Keymap(scopes, shell.settings)
        self.scope = Dropdown({each: each.title() for each in scopes})
        self.scope.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self.search = TextBox()
        self.search.setMaxLength(_LONGEST_SEARCH)
        self.search.setPlaceholderText(self.tr("A command or a key"))
        self.model = CommandModel(self.keymap, self)
        self.list = CommandList(self.model, self.tr("Commands"))
        self.list.setAccessibleDescription(self.tr("Enter changes a shortcut. Delete removes it."))
        self.change = button(self.tr("Change…"), self._record)
        #: A verb: leaves a command with no shortcut.
        self.remove = button(self.tr("Remove"), self._remove)
        #: A verb: gives a command its default shortcut.
        self.reset = button(self.tr("Reset"), self._reset)
        self.reset_all = button(self.tr("Reset all…"), self._ask_to_reset_all, "quiet")
        self._nothing = label(self.tr("No commands match."), "muted")
        #: The screen or game whose commands are listed.
        scope, search = field(self.tr("Where"), self.scope), field(self.tr("Search"), self.search)
        buttons = Flow(self.change, self.remove, self.reset, self.reset_all)
        finders = Flow(scope, search, fill=True)
        self.setLayout(column(finders, self._nothing, self.list, buttons, spacing=10))
        self.scope.changed.connect(self._choose_scope)
        self.search.textEdited.connect(self._searched)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.change_requested.connect(self._record)
        self.list.removal_requested.connect(self._remove)
        self.list.selectionModel().currentChanged.connect(self._offer_buttons)
        self._show_commands()

    @property
    def command(self) -> Command | None:
        index = self.list.currentIndex()
        return self.model.commands[index.row()] if index.isValid() else None

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.list.fit(self.window().size())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.list.fit(event.size())
        return False

    def _choose_scope(self) -> None:
        self.search.clear()
        self._show_commands()

    def _searched(self) -> None:
        self._show_commands()
        found = self.tr("%n command(s)", "", len(self.model.commands))
        self._shell.speaker.say(found, passing=True)

    def _show_commands(self) -> None:
        """A search looks in every scope."""
        words = fold(self.search.text()).split()

        def matches(command: Command) -> bool:
            keys = map(key_text, self.keymap.keys(command))
            text = fold(" ".join((command.title(), command.scope.title(), *keys)))
            return all(word in text for word in words)

        found = filter(matches, self.keymap.commands) if words else self.scope.value.commands()
        self.model.show_commands(list(found), names_scopes=bool(words))
        self.list.setCurrentIndex(self.model.index(0))
        self._nothing.setVisible(not self.model.commands)
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        command, keymap = self.command, self.keymap
        self.change.setEnabled(command is not None)
        self.remove.setEnabled(command is not None and bool(keymap.keys(command)))
        self.reset.setEnabled(command is not None and keymap.is_changed(command))
        self.reset_all.setEnabled(bool(keymap.changes()))
        for each in (self.change, self.remove, self.reset):
            each.setAccessibleDescription(command.title() if command else "")

    def _record(self) -> None:
        if command := self.command:
            self.list.setFocus()
            recorder = Recorder(self, self._shell, self.keymap, command)
            recorder.chosen.connect(partial(self._assign, command))
            recorder.open()

    def _remove(self) -> None:
        if self.command and self.keymap.keys(self.command):
            self._assign(self.command)

    def _reset(self) -> None:
        if command := self.command:
            reset = partial(self._assign, command, *command.defaults())
            if conflict := conflict_text(self.keymap, command, *command.defaults()):
                take = self.tr("Take it back")
                dialogs.confirm(self, command.title(), conflict, take, reset)
            else:
                reset()

    def _ask_to_reset_all(self) -> None:
        def reset() -> None:
            self.keymap.reset_all()
            self._show_change(self.tr("All shortcuts are back to their defaults."))

        text = self.tr("Every command gets its default shortcut back, on every screen.")
        dialogs.confirm(self, self.tr("Reset all shortcuts?"), text, self.tr("Reset"), reset)

    def _assign(self, command: Command, *keys: QKeySequence) -> None:
        """Also tells of the commands that lose a key by it, or get theirs back."""
        keymap = self.keymap
        before = {each: keymap.keys(each) for each in keymap.commands if each is not command}
        keymap.assign(command, *keys)
        others = [each for each, had in before.items() if keymap.keys(each) != had]
        self._show_change(" ".join(map(self._standing, (command, *others))))

    def _standing(self, command: Command) -> str:
        keys = self.keymap.keys(command)
        if not keys:
            return self.tr("“{command}” now has no shortcut.").format(command=command.title())
        text = self.tr("“{command}” is now {key}.")
        return text.format(command=command.title(), key=key_text(keys[0]))

    def _show_change(self, news: str) -> None:
        # The button that was pressed may be about to be disabled.
        self.list.setFocus()
        if self.model.commands:
            last = self.model.index(len(self.model.commands) - 1)
            self.model.dataChanged.emit(self.model.index(0), last)
        self._offer_buttons()
        self._shell.shortcuts_changed.emit()
        self._shell.toast(news)
