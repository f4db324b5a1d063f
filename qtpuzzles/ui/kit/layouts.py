"""Arrangements that follow the size of the window and of the text."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QWidget,
)

from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.widgets import column, row, set_role

_NARROWEST_PANEL, _TIGHT_PANEL = 225, 190
LAYOUT_DELAY_MS = 30


class Flow(QLayout):
    """A row that wraps. With ``fill``, each line's widgets share out its spare width."""

    def __init__(self, *widgets: QWidget, spacing: int = 8, fill: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._fill = fill
        # Qt asks for the same heights hundreds of times in laying out one screen.
        self._heights: dict[int, int] = {}
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def invalidate(self) -> None:
        self._heights = {}
        super().invalidate()

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = self._height(width)
        return self._heights[width]

    def _height(self, width: int) -> int:
        margins = self.contentsMargins()
        lines = self._lines(width - margins.left() - margins.right())
        heights = [max(size.height() for _, size in line) + self.spacing() for line in lines]
        return max(sum(heights) - self.spacing(), 0) + margins.top() + margins.bottom()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size.grownBy(self.contentsMargins())

    def sizeHint(self) -> QSize:
        sizes = [item.sizeHint() for item in self._items if not item.isEmpty()]
        width = sum(size.width() for size in sizes) + self.spacing() * max(len(sizes) - 1, 0)
        height = max((size.height() for size in sizes), default=0)
        return QSize(width, height).grownBy(self.contentsMargins())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        area, gap = rect.marginsRemoved(self.contentsMargins()), self.spacing()
        top = area.top()
        for line in self._lines(area.width()):
            used = sum(size.width() + gap for _, size in line) - gap
            extra = (area.width() - used) / len(line) if self._fill else 0
            left, height = float(area.left()), max(size.height() for _, size in line)
            for item, size in line:
                right = left + min(size.width() + extra, area.width())
                item.setGeometry(QRect(round(left), top, round(right) - round(left), height))
                left = right + gap
            top += height + gap

    def _lines(self, width: int) -> list[list[tuple[QLayoutItem, QSize]]]:
        lines: list[list[tuple[QLayoutItem, QSize]]] = []
        room = 0
        for item in self._items:
            if not item.isEmpty():
                size = item.sizeHint()
                if size.width() > width and item.hasHeightForWidth():
                    size.setHeight(item.heightForWidth(width))
                if not lines or size.width() > room:
                    lines.append([])
                    room = width
                lines[-1].append((item, size))
                room -= size.width() + self.spacing()
        return lines


class Scroller(QScrollArea):
    """Scrolls its content when it does not fit, and keeps the focused control in view."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._is_settled = False
        content = QWidget()
        set_role(content, "scrolled")
        content.setLayout(layout)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        app = QApplication.instance()
        if isinstance(app, QApplication):
            app.focusChanged.connect(self._follow_focus)

    def reveal(self, widget: QWidget) -> None:
        """Scroll to something that has only just been shown, once it has its place."""

        def scroll() -> None:
            top = widget.mapTo(self.viewport(), QPoint()).y() + self.verticalScrollBar().value()
            for edge in (top + widget.height(), top):
                self.ensureVisible(0, edge, 0, 4)

        QTimer.singleShot(LAYOUT_DELAY_MS, widget, scroll)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(LAYOUT_DELAY_MS, self, self._settle)

    def _settle(self) -> None:
        # Sooner, it would scroll to where the focus lay before the content had its places.
        self._is_settled = True
        self._follow_focus(None, QApplication.focusWidget())

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if self._is_settled and focused is not None and self.isAncestorOf(focused):
            self.ensureWidgetVisible(focused, 0, 24)


def tighten_buttons(panel: QWidget) -> bool:
    """Whether the panel is so narrow for the text size that its buttons were set smaller.

    Buttons cannot wrap, and the board beside a panel gives up no room to larger text.
    """
    is_narrow = panel.width() < theme.px(_TIGHT_PANEL)
    size = appearance.css_size("small", 0.9)
    sheet = f"QPushButton {{ font-size: {size}; padding-left: 4px; padding-right: 4px }}"
    if bool(panel.styleSheet()) != is_narrow:
        panel.setStyleSheet(sheet if is_narrow else "")
    return is_narrow


def centered(content: QWidget, width: int, margin: int = 20) -> QBoxLayout:
    """Content that grows with the window up to a comfortable width."""
    content.setMaximumWidth(theme.px(width))
    layout = row(None, content, None, spacing=0, margin=margin)
    layout.setStretch(1, 1000)
    return layout


def gathered(content: QWidget, width: int, height: int, margin: int) -> QBoxLayout:
    """On a large screen, a board and its controls stay together in the middle."""
    content.setMaximumHeight(theme.px(height))
    layout = column(None, centered(content, width, margin), None, spacing=0)
    layout.setStretch(1, 1000)
    return layout


class SideBySide(QWidget):
    """A board with a panel beside it, or under it in a window that is taller than wide."""

    def __init__(
        self, main: QWidget, side: QWidget, side_width: int = 300, *, is_square: bool = False
    ) -> None:
        """A square board takes no more width than it can use, so that the panel stays by it."""
        super().__init__()
        self._side, self._side_width, self._is_square = side, side_width, is_square
        self._box = row(main, side, spacing=16)
        self.setLayout(self._box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        stacked = self.width() < self.height()
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)
        self._box.setStretch(0, 3)
        self._box.setStretch(1, 2 if stacked else 1000)
        widest = min(theme.px(self._side_width), self.width() * 45 // 100)
        widest = max(widest, min(theme.px(_NARROWEST_PANEL), self.width() * 62 // 100))
        self._side.setMaximumWidth(self.width() if stacked else widest)
        if self._is_square:
            spare = max(self.width() - widest - self.height(), 0) // 2
            self._box.setContentsMargins(spare, 0, spare, 0)
