"""The grid: what its cells show and say, and its clicks."""

from collections.abc import Container, Iterator, Mapping
from html import escape
from itertools import starmap

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHelpEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip

from qtpuzzles.games.crossword.breaks import word_breaks
from qtpuzzles.games.crossword.cursor import Cursor, Navigator
from qtpuzzles.games.crossword.puzzle import VOID, Cell, Puzzle
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.games.crossword.arrow_art import arrows_by_cell, clue_boxes, clues_by_cell
from qtpuzzles.ui.games.crossword.shades import Light
from qtpuzzles.ui.games.crossword.tiles import CellDelegate, CellLook, Trim, draw_resting_cursor
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardModel, BoardView
from qtpuzzles.ui.kit.motion import Motion

_SWEEP_MS = 900


def entry_lights(puzzle: Puzzle, navigator: Navigator, place: Cursor) -> dict[int, Light]:
    """The entries to highlight, weakest first."""
    if place.entry is None:
        return {}
    crossing = navigator.crossing(place) if navigator.cells(place.entry) else None
    lights = {} if crossing is None else {crossing: Light.CROSSING}
    lights.update(dict.fromkeys(puzzle.entries[place.entry].linked, Light.LINKED))
    lights[place.entry] = Light.ACTIVE
    return lights


def _neighbors(puzzle: Puzzle, cell: int) -> Iterator[tuple[str, str, int]]:
    """Each side, the side that faces it, and the cell there: -1 beyond the grid."""
    width, column = puzzle.width, cell % puzzle.width
    yield "T", "B", max(cell - width, -1)
    yield "R", "L", cell + 1 if column < width - 1 else -1
    yield "B", "T", cell + width if cell + width < len(puzzle.cells) else -1
    yield "L", "R", cell - 1 if column else -1


def _resting_looks(puzzle: Puzzle) -> list[CellLook]:
    """With no solutions, and with each bar on both of its cells, which draw half of it each."""
    cells, breaks = puzzle.cells, word_breaks(puzzle)
    arrows, clues = arrows_by_cell(puzzle), clues_by_cell(puzzle)

    def look(index: int, cell: Cell) -> CellLook:
        bars = edges = ""
        for own, theirs, other in _neighbors(puzzle, index):
            bars += own * (own in cell.bars or (other >= 0 and theirs in cells[other].bars))
            edges += own * (other < 0 or cells[other].kind == VOID)
        trim = Trim(edges, breaks.get(index, ()), arrows.get(index, ()), clues.get(index, ()))
        bare = cell._replace(solution="", alternatives=(), bars=bars)
        return CellLook(bare, cell.given, trim=trim)

    # Most cells of a large grid are alike, and can be one object.
    shared: dict[CellLook, CellLook] = {}
    return [shared.setdefault(each, each) for each in starmap(look, enumerate(cells))]


class GridModel(BoardModel[CellLook]):
    def __init__(self, puzzle: Puzzle, wording: Wording) -> None:
        self._wording = wording
        self.set_puzzle(puzzle)
        super().__init__(puzzle.height, puzzle.width, self._resting)

    def set_puzzle(self, puzzle: Puzzle) -> None:
        """One of the same size, with other clues or blocks. It shows with the next state."""
        self.puzzle, self._resting = puzzle, _resting_looks(puzzle)
        self.clued = {cell: [a.entry for a in arrows] for cell, arrows in puzzle.clue_cells}
        """The entries whose clues are written in a cell."""

    def cell_name(self, cell: int) -> str:
        return self._wording.cell(self.looks[cell])

    def show_state(
        self,
        state: State,
        lights: Mapping[int, Light],
        wrong: Container[int],
        clue_lights: Mapping[int, Light] | None = None,
    ) -> None:
        """The lights are by cell and, for the clues that are written in the grid, by entry."""
        pencilled, revealed, unlit = state.pencilled, state.revealed, Light.NONE
        fill = state.fill
        if state.outcome and not state.no_checking:
            # A rebus shows whole. An accent typed for one word would misspell the one it crosses.
            fill = tuple(state.accepted(cell) or text for cell, text in enumerate(fill))
        looks = [
            CellLook(rest.cell, text, unlit, i in pencilled, i in revealed, i in wrong, rest.trim)
            for i, (rest, text) in enumerate(zip(self._resting, fill, strict=True))
        ]
        for cell, light in lights.items():
            looks[cell] = looks[cell]._replace(light=light, outline=self._outline(cell, lights))
        for cell, entries in self.clued.items() if clue_lights else ():
            lit = tuple((clue_lights or {}).get(entry, unlit) for entry in entries)
            looks[cell] = looks[cell]._replace(clue_lights=lit if any(lit) else ())
        self.show(looks)

    def _outline(self, cell: int, lights: Mapping[int, Light]) -> str:
        own = min(lights[cell], Light.ACTIVE)
        around = _neighbors(self.puzzle, cell) if own >= Light.LINKED else ()
        return "".join(side for side, _, other in around if lights.get(other, Light.NONE) < own)


class GridView(BoardView):
    cell_clicked = Signal(int)
    clue_clicked = Signal(int)
    """The entry of a clue that is written in the grid."""
    entered = Signal()
    """The focus has come into the grid."""

    def __init__(self, model: GridModel, name: str, is_syllabic: bool = False) -> None:
        delegate = CellDelegate(model)
        delegate.is_syllabic, delegate.language = is_syllabic, model.puzzle.language
        delegate.has_labels = not model.clued
        if any(cell.bars for cell in model.puzzle.cells):
            # Or a break between words would pass for a bar.
            delegate.break_length = 0.45
        super().__init__(model, delegate, name)
        self._grid, self._swept = model, 1.0
        self._sweep = Motion(self, self._set_swept)

    def show_entry(self, cells: tuple[int, ...], cursor: int) -> None:
        """Scroll so that the cursor, and as much of its entry as fits, is in view."""
        clues = (c for c, look in enumerate(self._grid.looks) if Light.ACTIVE in look.clue_lights)
        for cell in (*cells[-1:], *cells[:1], *(clues if self._grid.clued else ()), cursor):
            self.scrollTo(self.board_model.index_of(cell))
        if cursor != self.cell:
            self.set_cell(cursor)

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
                color = QColor(theme.current().present.fill)
                color.setAlpha(alpha)
                band.setColorAt(position, color)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(area, band)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab goes from clue to clue; F6 and Esc leave the grid.
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.PopupFocusReason):
            self.entered.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            if (entry := self._clue_at(event.position())) is None:
                self.cell_clicked.emit(self.board_model.cell_of(index))
            else:
                self.clue_clicked.emit(entry)

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QHelpEvent)
            and (entry := self._clue_at(QPointF(event.pos()))) is not None
        ):
            clue = escape(self._grid.puzzle.entries[entry].clue)
            QToolTip.showText(event.globalPos(), f"<p>{clue}</p>", self)
            return True
        return super().viewportEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging does not move the cursor."""

    def _clue_at(self, point: QPointF) -> int | None:
        model, index = self._grid, self.indexAt(point.toPoint())
        cell = model.cell_of(index)
        if not index.isValid() or cell not in model.clued:
            return None
        box, clues = QRectF(self.visualRect(index)), model.looks[cell].trim.clues
        is_upper = point.y() < clue_boxes(box, clues, model.puzzle.language)[0].bottom()
        return model.clued[cell][0 if is_upper else -1]

    def _set_swept(self, share: float) -> None:
        self._swept = share
        self.viewport().update()
