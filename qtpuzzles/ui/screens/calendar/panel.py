"""Beside the month: the chosen day's puzzles, each a button, and what the marks mean."""

import contextlib

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.core.calendar import DailyPuzzle, Standing
from qtpuzzles.core.records import Play
from qtpuzzles.ui.games.contract import presenter_of
from qtpuzzles.ui.games.dailies import daily_title, progress_of
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.marks import STATUSES, draw_mark, status_title
from qtpuzzles.ui.kit.widgets import PaintedButton

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CARD_HEIGHT = 120


class PuzzleRow(PaintedButton):
    """One line, two beside a picture, or a card, as its height allows."""

    def __init__(self) -> None:
        super().__init__()
        self.puzzle: DailyPuzzle | None = None
        self._play: Play | None = None
        self._status = self._title = self.state = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def show_puzzle(self, puzzle: DailyPuzzle, standing: Standing, play: Play | None) -> None:
        self.puzzle, self._play, self._status = puzzle, play, standing.status
        self._title = daily_title(puzzle)
        self.state = progress_of(play) if play else status_title(standing.status)
        if standing.is_late and play:
            #: {result} says how a daily puzzle that was played after its day ended, or stands.
            self.state = self.tr("{result} · late").format(result=self.state)
        self.setAccessibleName(f"{self._title}. {self.state}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, QFontMetrics(appearance.font()).height() + 7)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _: QPaintEvent) -> None:
        look, box = theme.current(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = min(theme.px(18), box.height() * 0.7)
        is_card = box.height() >= theme.px(_CARD_HEIGHT)
        strip = box.adjusted(0, box.height() - theme.px(56), 0, 0) if is_card else box
        words = strip.adjusted(14 if is_card else 8, 0, -side - 14, 0)
        bold, small = appearance.font(bold=True), appearance.font("small")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            focus = QPen(QColor(look.focus), 2)
            painter.setPen(focus if self.hasFocus() else QPen(QColor(look.hairline)))
            painter.setBrush(QColor(look.accent_soft if self.underMouse() else look.surface))
            painter.drawRoundedRect(box, 10, 10)
            mark = QPointF(box.right() - 9 - side / 2, strip.center().y())
            draw_mark(painter, mark, side, self._status)
            if is_card:
                self._draw_picture(painter, box.adjusted(16, 16, -16, -strip.height()))
            elif box.height() >= theme.px(40):
                picture = QRectF(words.left(), box.top() + 6, box.height(), box.height() - 12)
                self._draw_picture(painter, picture)
                words.setLeft(picture.right() + 10)
            if box.height() >= theme.px(40):
                middle = strip.center().y()
                first = QRectF(words.left(), middle - theme.px(19), words.width(), theme.px(20))
                second = first.translated(0, theme.px(19))
            else:
                taken = QFontMetrics(bold).horizontalAdvance(self._title) + 8
                first, second = words, words.adjusted(taken, 0, 0, 0)
            for text, room, font, color in (
                (self._title, first, bold, look.text),
                (self.state, second, small, look.muted),
            ):
                elide = QFontMetrics(font).elidedText
                painter.setFont(font)
                painter.setPen(QColor(color))
                fitting = elide(text, Qt.TextElideMode.ElideRight, int(room.width()))
                painter.drawText(room, _LEFT, fitting)

    def _draw_picture(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        # Rules raise anything at all on a damaged save, which says so itself when it is opened.
        with contextlib.suppress(Exception):
            if self.puzzle:
                presenter_of(self.puzzle.game).draw_daily(painter, box, self.puzzle, self._play)
        painter.restore()


class _Meaning(QWidget):
    def __init__(self, status: str) -> None:
        super().__init__()
        self._status, metrics = status, QFontMetrics(appearance.font("small"))
        width = metrics.horizontalAdvance(status_title(status)) + theme.px(26)
        self._size = QSize(width, metrics.height())

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_mark(painter, QPointF(theme.px(10), self.height() / 2), theme.px(13), self._status)
            painter.setFont(appearance.font("small"))
            painter.setPen(QColor(theme.current().muted))
            words = self.rect().adjusted(theme.px(21), 0, 0, 0)
            painter.drawText(words, _LEFT, status_title(self._status))


def legend() -> Flow:
    return Flow(*map(_Meaning, STATUSES), spacing=4)
