"""Turning the keys pressed in the grid into moves and cursor steps."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.answers import agrees, split_so_far
from qtpuzzles.games.crossword.cursor import Cursor
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.lexicon.folding import folded_letters
from qtpuzzles.ui.games.crossword.controller import GridController
from qtpuzzles.ui.kit.keys import with_enye
from qtpuzzles.ui.kit.timers import one_shot

_Key = Qt.Key
_SYLLABLE_PAUSE_MS = 1200


class _Run(NamedTuple):
    """Letters typed one after another, which may be laid afresh with each key."""

    start: Cursor
    typed: str
    before: State
    covered: int = 0
    """How many cells its syllables took."""
    last: Cursor | None = None
    """Where its last letter went."""
    is_whole: bool = False
    """It has turned out to spell the letters that were there, as well as the missing ones."""


def _letters(typed: str) -> list[str]:
    """Each with the accents that came after it."""
    letters: list[str] = []
    for character in typed:
        accented = letters.pop() if letters and unicodedata.category(character) == "Mn" else ""
        letters.append(accented + character)
    return letters


def differs(old: str, new: str, language: str) -> bool:
    """By more than an accent, or the rest of a syllable or a rebus."""
    old, new = (folded_letters(text, language) or text for text in (old, new))
    return not (old.startswith(new) or new.startswith(old))


class Typist(QObject):
    paused = Signal()
    """No more letters came for the cells that were unsettled."""
    left = Signal()
    """A key asked to leave the grid."""
    rebus_requested = Signal()
    refused = Signal(object)
    replaced = Signal(str, str)
    """What a cell held, and the different text typed over it."""
    erased_in_place = Signal(int)
    """With no change of focus, a screen reader would say nothing of this cell."""

    def __init__(self, grid: GridController) -> None:
        super().__init__(grid)
        self._is_syllabic = grid.state.puzzle.cell_kind == "syllables"
        self._grid, self._navigator = grid, grid.navigator
        self._symbols = {symbol for cell in grid.state.puzzle.cells for symbol in cell.solution}
        self._run: _Run | None = None
        self._doubtful: list[int] = []
        self._run_left: tuple[State, Cursor] | None = None
        self._pause = one_shot(self, _SYLLABLE_PAUSE_MS, self.paused.emit)
        self._keys: dict[int, Callable[[], object]] = {
            _Key.Key_Left: partial(self._arrow, 0, -1),
            _Key.Key_Right: partial(self._arrow, 0, 1),
            _Key.Key_Up: partial(self._arrow, -1, 0),
            _Key.Key_Down: partial(self._arrow, 1, 0),
            _Key.Key_Tab: partial(grid.step_clue, 1),
            _Key.Key_Backtab: partial(grid.step_clue, -1),
            _Key.Key_PageDown: partial(grid.step_clue, 1, skip=False),
            _Key.Key_PageUp: partial(grid.step_clue, -1, skip=False),
            _Key.Key_Home: lambda: grid.go(self._navigator.end(grid.place, -1)),
            _Key.Key_End: lambda: grid.go(self._navigator.end(grid.place, 1)),
            _Key.Key_Backspace: self._backspace,
            _Key.Key_Delete: lambda: self._erase(grid.place, grid.place),
            _Key.Key_Space: self._space,
            _Key.Key_Return: self._enter,
            _Key.Key_Enter: self._enter,
            _Key.Key_Escape: self._escape,
        }

    @property
    def is_mid_syllable(self) -> bool:
        """More letters may be on their way to the cursor's cell, so it is too soon to judge it."""
        return self._is_syllabic and self._pause.isActive()

    def unsettled(self) -> list[int]:
        """The cells that the next key may yet put right, so that it is too soon to judge them."""
        if self.is_mid_syllable:
            return [self._grid.place.cell]
        return self._doubtful if self._pause.isActive() else []

    def press(self, event: QKeyEvent) -> bool:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        key = _Key.Key_Backtab if event.key() == _Key.Key_Tab and is_shifted else event.key()
        # Dead tilde then Space types a tilde, and is no press of Space.
        if key not in self._keys or (key == _Key.Key_Space and event.text().strip()):
            return False
        self._keys[key]()
        return True

    def type(self, character: str) -> None:
        if character not in self._symbols:
            character = with_enye(character, self._grid.state.puzzle.language)
        grid, run, kind = self._grid, self._open_run(), unicodedata.category(character)
        # Some systems send a dead key's accent as a modifier letter.
        is_letter = (character.isalnum() and kind != "Lm") or character in self._symbols
        if grid.contents.is_read_only:
            return
        if run and (kind == "Mn" or is_letter):
            self._lay(run._replace(typed=run.typed + character))
        elif is_letter and kind != "Mn":
            self._lay(_Run(grid.place, character, grid.state))

    def _open_run(self) -> _Run | None:
        """A run lasts until anything else changes the grid or moves the cursor."""
        grid, left = self._grid, self._run_left
        is_open = left and left[0] is grid.state and left[1] == grid.place
        return self._run if is_open and not grid.contents.is_read_only else None

    def _lay(self, run: _Run) -> None:
        grid = self._grid
        if laid := self._lay_syllables(run) if self._is_syllabic else self._lay_letter(run):
            self._run, self._run_left = laid, (grid.state, grid.place)

    def _lay_letter(self, run: _Run) -> _Run | None:
        grid, letters = self._grid, _letters(run.typed)
        is_accent = unicodedata.category(run.typed[-1]) == "Mn"
        place = run.last if is_accent and run.last else grid.place
        path = self._navigator.path(run.start.entry)
        if place not in path or run.start not in path:
            run, letters, path = _Run(place, letters[-1], grid.state), letters[-1:], [place]
        gaps = [each.cell for each in path if not run.before.fill[each.cell]]
        possible = self._as_whole_word(run, path, letters) if gaps[:1] == [run.start.cell] else []
        # The cursor skips what is filled, but a word that is typed whole must still spoil nothing.
        whole = possible if run.is_whole or len(letters) > len(gaps) else []
        self._doubtful = []
        if whole:
            texts = {each.cell: "" for each in whole if not run.before.fill[each.cell]}
            texts |= {p.cell: x for p, x in zip(whole, letters, strict=False) if p.cell in texts}
            place = whole[len(letters) - 1]
        else:
            texts = {place.cell: letters[-1]}
            if possible and possible[len(letters) - 1] != place:
                self._doubtful = gaps
                self._pause.start()
        # Whoever begins on a letter is spelling the word out, and expects no cell to be skipped.
        is_unbroken = path.index(place) - path.index(run.start) == len(letters) - 1
        began = run.start if is_unbroken else place
        is_spelled = bool(whole) or any(run.before.fill[each.cell] for each in (began, place))
        onward = partial(self._onward, place, was_filled=is_spelled)
        return (
            run._replace(last=place, is_whole=bool(whole))
            if self._write(run, texts, onward)
            else None
        )

    def _write(self, run: _Run, texts: dict[int, str], landing: Callable[[State], Cursor]) -> bool:
        before = self._grid.state
        if not self._grid.write(texts, landing):
            return False
        for cell in texts:
            # What this same run wrote is nobody's loss, and a syllable is told of only once.
            held, last, now = (each.fill[cell] for each in (run.before, before, self._grid.state))
            language = before.puzzle.language
            if differs(held, now, language) and not differs(held, last, language):
                self.replaced.emit(held, now)
        return True

    def _as_whole_word(self, run: _Run, path: list[Cursor], letters: list[str]) -> list[Cursor]:
        """Where the letters would go if they spelled out the cells that are filled, too."""
        for start in (0, path.index(run.start)) if self._grid.style.skip_filled else ():
            if agrees(run.before, [place.cell for place in path[start:]], letters):
                return path[start:]
        return []

    def _lay_syllables(self, run: _Run) -> _Run | None:
        grid, start = self._grid, run.start
        entry = self._navigator.cells(start.entry)
        cells = entry[entry.index(start.cell) :] if start.cell in entry else (start.cell,)
        parts = split_so_far(grid.state.puzzle, cells, run.typed, whole=cells == entry)
        if len(parts) > len(cells):
            parts = split_so_far(grid.state.puzzle, entry, run.typed, whole=True)
            passed = [run.before.fill[cell] for cell in entry[: -len(cells)]]
            if passed and all(passed) and agrees(run.before, entry, parts):
                # It is the whole word, though the cursor began at the first empty cell.
                first = start._replace(cell=entry[0])
                return self._lay_syllables(run._replace(start=first, covered=len(entry)))
            self.refused.emit(Refusal("entry-full"))
            return None
        # A word can lose a syllable as it grows, and then the cell gets back what it held.
        texts = {cell: run.before.fill[cell] for cell in cells[len(parts) : run.covered]}
        texts.update(zip(cells, parts, strict=False))
        position = max(len(parts) - 1, 0) + run.typed.endswith(" ")
        landing = start._replace(cell=cells[min(position, len(cells) - 1)])
        self._pause.start()
        if not self._write(run, texts, lambda _: landing):
            return None
        return run._replace(covered=len(parts))

    def _onward(self, place: Cursor, state: State, *, was_filled: bool = False) -> Cursor:
        navigator, style = self._navigator, self._grid.style
        skips = style.skip_filled
        onward = navigator.after_typing(place, state, skip_filled=skips, was_filled=was_filled)
        is_full = all(state.fill[each.cell] for each in navigator.path(place.entry))
        if style.next_at_end and is_full and (onward == place or (skips and not was_filled)):
            return navigator.next_clue(place, 1, state, skip_full=style.skip_finished)
        return onward

    def _arrow(self, rows: int, columns: int) -> None:
        self._grid.go(self._navigator.arrow(self._grid.place, rows, columns))

    def _backspace(self) -> None:
        grid, run = self._grid, self._open_run()
        if run and self._is_syllabic and len(run.typed) > 1:
            self._lay(run._replace(typed=run.typed[:-1]))
            return
        place, state = grid.place, grid.state
        if not (state.fill[place.cell] and state.is_editable(place.cell)):
            place = self._navigator.back(place)
        self._erase(place, place)

    def _erase(self, place: Cursor, landing: Cursor) -> None:
        grid, stays = self._grid, landing == self._grid.place
        if grid.contents.is_read_only:
            grid.go(landing)
        elif grid.write({place.cell: ""}, lambda _: landing) and stays:
            self.erased_in_place.emit(place.cell)

    def _space(self) -> None:
        grid = self._grid
        run = self._open_run() if self._is_syllabic else None
        if run is None:
            self._obey(grid.style.space)
            return
        onward = self._onward(grid.place, grid.state)
        if onward == self._navigator.along(grid.place, 1) != grid.place:
            self._lay(run._replace(typed=f"{run.typed.rstrip()} "))
        else:
            self._close_run(onward)

    def _enter(self) -> None:
        grid = self._grid
        if grid.contents.is_read_only:
            self.left.emit()
        elif not (self._is_syllabic and self._open_run()):
            self._obey(grid.style.enter)
        elif all(grid.state.fill[cell] for cell in self._navigator.cells(grid.place.entry)):
            self._close_run(grid.place)
            grid.step_clue(1)
        else:
            self._close_run(self._navigator.after_typing(grid.place, grid.state, skip_filled=True))

    def _escape(self) -> None:
        opens_rebus = self._grid.style.escape == "rebus" and not self._grid.contents.is_read_only
        (self.rebus_requested if opens_rebus else self.left).emit()

    def _close_run(self, landing: Cursor) -> None:
        self._run_left = None
        self._pause.stop()
        self._grid.go(landing)

    def _obey(self, choice: str) -> None:
        grid = self._grid
        if choice == "next":
            grid.step_clue(1)
        elif choice == "erase":
            self._erase(grid.place, self._navigator.along(grid.place, 1))
        elif choice == "answer":
            self.left.emit()
        else:
            grid.go(self._navigator.turned(grid.place))
