"""The grid beside the table, with its size, its tools and the words that cross nothing."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.crossword.making.lists.placing import Box
from qtpuzzles.games.crossword.making.lists.review import Review
from qtpuzzles.games.crossword.making.lists.word_list import APART, JOIN, LEAVE
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import list_wording
from qtpuzzles.ui.games.crossword.making.from_list.board import ListBoard
from qtpuzzles.ui.games.crossword.making.from_list.mover import Mover
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardHolder
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import ToolButton, column, frame, label, picture, readable, row


class GridPreview(QWidget):
    loose_chosen = Signal(str)

    def __init__(self, shell: Shell, tools: Sequence[QAction]) -> None:
        super().__init__()
        self.board = ListBoard(self.tr("Grid"))
        self.board.setAccessibleDescription(
            self.tr("Choose a word with the arrow keys, and press Enter to pick it up.")
        )
        self.mover = Mover(self.board, shell)
        self._holder = BoardHolder(self.board, smallest=11, largest=44)
        self._holder.setMinimumHeight(theme.px(120))
        self.summary = readable("", "strong")
        self.remarks = readable()
        titles = {
            LEAVE: self.tr("Leave out"),
            APART: self.tr("Keep separate"),
            JOIN: self.tr("Join with other words"),
        }
        self.loose = Segments(titles, name=self.tr("Words that cross nothing"))
        self._keys = label(
            self.tr(
                "Arrows move it, Space turns it, and N finds the next crossing. Enter pins it "
                "there; Esc puts it back."
            ),
            "small",
        )
        promise = label(self.tr("Your grid appears here as you type."), "muted")
        promise.setAlignment(Qt.AlignmentFlag.AlignCenter)
        drawing = picture("crossword", 56, theme.current().border)
        self._empty = frame(column(None, drawing, promise, None, margin=16), "well")
        buttons = Flow(*(ToolButton(each, with_text=True) for each in tools), spacing=2)
        top = row(self.summary, buttons)
        top.setStretch(0, 1)
        layout = column(
            top, self._empty, self._holder, self._keys, self.remarks, self.loose, spacing=6
        )
        layout.setStretchFactor(self._holder, 1)
        layout.setStretchFactor(self._empty, 1)
        self.setLayout(layout)
        self.board.reshaped.connect(lambda: self._holder.set_zoom(1))
        self.mover.changed.connect(lambda: self._keys.setVisible(self.mover.is_steered))
        self.loose.changed.connect(lambda: self.loose_chosen.emit(self.loose.value))

    def show_review(self, review: Review) -> None:
        self.mover.show_review(review)
        self._holder.setVisible(bool(review.places))
        self._empty.setVisible(not review.places)
        with QSignalBlocker(self.loose):
            self.loose.set_value(review.words.loose)
        # Until the grid has caught up, the last remarks stand, so that nothing flickers.
        if review.is_settled or not review.places:
            self.summary.setText(self._summary(review))
            self.summary.setEnabled(bool(review.places))
            self.remarks.setText(" ".join(self._remarks(review)))
            self.remarks.setVisible(bool(self.remarks.text()))
            self.loose.setVisible(bool(review.loose or review.bridges))

    def _summary(self, review: Review) -> str:
        if not review.places:
            return ""
        box, count = Box.around(review.places), len(review.places) - len(review.bridges)
        listed = len(review.words.usable)
        if count == listed:
            words = self.tr("%n word(s)", "", count)
        else:
            words = self.tr("{count} of {all} words").format(count=count, all=listed)
        return f"{words} · {box.width}×{box.height}"

    def _remarks(self, review: Review) -> list[str]:
        remarks = []
        if len(review.chosen) < len(review.words.usable):
            text = self.tr(
                "The list is long, so this puzzle uses {count} words. Shuffle to get others."
            )
            remarks.append(text.format(count=len(review.chosen)))
        if review.loose:
            named = list_wording.listed([review.spelling_of(word) for word in review.loose])
            remarks.append(self.tr("Not crossing any other word: {words}.").format(words=named))
        if review.bridges:
            named = list_wording.listed([review.spelling_of(word) for word in review.bridges])
            text = self.tr("Added to join your words, with built-in clues: {words}.")
            remarks.append(text.format(words=named))
        return remarks
