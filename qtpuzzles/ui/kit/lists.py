"""Lists whose rows a screen reader reads, and through which ``speech`` can speak."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QAbstractListModel, QEvent, QObject, QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleInterface, QColor, QFocusEvent, QPainter
from PySide6.QtWidgets import QListView, QTableView

from qtpuzzles.ui.kit import selection
from qtpuzzles.ui.kit.board_view import MESSAGE_ROLE, NAME_ROLE, Index, announce_focused_item


class SpokenListModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.message = ""
        """What ``speech`` is saying through the focused row."""

    def row_name(self, row: int) -> str:
        raise NotImplementedError

    def data(self, index: Index, role: int = 0) -> Any:
        if role == NAME_ROLE and index.isValid():
            return self.row_name(index.row())
        return self.message if role == MESSAGE_ROLE and index.isValid() else None


class SpokenList(QListView):
    def __init__(self, model: SpokenListModel, name: str) -> None:
        super().__init__()
        self.spoken_model = model
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def setModel(self, model: QAbstractItemModel | None) -> None:
        super().setModel(model)
        selection.guard(self)

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> selection.Command:
        return selection.settled(super().selectionCommand(index, event), self, index, event)

    def heard_item(self) -> QAccessibleInterface | None:
        return QAccessible.queryAccessibleInterface(self).focusChild()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        announce_focused_item(self)


class SpokenTable(QTableView):
    """Its model answers MESSAGE_ROLE with its ``message``, as a SpokenListModel does."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.spoken_model = model
        model.setParent(self)
        self.setModel(model)

    def setModel(self, model: QAbstractItemModel | None) -> None:
        super().setModel(model)
        selection.guard(self)

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> selection.Command:
        return selection.settled(super().selectionCommand(index, event), self, index, event)

    def heard_item(self) -> QAccessibleInterface | None:
        return QAccessible.queryAccessibleInterface(self).focusChild()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        announce_focused_item(self)


def draw_pair(painter: QPainter, box: QRect, left: tuple[str, str], right: tuple[str, str]) -> None:
    """Two texts, each with its color, at the ends of a line. The left one gives way."""
    metrics, middle = painter.fontMetrics(), Qt.AlignmentFlag.AlignVCenter
    room = box.width() - metrics.horizontalAdvance(right[0]) - 16
    painter.setPen(QColor(left[1]))
    painter.drawText(box, middle, metrics.elidedText(left[0], Qt.TextElideMode.ElideRight, room))
    painter.setPen(QColor(right[1]))
    painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, right[0])
