"""Which of Qt's faults this system has. It is light, so that launch can ask."""

import sys

from PySide6 import QtCore

HIDES_SELECTION = (
    sys.platform == "darwin" and QtCore.QLibraryInfo.version() < QtCore.QVersionNumber(6, 12, 1)
)
"""See ``selection``."""
