"""The box for a whole answer."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtpuzzles.ui.games.crossword.cell_editor import LetterBox
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LONGEST = 300
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class AnswerBox(LetterBox):
    answered = Signal(str)
    stepped = Signal(int)
    left = Signal()

    def __init__(self, language: str) -> None:
        super().__init__(language)
        # Or the placeholder is spoken after the name, and again after each message.
        self.setAccessibleDescription(" ")
        self.setPlaceholderText(self.tr("Whole answer"))
        self.setMaxLength(_LONGEST)

    def offer(self, entry_name: str) -> None:
        #: The spoken name of the answer box. {entry} is as "12 Across".
        name = self.tr("Answer to {entry}").format(entry=entry_name)
        self.setAccessibleName(name if entry_name else self.tr("Answer box"))

    def submit(self) -> None:
        if text := self.letters():
            self.answered.emit(text)
        else:
            self.left.emit()

    def event(self, event: QEvent) -> bool:
        # With nothing typed here, undo and redo are the game's.
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and not self.text()
            and any(map(event.matches, _HISTORY_KEYS))
        ):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.submit()
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() in _STEPS:
            self.stepped.emit(_STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)
