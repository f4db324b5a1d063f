"""Turning the keys pressed in the grid into moves and cursor steps."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.answers import split_so_far
from qtpuzzles.games.crossword.cursor import Cursor
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.kit.timers import one_shot

if TYPE_CHECKING:
    from qtpuzzles.ui.games.crossword.page import CrosswordPage

_Key = Qt.Key
_SYLLABLE_PAUSE_MS = 1200


class _Run(NamedTuple):
    """Letters typed one after another, which are split afresh with each key."""

    start: Cursor
    typed: str
    before: State
    covered: int = 0


class Typist(QObject):
    def __init__(self, page: "CrosswordPage") -> None:
        super().__init__(page)
        self._page, self._navigator = page, page.navigator
        self._symbols = {symbol for cell in page.puzzle.cells for symbol in cell.solution}
        self._run: _Run | None = None
        self._run_left: tuple[State, Cursor] | None = None
        self._pause = one_shot(self, _SYLLABLE_PAUSE_MS, page.refresh)
        self._keys: dict[int, Callable[[], object]] = {
            _Key.Key_Left: partial(self._arrow, 0, -1),
            _Key.Key_Right: partial(self._arrow, 0, 1),
            _Key.Key_Up: partial(self._arrow, -1, 0),
            _Key.Key_Down: partial(self._arrow, 1, 0),
            _Key.Key_Tab: partial(page.step_clue, 1),
            _Key.Key_Backtab: partial(page.step_clue, -1),
            _Key.Key_PageDown: partial(page.step_clue, 1, skip=False),
            _Key.Key_PageUp: partial(page.step_clue, -1, skip=False),
            _Key.Key_Home: lambda: page.go(self._navigator.end(page.place, -1)),
            _Key.Key_End: lambda: page.go(self._navigator.end(page.place, 1)),
            _Key.Key_Backspace: self._backspace,
            _Key.Key_Delete: lambda: self._erase(page.place, page.place),
            _Key.Key_Space: self._space,
            _Key.Key_Return: self._enter,
            _Key.Key_Enter: self._enter,
            _Key.Key_Escape: page.next_area,
        }

    @property
    def is_mid_syllable(self) -> bool:
        """More letters may be on their way to the cursor's cell, so it is too soon to judge it."""
        return self._pause.isActive()

    def press(self, event: QKeyEvent) -> bool:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        key = _Key.Key_Backtab if event.key() == _Key.Key_Tab and is_shifted else event.key()
        # Dead tilde then Space types a tilde, and is no press of Space.
        if key not in self._keys or (key == _Key.Key_Space and event.text().strip()):
            return False
        self._keys[key]()
        return True

    def type(self, character: str) -> None:
        page, run, kind = self._page, self._open_run(), unicodedata.category(character)
        # Some systems send a dead key's accent as a modifier letter.
        is_letter = (character.isalnum() and kind != "Lm") or character in self._symbols
        if page.session.result:
            return
        if run and (kind == "Mn" or (is_letter and page.is_syllabic)):
            self._lay(run._replace(typed=run.typed + character))
        elif is_letter and kind != "Mn":
            self._lay(_Run(page.place, character, page.state))

    def _open_run(self) -> _Run | None:
        """A run lasts until anything else changes the grid or moves the cursor."""
        page, left = self._page, self._run_left
        is_open = left and left[0] is page.state and left[1] == page.place
        return self._run if is_open and not page.session.result else None

    def _lay(self, run: _Run) -> None:
        page = self._page
        if page.is_syllabic:
            laid = self._lay_syllables(run)
        else:
            onward = partial(self._onward, run.start)
            laid = run if page.write({run.start.cell: run.typed}, onward) else None
        if laid:
            self._run, self._run_left = laid, (page.state, page.place)

    def _lay_syllables(self, run: _Run) -> _Run | None:
        page, start = self._page, run.start
        entry = self._navigator.cells(start.entry)
        cells = entry[entry.index(start.cell) :] if start.cell in entry else (start.cell,)
        parts = split_so_far(page.puzzle, cells, run.typed, whole=cells == entry)
        if len(parts) > len(cells):
            page.refused(Refusal("entry-full"))
            return None
        # A word can lose a syllable as it grows, and then the cell gets back what it held.
        texts = {cell: run.before.fill[cell] for cell in cells[len(parts) : run.covered]}
        texts.update(zip(cells, parts, strict=False))
        position = max(len(parts) - 1, 0) + run.typed.endswith(" ")
        landing = start._replace(cell=cells[min(position, len(cells) - 1)])
        self._pause.start()
        if not page.write(texts, lambda _: landing):
            return None
        return run._replace(covered=len(parts))

    def _onward(self, place: Cursor, state: State) -> Cursor:
        navigator, preferences = self._navigator, self._page.preferences
        onward = navigator.after_typing(place, state, skip_filled=preferences.skip_filled)
        cells = navigator.cells(place.entry)
        is_full = all(state.fill[cell] for cell in cells)
        if onward == place and (rest := navigator.continuation(place.entry)) is not None:
            return Cursor(next(iter(navigator.cells(rest)), place.cell), rest)
        if preferences.next_at_end and is_full and (onward == place or preferences.skip_filled):
            return navigator.next_clue(place, 1, state, skip_full=preferences.skip_finished)
        return onward

    def _arrow(self, rows: int, columns: int) -> None:
        self._page.go(self._navigator.arrow(self._page.place, rows, columns))

    def _backspace(self) -> None:
        page, run = self._page, self._open_run()
        if run and page.is_syllabic and len(run.typed) > 1:
            self._lay(run._replace(typed=run.typed[:-1]))
            return
        place, state = page.place, page.state
        if not (state.fill[place.cell] and state.is_editable(place.cell)):
            place = self._navigator.back(place)
        self._erase(place, place)

    def _erase(self, place: Cursor, landing: Cursor) -> None:
        page, stays = self._page, landing == self._page.place
        if page.session.result:
            page.go(landing)
        elif page.write({place.cell: ""}, lambda _: landing) and stays:
            # With no change of focus, a screen reader would say nothing.
            page.shell.say(page.model.cell_name(place.cell))

    def _space(self) -> None:
        page = self._page
        run = self._open_run() if page.is_syllabic else None
        if run is None:
            self._obey(page.preferences.space)
            return
        onward = self._onward(page.place, page.state)
        if onward == self._navigator.along(page.place, 1) != page.place:
            self._lay(run._replace(typed=f"{run.typed.rstrip()} "))
        else:
            self._close_run(onward)

    def _enter(self) -> None:
        page = self._page
        if page.session.result:
            page.next_area()
        elif not (page.is_syllabic and self._open_run()):
            self._obey(page.preferences.enter)
        elif all(page.state.fill[cell] for cell in self._navigator.cells(page.place.entry)):
            self._close_run(page.place)
            page.step_clue(1)
        else:
            self._close_run(self._navigator.after_typing(page.place, page.state, skip_filled=True))

    def _close_run(self, landing: Cursor) -> None:
        self._run_left = None
        self._pause.stop()
        self._page.go(landing)

    def _obey(self, preference: str) -> None:
        page = self._page
        if preference == "next":
            page.step_clue(1)
        elif preference == "erase":
            self._erase(page.place, self._navigator.along(page.place, 1))
        elif preference == "answer":
            page.next_area()
        else:
            page.go(self._navigator.turned(page.place))
