"""The commands that work on every screen."""

import sys

from PySide6.QtGui import QKeySequence

from qtpuzzles.ui.kit.shortcuts import QT_TRANSLATE_NOOP, Command, Scope

_Key = QKeySequence.StandardKey
_IS_MAC = sys.platform == "darwin"


class WindowKeys(Scope):
    """A key of these must be free on every screen."""

    id, heading = "window", QT_TRANSLATE_NOOP("WindowKeys", "Everywhere")
    takes_letters = takes_digits = has_cursor = has_text_boxes = True

    NEW = Command(QT_TRANSLATE_NOOP("WindowKeys", "&New game"), _Key.New)
    RETRY = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Retry"), "Ctrl+R")
    GIVE_UP = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Give up…"))
    #: Puts the game away, and returns to the screen that it was started from.
    LEAVE = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Leave game"), "Ctrl+W")
    OPEN_PUZZLE = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Open a puzzle…"), _Key.Open)
    SAVE = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Save"), _Key.Save)
    EXPORT_DATA = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Export all data…"))
    IMPORT_DATA = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Import data…"))
    RESTORE = Command(QT_TRANSLATE_NOOP("WindowKeys", "Restore from &backups…"))
    QUIT = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Quit"), "Ctrl+Q")
    UNDO = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Undo"), _Key.Undo)
    REDO = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Redo"), _Key.Redo)
    TODAY = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Today"), "Alt+Home")
    CALENDAR = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Calendar"), "Ctrl+K")
    #: The screen for games other than the daily ones, as many as you like.
    FREE_PLAY = Command(QT_TRANSLATE_NOOP("WindowKeys", "Fr&ee play"), "Ctrl+L")
    LIBRARY = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Library"), "Ctrl+B")
    # On macOS, Command+H hides the application.
    HISTORY = Command(
        QT_TRANSLATE_NOOP("WindowKeys", "&History"), "Ctrl+Y" if _IS_MAC else "Ctrl+H"
    )
    # On macOS, Command+M minimizes the window.
    MAKE = Command(
        QT_TRANSLATE_NOOP("WindowKeys", "&Make"), "Ctrl+Shift+M" if _IS_MAC else "Ctrl+M"
    )
    STATISTICS = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Statistics"), "Ctrl+T")
    PREFERENCES = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Preferences"), "Ctrl+,")
    ZOOM_IN = Command(QT_TRANSLATE_NOOP("WindowKeys", "Zoom &in"), "Ctrl++", "Ctrl+=")
    ZOOM_OUT = Command(QT_TRANSLATE_NOOP("WindowKeys", "Zoom &out"), "Ctrl+-")
    ZOOM_TO_FIT = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Fit to window"), "Ctrl+0")
    # Qt has no standard key for it on most Linux desktops.
    FULL_SCREEN = Command(
        QT_TRANSLATE_NOOP("WindowKeys", "F&ull screen"), _Key.FullScreen if _IS_MAC else "F11"
    )
    SOUND = Command(QT_TRANSLATE_NOOP("WindowKeys", "Sou&nd"), "F12")
    GUIDE = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Rules and keys"), "F1")
    WHERE_AM_I = Command(QT_TRANSLATE_NOOP("WindowKeys", "&Where am I?"), "Ctrl+Shift+W")
    REPEAT_MESSAGE = Command(
        QT_TRANSLATE_NOOP("WindowKeys", "Repeat the last &message"), "Ctrl+Shift+R"
    )
    ABOUT = Command(QT_TRANSLATE_NOOP("WindowKeys", "&About qtpuzzles"))
