"""The box that opens over a cell, for a rebus or a syllable. It knows no page and no session."""

from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.crossword.formats.contents import MAX_CELL_TEXT
from qtpuzzles.games.crossword.rules import cell_text
from qtpuzzles.ui.games.crossword import shades
from qtpuzzles.ui.games.crossword.board import GridView
from qtpuzzles.ui.games.crossword.controller import GridController
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import with_cedillas
from qtpuzzles.ui.kit.keys import with_enye
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, TextBox

_PASSING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class LetterBox(TextBox):
    """Takes letters as the grid does."""

    def __init__(self, language: str) -> None:
        super().__init__()
        self._language = language

    def letters(self) -> str:
        return with_cedillas(cell_text(self.text()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (meant := with_enye(event.text(), self._language)) != event.text():
            self.insert(meant)
        else:
            super().keyPressEvent(event)


class CellEditor(LetterBox):
    """Enter keeps the text and moves on, and leaving the box keeps it too.

    Esc drops it, unless Esc is the key that opens the box.
    """

    def __init__(self, grid: GridController, view: GridView, parent: QWidget) -> None:
        super().__init__(grid.state.puzzle.language)
        self._grid, self._view, self._place = grid, view, grid.place
        self._is_open = False
        self.setParent(parent)
        self.setAccessibleName(self.tr("Text for this cell"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(MAX_CELL_TEXT)
        self.textChanged.connect(self.follow_cell)
        self.hide()

    def open(self) -> None:
        if self._is_open:
            self.finish()
            return
        self._place, self._is_open = self._grid.place, True
        look, size = shades.grid_theme(), max(self._view.side * 2 // 5, theme.px(15))
        self.setStyleSheet(
            f"background: {shades.cell_paper(shades.Light.CURSOR).name()};"
            f"color: {look.present.ink}; border: 2px solid {look.focus}; border-radius: 4px;"
            f"padding: 0; font-size: {size}px; text-transform: uppercase"
        )
        self.setText(self._grid.state.fill[self._place.cell])
        self.follow_cell()
        self.show()
        self.raise_()
        self.setFocus()
        self.selectAll()

    def finish(self) -> None:
        """Keep what has been typed, if it is open."""
        if self._is_open:
            self._close(keep=True)

    def follow_cell(self) -> None:
        """It covers its cell, and grows with its text."""
        view, parent = self._view, self.parentWidget()
        if not (self._is_open and parent):
            return
        self.ensurePolished()
        cell, metrics = view.visualRect(view.currentIndex()), self.fontMetrics()
        width = max(metrics.horizontalAdvance(f"{self.letters()}MM"), cell.width() * 3 // 2)
        box = QRect(0, 0, min(width, parent.width() - 8), max(cell.height(), metrics.height() + 8))
        box.moveCenter(view.viewport().mapTo(parent, cell.center()))
        box.moveTo(max(min(box.x(), parent.width() - box.width() - 4), 4), max(box.y(), 0))
        self.setGeometry(box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._close(keep=True, moves_on=True)
        elif event.key() == Qt.Key.Key_Escape:
            self._close(keep=self._grid.style.escape == "rebus", moves_on=True)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.finish()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _PASSING:
            self.finish()

    def _close(self, *, keep: bool, moves_on: bool = False) -> None:
        grid, place, text = self._grid, self._place, "".join(self.letters().split())
        self._is_open = False
        if self.hasFocus():
            self._view.setFocus(Qt.FocusReason.PopupFocusReason)
        self.hide()
        if keep and not grid.contents.is_read_only:
            was_filled = bool(grid.state.fill[place.cell])
            onward = partial(
                grid.navigator.after_typing,
                place,
                skip_filled=grid.style.skip_filled,
                was_filled=was_filled,
            )
            grid.write({place.cell: text}, onward if moves_on and text else None)
