"""The card of medals in play: what each asks for, and which is the next."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from qtpuzzles.games.colors.medals import targets
from qtpuzzles.games.colors.par import Solution
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.medals import draw_medal
from qtpuzzles.ui.games.colors.wording import Wording
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.widgets import set_role

_MARGIN = 8
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Targets(QFrame):
    """Painted, and of one size whatever it says, so that a move lays nothing out again."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._targets: dict[str, int] = {}
        self._made, self.text = 0, ""

    def show_state(self, state: State, par: Solution | None) -> None:
        self._targets = targets(len(par.route), state.limit) if par else {}
        self._made, self.text = len(state.route), Wording().next_medal(state, par)
        self.setAccessibleName(self.text)
        self.update()

    def sizeHint(self) -> QSize:
        line = QFontMetrics(appearance.font("small")).height()
        return QSize(theme.px(200), theme.px(38) + 2 * line + 2 * _MARGIN)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inner = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        width, height = inner.width() / max(len(self._targets), 1), theme.px(38)
        following = next((m for m, most in self._targets.items() if most > self._made), None)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, medal in enumerate(self._targets):
                box = QRectF(inner.left() + place * width, inner.top(), width, height)
                self._draw_target(painter, box, medal, medal == following)
            painter.setPen(QColor(theme.current().text))
            painter.setFont(appearance.font("small"))
            painter.drawText(
                inner.adjusted(0, height * bool(self._targets), 0, 0), _WRAPPED, self.text
            )

    def _draw_target(self, painter: QPainter, box: QRectF, medal: str, is_next: bool) -> None:
        look, most = theme.current(), self._targets[medal]
        if is_next:
            painter.setPen(QPen(QColor(look.accent), 1.5))
            painter.setBrush(QColor(look.accent_soft))
            painter.drawRoundedRect(box, 9, 9)
        font = appearance.font("lead", bold=True)
        font.setStrikeOut(most <= self._made)
        number = QFontMetrics(font).horizontalAdvance(str(most))
        side = min(box.height() * 0.72, box.width() - number - 8)
        left = box.center().x() - (side + number + 2) / 2
        painter.setOpacity(0.35 if font.strikeOut() else 1)
        draw_medal(painter, QRectF(left, box.center().y() - side / 2, side, side), medal)
        painter.setOpacity(1)
        painter.setPen(QColor(look.muted if font.strikeOut() else look.text))
        painter.setFont(font)
        text_box = QRectF(left + side + 2, box.top(), number + 2, box.height())
        painter.drawText(text_box, Qt.AlignmentFlag.AlignVCenter, str(most))
