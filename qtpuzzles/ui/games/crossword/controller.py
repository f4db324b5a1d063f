"""The cursor of a grid, and writing at it. It knows no page and no session."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from qtpuzzles.games.crossword.cursor import Cursor, Navigator
from qtpuzzles.games.crossword.rules import State


class GridContents(Protocol):
    """Whoever keeps the letters: a play, or a grid that is being made."""

    @property
    def state(self) -> State: ...

    @property
    def is_read_only(self) -> bool: ...

    def preview(self, texts: Mapping[int, str]) -> State:
        """As it would stand with these cells written."""

    def commit(self, texts: Mapping[int, str]) -> bool:
        """Write them, the cursor being where it will land. False if they were not written."""


@dataclass(frozen=True)
class TypingStyle:
    skip_filled: bool = True
    next_at_end: bool = False
    skip_finished: bool = True
    space: str = "turn"
    enter: str = "answer"
    escape: str = "leave"


class GridController(QObject):
    moved = Signal()
    """The cursor has moved with nothing written."""

    def __init__(self, contents: GridContents, style: TypingStyle, parent: QObject) -> None:
        super().__init__(parent)
        self.contents, self.style = contents, style
        self.navigator = Navigator(contents.state.puzzle)
        self.place = self.navigator.first()

    @property
    def state(self) -> State:
        return self.contents.state

    @property
    def selection(self) -> tuple[int, ...]:
        """The cells of the answer under the cursor, or its one cell if no clue covers it."""
        return self.navigator.chain(self.place.entry) or (self.place.cell,)

    def go(self, place: Cursor) -> None:
        self.place = place
        self.moved.emit()

    def click(self, cell: int) -> None:
        self.go(self.navigator.clicked(self.place, cell))

    def go_among(self, cells: Collection[int], step: int) -> None:
        self.go(self.navigator.next_among(self.place, cells, step))

    def enter(self, entry: int) -> None:
        self.go(self.navigator.entering(self.place, entry, self.state))

    def face(self, direction: str) -> None:
        self.go(self.navigator.facing(self.place, direction, self.state))

    def step_clue(self, step: int, *, skip: bool = True) -> None:
        skip_full = skip and self.style.skip_finished
        self.go(self.navigator.next_clue(self.place, step, self.state, skip_full=skip_full))

    def follow_focus(self, cell: int) -> None:
        """A screen reader may move the grid's focus by itself."""
        if cell != self.place.cell:
            direction = self.navigator.direction(self.place)
            is_open = self.navigator.is_valid(Cursor(cell, None))
            self.go(self.navigator.at(cell, direction) if is_open else self.place)

    def go_to_change(self, before: State) -> None:
        pairs = enumerate(zip(before.fill, self.state.fill, strict=True))
        if changed := [cell for cell, (old, new) in pairs if old != new]:
            self.go(self.navigator.covering(self.place, changed))

    def write(
        self, texts: Mapping[int, str], landing: Callable[[State], Cursor] | None = None
    ) -> bool:
        """Write and move on as one step. Writing what is there already only moves on."""
        start, after = self.place, self.contents.preview(texts)
        place = landing(after) if landing and not after.outcome else start
        if (after.fill, after.pencilled) == (self.state.fill, self.state.pencilled):
            self.go(place)
            return True
        self.place = place
        if self.contents.commit(texts):
            return True
        self.place = start
        return False
