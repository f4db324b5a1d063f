"""The ways of making a crossword. A new one is a Pane, and an entry in KINDS."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.files import is_folder
from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats import OWN_SUFFIXES
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.pane import Pane


class Kind(NamedTuple):
    module: str
    """Under this package. Its ``PANE`` is the class."""
    title: Callable[[], str]
    blurb: Callable[[], str]
    picture: tuple[str, ...]
    """Rows of letters, with ``.`` for an empty cell, ``#`` for a block and a space for nothing."""

    def pane(self, shell: Shell, memory: Json) -> Pane[Any]:
        pane: Pane[Any] = import_module(f"{__package__}.{self.module}").PANE(shell, memory)
        return pane


LIST, GRID = "list", "grid"

# The keys are stored with each made puzzle.
KINDS = {
    LIST: Kind(
        "from_list.pane",
        lambda: QCoreApplication.translate("Make", "From a list"),
        lambda: QCoreApplication.translate(
            "Make",
            "Type, paste or open your words and clues, and the grid builds itself. "
            "Good for a class or a party.",
        ),
        ("  .     .  ", " SOLAR  .  ", "  .  ......", "...  .  .  "),
    ),
    GRID: Kind(
        "from_grid.pane",
        lambda: QCoreApplication.translate("Make", "From a grid"),
        lambda: QCoreApplication.translate(
            "Make",
            "Place the blocks and your theme answers, then fill in the rest word by word or with "
            "Autofill, like a newspaper constructor.",
        ),
        ("...#....#", "...#.....", "ORIGINAL#", ".....#..."),
    ),
}


def may_be_a_list(path: Path) -> bool:
    """A puzzle or a folder that is dropped on Make is opened as it is anywhere else."""
    return path.suffix.lower() not in OWN_SUFFIXES and not is_folder(path)
