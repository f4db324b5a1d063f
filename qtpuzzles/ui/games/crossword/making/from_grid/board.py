"""The solving room's grid, with a constructor's marks and a constructor's mouse."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QScrollArea, QWidget

from qtpuzzles.games.crossword.puzzle import BLOCK
from qtpuzzles.ui.games.crossword.board import GridModel, GridView
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.games.crossword.shades import Light, grid_theme, tint
from qtpuzzles.ui.games.crossword.tiles import CellDelegate, CellLook
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardHolder
from qtpuzzles.ui.kit.widgets import column, discard

_SMALLEST_CELL = 13


class _Tiles(CellDelegate):
    """A wrong cell is one that cannot be filled. A cross marks it, quieter than a slash."""

    def draw(self, painter: QPainter, box: QRectF, look: CellLook) -> None:
        super().draw(painter, box, look._replace(is_wrong=False))
        colors, side, middle = grid_theme(), box.width(), box.center()
        if look.cell.kind == BLOCK and look.light >= Light.LINKED:
            inset = side * (0.3 if look.light == Light.CURSOR else 0.4)
            painter.fillRect(box.adjusted(inset, inset, -inset, -inset), tint("", Light.CURSOR))
        if look.is_wrong:
            danger = "#ffd2cd" if colors.name == "dark" else colors.danger
            color = theme.LIGHT.danger if look.light == Light.CURSOR else danger
            painter.setPen(QPen(QColor(color), max(side / 22, 1.3), c=Qt.PenCapStyle.RoundCap))
            middle += QPointF(0.5, side * 0.08)
            for arm in (QPointF(1, 1) * side * 0.11, QPointF(1, -1) * side * 0.11):
                painter.drawLine(middle - arm, middle + arm)


class _View(GridView):
    extended = Signal(int)
    block_clicked = Signal(int)

    def __init__(self, model: GridModel, name: str) -> None:
        super().__init__(model, name)
        self.tiles = _Tiles(model)
        self.tiles.setParent(self)
        self.setItemDelegate(self.tiles)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (cell := self._cell_at(event)) is None:
            return
        if event.button() == Qt.MouseButton.RightButton:
            self.block_clicked.emit(cell)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.extended.emit(cell)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event)
        if event.buttons() & Qt.MouseButton.LeftButton and cell not in (None, self.cell):
            self.extended.emit(cell)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button sets blocks."""

    def _cell_at(self, event: QMouseEvent) -> int | None:
        index = self.indexAt(event.position().toPoint())
        return self.board_model.cell_of(index) if index.isValid() else None


class Board(QWidget):
    """It outlives its view, which is made anew for a grid of another size."""

    entered = Signal()

    def __init__(self, editor: GridEditor, wording: EditorWording) -> None:
        super().__init__()
        self._editor, self._wording = editor, wording
        self._box = column()
        self.setLayout(self._box)
        self._build()

    def refresh(self, unfillable: Collection[int], preview: Mapping[int, str]) -> None:
        """The preview is a candidate's letters, which show in pencil."""
        editor = self._editor
        state, place = editor.state, editor.place
        if (state.puzzle.width, state.puzzle.height) != (self.model.columns, self.model.rows):
            old, had_focus = self._holder, self.window().focusWidget() is self.view
            self._build()
            self._holder.show()
            self.setTabOrder(old.view, self.view)
            if had_focus:
                self.view.setFocus()
            discard(old)
        elif self.model.puzzle is not state.puzzle:
            self.model.set_puzzle(state.puzzle)
        if new := {cell: text for cell, text in preview.items() if state.fill[cell] != text}:
            fill = tuple(new.get(cell, text) for cell, text in enumerate(state.fill))
            state = replace(state, fill=fill, pencilled=state.pencilled.union(new))
        cells, selected = editor.navigator.cells(place.entry), editor.selected
        lights = dict.fromkeys(selected or cells, Light.LINKED if selected else Light.ACTIVE)
        marked = {cell for cell in unfillable if not state.fill[cell]}
        self.model.show_state(state, lights | {place.cell: Light.CURSOR}, marked)
        self.view.show_entry(cells, place.cell)
        if self.view.hasFocus():
            self._reveal()

    def _reveal(self) -> None:
        """In a small window the whole screen scrolls: show the grid, or at least its cursor."""
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (content := area.widget()):
            view = self.view
            for box in (view.rect(), view.visualRect(view.currentIndex())):
                for corner in (box.bottomLeft(), box.topLeft()):
                    area.ensureVisible(0, view.mapTo(content, corner).y(), 0, 4)

    def _build(self) -> None:
        editor = self._editor
        self.model = GridModel(editor.state.puzzle, self._wording)
        self.view = view = _View(self.model, self.tr("Grid"))
        self._holder = BoardHolder(view, theme.px(_SMALLEST_CELL), 84)
        self._box.addWidget(self._holder)
        # A new holder is last in the Tab order, and would lead from there back into the grid.
        self._holder.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocusProxy(view)
        view.on_key = editor.press
        view.typed.connect(editor.type)
        view.cell_clicked.connect(editor.grid.click)
        view.extended.connect(editor.select_to)
        view.block_clicked.connect(self._toggle_block)
        view.entered.connect(self.entered)
        view.selectionModel().currentChanged.connect(lambda: editor.grid.follow_focus(view.cell))

    def _toggle_block(self, cell: int) -> None:
        self._editor.go(cell)
        self._editor.toggle_blocks()
