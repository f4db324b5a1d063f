"""The grid: what its cells show and say, and its clicks."""

from collections.abc import Container

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QFocusEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)

from qtpuzzles.games.crossword.cursor import Cursor, Navigator
from qtpuzzles.games.crossword.puzzle import Cell, Puzzle
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.games.crossword.tiles import CellDelegate, CellLook, Light, draw_resting_cursor
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardModel, BoardView
from qtpuzzles.ui.kit.motion import Motion
from qtpuzzles.ui.kit.timers import one_shot

_SWEEP_MS, _HUSH_MS = 900, 2500


def entry_lights(puzzle: Puzzle, navigator: Navigator, place: Cursor) -> dict[int, Light]:
    """The entries to highlight, weakest first."""
    if place.entry is None:
        return {}
    crossing = navigator.crossing(place) if navigator.cells(place.entry) else None
    lights = {} if crossing is None else {crossing: Light.CROSSING}
    lights.update(dict.fromkeys(puzzle.entries[place.entry].linked, Light.LINKED))
    lights[place.entry] = Light.ACTIVE
    return lights


def _bare_cells(puzzle: Puzzle) -> list[Cell]:
    """With no solutions, and with each bar on both of its cells, which draw half of it each."""
    width, cells = puzzle.width, puzzle.cells

    def bars(index: int) -> str:
        column = index % width
        neighbours = (
            ("T", "B", index - width),
            ("R", "L", index + 1 if column < width - 1 else -1),
            ("B", "T", index + width),
            ("L", "R", index - 1 if column else -1),
        )
        return "".join(
            own
            for own, theirs, other in neighbours
            if own in cells[index].bars or (0 <= other < len(cells) and theirs in cells[other].bars)
        )

    return [cell._replace(solution="", bars=bars(index)) for index, cell in enumerate(cells)]


class GridModel(BoardModel[CellLook]):
    def __init__(self, puzzle: Puzzle, wording: Wording) -> None:
        self._cells, self._wording = _bare_cells(puzzle), wording
        self.speaks_alone: int | None = None
        """Orca reads a whole row on arriving in it, so for a moment only this cell has a name."""
        super().__init__(puzzle.height, puzzle.width, [CellLook(c, c.given) for c in self._cells])

    def cell_name(self, cell: int) -> str:
        alone = self.speaks_alone
        if alone is not None and cell != alone and cell // self.columns == alone // self.columns:
            return ""
        return self._wording.cell(self.looks[cell])

    def show_state(self, state: State, lights: dict[int, Light], wrong: Container[int]) -> None:
        pencilled, revealed, unlit = state.pencilled, state.revealed, Light.NONE
        fill = state.fill
        if state.outcome and not state.no_checking:
            # An accent typed for one word would misspell the word that crosses it.
            squares = state.puzzle.cells
            fill = tuple(
                squares[i].solution if squares[i].solution and state.is_right(i) else text
                for i, text in enumerate(fill)
            )
        self.show(
            [
                CellLook(
                    cell, text, lights.get(i, unlit), i in pencilled, i in revealed, i in wrong
                )
                for i, (cell, text) in enumerate(zip(self._cells, fill, strict=True))
            ]
        )


class GridView(BoardView):
    cell_clicked = Signal(int)
    entered = Signal()
    """The focus has come into the grid."""

    def __init__(self, model: GridModel, name: str, *, is_syllabic: bool) -> None:
        delegate = CellDelegate(model)
        delegate.is_syllabic = is_syllabic
        super().__init__(model, delegate, name)
        self._grid, self._swept = model, 1.0
        self._hush = one_shot(self, _HUSH_MS, lambda: setattr(model, "speaks_alone", None))
        self._sweep = Motion(self, self._set_swept)

    def show_entry(self, cells: tuple[int, ...], cursor: int) -> None:
        """Scroll so that the cursor, and as much of its entry as fits, is in view."""
        for cell in (*cells[-1:], *cells[:1], cursor):
            self.scrollTo(self.board_model.index_of(cell))
        if cursor != self.cell:
            self._point_at(cursor)

    def celebrate(self) -> None:
        self._sweep.play(_SWEEP_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.hasFocus():
            with QPainter(self.viewport()) as painter:
                draw_resting_cursor(painter, QRectF(self.visualRect(self.currentIndex())))
        if self._swept < 1:
            area = QRectF(self.viewport().rect())
            start = area.bottomRight() * (self._swept * 1.4 - 0.4)
            band = QLinearGradient(start, start + area.bottomRight() * 0.4)
            for position, alpha in ((0, 0), (0.5, 130), (1, 0)):
                colour = QColor(theme.current().present.fill)
                colour.setAlpha(alpha)
                band.setColorAt(position, colour)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(area, band)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab goes from clue to clue; F6 and Esc leave the grid.
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point_at(self.cell)
        if event.reason() not in (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.PopupFocusReason):
            self.entered.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.cell_clicked.emit(self.board_model.cell_of(index))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging does not move the cursor."""

    def _point_at(self, cell: int) -> None:
        if self.hasFocus() and QAccessible.isActive():
            self._grid.speaks_alone = cell
            self._hush.start()
        self.set_cell(cell)

    def _set_swept(self, share: float) -> None:
        self._swept = share
        self.viewport().update()
