"""What a way of making a crossword gives the workshop, which does the rest."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.contract import Guide, Shell

Document = TypeVar("Document")

Layouts = Callable[[int, Work], Puzzle]
"""Gives the layout of a number, on any thread. Number 0 is the one on screen."""


class Pane(QWidget, Generic[Document]):
    """It shows an immutable document, and never changes it: it emits another.

    The workshop saves that, keeps it for undo, and hands it back to ``show_document``.
    """

    edited = Signal(object, str)
    """The next document. Edits in a row that share a name other than "" are undone as one."""
    amended = Signal(object)
    """The same edit, completed by a job. It is no step of its own for undo."""
    titled = Signal(str)
    """A title found in a file, for the edit just made. It is taken if there is none yet."""

    def __init__(self, shell: Shell, memory: Json) -> None:
        """The memory is what ``memory`` last gave, or what the pane is asked to open on."""
        super().__init__()
        self.shell = shell

    def blank(self) -> Document:
        raise NotImplementedError

    def parse(self, stored: Json) -> Document:
        """Raises LookupError, TypeError or ValueError if it is damaged."""
        raise NotImplementedError

    def stored(self, document: Document) -> Json:
        raise NotImplementedError

    def show_document(self, document: Document) -> None:
        """Called first of all, and after each edit, undo and redo."""
        raise NotImplementedError

    def puzzle(self, document: Document) -> Puzzle:
        """Called at every edit, so it reads no bank. Raises Refusal if it cannot be played yet.

        The workshop adds the title, the author and the instructions.
        """
        raise NotImplementedError

    def explain(self, refusal: Refusal) -> str:
        """Why there is no puzzle yet."""
        raise NotImplementedError

    def areas(self) -> list[QWidget]:
        """Where F6 stops. The first has the focus when the pane opens."""
        raise NotImplementedError

    def layouts(self, document: Document) -> Layouts | None:
        """For a class, if the same words can lie in other ways."""
        return None

    def when_ready(self, act: Callable[[], object]) -> None:
        """Finish whatever is half typed or still being worked out, and then act."""
        act()

    def menu_actions(self) -> list[QAction | None]:
        """For the Puzzle menu, and so for the guide. None is a separator."""
        return []

    def guide(self) -> Guide | None:
        """How it works, and the keys that are no action's."""
        return None

    def memory(self) -> Json:
        return {}

    def take_files(self, paths: list[Path]) -> bool:
        """Whether it has a use for these dropped files."""
        return False

    def retire(self) -> None:
        """Called before it leaves the view: the last chance to emit an edit."""
