"""Messages that need no answer: a passing toast, and notices that stay until dismissed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.widgets import (
    ToolButton,
    action,
    button,
    column,
    discard,
    frame,
    readable,
    row,
    set_role,
)

_TOAST_MS, _TOAST_MS_PER_LETTER = 1500, 45


class Toast(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._stage = parent
        set_role(self, "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def pop(self, text: str) -> None:
        """It covers the title bar rather than the board."""
        self.setWordWrap(False)
        self.setText(text)
        self.ensurePolished()
        width = min(self.sizeHint().width() + 2, self._stage.width() - 32, theme.px(620))
        self.setWordWrap(True)
        self.setGeometry((self._stage.width() - width) // 2, 6, width, self.heightForWidth(width))
        self.show()
        self.raise_()
        self._timer.start(_TOAST_MS + _TOAST_MS_PER_LETTER * len(text))


class _NoticeText(Scroller):
    """As tall as its text, but never so tall that it hides the game."""

    def __init__(self, text: str) -> None:
        self._text = readable(text)
        super().__init__(column(self._text))
        self.setFixedHeight(self._text.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        wanted, line = self._text.heightForWidth(self.width()), self._text.fontMetrics().height()
        # Whole lines, and the rest scrolls.
        lines = max(self.window().height() // 3 // line, 2)
        self.setFixedHeight(min(wanted, lines * line + 4))


class Offer(NamedTuple):
    """A button on a notice."""

    title: str
    accept: Callable[[], object]


class Notices(QWidget):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self._bars: dict[str, QFrame] = {}
        self._stack = column(spacing=0)
        self.setLayout(self._stack)

    def post(self, text: str, topic: str, offer: Offer | None = None) -> None:
        if old := self._bars.pop(topic, None):
            del self.texts[topic]
            had_focus = old.isAncestorOf(self.window().focusWidget())
            discard(old)
            if had_focus:
                self.dismissed.emit()
        if text:
            layout = row(_NoticeText(text))
            layout.setContentsMargins(14, 4, 8, 4)
            bar = frame(layout, "notice")
            dismiss = action(bar, self.tr("Dismiss"), lambda: self.post("", topic), icon="close")
            if offer:
                layout.addWidget(button(offer.title, offer.accept, "quiet"))
            layout.addWidget(ToolButton(dismiss))
            self.texts[topic], self._bars[topic] = text, bar
            self._stack.addWidget(bar)


class MessageStack(QWidget):
    """Bars that stand above the screen, in ``slot``, or else float so as to move no board."""

    def __init__(self, *bars: QWidget) -> None:
        super().__init__()
        self._bars = column(*bars, spacing=0)
        self._bars.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._bars)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.slot = column(self, spacing=0)
        self._area: QWidget | None = None

    def float_over(self, area: QWidget | None) -> None:
        """Cover the foot of this widget from now on; with none, go back to the slot."""
        if area is self._area:
            return
        self._area = area
        self.slot.removeWidget(self)
        rounded = f"""MessageStack {{ background: {theme.current().sunken} }}
            MessageStack, QFrame[role="notice"] {{ border-radius: 10px }}"""
        self.setStyleSheet(rounded if area else "")
        if area is None:
            self.slot.addWidget(self)
        else:
            area.installEventFilter(self)
            self.raise_()
            self._place()

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return is_handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show):
            self._place()
        return False

    def _place(self) -> None:
        area, stage = self._area, self.parentWidget()
        if area and stage and stage.isAncestorOf(area):
            box = QRect(area.mapTo(stage, QPoint()), area.size())
            height = max(self.heightForWidth(box.width()), self.sizeHint().height())
            self.setGeometry(box.adjusted(0, box.height() - height, 0, 0))


def unreadable_saves(error: StoreError) -> tuple[str, str]:
    """A heading and an explanation."""
    if error.newer:
        text = QCoreApplication.translate("Saves", "They’re from a newer version of qtpuzzles.")
    else:
        #: {cause} is a technical message, in English.
        text = QCoreApplication.translate("Saves", "Try again in a moment ({cause}).")
    heading = QCoreApplication.translate("Saves", "Can’t read your saved games")
    return heading, text.format(cause=error)
