"""Plays the real window as a person would."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtpuzzles.core.paths import settings_file
from qtpuzzles.core.settings import Settings
from qtpuzzles.ui.app import Program

PATIENCE_MS = 60_000


class Driver:
    def __init__(self, qtbot, request=None, language=None, size=(1100, 760), **settings):
        stored = Settings(settings_file())
        for key, value in {"motion": "reduced", **settings}.items():
            stored.set(key, value)
        self.qtbot = qtbot
        self.program = Program(QApplication.instance(), language)
        self.window, self.shell = self.program.window, self.program.shell
        self.spoken = []
        self.is_open = True
        self.shell.speaker.said.connect(self.spoken.append)
        self.window.resize(*size)
        self.program.show(request)
        self.activate()
        self.wait_for_deal()

    @property
    def page(self):
        return self.window.page

    @property
    def session(self):
        return self.window.table.session

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def focused(self):
        return QApplication.focusWidget()

    def activate(self):
        target = self.dialog or self.window
        target.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is target, timeout=PATIENCE_MS)

    def settle(self):
        """Let timers of no delay, deferred deletions and changes of active window happen."""
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        is_active = QApplication.activeWindow() is (self.dialog or self.window)
        if self.window.isVisible() and not is_active and not QApplication.activePopupWidget():
            self.activate()
        QCoreApplication.processEvents()

    def wait_for_deal(self):
        self.qtbot.waitUntil(lambda: self.window.table.task is None, timeout=PATIENCE_MS)
        self.settle()

    def wait_for_workers(self):
        self.qtbot.waitUntil(lambda: not self.shell.workers.busy, timeout=PATIENCE_MS)
        self.settle()

    def start(self, game, **options):
        self.window.table.deal(game, options)
        self.wait_for_deal()
        return self.page

    def press(self, *keys):
        """Keys such as "Return", "Ctrl+Z" or "Shift+Tab", sent to whatever has the focus."""
        for name in keys:
            combination = QKeySequence(name)[0]
            target = QApplication.activePopupWidget() or self.focused or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        for character in text:
            if character.isascii():
                QTest.keyClicks(self.focused, character)
            else:
                key = ord(character.upper()[0])
                event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier(0), character)
                QApplication.sendEvent(self.focused, event)
            self.settle()

    def quit(self):
        if self.is_open:
            self.is_open = False
            while self.dialog:
                self.dialog.close()
            if not self.window.close():
                self.dialog.accept()
            self.program.translation.remove()
            self.window.deleteLater()
            self.program.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
