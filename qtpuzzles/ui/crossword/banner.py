"""The current clue, large."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame

from qtpuzzles.ui import appearance, theme
from qtpuzzles.ui.layouts import Scroller
from qtpuzzles.ui.widgets import ToolButton, column, readable, row, set_role

_SIZES = ("heading", "lead", "body", "small")
_MARGIN = 3


class Banner(QFrame):
    """Its height never follows the clue, or the grid would jump: long clues shrink, then scroll."""

    def __init__(self, previous: QAction, following: QAction) -> None:
        super().__init__()
        set_role(self, "card")
        self._parts = ("", "", "")
        self.text = readable()
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._scroller = Scroller(column(self.text))
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.previous, self.following = ToolButton(previous), ToolButton(following)
        layout = row(self._scroller, self.previous, self.following, spacing=0)
        layout.setContentsMargins(12, _MARGIN, 6, _MARGIN)
        self.setLayout(layout)

    def height_for(self, lines: int) -> int:
        """Room for the caption and for one large line, or for two smaller ones."""
        caption = QFontMetrics(appearance.font("small")).height()
        line = QFontMetrics(appearance.font("lead")).height() + 1
        return caption + lines * line + 2 * _MARGIN + 8

    def show_clue(self, caption: str, remark: str, clue_html: str) -> None:
        """The clue's HTML comes from ``to_html``, which escapes all but its four styles."""
        if (caption, remark, clue_html) != self._parts:
            self._parts = caption, remark, clue_html
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        look, (caption, remark, clue) = theme.current(), self._parts
        top = (
            f"<div style='font-size:{_points('small')}; color:{look.muted}'>"
            f"<b style='color:{look.accent}'>{escape(caption)}</b>"
            f"{' · ' if remark else ''}{escape(remark)}</div>"
        )
        for size in _SIZES:
            self.text.setText(f"{top}<div style='font-size:{_points(size)}'>{clue}</div>")
            if self.text.heightForWidth(self._scroller.width()) <= self._scroller.height():
                break
        self._scroller.verticalScrollBar().setValue(0)


def _points(role: str) -> str:
    return f"{appearance.font(role).pointSizeF():.1f}pt"
