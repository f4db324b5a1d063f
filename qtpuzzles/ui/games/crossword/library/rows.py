"""The list of puzzles: what each row says, and how it is drawn."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import (
    QDate,
    QItemSelectionModel,
    QLocale,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.library.listing import BEGUN, Line
from qtpuzzles.ui.kit import icons, selection, theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.board_view import NO_PARENT, Index
from qtpuzzles.ui.kit.formatting import clock_text, percent_text
from qtpuzzles.ui.kit.lists import SpokenList, SpokenListModel, draw_pair
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

_RING_SIDE = 28
_QUARTER_TURN = 90 * 16


class Wording(NamedTuple):
    title: str
    details: list[str]
    status: str
    time: str


class LibraryModel(SpokenListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []
        self.corrections: Collection[str] = ()
        """The ids of those that are offered as updates."""

    def show_lines(self, lines: list[Line]) -> None:
        # A reset would lose the selection, and make a screen reader start over.
        if lines and [line.id for line in lines] == [line.id for line in self.lines]:
            self.lines = lines
            self.dataChanged.emit(self.index(0), self.index(len(lines) - 1))
        else:
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()

    def wording(self, row: int) -> Wording:
        line = self.lines[row]
        day = QDate.fromString(line.date, Qt.DateFormat.ISODate)
        details = (
            line.author,
            #: Where a puzzle came from: the player made it.
            self.tr("Made here") if line.is_made else line.source,
            QLocale().toString(day, self.tr("MMM d, yyyy")) if day.isValid() else "",
            f"{line.width}×{line.height}" if line.width else "",
        )
        return Wording(
            plain_line(line.title) or self.tr("Untitled"),
            [*filter(None, map(plain_line, details))],
            self._status(line),
            clock_text(line.elapsed_ms) if line.elapsed_ms >= 1000 else "",
        )

    def _status(self, line: Line) -> str:
        if line.id in self.corrections:
            #: How a puzzle stands: it is a corrected version of another.
            return self.tr("Correction")
        if not line.is_playable:
            #: How a puzzle stands: it is still being made.
            return self.tr("Draft")
        if line.won is not None:
            #: How one puzzle stands.
            return self.tr("Solved") if line.won else self.tr("Gave up")
        if line.status == BEGUN:
            share = min(max(line.filled, 0.01), 0.99) if line.filled < 1 else 1
            return self.tr("{percent} filled").format(percent=percent_text(share))
        #: How one puzzle stands.
        return self.tr("Not started")

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def row_name(self, row: int) -> str:
        title, details, status, time = self.wording(row)
        return ", ".join(filter(None, (title, status, time, *details)))


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, model: LibraryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * QFontMetrics(font()).height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, line = theme.current(), self._model.lines[index.row()]
        words = self._model.wording(index.row())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        is_selected = selection.is_selected(option, index)
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        if is_selected or has_focus:
            painter.setPen(QPen(QColor(look.accent), 2 if has_focus else 1))
            painter.setBrush(QColor(look.accent_soft if is_selected else look.surface))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(1, 1.5, -1, -1.5), 9, 9)
        box, side = option.rect.adjusted(12, 7, -12, -7), theme.px(_RING_SIDE)
        _draw_ring(painter, QRectF(box.left(), box.center().y() - side / 2 + 1, side, side), line)
        box.setLeft(box.left() + side + 12)
        upper = QRect(box.left(), box.top(), box.width(), box.height() // 2)
        lower = upper.translated(0, upper.height())
        is_due = line.status == BEGUN or line.id in self._model.corrections
        tone = look.success if line.won else look.accent if is_due else look.muted
        painter.setFont(font(bold=True))
        draw_pair(painter, upper, (words.title, look.text), (words.status, tone))
        painter.setFont(font("small"))
        draw_pair(painter, lower, (" · ".join(words.details), look.muted), (words.time, look.muted))
        painter.restore()


def _draw_ring(painter: QPainter, box: QRectF, line: Line) -> None:
    """It fills as the grid does."""
    look, stroke = theme.current(), box.width() / 8
    ring = box.adjusted(stroke / 2, stroke / 2, -stroke / 2, -stroke / 2)
    painter.setBrush(QColor(look.success) if line.won else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(look.success), stroke) if line.won else QPen(QColor(look.border), 1))
    painter.drawEllipse(ring)
    if line.status == BEGUN:
        painter.setPen(QPen(QColor(look.accent), stroke, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, _QUARTER_TURN, -round(4 * _QUARTER_TURN * line.filled))
    unfinished = "pencil" if line.is_made else ""
    if name := unfinished if line.won is None else "check" if line.won else "flag":
        side = round(box.width() * 0.55)
        drawing = icons.pixmap(name, side, look.surface if line.won else look.muted)
        corner = box.center().x() - side / 2, box.center().y() - side / 2
        painter.drawPixmap(round(corner[0]), round(corner[1]), drawing)


class LibraryList(SpokenList):
    typed = Signal(str)
    """Text that belongs in the search box."""

    def __init__(self, model: LibraryModel, name: str) -> None:
        super().__init__(model, name)
        self.setModel(model)
        self.setItemDelegate(_LineDelegate(model))
        self.setUniformItemSizes(True)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setMinimumHeight(4 * QFontMetrics(font()).height() + 44)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On macOS, Enter would edit rather than open.
        if event.key() in ENTER_KEYS:
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def setCurrentIndex(self, index: Index) -> None:
        # Qt's own goes by the keys that are down, so the Ctrl of Ctrl+Z would unselect the row.
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        super().setCurrentIndex(index)
        self.selectionModel().select(index, flag)

    def keyboardSearch(self, search: str) -> None:
        if search.strip() and search.isprintable():
            self.typed.emit(search)
