"""Telling a screen reader something that is not a change of focus."""

import sys

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from qtpuzzles.ui.board import BoardView

_FORGET_ON = (QEvent.Type.KeyPress, QEvent.Type.InputMethod, QEvent.Type.FocusOut)
# Long enough for a change of focus to be heard first, rather than cut the message short.
_DELAY_MS = 60


class Speaker(QObject):
    """Older Orca ignores announcements, so on Linux a message is the focused thing's description.

    It stays there until the next key: cleared at once, it is missed. Using both routes would have
    newer Orca say it twice.
    """

    said = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: list[str] = []
        self._last = ""
        self._own_description = ""
        self._carrier: QWidget | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._speak)

    def say(self, text: str) -> None:
        """Messages that come together are spoken as one."""
        if text:
            self.said.emit(text)
            if QAccessible.isActive():
                self._waiting.append(text if text[-1] in ".!?…" else f"{text}.")
                self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _FORGET_ON:
            self._forget()
        return False

    def _speak(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        widget = QApplication.focusWidget() or QApplication.activeWindow()
        if widget is None:
            return
        is_list = isinstance(widget, QAbstractItemView) and not isinstance(widget, BoardView)
        if sys.platform in ("win32", "darwin") or is_list:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
            return
        self._forget()
        # Orca skips a description that it has just heard.
        self._last = f"{text} " if text == self._last else text
        self._carrier = widget
        widget.installEventFilter(self)
        widget.destroyed.connect(self._lose_carrier)
        if isinstance(widget, BoardView):
            widget.board.message = self._last
            if cell := QAccessible.queryAccessibleInterface(widget).focusChild():
                changed = QAccessibleEvent(cell, QAccessible.Event.DescriptionChanged)
                QAccessible.updateAccessibility(changed)
        else:
            self._own_description = widget.accessibleDescription()
            widget.setAccessibleDescription(self._last)

    def _lose_carrier(self) -> None:
        self._carrier = None

    def _forget(self) -> None:
        widget, self._carrier = self._carrier, None
        if widget is None:
            return
        widget.removeEventFilter(self)
        widget.destroyed.disconnect(self._lose_carrier)
        if isinstance(widget, BoardView):
            widget.board.message = ""
        elif widget.accessibleDescription() == self._last:
            widget.setAccessibleDescription(self._own_description)
