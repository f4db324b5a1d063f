"""The box for a whole answer, which also edits a single rebus or syllable cell."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence

from qtpuzzles.games.crossword.rules import cell_text
from qtpuzzles.ui.kit import appearance
from qtpuzzles.ui.kit.board_view import with_cedillas
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, TextBox

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LONGEST = 300
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class AnswerBox(TextBox):
    answered = Signal(str)
    cell_edited = Signal(str)
    stepped = Signal(int)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_for_cell = False
        self._name = ""
        # Or the placeholder is spoken after the name, and again after each message.
        self.setAccessibleDescription(" ")
        self.setMaxLength(_LONGEST)
        self.setStyleSheet(f"font-size: {appearance.css_size('lead')}")

    def offer(self, entry_name: str) -> None:
        #: The spoken name of the answer box. {entry} is as "12 Across".
        name = self.tr("Answer to {entry}").format(entry=entry_name)
        self._name = name if entry_name else self.tr("Answer box")
        self._show_purpose()

    def edit_cell(self, text: str) -> None:
        self.is_for_cell = True
        self._show_purpose()
        self.setText(text)
        self.setFocus()
        self.selectAll()

    def reset(self) -> None:
        self.is_for_cell = False
        self.clear()
        self._show_purpose()

    def submit(self) -> None:
        text = with_cedillas(cell_text(self.text()))
        if self.is_for_cell:
            self.cell_edited.emit("".join(text.split()))
        elif text:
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
        elif event.key() in _STEPS and not self.is_for_cell:
            self.stepped.emit(_STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        reasons = Qt.FocusReason
        is_passing = event.reason() in (reasons.ActiveWindowFocusReason, reasons.PopupFocusReason)
        if self.is_for_cell and not is_passing:
            self.reset()

    def _show_purpose(self) -> None:
        for_cell = self.tr("Text for this cell") if self.is_for_cell else ""
        self.setAccessibleName(for_cell or self._name)
        self.setPlaceholderText(for_cell or self.tr("Whole answer"))
