"""The grid of a list, which changes its size as words come, go and move."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from qtpuzzles.games.crossword.making.lists.placing import Box, Place
from qtpuzzles.games.crossword.puzzle import VOID, Cell
from qtpuzzles.ui.games.crossword.shades import Light
from qtpuzzles.ui.games.crossword.tiles import CellDelegate, CellLook, Trim
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import NO_PARENT, BoardModel, BoardView

Square = tuple[int, int]

_NOTHING = CellLook(Cell(VOID), "")
_SMALLEST_NUMBERED = 21


def _open_sides(square: Square, others: Container[Square]) -> str:
    row, column = square
    beside = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
    return "".join(side for side, each in zip("TRBL", beside, strict=True) if each not in others)


class _Model(BoardModel[CellLook]):
    def __init__(self) -> None:
        super().__init__(1, 1, [_NOTHING])
        self.spoken = ""
        """The word under the cursor."""

    def cell_name(self, cell: int) -> str:
        return self.spoken if cell == self.heard_cell else ""

    def reshape(self, rows: int, columns: int) -> None:
        """With no reset, which would lose a screen reader's place."""
        if (rows, columns) == (self.rows, self.columns):
            return
        self.looks = [_NOTHING] * (max(rows, self.rows) * max(columns, self.columns))
        if rows > self.rows:
            self.beginInsertRows(NO_PARENT, self.rows, rows - 1)
            self.rows = rows
            self.endInsertRows()
        elif rows < self.rows:
            self.beginRemoveRows(NO_PARENT, rows, self.rows - 1)
            self.rows = rows
            self.endRemoveRows()
        if columns > self.columns:
            self.beginInsertColumns(NO_PARENT, self.columns, columns - 1)
            self.columns = columns
            self.endInsertColumns()
        elif columns < self.columns:
            self.beginRemoveColumns(NO_PARENT, columns, self.columns - 1)
            self.columns = columns
            self.endRemoveColumns()
        self.looks = [_NOTHING] * (rows * columns)


class _Tiles(CellDelegate):
    def draw(self, painter: QPainter, box: QRectF, look: CellLook) -> None:
        if look.cell.kind == VOID:
            colors = theme.current()
            painter.setPen(QPen(theme.blend(colors.window, colors.border, 0.4), 1.6))
            painter.drawPoint(box.center() - QPointF(0.5, 0.5))
        elif box.width() < _SMALLEST_NUMBERED:
            super().draw(painter, box, look._replace(cell=Cell()))
        else:
            super().draw(painter, box, look)


class ListBoard(BoardView):
    """Squares are those of the list's places, which may be negative."""

    pressed_at = Signal(object)
    dragged_to = Signal(object)
    released = Signal()
    reshaped = Signal()

    def __init__(self, name: str) -> None:
        self._grid = _Model()
        super().__init__(self._grid, _Tiles(self._grid), name)
        self._box = Box(0, 0, 0, 0)
        self._shown: tuple[object, ...] = ()

    def show_places(
        self,
        box: Box,
        places: Sequence[Place],
        numbers: dict[str, int],
        chosen: Place | None,
        *,
        is_lifted: bool = False,
        clashes: bool = False,
    ) -> None:
        """A pinned word has a corner mark in each cell, and a joining word is in italics."""
        shown = box, places, numbers, chosen, is_lifted, clashes
        if shown == self._shown:
            return
        self._shown = shown
        looks: dict[Square, CellLook] = {}
        labels = {(p.row, p.column): str(numbers.get(p.letters, "")) for p in places}
        for place in sorted(places, key=lambda place: (not place.is_bridge, place.is_pinned)):
            for square, letter in zip(place.squares, place.letters, strict=True):
                looks[square] = CellLook(
                    Cell(label=labels.get(square, "")),
                    letter,
                    is_pencilled=place.is_bridge,
                    is_revealed=place.is_pinned,
                )
        light = Light.CURSOR if is_lifted else Light.ACTIVE
        squares = chosen.squares if chosen else []
        for square, letter in zip(squares, chosen.letters if chosen else "", strict=True):
            under = looks.get(square, CellLook(Cell(), letter))
            is_wrong = clashes or under.text != letter
            outline = _open_sides(square, squares)
            looks[square] = under._replace(
                text=letter, light=light, is_wrong=is_wrong, outline=outline
            )
        for square, look in looks.items():
            looks[square] = look._replace(trim=Trim(_open_sides(square, looks)))
        old, self._box = self._box, box
        self._grid.reshape(box.height, box.width)
        rows, columns = range(box.top, box.bottom + 1), range(box.left, box.right + 1)
        self._grid.show([looks.get((r, c), _NOTHING) for r in rows for c in columns])
        if (old.width, old.height) != (box.width, box.height):
            self.reshaped.emit()

    def point_at(self, square: Square, name: str) -> bool:
        """False if the cursor was there already, so that a screen reader has heard nothing."""
        box, self._grid.spoken = self._box, name
        row = min(max(square[0] - box.top, 0), box.height - 1)
        column = min(max(square[1] - box.left, 0), box.width - 1)
        cell, before = row * box.width + column, self.cell
        self.set_cell(cell)
        self._grid.heard_cell = cell
        return cell != before

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed_at.emit(self._square_at(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged_to.emit(self._square_at(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.released.emit()

    def _square_at(self, point: QPoint) -> Square:
        row = (point.y() + self.verticalOffset()) // self.side
        column = (point.x() + self.horizontalOffset()) // self.side
        return self._box.top + row, self._box.left + column
