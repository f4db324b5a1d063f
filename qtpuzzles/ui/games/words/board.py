"""One, two or four boards: their cells, the reveal and the shake."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.words.draft import Draft
from qtpuzzles.games.words.rules import Board, WordsState
from qtpuzzles.ui.games.words.arrangement import LARGEST_CELL, BoardGrid
from qtpuzzles.ui.games.words.tiles import GAP, Tile, draw_tile, hint_name
from qtpuzzles.ui.kit.board_view import NO_PARENT, BoardHolder, BoardModel, BoardView, TileDelegate
from qtpuzzles.ui.kit.motion import Motion

_REVEAL_MS_PER_TILE = 190
_POP_TILES = 1.5
"""A tile's pop lasts while this many tiles are revealed."""
_SHAKE_MS, _SHAKES = 360, 3


class Pose(NamedTuple):
    shift: float = 0.0
    """Sideways, in cells."""
    scale: float = 1.0


class WordsModel(BoardModel[Tile]):
    def __init__(self, state: WordsState) -> None:
        super().__init__(state.tries, state.length, [Tile()] * (state.tries * state.length))
        self.tiles = list(self.looks)
        """As they stand. The looks lag behind while a row is being revealed."""
        self.caret = 0

    def lengthen(self, rows: int) -> None:
        if rows > self.rows:
            self.beginInsertRows(NO_PARENT, self.rows, rows - 1)
            self.looks += [Tile()] * ((rows - self.rows) * self.columns)
            self.rows, self.tiles = rows, list(self.looks)
            self.endInsertRows()

    def cell_name(self, cell: int) -> str:
        tile = self.tiles[cell]
        if tile.hint:
            return f"{tile.letter} {hint_name(tile.hint)}"
        is_untyped = not any(each.is_open and each.letter for each in self.tiles)
        if tile.is_open and is_untyped and cell != self.caret:
            # Orca reads a whole row on arriving in it, and one "blank" is enough.
            return ""
        #: Spoken for a tile with no letter.
        return tile.letter or self.tr("blank")


class WordsDelegate(TileDelegate[Tile]):
    def __init__(self, model: WordsModel) -> None:
        super().__init__(model)
        self.poses: dict[tuple[int, int], Pose] = {}

    def draw(self, painter: QPainter, box: QRectF, look: Tile) -> None:
        draw_tile(painter, box, look)

    def stamp(self, painter: QPainter, row: int, column: int, x: int, y: int) -> None:
        pose = self.poses.get((row, column))
        if pose is None:
            super().stamp(painter, row, column, x, y)
            return
        middle = self._side / 2
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(x + middle + pose.shift * self._side, y + middle)
        painter.scale(pose.scale, pose.scale)
        painter.translate(-middle, -middle)
        super().stamp(painter, row, column, 0, 0)
        painter.restore()


def _tiles(board: Board, state: WordsState, draft: Draft) -> list[Tile]:
    tiles = [tile for row in board.rows for tile in map(Tile, row.word, row.hints)]
    if not board.solved and not state.over:
        tiles += [Tile(letter.strip(), is_open=True) for letter in draft.letters]
    return tiles + [Tile()] * (state.tries * state.length - len(tiles))


class Boards(QWidget):
    revealed = Signal()

    def __init__(self, state: WordsState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self.reveal_ms = round(_REVEAL_MS_PER_TILE * (state.length - 1 + _POP_TILES))
        self.models = [WordsModel(state) for _ in state.boards]
        self._delegates = [WordsDelegate(model) for model in self.models]
        self.views = [
            BoardView(*parts, "") for parts in zip(self.models, self._delegates, strict=True)
        ]
        for view in self.views:
            view.is_read_by_row = True
        self._holders = [BoardHolder(view, 8, LARGEST_CELL) for view in self.views]
        for holder in self._holders:
            holder.setParent(self)
        self._reveal = Motion(self, self._reveal_step)
        self._shake = Motion(self, self._shake_step)
        self._covered = range(0)
        """The cells of the latest guess whose hints are still to be shown."""

    def show_state(self, state: WordsState, draft: Draft, *, is_typing: bool = False) -> None:
        """As in a text box, the caret's moving on while the player types is not spoken."""
        self._state = state
        for number, (board, model) in enumerate(zip(state.boards, self.models, strict=True)):
            model.lengthen(state.tries)
            model.tiles, model.caret = _tiles(board, state, draft), self.caret_cell(draft)
            view = self.views[number]
            view.setAccessibleName(self._name(number, board))
            if board.solved or state.over:
                view.slip_to(max(len(board.rows) - 1, 0) * state.length)
            elif is_typing and view.cell // state.length == state.used:
                view.slip_to(model.caret)
            else:
                view.set_cell(model.caret)
        self._show_looks()

    def fit(self, grid: BoardGrid) -> None:
        for number, holder in enumerate(self._holders):
            holder.setGeometry(grid.place(number).intersected(self.rect()))

    def caret_cell(self, draft: Draft) -> int:
        length = self._state.length
        return self._state.used * length + min(draft.caret, length - 1)

    def reveal(self) -> None:
        """Show the latest guess's hints one by one. Typing goes on meanwhile."""
        self._reveal.play(self.reveal_ms)

    def shake(self) -> None:
        self._shake.play(_SHAKE_MS)

    def settle(self) -> None:
        self._shake.finish()
        self._reveal.finish()

    def _name(self, number: int, board: Board) -> str:
        if len(self.views) == 1:
            #: A noun: the spoken name of the board.
            return self.tr("Guesses")
        if board.solved:
            return self.tr("Board {number}, solved").format(number=number + 1)
        return self.tr("Board {number}").format(number=number + 1)

    def _show_looks(self) -> None:
        for model in self.models:
            looks = list(model.tiles)
            for cell in self._covered:
                looks[cell] = Tile(looks[cell].letter)
            model.show(looks)

    def _reveal_step(self, share: float) -> None:
        length, row = self._state.length, self._state.used - 1
        time = share * (length - 1 + _POP_TILES)
        self._covered = range(row * length + int(time) + 1, (row + 1) * length)
        self._show_looks()

        def pop(place: int) -> Pose | None:
            age = (time - place) / _POP_TILES
            return Pose(scale=1 + 2 * GAP * math.sin(math.pi * age)) if 0 < age < 1 else None

        self._pose(row, pop)
        if share == 1:
            self.revealed.emit()

    def _shake_step(self, share: float) -> None:
        shift = 1.6 * GAP * math.sin(math.tau * _SHAKES * share) * (1 - share)
        self._pose(self._state.used, lambda _: Pose(shift) if share < 1 else None)

    def _pose(self, row: int, pose_at: Callable[[int], Pose | None]) -> None:
        for model, delegate, view in zip(self.models, self._delegates, self.views, strict=True):
            if row < model.rows and model.tiles[row * model.columns] != Tile():
                for place in range(model.columns):
                    if pose := pose_at(place):
                        delegate.poses[row, place] = pose
                    else:
                        delegate.poses.pop((row, place), None)
                top = view.rowViewportPosition(row)
                view.viewport().update(QRect(0, top, view.width(), view.side))
