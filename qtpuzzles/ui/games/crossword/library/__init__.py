"""The Library: its screen, and what goes on behind it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys
from qtpuzzles.ui.kit.widgets import action

if TYPE_CHECKING:
    from qtpuzzles.ui.games.crossword.library.keeper import Keeper


def keeper_of(shell: Shell) -> "Keeper":
    """The window's one, which is loaded when it is first wanted."""
    from qtpuzzles.ui.games.crossword.library.keeper import Keeper

    return shell.findChild(Keeper) or Keeper(shell)


def next_unsolved_action(page: QWidget, shell: Shell, first_try: str) -> QAction:
    return action(
        page, CrosswordKeys.NEXT_UNSOLVED, lambda: keeper_of(shell).commands.open_next(first_try)
    )
