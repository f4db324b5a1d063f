"""A Colors board on screen: its cells, their spoken names, and the spread of a move."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board, Cells, Route
from qtpuzzles.ui.games.colors.looks import (
    MARKED,
    PREVIEWED,
    RECEDED,
    SWELLS,
    Look,
    looks_of,
    story_looks,
    takings,
)
from qtpuzzles.ui.games.colors.tiles import draw_cell
from qtpuzzles.ui.kit.board_view import BoardModel, BoardView, TileDelegate
from qtpuzzles.ui.kit.motion import Motion
from qtpuzzles.ui.kit.symbols import color_name

_STAGE_MS = 55
_LONGEST_SPREAD_MS = 480
_STORY_MS = 1500


class ColorsTiles(TileDelegate[Look]):
    def draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        draw_cell(painter, box, look)


class ColorsModel(BoardModel[Look]):
    def __init__(self, board: Board) -> None:
        super().__init__(
            board.size, board.size, looks_of(board, board.corner, board.color_of(1), {})
        )
        self._board = board
        self.owned = board.corner
        self.story: Route = ()

    def cell_name(self, cell: int) -> str:
        board, bit = self._board, 1 << cell
        if self.story:
            move = next(n for n, cells in enumerate(takings(board, self.story)) if cells & bit)
            #: The spoken name of a cell of a flooded board: which move took it.
            return self.tr("move {number}").format(number=move) if move else self.tr("start")
        if self.owned & bit:
            #: The spoken name of a cell in the player's region.
            return self.tr("yours")
        color = board.color_of(bit)
        patch = board.spread(bit, board.by_color[color])
        # The size is a bare number, since a screen reader may read a whole row of these.
        facts = [f"{color_name(color)} {patch.bit_count()}"]
        if board.around(patch) & self.owned:
            #: Said of a patch that touches the player's region: “green 3, touching”.
            facts.append(self.tr("touching"))
        if self.looks[cell].effects & MARKED:
            #: Said of a patch that a hint points at: “green 3, marked”.
            facts.append(self.tr("marked"))
        return ", ".join(facts)


class ColorsBoard(BoardView):
    cell_clicked = Signal(int)
    flooded = Signal(int)
    """How many cells are shown as owned, each time the picture changes."""

    def __init__(self, cells: Board, name: str) -> None:
        self.cells, self.owned, self.color = cells, cells.corner, cells.color_of(1)
        self._model = ColorsModel(cells)
        super().__init__(self._model, ColorsTiles(self._model), name)
        self.marked: Cells = 0
        self.previewed: Cells = 0
        self._waves: list[Cells] = []
        self._stage = 0
        self._spreading = Motion(self, self._spread_to)
        self._telling = Motion(self, self._tell_to)

    def show_region(self, region: Cells, color: int) -> None:
        """A region that has grown spreads from its old frontier. Any other appears at once."""
        if (region, color) == (self.owned, self.color) and not self._model.story:
            return
        self._spreading.stop()
        self._telling.stop()
        self._model.owned, self._model.story = region, ()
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

    def show_story(self, route: Route) -> None:
        """How a route floods the board. If the board is in view, it unfolds move by move."""
        if route != self._model.story:
            self._spreading.stop()
            self._model.story, self._stage = route, -1
            self.owned, self.color = self.cells.whole, route[-1]
            self.flooded.emit(self.owned.bit_count())
            if self.isVisible():
                self._telling.play(_STORY_MS)
            else:
                self._tell_to(1.0)

    def show_frontier(self) -> None:
        """A zoomed board is no use where it shows only what is flooded."""
        if self._is_scrolled and self.owned >> self.cell & 1 and (frontier := self._frontier()):
            self.center_on(frontier[len(frontier) // 2])

    def center_on(self, cell: int) -> None:
        self.scrollTo(self.board_model.index_of(cell), BoardView.ScrollHint.PositionAtCenter)

    def single_out(self, *, marked: Cells | None = None, previewed: Cells | None = None) -> None:
        before = self.marked, self.previewed
        self.marked = self.marked if marked is None else marked
        self.previewed = self.previewed if previewed is None else previewed
        if before != (self.marked, self.previewed) and not self._model.story:
            self._draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        super().mousePressEvent(event)
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.cell_clicked.emit(self.board_model.cell_of(index))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has made the move."""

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

    def _tell_to(self, share: float) -> None:
        story = self._model.story
        if (told := int(share * len(story))) != self._stage:
            self._stage = told
            self._model.show(story_looks(self.cells, story, told))

    def _draw(self) -> None:
        effects = {MARKED: self.marked & ~self.owned, PREVIEWED: self.previewed}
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
