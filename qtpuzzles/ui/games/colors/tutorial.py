"""Four small boards, each with a question: the player predicts, then sees the move made."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.lessons import CHOICES, LESSONS, Lesson
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.play_area import PlayArea
from qtpuzzles.ui.games.colors.shortcuts import ColorsKeys
from qtpuzzles.ui.games.colors.wording import Wording
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.layouts import Flow, Scroller, SideBySide
from qtpuzzles.ui.kit.widgets import button, column, discard, frame, label, readable, set_role


class Tutorial(QWidget):
    closed = Signal()

    def __init__(self, page: Page[State]) -> None:
        super().__init__()
        self._page, self._shell = page, page.shell
        self._number = page.view("step", 0) % len(LESSONS)
        self._is_answered = False
        self.area = self._make_field()
        self._holder = column(self.area)
        self._progress, self.teaching = label("", "small"), readable()
        self.question, self.verdict = readable("", "lead"), readable()
        self.next = button("", self._advance, "primary")
        self.skip = button(self.tr("Skip"), self.closed.emit, "quiet")
        self.skip.setAccessibleName(self.tr("Skip the tutorial"))
        texts = self._progress, self.teaching, self.question, self.verdict
        card = frame(column(*texts, Flow(self.next, self.skip, fill=True), spacing=10, margin=16))
        self._scroller = Scroller(column(card, None))
        self.setLayout(
            column(SideBySide(frame(self._holder, ""), self._scroller, 340, is_square=True))
        )
        self._ask()

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self._number]

    def focus_target(self) -> QWidget:
        return self.next if self._is_answered else self.area.board

    def speak(self) -> None:
        for line in (self._progress, self.teaching, self.question):
            self._shell.say(line.text())
        if not self._number:
            self._shell.say(
                self.tr(
                    "Explore the board with the arrow keys and {next}. {offers} tells you what "
                    "each color absorbs. Esc skips the tutorial."
                ).format(next=ColorsKeys.NEXT_PATCH.mention(), offers=ColorsKeys.OFFERS.mention())
            )

    def show_note(self, text: str) -> None:
        self.verdict.setText(text)
        set_role(self.verdict, "body")
        self.verdict.show()
        self._scroller.reveal(self.verdict)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.area.take_digit(event):
            super().keyPressEvent(event)

    def _make_field(self) -> PlayArea:
        # A preview would give the answer away.
        field = PlayArea(Board(self.lesson.digits), self._shell, CHOICES, previews=False)
        field.advise(self.lesson.target)
        field.chosen.connect(self._answer)
        return field

    def _ask(self) -> None:
        teaching, question = {
            "most-cells": (
                self.tr(
                    "The outlined region is yours. Pick a color, and your region absorbs the "
                    "cells of that color it touches, plus any joined to them."
                ),
                self.tr("Which of these three colors absorbs the most cells?"),
            ),
            "two-regions": (
                self.tr(
                    "One move absorbs every touching patch of its color. Cells touch along their "
                    "sides, never at a corner."
                ),
                self.tr("Which color absorbs two separate patches?"),
            ),
            "finish": (
                self.tr("A color that is gone from the board never costs you another move."),
                self.tr("Which color can you finish in one move?"),
            ),
            "reach": (
                self.tr("The biggest grab isn’t always the best. Look at what a move opens up."),
                self.tr("Which color brings the marked patch within reach?"),
            ),
        }[self.lesson.topic]
        progress = self.tr("Tutorial, {number} of {count}")
        self._progress.setText(progress.format(number=self._number + 1, count=len(LESSONS)))
        self.teaching.setText(teaching)
        self.question.setText(question)
        #: Buttons: Play leaves the last lesson for the game, and Next goes to the next lesson.
        self.next.setText(self.tr("Play") if self._is_last else self.tr("Next"))
        self.next.hide()
        self.verdict.hide()

    @property
    def _is_last(self) -> bool:
        return self._number == len(LESSONS) - 1

    def _answer(self, color: int) -> None:
        if self._is_answered:
            return
        if color >= CHOICES:
            self._shell.toast(self.tr("Choose color 1, 2 or 3."))
            return
        board = self.area.board
        offer = Wording().named_offer(board.cells, board.owned, color)
        gained = board.cells.gain(board.owned, color)
        self._is_answered = self.lesson.is_right(color)
        right, wrong = self.tr("Yes!"), self.tr("Not that one. Try again.")
        self.verdict.setText(f"{right} {offer}" if self._is_answered else f"{offer} {wrong}")
        set_role(self.verdict, "success" if self._is_answered else "strong")
        self.verdict.show()
        if self._is_answered:
            self.area.show_region(board.owned | gained, color)
            self.next.show()
            self.next.setFocus()
        else:
            board.single_out(previewed=gained)
        self._scroller.reveal(self.next if self._is_answered else self.verdict)
        self._shell.say(self.verdict.text())

    def _advance(self) -> None:
        if self._is_last:
            self.closed.emit()
            return
        self._number, self._is_answered = self._number + 1, False
        self._page.set_view(step=self._number)
        old, self.area = self.area, self._make_field()
        self._holder.replaceWidget(old, self.area)
        self.area.show()
        self.area.board.setFocus()
        discard(old)
        self._ask()
        self._scroller.reveal(self._progress)
        self.speak()
