"""What stands in the dock during play: the try, the keyboard, the rule and the aids."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy

from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.games.words.keyboard import Keyboard
from qtpuzzles.ui.games.words.wording import rule_meanings, rule_titles
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.keys import enye_hint
from qtpuzzles.ui.kit.widgets import ToolButton, button, column, frame, label, row, set_role

_ROOM_FOR_TITLES, _ROOM_FOR_TRY, _ROOMY_HEIGHT = 480, 270, 420
_KEYBOARD_SHARE = 0.48


def _try_number(state: WordsState) -> int:
    return max(state.used, 1) if state.over else state.used + 1


class Console(QFrame):
    rule_chosen = Signal(str)
    answers_requested = Signal()

    def __init__(self, state: WordsState, *aids: QAction) -> None:
        super().__init__()
        set_role(self, "card")
        self._state, self._is_cramped = state, False
        self.keyboard = Keyboard(state)
        self.turn, self.count = label("", "heading", wrap=False), label("", "strong")
        self.tools = [ToolButton(aid) for aid in aids]
        top = frame(row(self.turn, None, *self.tools, spacing=2), "")
        top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rule = Segments(rule_titles(), state.rule, self.tr("Rules"))
        self._note = label("", "small")
        self.enye = label(enye_hint(), "small")
        for line in (self._note, self.enye):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.show_answers = button(self.tr("Show the answers"), self.answers_requested.emit)
        self._parts = column(self.count, self.keyboard, self.enye, self.rule, self._note)
        self._abreast = row(self._parts)
        self._whole = column(self._abreast, self.show_answers)
        self.setLayout(self._whole)
        self._is_low = False
        # Added last, so that Tab goes from the boards straight to the keyboard.
        self._parts.insertWidget(0, top)
        self.count.hide()
        self.enye.setVisible("Ñ" in self.keyboard.keys)
        self.rule.changed.connect(lambda: self.rule_chosen.emit(self.rule.value))

    def fit(self, dock: QSize, across: int, *, is_low: bool) -> None:
        """In a low dock, all else stands beside the keyboard."""
        self._place_keyboard(is_low)
        is_roomy = dock.height() >= theme.px(_ROOMY_HEIGHT)
        margin = max(dock.width() // 26, 12) if is_roomy else 8
        margin = min(margin, dock.height() // 16)
        self._whole.setContentsMargins(margin, margin, margin, margin)
        self._parts.setSpacing(margin * 2 // 3)
        self._abreast.setSpacing(margin * 2)
        set_role(self.turn, "heading" if is_roomy else "lead")
        tallest = dock.height() - 2 * margin - 2 if is_low else dock.height() * _KEYBOARD_SHARE
        self.keyboard.fit(max(dock.width() - 2 * margin, 0), max(tallest, 0), across)
        width = dock.width() // 3 if is_low else dock.width()
        self._is_cramped = width < theme.px(_ROOM_FOR_TRY)
        self._show_try()
        style = Qt.ToolButtonStyle
        has_room = width >= theme.px(_ROOM_FOR_TITLES)
        for tool in self.tools:
            tool.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if has_room else style.ToolButtonIconOnly
            )

    def _place_keyboard(self, is_low: bool) -> None:
        if is_low != self._is_low:
            self._is_low = is_low
            (self._parts if is_low else self._abreast).removeWidget(self.keyboard)
            if is_low:
                self._abreast.insertWidget(0, self.keyboard, 2, Qt.AlignmentFlag.AlignTop)
            else:
                self._parts.insertWidget(self._parts.indexOf(self.count) + 1, self.keyboard)
            self._abreast.setStretchFactor(self._parts, 1)

    def try_text(self, state: WordsState) -> str:
        #: “Try” is a noun: an attempt.
        text = self.tr("Try {number} of {tries}")
        return text.format(number=_try_number(state), tries=state.tries)

    def _show_try(self) -> None:
        state, text = self._state, self.try_text(self._state)
        self.turn.setText(f"{_try_number(state)}/{state.tries}" if self._is_cramped else text)
        self.turn.setAccessibleName(text)

    def show_state(self, state: WordsState) -> None:
        self._state = state
        self._show_try()
        self.keyboard.show_state(state)
        self.show_answers.setVisible(state.extra_tries > 0)
        self.rule.setVisible(len(state.boards) == 1)
        # Easing cannot be undone, so a stray arrow key must not do it: the menu does.
        self.rule.setEnabled(state.used == 0)
        with QSignalBlocker(self.rule):
            self.rule.set_value(state.rule)
        self._note.setText(self._note_text(state))

    def _note_text(self, state: WordsState) -> str:
        if state.extra_tries:
            return self.tr("These extra tries don’t count.")
        if len(state.boards) > 1:
            return self.tr("Each key shows its letter’s result on every board.")
        return rule_meanings()[state.rule]

    def show_counts(self, counts: Sequence[int | None]) -> str:
        """One for each board, and None for a solved one. Returns them as they are spoken."""
        #: How many answers are still possible. {counts} is a number for each board.
        text = self.tr("Words left: {counts}")
        listed = " · ".join("–" if count is None else number_text(count) for count in counts)
        self.count.setText(text.format(counts=listed))
        self.count.show()
        return text.format(counts="; ".join(number_text(n) for n in counts if n is not None))
