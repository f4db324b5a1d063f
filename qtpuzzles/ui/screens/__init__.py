"""The screens that belong to no one game. A new one is a module here, and an entry in SCREENS."""

from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.core.records import Play
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit.shortcuts import Command

HOME, FREE_PLAY = "today", "lobby"


class Arrival(NamedTuple):
    play: Play | None
    """The play in hand."""
    memory: Json
    """What the screen gave from ``memory`` when it was left, or what it is asked to open on."""


class ScreenEntry(NamedTuple):
    name: str
    """Of its icon and its module, whose ``SCREEN`` takes the shell and an Arrival."""
    command: Command
    shows_games: bool = True
    """Whether it is out of date once games have been imported."""
    module: str = ""
    """The full name of its module, for a screen that is one game's and lives in its folder."""
    is_place: bool = True
    """Whether it stands in the row of main screens. They come in the order of SCREENS."""


SCREENS = (
    ScreenEntry(HOME, WindowKeys.TODAY),
    ScreenEntry("calendar", WindowKeys.CALENDAR),
    ScreenEntry(FREE_PLAY, WindowKeys.FREE_PLAY),
    ScreenEntry(
        "library",
        WindowKeys.LIBRARY,
        module="qtpuzzles.ui.games.crossword.library.screen",
    ),
    ScreenEntry(
        "history",
        WindowKeys.HISTORY,
        is_place=False,
    ),
    ScreenEntry(
        "make",
        WindowKeys.MAKE,
        module="qtpuzzles.ui.games.crossword.making.screen",
    ),
    ScreenEntry("statistics", WindowKeys.STATISTICS),
    ScreenEntry(
        "preferences",
        WindowKeys.PREFERENCES,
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
