"""The commands for playing by ear. They work on every screen, and in every dialog."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from qtpuzzles.ui.feedback.dialogs import IN_DIALOGS
from qtpuzzles.ui.feedback.speech import sentences
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit.widgets import action


class HearingCommands(QObject):
    def __init__(self, bar: QWidget, shell: Shell, whereabouts: Callable[[], list[str]]) -> None:
        """``whereabouts`` tells of the screen in view."""
        super().__init__(bar)
        self._shell, self._whereabouts = shell, whereabouts
        self.sound = action(bar, WindowKeys.SOUND, self._switch_sound)
        self.sound.setCheckable(True)
        self.sound.setChecked(shell.sounds.is_on)
        shell.sounds.switched.connect(self.sound.setChecked)
        self.repeat = action(bar, WindowKeys.REPEAT_MESSAGE, self._repeat)
        self.where = action(bar, WindowKeys.WHERE_AM_I, self._tell_where)
        for each in self.actions():
            each.setProperty(IN_DIALOGS, True)

    def actions(self) -> list[QAction]:
        return [self.sound, self.repeat, self.where]

    def _switch_sound(self) -> None:
        sounds = self._shell.sounds
        sounds.switch(not sounds.is_on)
        self._shell.toast(self.tr("Sound on") if sounds.is_on else self.tr("Sound off"))

    def _repeat(self) -> None:
        self._shell.toast(self._shell.speaker.last_message or self.tr("No messages yet"))

    def _tell_where(self) -> None:
        from qtpuzzles.ui.feedback.whereabouts import focus_texts

        dialog, focused = QApplication.activeModalWidget(), QApplication.focusWidget()
        place = [dialog.windowTitle()] if dialog else self._whereabouts()
        self._shell.toast(sentences(*place, *(focus_texts(focused) if focused else ())))
