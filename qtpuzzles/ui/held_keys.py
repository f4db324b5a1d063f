"""Telling a held key from a new press on X11, where Qt often cannot."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow


class HeldKeys(QObject):
    """X11 repeats a key as a release and a press of the same instant.

    Qt marks them as a repeat only if both have arrived by the time it reads the first, so a held
    key would spend move after move. This marks the presses that it missed.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released: tuple[int, int] | None = None

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        if stroke != self._released:
            return False
        if event.type() == QEvent.Type.KeyPress:
            repeat = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), True)
            QCoreApplication.sendEvent(watched, repeat)
        # Accepting the question that comes before a shortcut keeps it for the marked press.
        event.accept()
        return True
