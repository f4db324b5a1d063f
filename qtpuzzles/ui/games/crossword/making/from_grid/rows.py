"""The list that each of the three panels is made of."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from qtpuzzles.ui.kit import appearance, icons, theme
from qtpuzzles.ui.kit.board_view import NO_PARENT, Index
from qtpuzzles.ui.kit.lists import SpokenList, SpokenListModel
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

_Align = Qt.AlignmentFlag
_LEFT, _RIGHT = _Align.AlignLeft | _Align.AlignVCenter, _Align.AlignRight | _Align.AlignVCenter
_DISPLAY_ROLE = int(Qt.ItemDataRole.DisplayRole)
_PADDING, _GAP = 4, 8


class Row(NamedTuple):
    key: Hashable
    """The cursor stays with it when the rows change."""
    title: str
    aside: str
    spoken: str
    detail: str = ""
    """A second line, in a list that has them."""
    icon: str = ""
    """``tick`` or ``warning``."""


class _Rows(SpokenListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def row_name(self, row: int) -> str:
        return self.rows[row].spoken

    def data(self, index: Index, role: int = 0) -> Any:
        # Typing in a list searches this role.
        if role == _DISPLAY_ROLE and index.isValid():
            return self.rows[index.row()].title
        return super().data(index, role)

    def show(self, rows: Sequence[Row]) -> None:
        """With no reset, which would lose a screen reader's place."""
        old, new = len(self.rows), len(rows)
        if new < old:
            self.beginRemoveRows(NO_PARENT, new, old - 1)
            del self.rows[new:]
            self.endRemoveRows()
        elif new > old:
            self.beginInsertRows(NO_PARENT, old, new - 1)
            self.rows += rows[old:]
            self.endInsertRows()
        if self.rows != rows:
            self.rows = list(rows)
            self.dataChanged.emit(self.index(0), self.index(new - 1))


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: "RowList", lines: int) -> None:
        super().__init__(view)
        self._view, self._lines = view, lines
        self._fonts = appearance.font(bold=True), appearance.font("small")
        self._strong, self._small = map(QFontMetrics, self._fonts)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = self._strong.height() + (self._lines - 1) * self._small.height()
        return QSize(1, height + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, look, view = self._view.rows[index.row()], theme.current(), self._view
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == view.currentIndex() and (view.hasFocus() or view.shows_cursor):
            painter.setBrush(QColor(look.accent_soft))
            ring = QPen(QColor(look.focus), 2) if view.hasFocus() else QPen(QColor(look.accent), 1)
            painter.setPen(ring)
            painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 7, 7)
        box = option.rect.adjusted(_GAP, _PADDING, -_GAP, -_PADDING)
        line = QRect(box.topLeft(), QSize(box.width(), self._strong.height()))
        below = box.adjusted(0, line.height(), 0, 0)
        painter.setFont(self._fonts[1])
        painter.setPen(QColor(look.muted))
        painter.drawText(line, _RIGHT, row.aside)
        line.setRight(line.right() - self._small.horizontalAdvance(row.aside) - _GAP)
        color = look.danger if row.icon == "warning" else look.success
        if row.icon:
            side = theme.px(15)
            line.setRight(line.right() - side)
            top = line.top() + (line.height() - side) // 2
            painter.drawPixmap(line.right() + 3, top, icons.pixmap(row.icon, side, color))
        painter.setPen(QColor(color if row.icon == "warning" else look.text))
        painter.drawText(below, _LEFT, _elided(self._small, row.detail, below))
        painter.setFont(self._fonts[0])
        painter.setPen(QColor(look.text))
        painter.drawText(line, _LEFT, _elided(self._strong, row.title, line))
        painter.restore()


def _elided(metrics: QFontMetrics, text: str, box: QRect) -> str:
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())


class RowList(SpokenList):
    chosen = Signal(object)
    """The key of the row on which Enter was pressed, or that was clicked twice."""
    pointed = Signal()
    """The user has moved the cursor."""

    def __init__(self, name: str, lines: int, *, shows_cursor: bool = False) -> None:
        """With ``shows_cursor``, the current row is marked even while the focus is elsewhere."""
        self._model = _Rows()
        super().__init__(self._model, name)
        self.shows_cursor, self._placeholder, self._is_quiet = shows_cursor, "", False
        self._model.setParent(self)
        self.setModel(self._model)
        self.setItemDelegate(_RowDelegate(self, lines))
        self.setUniformItemSizes(True)
        self.setMinimumHeight(theme.px(56))
        self.doubleClicked.connect(lambda: self.chosen.emit(self.key))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    @property
    def rows(self) -> list[Row]:
        return self._model.rows

    @property
    def key(self) -> Any:
        index = self.currentIndex()
        return self.rows[index.row()].key if index.isValid() else None

    def show_rows(self, rows: Sequence[Row], key: Hashable, placeholder: str = "") -> None:
        """With the cursor on that key, or else on the first row."""
        self._is_quiet, self._placeholder = True, placeholder
        self._model.show(rows)
        self.setAccessibleDescription("" if rows else placeholder)
        wanted = self._model.index(next((n for n, row in enumerate(rows) if row.key == key), 0))
        if wanted != self.currentIndex():
            self.setCurrentIndex(wanted)
        self._is_quiet = False
        if not rows:
            self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._is_quiet:
            self.pointed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.rows and not event.isAutoRepeat():
            self.chosen.emit(self.key)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.current().muted))
                box = self.viewport().rect().adjusted(10, 0, -10, 0)
                flags = int(_Align.AlignCenter) | Qt.TextFlag.TextWordWrap
                painter.drawText(box, flags, self._placeholder)
