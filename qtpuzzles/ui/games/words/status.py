"""The line above the boards: the try, the words left, and the two aids."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.layouts import centred
from qtpuzzles.ui.kit.widgets import ToolButton, frame, label, row

_WIDEST, _ROOM_FOR_TITLES = 580, 660


class Status(QWidget):
    def __init__(self, *aids: QAction) -> None:
        super().__init__()
        self.turn, self.count = label("", "lead", wrap=False), label("", "chip", wrap=False)
        self.tools = [ToolButton(aid) for aid in aids]
        line = row(self.turn, self.count, None, *self.tools, spacing=6)
        line.setAlignment(self.count, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(centred(frame(line, ""), _WIDEST, 0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.count.hide()

    def try_text(self, state: WordsState) -> str:
        number = max(state.used, 1) if state.over else state.used + 1
        #: “Try” is a noun: an attempt.
        return self.tr("Try {number} of {tries}").format(number=number, tries=state.tries)

    def show_state(self, state: WordsState) -> None:
        self.turn.setText(self.try_text(state))
        for tool in self.tools:
            tool.setVisible(not state.over)

    def show_counts(self, counts: Sequence[int | None]) -> str:
        """One for each board, and None for a solved one. Returns them as they are spoken."""
        listed = " · ".join("–" if count is None else number_text(count) for count in counts)
        #: How many answers are still possible: a number for each board.
        self.count.setText(self.tr("Left: {counts}").format(counts=listed))
        self.count.show()
        spoken = "; ".join(number_text(count) for count in counts if count is not None)
        #: Spoken. {counts} is a number for each unsolved board.
        return self.tr("Words left: {counts}").format(counts=spoken)

    def resizeEvent(self, event: QResizeEvent) -> None:
        style = Qt.ToolButtonStyle
        has_room = self.width() >= theme.px(_ROOM_FOR_TITLES)
        for tool in self.tools:
            tool.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if has_room else style.ToolButtonIconOnly
            )
