"""Telling a held key from a new press on X11, where Qt often cannot."""

import ctypes
import struct
from typing import Any

from PySide6.QtCore import QAbstractNativeEventFilter, QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow

_X_PRESS, _X_RELEASE = 2, 3
# How every X event begins: its kind, the key's code, a serial number and the time.
_X_HEAD = struct.Struct("=BBHI")


class RawKeys(QAbstractNativeEventFilter):
    """X11's own events, which keep their times when the accessibility bus resends Qt's without."""

    def __init__(self) -> None:
        super().__init__()
        self._released: tuple[int, int] | None = None
        self._is_held = self._is_first_press_due = False

    def nativeEventFilter(self, kind: Any, message: Any) -> bool:
        event, code, _, time = _X_HEAD.unpack(ctypes.string_at(int(message), _X_HEAD.size))
        if event == _X_RELEASE:
            self._released = code, time
        elif event == _X_PRESS:
            self._is_held = bool(time) and self._released == (code, time)
            self._is_first_press_due |= not self._is_held
        return False

    def take_press(self) -> bool:
        """Whether the press that Qt is delivering is a repeat. A late first one is not."""
        is_first, self._is_first_press_due = self._is_first_press_due, False
        return self._is_held and not is_first


class HeldKeys(QObject):
    """X11 repeats a key as a release and a press of the same instant.

    Qt marks them as a repeat only if both have arrived by the time it reads the first, so a held
    key would spend move after move. This marks the presses that it missed.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.raw = RawKeys()
        self._released: tuple[int, int] | None = None

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        stroke, is_press = (event.key(), event.timestamp()), event.type() == QEvent.Type.KeyPress
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        if not (stroke == self._released if stroke[1] else is_press and self.raw.take_press()):
            return False
        if is_press:
            repeat = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), True)
            QCoreApplication.sendEvent(watched, repeat)
        # Accepting the question that comes before a shortcut keeps it for the marked press.
        event.accept()
        return True
