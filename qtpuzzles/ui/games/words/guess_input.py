"""Turning keys, clicks and pastes into the guess being typed."""

import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.session import Session
from qtpuzzles.games.words.draft import BLANK, Draft
from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.games.words.board import Boards
from qtpuzzles.ui.games.words.keyboard import BACKSPACE, ENTER
from qtpuzzles.ui.kit.board_view import BoardView
from qtpuzzles.ui.kit.keys import with_enye
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class GuessInput(QObject):
    edited = Signal()
    erased = Signal(str)
    replaced = Signal(str, str)
    """A letter, and the different one typed over it."""
    overflowed = Signal()
    """A letter was typed past the end of the row."""
    refused = Signal(object)
    confirmed = Signal()
    """Enter; or Space, once the game is over."""

    def __init__(self, session: Session[WordsState], boards: Boards, draft: Draft) -> None:
        super().__init__(boards)
        self._session, self._boards, self.draft = session, boards, draft
        for view in boards.views:
            view.on_key = partial(self._key, view)
            view.typed.connect(self.type)
            view.clicked.connect(self._clicked)

    def type(self, character: str) -> None:
        character = with_enye(character, self.draft.language)
        # Digits and punctuation are slips, not worth a message.
        if character.isalpha() or character == BLANK or unicodedata.combining(character):
            before = self.draft
            if character.isalpha() and before.caret >= len(before.letters):
                self.overflowed.emit()
            self._edit(lambda: self.draft.typed(character))
            for old, new in zip(before.letters, self.draft.letters, strict=False):
                if old != new and BLANK not in (old, new) and character.isalpha():
                    self.replaced.emit(old, new)

    def paste(self, text: str) -> None:
        self._edit(lambda: self.draft.pasted(text))

    def press(self, name: str) -> None:
        """A key of the on-screen keyboard."""
        if name == ENTER:
            self.confirmed.emit()
        elif name == BACKSPACE:
            self._erase()
        else:
            self.type(name)

    def _edit(self, change: Callable[[], Draft]) -> None:
        if self._session.state.over:
            return
        try:
            self.draft = change()
        except Refusal as refusal:
            self.refused.emit(refusal)
        else:
            self.edited.emit()

    def _erase(self) -> None:
        before = self.draft.letters
        self._edit(self.draft.erased)
        if before != self.draft.letters:
            self.erased.emit(before[self.draft.caret])

    def _key(self, view: BoardView, event: QKeyEvent) -> bool:
        key, state = event.key(), self._session.state
        if key in ENTER_KEYS or (key == Qt.Key.Key_Space and state.over):
            if not event.isAutoRepeat():
                self.confirmed.emit()
            return True
        if key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._erase()
            return True
        if state.over or state.boards[self._boards.views.index(view)].solved:
            return False
        row, place = divmod(view.cell, state.length)
        if key in _SIDEWAYS and row == state.used:
            self._edit(lambda: self.draft.moved_to(place + _SIDEWAYS[Qt.Key(key)]))
            return True
        if key == Qt.Key.Key_Down and row + 1 >= state.used:
            # Coming back from reading earlier guesses must not move the caret.
            view.set_cell(self._boards.caret_cell(self.draft))
            return True
        return False

    def _clicked(self, index: QModelIndex) -> None:
        if index.row() == self._session.state.used:
            self._edit(lambda: self.draft.moved_to(index.column()))
