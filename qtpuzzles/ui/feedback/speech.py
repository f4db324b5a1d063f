"""Telling a screen reader something that is not a change of focus.

Older Orca ignores announcements, so on Linux a message travels as a change to the description of
what has the focus; both routes at once would have newer Orca say it twice. The description holds
the message only while the event is sent. Were it kept, Orca would also read it with the focus.
"""

import sys

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QApplication, QWidget

from qtpuzzles.ui.kit.timers import one_shot

_HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")
# Long enough to gather what one key has to say, and for a change of focus to go first.
_DELAY_MS = 60
_MOST_WAITING = 12


def _send_description(source: QAccessibleInterface | None) -> None:
    if source:
        changed = QAccessibleEvent(source, QAccessible.Event.DescriptionChanged)
        QAccessible.updateAccessibility(changed)


class Speaker(QObject):
    said = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: list[str] = []
        self._last = ""
        self._is_passing = False
        # After a slow screen the delay has run out already, and the focus must still be told first.
        self._timer = one_shot(self, _DELAY_MS, lambda: QTimer.singleShot(0, self, self._speak))
        app = QApplication.instance()
        if isinstance(app, QApplication):
            app.focusChanged.connect(self._focus_changed)

    def say(self, text: str, *, passing: bool = False) -> None:
        """Messages that come together are spoken as one, once the window has the focus.

        A passing one, such as progress, gives way to the next if it is still unspoken.
        """
        if text:
            self.said.emit(text)
            if self._is_passing:
                del self._waiting[-1:]
            self._is_passing = passing
            self._waiting.append(text if text[-1] in ".!?…" else f"{text}.")
            del self._waiting[:-_MOST_WAITING]
            self._timer.start()

    def _focus_changed(self, left: QWidget | None, _: QWidget | None) -> None:
        if self._waiting:
            self._timer.start()
        if left is not None and (own := left.property("own_description")):
            left.setProperty("own_description", None)
            # Once the screen reader has followed the focus, or it would speak the change.
            QTimer.singleShot(
                0, left, lambda: left.setAccessibleDescription(left.accessibleDescription() or own)
            )

    def _speak(self) -> None:
        widget = QApplication.focusWidget() or QApplication.activeWindow()
        if widget is None or not self._waiting:
            return
        text, self._waiting = " ".join(dict.fromkeys(self._waiting)), []
        if not QAccessible.isActive():
            return
        if _HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
            return
        from qtpuzzles.ui.kit.board_view import BoardView
        from qtpuzzles.ui.kit.lists import SpokenList, SpokenTable

        # Orca skips a description that it has just heard.
        self._last = f"{text} " if text == self._last else text
        if isinstance(widget, BoardView | SpokenList | SpokenTable):
            widget.spoken_model.message = self._last
            _send_description(widget.heard_item())
            widget.spoken_model.message = ""
        else:
            self._speak_through(widget)

    def _speak_through(self, widget: QWidget) -> None:
        # A tooltip stands in for a missing description, and can be put back without an event.
        tip = widget.toolTip()
        widget.setToolTip(self._last)
        if own := widget.accessibleDescription():
            widget.setProperty("own_description", own)
            widget.setAccessibleDescription("")
        else:
            _send_description(QAccessible.queryAccessibleInterface(widget))
        widget.setToolTip(tip)
