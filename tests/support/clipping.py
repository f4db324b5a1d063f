"""Finds text that cannot be read in full: squeezed, cut off, or painted past its box."""

from contextlib import contextmanager

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTextEdit,
    QToolButton,
    QWidget,
)

from qtpuzzles.ui.kit.board_view import BoardView

SLACK = 2
"""Pixels, since a line's box is a little larger than its ink."""
_READERS = (QAbstractItemView, QTextEdit)
_SHOWING_TEXT = (QLabel, QAbstractButton, QComboBox, QLineEdit, *_READERS)


def _paints_itself(widget):
    return any("paintEvent" in vars(each) for each in type(widget).__mro__ if _is_ours(each))


def _is_ours(kind):
    return not kind.__module__.startswith("PySide6")


def _squeeze(widget):
    needed = widget.minimumSizeHint()
    if isinstance(widget, _READERS):
        is_slit = widget.viewport().height() < widget.fontMetrics().height()
        return "shows less than a line" if is_slit and not isinstance(widget, BoardView) else None
    if _paints_itself(widget):
        return None
    if isinstance(widget, QComboBox | QLineEdit):
        needed.setWidth(0)
    elif not widget.text():
        return None
    elif isinstance(widget, QLabel) and widget.wordWrap():
        needed.setHeight(widget.heightForWidth(widget.width()))
    elif isinstance(widget, QToolButton):
        if widget.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly:
            return None
        needed.setWidth(widget.fontMetrics().horizontalAdvance(widget.text()))
    if needed.width() > widget.width() + SLACK:
        return f"needs a width of {needed.width()}, has {widget.width()}"
    if needed.height() > widget.height() + SLACK:
        return f"needs a height of {needed.height()}, has {widget.height()}"
    return None


def _cut(widget):
    """Scrolling up and down is fine. Having to scroll sideways to read is not."""
    box, inner = widget.rect(), widget
    while not inner.isWindow():
        box, outer = box.translated(inner.pos()), inner.parentWidget()
        room = outer.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK)
        if isinstance(outer.parentWidget(), QScrollArea):
            if outer.height() + SLACK < min(widget.fontMetrics().height(), box.height()):
                return "scrolls through less than a line"
            box = QRect(QPoint(box.x(), 0), box.size().boundedTo(outer.size()))
            box.setWidth(widget.width())
        if not room.contains(box):
            return f"is cut off by {type(outer).__name__}"
        inner = outer
    return None


@contextmanager
def _watching_painters(faults):
    draw = QPainter.drawText

    def checked(painter, *args):
        if len(args) == 3 and isinstance(args[0], QRect | QRectF) and isinstance(args[2], str):
            box, flags, text = QRectF(args[0]), int(args[1]), args[2]
            needed = painter.boundingRect(box, flags, text)
            spare_height = painter.fontMetrics().descent() + SLACK
            is_tall = needed.height() > box.height() + spare_height
            if len(text) > 1 and (needed.width() > box.width() + SLACK or is_tall):
                faults.append(f"painted {text!r} overflows its box")
        return draw(painter, *args)

    QPainter.drawText = checked
    try:
        yield
    finally:
        QPainter.drawText = draw


def clipped(top):
    """A line for each fault in this window or dialog. Text that ends in an ellipsis is none."""
    faults = []
    shown = [
        each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top
    ]
    for widget in shown:
        # One that is folded away to nothing is not on show.
        if isinstance(widget, _SHOWING_TEXT) and not _is_folded(widget):
            if fault := _squeeze(widget) or _cut(widget):
                text = widget.text() if hasattr(widget, "text") else widget.accessibleName()
                faults.append(f"{type(widget).__name__} {text[:40]!r} {fault}")
        elif isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum() > SLACK:
            faults.append(f"{type(widget).__name__} scrolls sideways")
    with _watching_painters(faults):
        top.grab()
        for area in shown:
            if isinstance(area, QScrollArea) and area.verticalScrollBar().maximum():
                area.widget().grab()
    return list(dict.fromkeys(faults))


def _is_folded(widget):
    parent = widget.parentWidget()
    return parent is not None and (parent.height() == 0 or _is_folded(parent))
