"""Putting into words what has the focus, on any screen or dialog."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit, QWidget

from qtpuzzles.ui.kit.board_view import BoardView


def focus_texts(widget: QWidget) -> list[str]:
    """From the outside in: the groups that hold it, its name, and what it holds."""
    control = QAccessible.queryAccessibleInterface(widget)
    texts = [widget.accessibleName() or control.text(QAccessible.Text.Name)]
    group = widget
    while not group.isWindow() and (outer := group.parentWidget()):
        group = outer
        texts.insert(0, group.accessibleName())
    if isinstance(widget, QAbstractItemView):
        texts += _item_texts(widget)
    elif isinstance(widget, QComboBox):
        texts.append(widget.currentText())
    elif isinstance(widget, QLineEdit) and widget.echoMode() == QLineEdit.EchoMode.Normal:
        texts.append(widget.text())
    return texts


def _item_texts(view: QAbstractItemView) -> list[str]:
    index = view.currentIndex()
    if not index.isValid():
        return []
    name = index.data(Qt.ItemDataRole.AccessibleTextRole) or index.data() or ""
    if isinstance(view, BoardView) and view.names_its_places:
        return [str(name)]
    if isinstance(view, BoardView):
        place = QCoreApplication.translate("Whereabouts", "Row {row}, column {column}")
    else:
        place = QCoreApplication.translate("Whereabouts", "Row {row} of {rows}")
    rows = view.model().rowCount()
    return [place.format(row=index.row() + 1, column=index.column() + 1, rows=rows), str(name)]
