"""A puzzle that is being made: its details, its pane's document, and the steps that led here."""

from typing import Any, NamedTuple

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.puzzle import Puzzle

MOST_UNDONE = 500


class Project(NamedTuple):
    document: Any
    title: str = ""
    author: str = ""
    instructions: str = ""

    def signed(self, puzzle: Puzzle) -> Puzzle:
        title, author, notes = self.title.strip(), self.author.strip(), self.instructions.strip()
        return puzzle._replace(title=title, author=author, notes=notes)

    def to_json(self, kind: str, document: Json) -> Json:
        return self._asdict() | {"kind": kind, "document": document}


class History:
    def __init__(self, present: Project) -> None:
        self.present = present
        self.past: list[Project] = []
        self.future: list[Project] = []
        self._last_name = ""

    def record(self, project: Project, name: str = "") -> None:
        """Edits in a row that share a name, such as the keys of one title, are one step."""
        if not name or name != self._last_name:
            self.past.append(self.present)
            del self.past[:-MOST_UNDONE]
        self.present, self.future, self._last_name = project, [], name
        # An edit that was taken back is no step.
        if self.past[-1] == project:
            self.past.pop()
            self._last_name = ""

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Project], sink: list[Project]) -> None:
        if source:
            sink.append(self.present)
            self.present, self._last_name = source.pop(), ""
