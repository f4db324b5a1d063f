"""The current clue, large."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QFrame, QLabel

from qtpuzzles.ui.feedback.speech import with_blanks
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.widgets import ToolButton, column, row, set_role

_SIZES = ("heading", "lead", "body", "small")
_MARGIN = 3
_ROOM_FOR_ARROWS = 340


class _ClueText(QLabel):
    """A rich QLabel sends a screen reader edits to text that it cannot then find."""

    def __init__(self) -> None:
        super().__init__()
        self.document = QTextDocument(self)
        self.document.setDocumentMargin(3)
        self.setProperty("readable", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_document(self) -> None:
        text = self.document.toPlainText().strip().replace("\n", ". ", 1)
        self.setAccessibleName(with_blanks(text))
        self.setMinimumHeight(int(self.document.size().height()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.translate(0, (self.height() - self.minimumHeight()) // 2)
            self.document.drawContents(painter)


class Banner(QFrame):
    """Its height never follows the clue, or the grid would jump: long clues shrink, then scroll."""

    def __init__(self, previous: QAction, following: QAction) -> None:
        super().__init__()
        set_role(self, "clue")
        self._parts, self._scale = ("", "", "", ""), 1.0
        self.text = _ClueText()
        self._scroller = Scroller(column(self.text))
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.previous, self.following = ToolButton(previous), ToolButton(following)
        self._box = row(self._scroller, self.previous, self.following, spacing=0)
        self._box.setContentsMargins(12, _MARGIN, 6, _MARGIN)
        self.setLayout(self._box)

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self._box.setContentsMargins(round(12 * scale), _MARGIN, round(6 * scale), _MARGIN)
            for arrow in (self.previous, self.following):
                arrow.scale_icon(scale)

    def height_for(self, lines: int) -> int:
        """Room for the caption and for one large line, or for two smaller ones."""
        caption = QFontMetrics(appearance.font("small", scale=self._scale)).height()
        line = QFontMetrics(appearance.font("lead", scale=self._scale)).height() + 1
        return caption + lines * line + 2 * _MARGIN + round(8 * self._scale)

    def show_clue(self, caption: str, remark: str, clue_html: str, explanation: str = "") -> None:
        """The clue's HTML comes from ``to_html``, which escapes all but its styles."""
        if (caption, remark, clue_html, explanation) != self._parts:
            self._parts = caption, remark, clue_html, explanation
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for arrow in (self.previous, self.following):
            arrow.setVisible(self.width() >= theme.px(_ROOM_FOR_ARROWS))
        self._box.activate()
        self._fit()

    def _fit(self) -> None:
        look, (caption, remark, clue, explanation) = theme.current(), self._parts
        if explanation:
            clue += f"<i style='color:{look.muted}'> — {escape(explanation)}</i>"
        small = appearance.css_size("small", self._scale)
        top = (
            f"<div style='font-size:{small}; color:{look.muted}'>"
            f"<b style='color:{look.accent}'>{escape(caption)}</b>"
            f"{' · ' if remark else ''}{escape(remark)}</div>"
        )
        width = self._scroller.width() - self._scroller.verticalScrollBar().sizeHint().width()
        document = self.text.document
        document.setTextWidth(width)
        for size in _SIZES:
            style = f"font-size:{appearance.css_size(size, self._scale)}; color:{look.text}"
            document.setHtml(f"{top}<div style='{style}'>{clue}</div>")
            if document.size().height() <= self._scroller.height():
                break
        self.text.show_document()
        # Where even the smallest size overflows, the clue comes before its caption.
        bar = self._scroller.verticalScrollBar()
        clue_top = int(document.documentLayout().blockBoundingRect(document.lastBlock()).top())
        if self.text.minimumHeight() > self._scroller.height():
            # Room to scroll the whole caption away, since half of one looks broken.
            least = clue_top + self._scroller.height()
            self.text.setMinimumHeight(max(self.text.minimumHeight(), least))
        bar.setMaximum(max(self.text.minimumHeight() - self._scroller.height(), 0))
        bar.setValue(clue_top)
