"""Starting the application, and keeping its theme and language in step with the settings."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from qtpuzzles import __version__
from qtpuzzles.core.game import Json
from qtpuzzles.core.paths import database_file, resource, settings_file
from qtpuzzles.core.settings import Settings
from qtpuzzles.core.store import Store
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.feedback.crashes import CrashReporter, plain_exit_without_a_display
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.games.loading import load_ahead
from qtpuzzles.ui.kit.appearance import Appearance
from qtpuzzles.ui.kit.held_keys import HeldKeys
from qtpuzzles.ui.kit.shortcuts import SHORTCUTS, put_in_force
from qtpuzzles.ui.kit.translation import LANGUAGE, Translation
from qtpuzzles.ui.screens import HOME
from qtpuzzles.ui.screens.shortcuts import all_scopes
from qtpuzzles.ui.shell.window import Window

# A busy worker then hands the interpreter back to the window within a millisecond.
SWITCH_INTERVAL_S = 0.001
_USUAL_COLLECTION = 700


class Program(QObject):
    """Everything but the event loop."""

    def __init__(self, app: QApplication, language: str | None = None) -> None:
        super().__init__()
        settings = Settings(settings_file())
        self._language_for_this_run = language
        self._stored_language = settings[LANGUAGE]
        self.shell = Shell(settings, Store(database_file()), self)
        self.translation = Translation(self)
        self._appearance = Appearance(app, settings, self)
        self._apply_shortcuts()
        self._apply()
        self.window = Window(self.shell)
        self._appearance.system_changed.connect(self._follow_settings)
        self.shell.preferences_changed.connect(self._follow_settings)
        self.shell.shortcuts_changed.connect(self._follow_shortcuts)

    def show(self, request: tuple[str, Json] | None = None) -> None:
        self.window.begin(request)
        # Last, because under a style sheet each widget is styled again whenever it is nested.
        self._appearance.dress()
        self.window.show()
        self._tell_of_unreadable_settings()
        self.shell.settings.on_unreadable = lambda: QTimer.singleShot(
            0, self, self._tell_of_unreadable_settings
        )
        self.window.restorer.watch()
        for game_id in GAME_IDS:
            presenter_of(game_id).launched(self.shell)

    def finish(self) -> None:
        """After the window has closed."""
        self.shell.workers.shut_down()
        self.window.current.keeper.back_up_at_quit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.window.files.open_puzzle(Path(event.file()))
            return True
        return False

    def _tell_of_unreadable_settings(self) -> None:
        if unreadable := self.shell.settings.unreadable:
            #: {names} lists technical names, in English.
            text = self.tr(
                "Couldn’t read some settings, so they’re back to their defaults: {names}"
            )
            self.shell.notice(text.format(names=", ".join(sorted(unreadable))), "settings")

    def _apply(self) -> bool:
        stored = self.shell.settings[LANGUAGE]
        if stored != self._stored_language:
            self._stored_language, self._language_for_this_run = stored, None
        translated = self.translation.apply(self._language_for_this_run or stored)
        return self._appearance.choose() or translated

    def _follow_settings(self) -> None:
        has_new_keys = self._apply_shortcuts()
        if has_new_look := self._apply():
            self._appearance.dress()
        if has_new_look or has_new_keys:
            self.window.rebuild()

    def _apply_shortcuts(self) -> bool:
        settings = self.shell.settings
        if not settings[SHORTCUTS]:
            return put_in_force({})
        from qtpuzzles.ui.kit.keymap import Keymap

        return put_in_force(Keymap(all_scopes(), settings).changes())

    def _follow_shortcuts(self) -> None:
        # Preferences is in view, so the only actions that exist are the title bar's.
        if self._apply_shortcuts():
            self.window.renew_title_bar()


def run(request: tuple[str, Json] | None = None, language: str | None = None) -> int:
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    # Every move is saved already, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # macOS sends each argument as a file to open, and Qt drops only those that it was given.
    arguments = sys.orig_argv[1:] if sys.platform == "darwin" else []
    with plain_exit_without_a_display():
        app = QApplication(["qtpuzzles", "-style", "fusion", *arguments])
    app.setApplicationName("qtpuzzles")
    app.setApplicationVersion(__version__)
    # Wayland finds the icon by this name, and a Flatpak's desktop file is named for its id.
    app.setDesktopFileName(os.environ.get("FLATPAK_ID", "qtpuzzles"))
    app.setWindowIcon(QIcon(str(resource("icons", "app.svg"))))
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    program = Program(app, language)
    sys.excepthook = CrashReporter(program.window).report
    if sys.platform == "darwin":
        # Only macOS opens files by event, and a filter on the application slows every event.
        app.installEventFilter(program)
    if app.platformName() == "xcb":
        held_keys = HeldKeys(program)
        app.focusWindowChanged.connect(held_keys.watch)
        app.installNativeEventFilter(held_keys.raw)
    program.show(request)
    if program.window.screen_name == HOME:
        load_ahead(program)
    # A full collection would otherwise go through every module, and make some key late.
    gc.freeze()
    if not gc.get_threshold()[0]:
        gc.set_threshold(_USUAL_COLLECTION)
    status = app.exec()
    program.finish()
    return status
