"""Keeping a view's selection from Qt's accessibility, where reading it can crash the app.

QTBUG-149612: when macOS asks a table or a list for its selected children, Qt replaces a
placeholder cell, deletes the table's own interface with it, and goes on through the freed cells.
With nothing selected it never begins. So there a view's real selection stays empty, and what the
user chooses is kept beside it. Ask ``selection_of`` and ``is_selected``, never the view.
"""

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from qtpuzzles.ui.kit import quirks

Command = QItemSelectionModel.SelectionFlag
_Index = QModelIndex | QPersistentModelIndex


class _Empty(QItemSelectionModel):
    """It has the view's cursor, and passes all selecting on to ``chosen``."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view.model(), view)
        self.chosen = QItemSelectionModel(view.model(), self)
        self.chosen.selectionChanged.connect(view.viewport().update)

    def select(self, selection: QItemSelection | _Index, command: Command) -> None:
        self.chosen.select(selection, command)


class _PlainDelegate(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        if is_selected(option, index):
            option.state |= QStyle.StateFlag.State_Selected


def guard(view: QAbstractItemView) -> None:
    """Call it once the view has its model."""
    if quirks.HIDES_SELECTION:
        view.setSelectionModel(_Empty(view))


def guard_plain(widget: QAbstractItemView | QComboBox) -> None:
    """The same for one with no delegate of its own."""
    if quirks.HIDES_SELECTION:
        guard(widget.view() if isinstance(widget, QComboBox) else widget)
        widget.setItemDelegate(_PlainDelegate(widget))


def selection_of(view: QAbstractItemView) -> QItemSelectionModel:
    model = view.selectionModel()
    return model.chosen if isinstance(model, _Empty) else model


def is_selected(option: QStyleOptionViewItem, index: _Index) -> bool:
    if quirks.HIDES_SELECTION and isinstance(view := option.widget, QAbstractItemView):
        return selection_of(view).isSelected(index)
    return bool(option.state & QStyle.StateFlag.State_Selected)


def settled(
    command: Command, view: QAbstractItemView, index: _Index, event: QEvent | None
) -> Command:
    """Qt would settle a click's toggle by the empty selection, and so never unselect."""
    if (
        quirks.HIDES_SELECTION
        and command & Command.Toggle
        and event
        and event.type() == QEvent.Type.MouseButtonPress
    ):
        turn = Command.Deselect if selection_of(view).isSelected(index) else Command.Select
        return command & ~Command.Toggle | turn
    return command
