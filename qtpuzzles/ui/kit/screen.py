"""What the window asks of whatever fills it."""

from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json


class Screen:
    """Mixed into a widget. Only the screen in view exists, so it is built afresh on each visit."""

    def title(self) -> str:
        raise NotImplementedError

    def focus_target(self) -> QWidget:
        """Where the focus goes when it comes into view."""
        raise NotImplementedError

    def whereabouts(self) -> list[str]:
        """What “Where am I?” says between its title and what has the focus."""
        return []

    def memory(self) -> Json:
        """The choices made on it, which it is handed when it is built again."""
        return {}

    def menu_actions(self) -> list[QAction | None]:
        """For the Puzzle menu. None is a separator."""
        return []

    def edit_actions(self) -> list[QAction]:
        """An undo and a redo of its own, which take the place of the game's in the Edit menu."""
        return []

    def take_files(self, paths: list[Path]) -> bool:
        """Whether it has its own use for these dropped files. If not, they are puzzles."""
        return False

    def retire(self) -> None:
        """Called before it leaves the view."""
