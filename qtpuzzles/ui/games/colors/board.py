"""A Colors board on screen: its cells, their spoken names, and the spread of a move."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board, Cells
from qtpuzzles.ui.games.colors.tiles import (
    LOOSE,
    MARKED,
    PREVIEWED,
    RECEDED,
    SMALL_CELL,
    SWELLS,
    ColorsTiles,
    Look,
    looks_of,
)
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardModel, BoardView
from qtpuzzles.ui.kit.motion import Motion
from qtpuzzles.ui.kit.symbols import colour_name

_STAGE_MS = 45
_LONGEST_SPREAD_MS = 420


class ColorsModel(BoardModel[Look]):
    def cell_name(self, cell: int) -> str:
        look = self.looks[cell]
        if look.outline != LOOSE:
            #: The spoken name of a cell in the player's region.
            return self.tr("yours")
        if look.effects & MARKED:
            #: The spoken name of a cell that a hint points at.
            return self.tr("{colour}, marked").format(colour=colour_name(look.color))
        return colour_name(look.color)


class ColorsBoard(BoardView):
    cell_clicked = Signal(int)
    flooded = Signal(int)
    """How many cells are shown as owned, each time the picture changes."""

    def __init__(self, cells: Board, name: str) -> None:
        self.cells, self.owned, self.color = cells, cells.corner, cells.color_of(1)
        model = ColorsModel(cells.size, cells.size, looks_of(cells, self.owned, self.color, {}))
        super().__init__(model, ColorsTiles(model), name)
        self.marked: Cells = 0
        self.previewed: Cells = 0
        self._waves: list[Cells] = []
        self._stage = 0
        self._spreading = Motion(self, self._spread_to)

    def show_region(self, region: Cells, color: int) -> None:
        """A region that has grown spreads from its old frontier. Any other appears at once."""
        if (region, color) == (self.owned, self.color):
            return
        self._spreading.stop()
        gained = region & ~self.owned
        is_one_move = gained and self.isVisible() and gained == self.cells.gain(self.owned, color)
        self._waves = self.cells.waves(self.owned, gained) if is_one_move else []
        self.owned, self.color, self._stage = region, color, -1
        if self._waves:
            self._spreading.play(min(self._stages * _STAGE_MS, _LONGEST_SPREAD_MS))
        else:
            self._spread_to(1.0)
        if self._is_scrolled and not any(map(self._is_in_view, self._frontier())):
            self.show_frontier()

    def show_frontier(self) -> None:
        """A zoomed board is no use where it shows only what is flooded."""
        if self._is_scrolled and self.owned >> self.cell & 1 and (frontier := self._frontier()):
            self.centre_on(frontier[len(frontier) // 2])

    def centre_on(self, cell: int) -> None:
        self.scrollTo(self.board_model.index_of(cell), BoardView.ScrollHint.PositionAtCenter)

    def single_out(self, *, marked: Cells | None = None, previewed: Cells | None = None) -> None:
        before = self.marked, self.previewed
        self.marked = self.marked if marked is None else marked
        self.previewed = self.previewed if previewed is None else previewed
        if before != (self.marked, self.previewed):
            self._draw()
        if before[0] != self.marked:
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.marked and self.side < SMALL_CELL:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for patch in self.cells.patches(self.marked & ~self.owned):
                    self._ring(painter, patch)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        super().mousePressEvent(event)
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.cell_clicked.emit(self.board_model.cell_of(index))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has made the move."""

    def _ring(self, painter: QPainter, patch: Cells) -> None:
        look, box = theme.current(), QRect()
        for cell in indices(patch):
            box |= self.visualRect(self.board_model.index_of(cell))
        for colour, width in ((look.surface, 7), (look.text, 3)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawRoundedRect(box.adjusted(-5, -5, 5, 5), 10, 10)

    def _frontier(self) -> list[int]:
        return list(indices(self.cells.around(self.owned) ^ self.owned))

    def _is_in_view(self, cell: int) -> bool:
        return self.viewport().rect().contains(self.visualRect(self.board_model.index_of(cell)))

    @property
    def _is_scrolled(self) -> bool:
        return self.side * self.cells.size > min(self.width(), self.height())

    @property
    def _stages(self) -> int:
        return len(self._waves) + len(SWELLS) - 1

    def _spread_to(self, share: float) -> None:
        stage = int(share * self._stages)
        if stage != self._stage:
            self._stage = stage
            self._draw()

    def _draw(self) -> None:
        effects = {MARKED: self.marked & ~self.owned, PREVIEWED: self.previewed & ~self.owned}
        if effects[MARKED]:
            effects[RECEDED] = self.cells.whole & ~(self.owned | self.marked)
        shown = self.owned
        for number, wave in enumerate(self._waves):
            age = self._stage - number
            if age < len(SWELLS):
                shown ^= wave
                if age >= 0:
                    effects[SWELLS[age]] = wave
        self.board_model.show(looks_of(self.cells, shown, self.color, effects))
        self.flooded.emit(shown.bit_count())
