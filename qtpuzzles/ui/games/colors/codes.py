"""Asking for the code of a board."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.colors import GAME
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import presenter_of


def ask_for_code(parent: QWidget, start: Callable[[Json], object]) -> None:
    """A mistyped code keeps the dialog open, and says what is wrong with it."""
    from qtpuzzles.games.colors.generate import read_code

    def take(code: str) -> str | None:
        try:
            read_code(code)
        except Refusal as refusal:
            return presenter_of(GAME.id).explain(refusal)
        start({"code": code})
        return None

    dialogs.ask_text(
        parent,
        QCoreApplication.translate("ColorsCodes", "Board code"),
        QCoreApplication.translate(
            "ColorsCodes", "Type or paste a code to play the same board, with the same limit."
        ),
        #: A button that starts the game.
        QCoreApplication.translate("ColorsCodes", "Play"),
        take,
    )
