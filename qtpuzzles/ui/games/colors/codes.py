"""Asking for the code of a board."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.records import Play
from qtpuzzles.games.colors import BOARD, GAME
from qtpuzzles.games.colors.generate import draw_daily, read_code
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell, presenter_of


def warn_if_todays_board(parent: QWidget, play: Play, shell: Shell) -> None:
    """A friend's code may name it, and playing it here would spoil the daily."""
    today = DailyPuzzle(GAME.id, BOARD, "", clock.today())
    is_copy = (
        play.id != today.play_id and play.puzzle["cells"] == draw_daily(today.day).board.digits
    )
    if is_copy and not shell.standing(today).result:
        dialogs.confirm(
            parent,
            QCoreApplication.translate("ColorsCodes", "This is today’s board"),
            QCoreApplication.translate(
                "ColorsCodes",
                "Playing it from a code would spoil the daily puzzle, and wouldn’t count toward "
                "your streak.",
            ),
            QCoreApplication.translate("ColorsCodes", "Play the daily"),
            lambda: shell.start_daily(today),
        )


def ask_for_code(parent: QWidget, start: Callable[[Json], object]) -> None:
    """A mistyped code keeps the dialog open, and says what is wrong with it."""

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
