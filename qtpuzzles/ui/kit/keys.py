"""Keys that some keyboards lack: Ñ, and digits that need no Shift."""

import sys

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

ENYE_KEY = ";"
"""Every layout has it, and the US one has it where the Spanish one has Ñ."""

_MODIFIER = Qt.KeyboardModifier
# The keys of the top row, from 1 to 0: virtual keys on macOS, and elsewhere scan codes.
_TOP_ROW = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": tuple(range(2, 12))}.get(
    sys.platform, tuple(range(10, 20))
)


def with_enye(typed: str, language: str) -> str:
    """What was typed, for a puzzle in that language."""
    return typed.replace(ENYE_KEY, "ñ") if language == "es" else typed


def enye_hint() -> str:
    #: {key} is a semicolon.
    return QCoreApplication.translate("Keys", "No Ñ key? Press {key}").format(key=ENYE_KEY)


def digit_of(event: QKeyEvent) -> int | None:
    """The digit that a key types, or has printed on it: AZERTY's top row types & é " and so on."""
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return event.key() - Qt.Key.Key_0
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    others = _MODIFIER.ShiftModifier | _MODIFIER.AltModifier | _MODIFIER.GroupSwitchModifier
    if code in _TOP_ROW and not event.modifiers() & others:
        return (_TOP_ROW.index(code) + 1) % 10
    return None


def trigger_digit_shortcut(window: QWidget, event: QKeyEvent) -> bool:
    """For a key that nothing took: on AZERTY, Qt does not find Ctrl+1 in Ctrl+&."""
    digit = digit_of(event)
    held = {_MODIFIER.NoModifier: "", _MODIFIER.ControlModifier: "Ctrl+"}.get(event.modifiers())
    if digit is None or held is None or event.isAutoRepeat():
        return False
    keys = QKeySequence(f"{held}{digit}")
    for each in window.findChildren(QAction):
        if keys in each.shortcuts() and each.isEnabled() and each.associatedObjects():
            each.trigger()
            return True
    return False
