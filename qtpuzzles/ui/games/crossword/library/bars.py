"""The strips under the list, each shown only while it has something to say."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from qtpuzzles.ui.kit.widgets import button, label, row, set_role

_STEPS = 100


class Bar(QFrame):
    focus_released = Signal()

    def __init__(self, command: str, pressed: Callable[[], object]) -> None:
        super().__init__()
        set_role(self, "well")
        self.text, self.button = label(), button(command, pressed, "quiet")
        self._row = row(self.text, self.button, spacing=12)
        self._row.setContentsMargins(12, 2, 4, 2)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self.hide()

    def say(self, text: str) -> None:
        """With no text, it goes."""
        if not text and self.button.hasFocus():
            self.focus_released.emit()
        self.text.setText(text)
        self.button.setAccessibleDescription(text)
        self.setVisible(bool(text))


class ProgressBar(Bar):
    def __init__(self, text: str, command: str, pressed: Callable[[], object]) -> None:
        super().__init__(command, pressed)
        self._doing = text
        self.meter = QProgressBar()
        self.meter.setTextVisible(False)
        self.meter.setRange(0, _STEPS)
        self.meter.setAccessibleName(text)
        self._row.insertWidget(1, self.meter, 2)

    def advance(self, fraction: float | None) -> None:
        self.say("" if fraction is None else self._doing)
        self.meter.setValue(round((fraction or 0) * _STEPS))
