"""What every board is made of: a table model, a caching delegate and a view with square cells."""

import math
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QAccessibleInterface,
    QColor,
    QFocusEvent,
    QHideEvent,
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from qtpuzzles.ui.kit import quirks, theme
from qtpuzzles.ui.kit.timers import one_shot
from qtpuzzles.ui.kit.widgets import set_role

Index = QModelIndex | QPersistentModelIndex
Look = TypeVar("Look", bound=Hashable)
NO_PARENT = QModelIndex()

# Looking an enum up costs more than painting a cached cell, so these are looked up once.
NAME_ROLE = int(Qt.ItemDataRole.AccessibleTextRole)
MESSAGE_ROLE = int(Qt.ItemDataRole.AccessibleDescriptionRole)
# Editable keeps dead keys working.
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable
# Only the cursor's cell is selectable, or newer Orca calls the rest of its row "not selected".
_HEARD_FLAGS = _FLAGS | Qt.ItemFlag.ItemIsSelectable
_HUSH_MS = 2500
_SPARE_TILE_PIXELS = 1_000_000
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def with_cedillas(typed: str) -> str:
    """On the Brazilian layout, dead acute then c is meant as a cedilla."""
    return typed.replace("ć", "ç").replace("Ć", "Ç")


def announce_focused_item(view: QAbstractItemView) -> None:
    """Qt tells a screen reader of the view alone when the focus comes in."""

    def announce() -> None:
        if view.hasFocus() and (item := QAccessible.queryAccessibleInterface(view).focusChild()):
            QAccessible.updateAccessibility(QAccessibleEvent(item, QAccessible.Event.Focus))

    if QAccessible.isActive():
        QTimer.singleShot(0, view, announce)


