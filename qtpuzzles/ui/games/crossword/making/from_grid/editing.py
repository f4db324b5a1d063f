"""The solving room's controller and typist, set to work on a grid whose blocks can change."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.cursor import Cursor, Navigator
from qtpuzzles.games.crossword.making.dense.draft import BLOCK_MARK, EMPTY_MARK
from qtpuzzles.games.crossword.making.editor.clueing import skeleton
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN, Puzzle
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.lexicon.folding import fold_for_cells
from qtpuzzles.ui.games.crossword.controller import GridController, TypingStyle
from qtpuzzles.ui.games.crossword.typist import Typist
from qtpuzzles.ui.kit.keys import with_enye

_Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
}
_BLOCK_KEYS, _CIRCLE_KEYS = ".#,", "*@"
_STYLE = TypingStyle(skip_filled=False, skip_finished=True, space="turn", enter="answer")


class _Navigator(Navigator):
    """The cursor may rest on a block, and keeps its heading there."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.heading = ACROSS

    def set_puzzle(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)

    def direction(self, cursor: Cursor) -> str:
        return self.heading if cursor.entry is None else super().direction(cursor)

    def is_valid(self, cursor: Cursor) -> bool:
        return cursor.cell in range(len(self._puzzle.cells))

    def arrow(self, cursor: Cursor, rows: int, columns: int) -> Cursor:
        width = self._puzzle.width
        row, column = divmod(cursor.cell, width)
        if 0 <= row + rows < self._puzzle.height and 0 <= column + columns < width:
            return self.at(cursor.cell + rows * width + columns, self.heading)
        return cursor

    def ahead(self, cursor: Cursor, step: int = 1) -> Cursor:
        return self.arrow(cursor, *((step, 0) if self.direction(cursor) == DOWN else (0, step)))

    def back(self, cursor: Cursor) -> Cursor:
        return self.ahead(cursor, -1)

    def turned(self, cursor: Cursor) -> Cursor:
        self.heading = DOWN if self.direction(cursor) == ACROSS else ACROSS
        return self.at(cursor.cell, self.heading)

    def clicked(self, cursor: Cursor, cell: int) -> Cursor:
        return self.turned(cursor) if cell == cursor.cell else self.at(cell, self.heading)


