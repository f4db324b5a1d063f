"""Seeded random keys and clicks, on whatever screen they lead to."""

import random
import socket
import sys
from collections import Counter
from contextlib import ExitStack
from unittest import mock

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QDialog, QMenu, QWidget

from qtpuzzles.games import GAME_IDS
from tests.support.sessions import winning_moves

KEYS = [
    *"ABCDEILMNORSTU1234567",
    *["Tab", "Return", "Space", "Left", "Right", "Up", "Down"] * 4,
    *("Shift+Tab", "Backspace", "Delete", "Home", "End", "Insert", "Escape", "PgDown", "F6"),
]
SHORTCUTS = [*(f"Ctrl+{key}" for key in "NRSZLHT,+-0"), "Ctrl+Shift+Z", "F1"]
SIZES = [(640, 480), (520, 800), (1100, 760), (1600, 900)]


def _close_menu():
    if isinstance(popup := QApplication.activePopupWidget(), QMenu):
        popup.close()


class Monkey:
    def __init__(self, app, seed):
        self._app, self._dice = app, random.Random(seed)
        self._puzzle_dice = random.Random(f"puzzles {seed}")
        self.screens = Counter()
        self._acts = {
            self._key: 50,
            self._click: 30,
            self._shortcut: 3,
            self._menu_action: 4,
            self._good_move: 6,
            self._accent: 2,
            self._resize: 0.5,
            self._other_game: 0.5,
        }

    def run(self, steps):
        with ExitStack() as stack:
            stack.enter_context(mock.patch("os.urandom", self._puzzle_dice.randbytes))
            # It may switch an online source on, and must still reach no server.
            for owner, name in ((socket.socket, "connect"), (socket, "getaddrinfo")):
                stack.enter_context(mock.patch.object(owner, name, side_effect=OSError("offline")))
            if sys.platform != "linux":
                # There the print dialog is the system's own, which waits for a person.
                printing = "qtpuzzles.ui.games.crossword.files.output.Output.print"
                stack.enter_context(mock.patch(printing, lambda *_: None))
            # The click on a button with a menu may not return until the menu closes.
            closer = QTimer()
            closer.timeout.connect(_close_menu)
            closer.start(20)
            stack.callback(closer.stop)
            for _ in range(steps):
                self._step()
            self._app.window.current.cancel()
            self._app.wait_for_workers()

    def _step(self):
        app = self._app
        self._dice.choices(list(self._acts), list(self._acts.values()))[0]()
        app.settle()
        # The file and print dialogs are Qt's, and would reach outside the test's folder.
        if app.dialog and not type(app.dialog).__module__.startswith("qtpuzzles"):
            QDialog.reject(app.dialog)
        _close_menu()
        app.wait_for_deal()
        self.screens[app.session.game.id if app.page else app.window.screen_name] += 1

    def _key(self):
        self._app.press(self._dice.choice(KEYS))

    def _shortcut(self):
        self._app.press(self._dice.choice(SHORTCUTS))

    def _accent(self):
        if self._app.focused:
            self._app.type(self._dice.choice("ñçãéü"))

    def _click(self):
        window = self._app.window
        # Never the window itself: PySide keeps whatever findChildren finds until its caller goes.
        part = window.title_bar if self._dice.random() < 0.2 else window.shown
        top = QApplication.activePopupWidget() or self._app.dialog or part
        controls = [
            each
            for each in top.findChildren(QWidget)
            if each.isVisible()
            and (each.focusPolicy() != Qt.NoFocus or each.inherits("QAbstractButton"))
        ]
        target = self._dice.choice([top, *controls])
        target = target.viewport() if isinstance(target, QAbstractScrollArea) else target
        point = QPoint(*(self._dice.randrange(max(side, 1)) for side in target.size().toTuple()))
        click = QTest.mouseDClick if self._dice.random() < 0.1 else QTest.mouseClick
        click(target, Qt.LeftButton, pos=point)

    def _menu_action(self):
        if not self._app.dialog:
            menus = self._app.window.title_bar.findChildren(QMenu)
            menus += self._app.page.findChildren(QMenu) if self._app.page else []
            actions = [each for menu in menus for each in menu.actions() if each.isEnabled()]
            chosen = self._dice.choice(actions)
            if chosen.menuRole() != chosen.MenuRole.QuitRole:
                chosen.trigger()

    def _good_move(self):
        """Random keys alone would hardly ever reach a win."""
        app = self._app
        if app.page and not app.dialog and not app.session.result:
            for move in winning_moves(app.session)[: self._dice.randrange(1, 12)]:
                app.page.play(move)

    def _resize(self):
        self._app.window.resize(*self._dice.choice(SIZES))

    def _other_game(self):
        if not self._app.dialog:
            self._app.shell.lobby_requested.emit(self._dice.choice(GAME_IDS))
