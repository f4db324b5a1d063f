"""Telling a screen reader something that is not a change of focus.

Older Orca ignores announcements, so on Linux a message travels as a change to the description of
what has the focus; both routes at once would have newer Orca say it twice. The description holds
the message only while the event is sent. Were it kept, Orca would also read it with the focus.
"""

import re
import sys

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QApplication, QWidget

from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.ui.kit.timers import one_shot

SPEECH = Setting("speech", "full", ("full", "brief"))
_HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")
# Long enough to gather what one key has to say, and for a change of focus to go first.
_DELAY_MS = 60
_MOST_WAITING = 12
# One or two underscores inside a word are part of a name, such as a file's.
_GAP = re.compile(r"_{3,}|(?<!\w)_{1,2}(?!\w)")


def with_blanks(text: str) -> str:
    """A screen reader passes over the ___ in a clue, or else spells it out."""
    if not _GAP.search(text):
        return text
    #: Spoken in place of the ___ in a clue such as “___ and pepper”.
    blank = QCoreApplication.translate("Gap", "blank", "in a clue")
    spaced = re.sub(r"(?<=[^\W_])(?=___)|(?<=___)(?=[^\W_])", " ", text)
    return _GAP.sub(lambda _: blank, spaced)


def sentences(*texts: str) -> str:
    """Each once, and ending so that a voice pauses."""
    ended = (t if t.rstrip("”»")[-1:] in ".!?…:" else f"{t}." for t in map(str.strip, texts) if t)
    return " ".join(dict.fromkeys(ended))


def speaker_of(widget: QObject | None) -> "Speaker | None":
    """The one that serves this widget's main window."""
    while widget and not widget.property("speaker"):
        widget = widget.parent()
    return widget.property("speaker") if widget else None


def _send_description(source: QAccessibleInterface | None) -> None:
    if source:
        changed = QAccessibleEvent(source, QAccessible.Event.DescriptionChanged)
        QAccessible.updateAccessibility(changed)


class Speaker(QObject):
    said = Signal(str)
    warned = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._waiting: list[tuple[str, str]] = []
        """Each message in full, and as it is to be spoken."""
        self._last = self._last_in_full = ""
        self._is_passing = False
        # After a slow screen the delay has run out already, and the focus must still be told first.
        self._timer = one_shot(self, _DELAY_MS, lambda: QTimer.singleShot(0, self, self._speak))
        app = QApplication.instance()
        if isinstance(app, QApplication):
            app.focusChanged.connect(self._focus_changed)

    def serve(self, window: QWidget) -> None:
        window.setProperty("speaker", self)

    @property
    def last_message(self) -> str:
        """In full, even if it was spoken in brief."""
        return sentences(*(text for text, _ in self._waiting)) or self._last_in_full

    def say(
        self, text: str, *, brief: str | None = None, passing: bool = False, first: bool = False
    ) -> None:
        """Messages that come together are spoken as one, once the window has the focus.

        A passing one, such as progress, gives way to the next if it is still unspoken.
        ``brief`` is what the brief setting says instead, which may be nothing. ``first`` puts
        it ahead of the others that the same key gave rise to.
        """
        if text:
            is_brief = brief is not None and self._settings[SPEECH] == "brief"
            if spoken := with_blanks((brief or "") if is_brief else text).replace(" · ", ", "):
                self.said.emit(spoken)
            if self._is_passing:
                del self._waiting[-1:]
            self._is_passing = passing
            self._waiting.insert(0 if first else len(self._waiting), (text, spoken))
            del self._waiting[:-_MOST_WAITING]
            self._timer.start()

    def warn(self, text: str) -> None:
        """Why something was refused."""
        self.say(text)
        self.warned.emit()

    def say_dialog(self, text: str) -> None:
        """Orca reads an opening dialog's text by itself. The others cannot be counted on to."""
        if _HAS_ANNOUNCEMENTS:
            self.say(text)
        else:
            self._last_in_full = text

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
        self._last_in_full = self.last_message
        text, self._waiting = sentences(*(spoken for _, spoken in self._waiting)), []
        if not (text and QAccessible.isActive()):
            return
        if _HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
            return
        from qtpuzzles.ui.kit.board_view import BoardView
        from qtpuzzles.ui.kit.lists import SpokenList, SpokenTable

        # Orca skips a description that it has just heard.
        self._last = f"{text} " if text == self._last else text
        if not isinstance(widget, BoardView | SpokenList | SpokenTable):
            self._speak_through(widget)
        elif widget.currentIndex().isValid():
            widget.spoken_model.message = self._last
            _send_description(widget.heard_item())
            widget.spoken_model.message = ""
        else:
            # Orca may still be on a row that has gone, and hears only what has its focus.
            QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Focus))
            QTimer.singleShot(_DELAY_MS, widget, lambda: self._speak_through(widget))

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