class GridEditor(QObject):
    """It holds the cursor and the selection. Each edit is a design that it emits."""

    edited = Signal(object, str)
    """The next design, and what to say of the change."""
    moved = Signal()
    refused = Signal(object)
    blocks_changed = Signal(list, bool)
    """Cells, and whether they became blocks."""

    is_read_only = False

    def __init__(self, design: Design, parent: QObject) -> None:
        super().__init__(parent)
        self.design = design
        self._state = self._state_of(design, skeleton(design))
        self.grid = GridController(self, _STYLE, self)
        self.navigator = self.grid.navigator = _Navigator(self.state.puzzle)
        self.typist = Typist(self.grid)
        self._anchor: int | None = None
        self._is_extending = False
        self._ended: tuple[str, Cursor] | None = None
        self.grid.moved.connect(self._moved)

    @property
    def state(self) -> State:
        return self._state

    @property
    def place(self) -> Cursor:
        return self.grid.place

    @property
    def selected(self) -> list[int]:
        """A rectangle of cells, or none."""
        if self._anchor is None:
            return []
        width = self.design.width
        corners = (divmod(cell, width) for cell in (self._anchor, self.place.cell))
        rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
        return [row * width + column for row in rows for column in columns]

    @property
    def target(self) -> list[int]:
        """What a command acts on: the selection, or else the entry."""
        return self.selected or list(self.grid.selection)

    def show_design(self, design: Design) -> None:
        old, self.design, cell = self.design, design, self.place.cell
        if (old.width, old.height) != (design.width, design.height):
            self._anchor, cell = None, 0
        puzzle = self.state.puzzle
        if _outline(old) != _outline(design):
            self.navigator.set_puzzle(puzzle := skeleton(design))
            self.grid.place = self.navigator.at(cell, self.navigator.heading)
        self._state = self._state_of(design, puzzle)

    def preview(self, texts: Mapping[int, str]) -> State:
        language, state = self.design.language, self.state
        fill = tuple(
            fold_for_cells(texts[c], language) if c in texts else text
            for c, text in enumerate(state.fill)
        )
        return replace(state, fill=fill, pencilled=state.pencilled.difference(texts))

    def commit(self, texts: Mapping[int, str]) -> bool:
        self._anchor = None
        return self._try(lambda: self.design.with_letters(texts))

    def go(self, cell: int, direction: str = "") -> None:
        self.navigator.heading = direction or self.navigator.heading
        self.grid.go(self.navigator.at(cell, self.navigator.heading))

    def enter(self, entry: int) -> None:
        self.navigator.heading = self.design.slots()[entry].direction
        self.grid.enter(entry)

    def select_to(self, cell: int) -> None:
        self._anchor = self.place.cell if self._anchor is None else self._anchor
        self._is_extending = True
        self.grid.go(self.navigator.at(cell, self.navigator.heading))
        self._is_extending = False

    def select(self, first: int, last: int) -> None:
        self._anchor = first
        self.select_to(last)

    def press(self, event: QKeyEvent) -> bool:
        key, is_shifted = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        is_erasing = key in (_Key.Key_Delete, _Key.Key_Backspace)
        if key in _ARROWS and is_shifted:
            self.select_to(self.navigator.arrow(self.place, *_ARROWS[key]).cell)
        elif key == _Key.Key_Escape:
            return False
        elif is_erasing and self.selected:
            self.erase(self.selected)
        elif is_erasing and self._is_on_block():
            self._set_blocks([self.place.cell], blocked=False)
        else:
            was_handled = self.typist.press(event)
            if key in (_Key.Key_Tab, _Key.Key_Backtab, _Key.Key_PageUp, _Key.Key_PageDown):
                self.navigator.heading = self.navigator.direction(self.place)
            return was_handled
        return True

    def type(self, character: str) -> None:
        character, start = with_enye(character, self.design.language), self.place
        self.navigator.heading = self.navigator.direction(start)
        if character in _BLOCK_KEYS:
            self._type_block()
        elif character in _CIRCLE_KEYS:
            self.toggle_circles()
        elif character.isalnum() and self._is_on_block():
            if self.commit({start.cell: character}):
                self.grid.go(self.navigator.along(self.place, 1))
        elif character.isalnum() and self._has_just_ended():
            # Or an answer that is too long would overwrite its own last letter, unnoticed.
            self.refused.emit(Refusal("entry-full"))
        else:
            self.typist.type(character)
            is_last = self.place == start and start.cell == self.grid.selection[-1]
            is_written = self.design.marks[start.cell] == fold_for_cells(
                character, self.design.language
            )
            self._ended = (self.design.marks, start) if is_last and is_written else None

    def toggle_blocks(self) -> bool:
        cells = self.selected or [self.place.cell]
        has_white = any(self.design.marks[cell] != BLOCK_MARK for cell in cells)
        return self._set_blocks(cells, blocked=has_white)

    def toggle_circles(self) -> None:
        changed = self.design.with_circles_toggled(self.selected or [self.place.cell])
        is_added = changed.circled > self.design.circled
        self.edited.emit(changed, self.tr("Circled") if is_added else self.tr("No circle"))

    def erase(self, cells: list[int]) -> None:
        self.edited.emit(self.design.with_letters(dict.fromkeys(cells, "")), self.tr("Erased"))

    def write_text(self, text: str) -> None:
        """From the cursor on, as far as its entry goes."""
        cells = self.grid.selection
        room = cells[cells.index(self.place.cell) :]
        letters = [character for character in text if character.isalnum()]
        if len(letters) > len(room):
            self.refused.emit(Refusal("too-long", letters=len(letters), room=len(room)))
        elif self.commit(dict(zip(room, letters, strict=False))):
            self.go(room[min(len(letters), len(room) - 1)])

    def _type_block(self) -> None:
        """After an entry's last letter the block is there already, so it is stepped over."""
        ahead = self.navigator.ahead
        if self._has_just_ended():
            self.grid.go(ahead(ahead(self.place)))
        elif self.toggle_blocks() and not self.selected:
            self.grid.go(ahead(self.place))

    def _set_blocks(self, cells: list[int], *, blocked: bool) -> bool:
        if is_done := self._try(lambda: self.design.with_blocks(cells, blocked=blocked)):
            self.blocks_changed.emit(cells, blocked)
        return is_done

    def _try(self, change: Callable[[], Design]) -> bool:
        try:
            changed = change()
        except Refusal as refusal:
            self.refused.emit(refusal)
            return False
        self.edited.emit(changed, "")
        return True

    def _has_just_ended(self) -> bool:
        """Whether the last key wrote the last letter of an entry."""
        return self._ended == (self.design.marks, self.place)

    def _is_on_block(self) -> bool:
        return self.design.marks[self.place.cell] == BLOCK_MARK

    def _moved(self) -> None:
        if not self._is_extending:
            self._anchor = None
        self._ended = None
        self.moved.emit()

    @staticmethod
    def _state_of(design: Design, puzzle: Puzzle) -> State:
        fill = tuple(mark.strip(BLOCK_MARK + EMPTY_MARK) for mark in design.marks)
        return State(puzzle, (), fill, frozenset(cell for cell in design.penciled if fill[cell]))


def _outline(design: Design) -> object:
    blocks = [mark == BLOCK_MARK for mark in design.marks]
    return design.width, blocks, design.circled, design.language