class BoardModel(QAbstractTableModel, Generic[Look]):
    """Shows a state and never owns it: a look for each cell, row by row, and its spoken name."""

    def __init__(self, rows: int, columns: int, looks: Sequence[Look]) -> None:
        super().__init__()
        self.rows, self.columns, self.looks = rows, columns, list(looks)
        self.message = ""
        """What ``speech`` is saying through the focused cell."""
        self.heard_cell = 0
        """Where a screen reader takes the cursor to be."""
        self.speaks_alone: int | None = None
        """Orca reads a whole row on arriving in it, so for a moment only this cell has a name."""

    def cell_name(self, cell: int) -> str:
        """What a screen reader says."""
        raise NotImplementedError

    def show(self, looks: Sequence[Look]) -> None:
        """Repaint what changed. A model reset would lose the screen reader's place."""
        pairs = zip(self.looks, looks, strict=True)
        changed = [cell for cell, (old, new) in enumerate(pairs) if old != new]
        self.looks = list(looks)
        if changed:
            columns = [cell % self.columns for cell in changed]
            self.dataChanged.emit(
                self.index(changed[0] // self.columns, min(columns)),
                self.index(changed[-1] // self.columns, max(columns)),
            )

    def index_of(self, cell: int) -> QModelIndex:
        return self.index(*divmod(cell, self.columns))

    def cell_of(self, index: Index) -> int:
        return index.row() * self.columns + index.column()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else self.columns

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _HEARD_FLAGS if self.cell_of(index) == self.heard_cell else _FLAGS

    def data(self, index: Index, role: int = 0) -> Any:
        if role == NAME_ROLE and index.isValid():
            cell, alone = self.cell_of(index), self.speaks_alone
            is_hushed = alone is not None and cell != alone and index.row() == alone // self.columns
            return "" if is_hushed else self.cell_name(cell)
        return self.message if role == MESSAGE_ROLE and index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        # Hidden headers are still spoken.
        return None


class TileDelegate(QStyledItemDelegate, Generic[Look]):
    """Draws each distinct look once, and stamps it from then on."""

    def __init__(self, model: BoardModel[Look]) -> None:
        super().__init__()
        self._model = model
        self._tiles: dict[Look, QPixmap] = {}
        self._side, self._ratio = 1, 1.0

    def draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        raise NotImplementedError

    def draw_focus(self, painter: QPainter, box: QRectF) -> None:
        """Two rings, dark and light, so that one of them shows on any tile."""
        look, width = theme.current(), min(max(box.width() / 18, 1.5), 3.0)
        for color, inset in ((look.surface, 1.5 * width), (look.focus, 0.5 * width)):
            painter.setPen(QPen(QColor(color), width))
            radius = max(box.width() * 0.16 - inset, 1)
            painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)

    def fit(self, side: int, ratio: float) -> None:
        if (side, ratio) != (self._side, self._ratio):
            self._side, self._ratio = side, ratio
            self.forget()
        elif (len(self._tiles) - len(self._model.looks)) * (side * ratio) ** 2 > _SPARE_TILE_PIXELS:
            # Drawing a whole board afresh would make one key late.
            shown = set(self._model.looks)
            self._tiles = {look: tile for look, tile in self._tiles.items() if look in shown}

    def forget(self) -> None:
        self._tiles.clear()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.stamp(painter, index.row(), index.column(), option.rect.x(), option.rect.y())

    def stamp(self, painter: QPainter, row: int, column: int, x: int, y: int) -> None:
        look = self._model.looks[row * self._model.columns + column]
        tile = self._tiles.get(look)
        if tile is None:
            tile = self._tiles[look] = self._rendered(look)
        painter.drawPixmap(x, y, tile)

    def _rendered(self, look: Look) -> QPixmap:
        pixels = math.ceil(self._side * self._ratio)
        tile = QPixmap(pixels, pixels)
        tile.setDevicePixelRatio(self._ratio)
        tile.fill(Qt.GlobalColor.transparent)
        with QPainter(tile) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Whole device pixels, or tiles that touch show seams at 150%.
            self.draw(painter, QRectF(0, 0, pixels / self._ratio, pixels / self._ratio), look)
        return tile


class BoardView(QTableView):
    """Put it in a BoardHolder, which sizes and centers it."""

    typed = Signal(str)
    """One printable character, composed. An accent that arrives alone comes as a combining mark."""
    composed = Signal(str)
    """What a dead key has just made, which a screen reader's key echo misses."""
    names_its_places = False
    """Whether a cell's name tells where it is, so that its row and column would add nothing."""
    is_read_by_row = False
    """Whether a screen reader may read the whole of a row that the cursor comes into."""

    def __init__(self, model: BoardModel[Any], delegate: TileDelegate[Any], name: str) -> None:
        super().__init__()
        self.board_model, self.tiles = model, delegate
        self.spoken_model = model
        self.on_key: Callable[[QKeyEvent], bool] = lambda _: False
        """Sees each key first, and returns True if it took it."""
        self.side = 1
        self._hush = one_shot(self, _HUSH_MS, lambda: setattr(model, "speaks_alone", None))
        model.setParent(self)
        delegate.setParent(self)
        self.setModel(model)
        self.setItemDelegate(delegate)
        self.setAccessibleName(name)
        set_role(self, "board")
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.set_cell(0)

    @property
    def cell(self) -> int:
        return self.board_model.cell_of(self.currentIndex())

    def set_cell(self, cell: int) -> None:
        self.setCurrentIndex(self.board_model.index_of(cell))

    def slip_to(self, cell: int) -> None:
        """Move the cursor without a screen reader's speaking of it."""
        self.update(self.currentIndex())
        with QSignalBlocker(self.selectionModel()):
            self.set_cell(cell)
        self.update(self.currentIndex())
        self.scrollTo(self.currentIndex())

    def heard_item(self) -> QAccessibleInterface | None:
        table = QAccessible.queryAccessibleInterface(self)
        # Its children include a row and a column of headers, hidden or not.
        row, column = divmod(self.board_model.heard_cell, self.board_model.columns)
        return table.child((row + 1) * (self.board_model.columns + 1) + column + 1)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.board_model.heard_cell = self.board_model.cell_of(current)
        self._single_out_cursor()
        super().currentChanged(current, previous)

    def _single_out_cursor(self) -> None:
        if not self.is_read_by_row and self.hasFocus() and QAccessible.isActive():
            self.board_model.speaks_alone = self.board_model.heard_cell
            self._hush.start()

    def set_side(self, side: int) -> None:
        self.side = side
        self.horizontalHeader().setDefaultSectionSize(side)
        self.verticalHeader().setDefaultSectionSize(side)
        # Qt leaves the scroll bars' range as it was unless the view is resized too.
        self.updateGeometries()

    def paintEvent(self, event: QPaintEvent) -> None:
        # QTableView's own loop calls back into Python four times a cell; this one not at all.
        side, area, stamp = self.side, event.rect(), self.tiles.stamp
        left, top = self.horizontalOffset(), self.verticalOffset()
        last_row = min((area.bottom() + top) // side + 1, self.board_model.rows)
        last_column = min((area.right() + left) // side + 1, self.board_model.columns)
        self.tiles.fit(side, self.devicePixelRatioF())
        with QPainter(self.viewport()) as painter:
            for row in range((area.top() + top) // side, last_row):
                for column in range((area.left() + left) // side, last_column):
                    stamp(painter, row, column, column * side - left, row * side - top)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.tiles.draw_focus(painter, QRectF(self.visualRect(self.currentIndex())))

    def hideEvent(self, event: QHideEvent) -> None:
        # A page that has gone is freed only by a full collection, which can be many games later.
        self.tiles.forget()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.on_key(event):
            return
        text, modifiers = event.text(), event.modifiers()
        # Windows reports AltGr as Ctrl+Alt.
        is_command = modifiers & _COMMAND_KEYS and modifiers & _ALT_GR != _ALT_GR
        if text and text.isprintable() and not is_command:
            self._type(text)
        elif event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Space):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composed.emit(event.commitString())
        self._type(event.commitString())

    def keyboardSearch(self, search: str) -> None:
        """Letters never move the cursor."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        # Orca calls an unselected cell "not selected", but follows a selection made out of focus.
        if not quirks.HIDES_SELECTION:
            self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.board_model.heard_cell = self.cell
        self._single_out_cursor()
        self.set_cell(self.cell)
        announce_focused_item(self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)

    def _type(self, text: str) -> None:
        for character in with_cedillas(unicodedata.normalize("NFC", text)):
            self.typed.emit(character)


class BoardHolder(QWidget):
    """Gives a board the largest square cells that fit, times the zoom. The rest scrolls."""

    resized = Signal()

    def __init__(self, view: BoardView, smallest: int = 10, largest: int = 96) -> None:
        super().__init__()
        self.view, self.smallest, self.largest = view, smallest, largest
        self.zoom = 1.0
        view.setParent(self)
        self.setFocusProxy(view)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(self.view.board_model.columns, self.view.board_model.rows) * self.smallest

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 60)

    def fitting(self, width: int, height: int) -> int:
        """The size of a cell in that much room."""
        board = self.view.board_model
        side = min(width // board.columns, height // board.rows, theme.px(self.largest))
        return max(side, self.smallest)

    def side_for(self, width: int, height: int) -> int:
        """The same, once zoomed."""
        return round(self.fitting(width, height) * self.zoom)

    def set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        view, board = self.view, self.view.board_model
        side = self.side_for(self.width(), self.height())
        view.set_side(side)
        width, height = side * board.columns, side * board.rows
        bar = view.verticalScrollBar().sizeHint().width()
        scrolls = width > self.width() or height > self.height()
        policy = Qt.ScrollBarPolicy
        for set_policy in (view.setHorizontalScrollBarPolicy, view.setVerticalScrollBarPolicy):
            set_policy(policy.ScrollBarAsNeeded if scrolls else policy.ScrollBarAlwaysOff)
        size = QSize(width + bar * scrolls, height + bar * scrolls).boundedTo(self.size())
        spare = self.size() - size
        view.setGeometry(QRect(spare.width() // 2, spare.height() // 2, *size.toTuple()))
        view.scrollTo(view.currentIndex())
        self.resized.emit()
