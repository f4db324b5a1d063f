"""The card that is always in view: moves left, and how much is flooded."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.wording import Wording, flooded_text, runs_low
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.widgets import set_role

_MARGIN, _PIPS, _GAP = 14, 8, 8
_FULL_TURN = 360 * 16
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Counter(QFrame):
    """Painted, not made of labels, so that a move lays nothing out again."""

    def __init__(self, state: State) -> None:
        super().__init__()
        set_role(self, "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._number_font = appearance.font("display", bold=True)
        self._caption_font = appearance.font("body")
        self._small_font = appearance.font("small", bold=True)
        self._number_height = QFontMetrics(self._number_font).height()
        self._text_height = self._number_height + QFontMetrics(self._caption_font).height()
        self.cells = state.region.bit_count()
        self.show_state(state)

    def show_state(self, state: State) -> None:
        self._state, self.is_warning = state, runs_low(state)
        left = state.moves_left
        self.number = len(state.route) if state.outcome or left is None else left
        if state.outcome and not state.outcome.won:
            #: Under the number of moves made, once the game is lost.
            self.caption = self.tr("move(s), practice", "", self.number)
        elif state.outcome or left is None:
            #: Under a large number.
            self.caption = self.tr("move(s) made", "", self.number)
        else:
            #: Under a large number.
            self.caption = self.tr("move(s) left", "", self.number)
        self.setAccessibleName(Wording().standing(state))
        self.update()

    def show_flooded(self, cells: int) -> None:
        if cells != self.cells:
            self.cells = cells
            self.update()

    def sizeHint(self) -> QSize:
        pips = _PIPS + _GAP if self._state.limit else 0
        return QSize(theme.px(200), self._text_height + pips + 2 * _MARGIN - 6)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look = theme.current()
        inner = QRectF(self.rect()).adjusted(_MARGIN + 2, _MARGIN - 6, -_MARGIN - 2, -_MARGIN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            number = QRectF(inner.left(), inner.top(), inner.width(), self._number_height)
            caption = number.translated(0, self._number_height - 2)
            caption.setHeight(self._text_height - self._number_height)
            painter.setPen(QColor(look.danger if self.is_warning else look.text))
            painter.setFont(self._number_font)
            painter.drawText(number, _LEFT, str(self.number))
            if self.is_warning:
                width = painter.fontMetrics().horizontalAdvance(str(self.number))
                self._draw_warning(painter, number.adjusted(width + _GAP, 0, 0, 0))
            painter.setPen(QColor(look.danger if self.is_warning else look.muted))
            painter.setFont(self._caption_font)
            painter.drawText(caption, _LEFT, self.caption)
            # The gauge keeps clear of a long caption.
            room = inner.width() - painter.fontMetrics().horizontalAdvance(self.caption) - _GAP
            side = self._text_height - 4 if room >= self._text_height else self._number_height - 4
            self._draw_gauge(painter, QRectF(inner.right() - side, inner.top() + 4, side, side))
            inner.setTop(inner.bottom() - _PIPS)
            self._draw_pips(painter, inner)

    def _draw_warning(self, painter: QPainter, beside: QRectF) -> None:
        look, side = theme.current(), theme.px(20)
        badge = QRectF(beside.left(), beside.center().y() - side / 2, side, side)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.danger))
        painter.drawEllipse(badge)
        painter.setPen(QColor(look.surface))
        painter.setFont(self._small_font)
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "!")

    def _draw_gauge(self, painter: QPainter, box: QRectF) -> None:
        look, area = theme.current(), len(self._state.board.digits)
        text = flooded_text(self.cells, area)
        painter.setFont(self._small_font)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if painter.fontMetrics().horizontalAdvance("00%") < box.width() - 12:
            ring = box.adjusted(2.5, 2.5, -2.5, -2.5)
            painter.setPen(QPen(QColor(look.sunken), 5))
            painter.drawEllipse(ring)
            painter.setPen(QPen(QColor(look.accent), 5, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, _FULL_TURN // 4, -_FULL_TURN * self.cells // area)
        painter.setPen(QColor(look.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _draw_pips(self, painter: QPainter, box: QRectF) -> None:
        """One for each move of the limit; a spent one shrinks to a line."""
        look, limit, left = theme.current(), self._state.limit or 0, self._state.moves_left or 0
        pitch = box.width() / max(limit, 1)
        width = pitch - min(pitch * 0.3, 3)
        kept, spent = QColor(look.danger if self.is_warning else look.accent), QColor(look.border)
        painter.setPen(Qt.PenStyle.NoPen)
        for pip in range(limit):
            height = _PIPS if pip < left else 2
            shape = QRectF(box.left() + pip * pitch, box.center().y() - height / 2, width, height)
            painter.fillRect(shape, kept if pip < left else spent)
