"""Plays the real window as a person would."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from qtpuzzles.core.game import Deal
from qtpuzzles.core.paths import settings_file
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.core.settings import Settings
from qtpuzzles.games import load_game
from qtpuzzles.ui.app import Program

PATIENCE_MS = 60_000
MOST_TAB_STOPS = 50


class Driver:
    def __init__(self, qtbot, request=None, language=None, size=(1100, 760), **settings):
        Settings(settings_file()).update({"motion": "reduced", **settings})
        self.qtbot = qtbot
        self.program = Program(QApplication.instance(), language)
        self.window, self.shell = self.program.window, self.program.shell
        self.spoken, self.cues = [], []
        self.is_open = True
        self.shell.speaker.said.connect(self.spoken.append)
        self.shell.sounds.played.connect(self.cues.append)
        self.window.resize(*size)
        self.program.show(request)
        self.activate()
        self.wait_for_deal()

    @property
    def page(self):
        return self.window.page

    @property
    def session(self):
        return self.window.current.session

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def focused(self):
        return QApplication.focusWidget()

    def activate(self):
        def is_active():
            return QApplication.activeWindow() is (self.dialog or self.window)

        (self.dialog or self.window).activateWindow()
        self.qtbot.waitUntil(is_active, timeout=PATIENCE_MS)

    def settle(self):
        """Let timers of no delay, deferred deletions and changes of active window happen."""
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        is_active = QApplication.activeWindow() is (self.dialog or self.window)
        if self.window.isVisible() and not is_active and not QApplication.activePopupWidget():
            self.activate()
        QCoreApplication.processEvents()

    def wait_for_deal(self):
        self.qtbot.waitUntil(lambda: self.window.current.task is None, timeout=PATIENCE_MS)
        self.settle()

    def wait_for_workers(self):
        self.qtbot.waitUntil(lambda: not self.shell.workers.busy, timeout=PATIENCE_MS)
        self.settle()

    def start(self, game, **options):
        self.window.current.deal(game, options)
        self.wait_for_deal()
        return self.page

    def open_puzzle(self, game_id, puzzle, *moves):
        """A puzzle of the test's own making, as JSON, with these moves made."""
        game = load_game(game_id)
        play = new_play(game, Deal(game_id, puzzle, moves=moves))
        Session(game, play, self.shell.store).save()
        self.window.current.open(play.id)
        self.settle()
        return self.page

    def card(self, game_id):
        """From Today, it goes to Free play first."""
        if self.window.screen_name == "today":
            self.press("Ctrl+L")
        return self.window.shown.cards[game_id]

    def menu_entry(self, title):
        """From the Puzzle menu or one of its submenus."""
        entries = [each for each in self.page.menu_actions() if each]
        entries += [inner for each in entries if each.menu() for inner in each.menu().actions()]
        (entry,) = [each for each in entries if each.text().replace("&", "") == title]
        return entry

    def choose(self, title):
        self.menu_entry(title).trigger()
        self.settle()

    def choose_file(self, path):
        assert isinstance(self.dialog, QFileDialog)
        self.focused.setText(str(path))
        self.press("Return")
        self.wait_for_workers()

    def click(self, view, index):
        spot = view.visualRect(index).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        self.settle()

    def tab_stops(self):
        """The spoken name of each control that Tab reaches, once round."""
        first, names = self.focused, []
        for _ in range(MOST_TAB_STOPS):
            names.append(QAccessible.queryAccessibleInterface(self.focused).text(QAccessible.Name))
            self.press("Tab")
            if self.focused is first:
                return names
        raise AssertionError(f"Tab never comes back: {names}")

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
            self.program.finish()
            self.program.translation.remove()
            self.window.deleteLater()
            self.program.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
