"""The screens that belong to no one game. A new one is a module here, and an entry in SCREENS."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.core.records import Play
from qtpuzzles.ui.games.contract import Shell

HOME, FREE_PLAY = "today", "lobby"


class Arrival(NamedTuple):
    play: Play | None
    """The play in hand."""
    memory: Json
    """What the screen gave from ``memory`` when it was left, or what it is asked to open on."""


class ScreenEntry(NamedTuple):
    name: str
    """Of its icon and its module, whose ``SCREEN`` takes the shell and an Arrival."""
    menu_title: Callable[[], str]
    shortcut: str
    shows_games: bool = True
    """Whether it is out of date once games have been imported."""
    module: str = ""
    """The full name of its module, for a screen that is one game's and lives in its folder."""
    is_place: bool = True
    """Whether it stands in the row of main screens. They come in the order of SCREENS."""


SCREENS = (
    ScreenEntry(HOME, lambda: QCoreApplication.translate("Screens", "&Today"), "Alt+Home"),
    ScreenEntry("calendar", lambda: QCoreApplication.translate("Screens", "&Calendar"), "Ctrl+K"),
    #: The screen for games other than the daily ones, as many as you like.
    ScreenEntry(FREE_PLAY, lambda: QCoreApplication.translate("Screens", "Fr&ee play"), "Ctrl+L"),
    ScreenEntry(
        "library",
        lambda: QCoreApplication.translate("Screens", "&Library"),
        "Ctrl+B",
        module="qtpuzzles.ui.games.crossword.library.screen",
    ),
    ScreenEntry(
        "history",
        lambda: QCoreApplication.translate("Screens", "&History"),
        # On macOS, Command+H hides the application.
        "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H",
        is_place=False,
    ),
    ScreenEntry(
        "make",
        lambda: QCoreApplication.translate("Screens", "&Make"),
        # On macOS, Command+M minimizes the window.
        "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M",
        module="qtpuzzles.ui.games.crossword.making.screen",
    ),
    ScreenEntry(
        "statistics", lambda: QCoreApplication.translate("Screens", "&Statistics"), "Ctrl+T"
    ),
    ScreenEntry(
        "preferences",
        lambda: QCoreApplication.translate("Screens", "&Preferences"),
        "Ctrl+,",
        shows_games=False,
        is_place=False,
    ),
)
PLACES = tuple(entry.name for entry in SCREENS if entry.is_place)


def build_screen(name: str, shell: Shell, arrival: Arrival) -> QWidget:
    # Each module is loaded when it is first wanted, to keep the launch short.
    elsewhere = {entry.name: entry.module for entry in SCREENS if entry.module}
    module = import_module(elsewhere.get(name, f"{__name__}.{name}"))
    screen: QWidget = module.SCREEN(shell, arrival)
    return screen
