"""A board over its color buttons, and every way of choosing a color on them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board, Cells
from qtpuzzles.games.colors.exploring import touching
from qtpuzzles.ui.games.colors.board import ColorsBoard
from qtpuzzles.ui.games.colors.buttons import ColorButtons
from qtpuzzles.ui.games.colors.wording import Wording
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit.board_view import BoardHolder
from qtpuzzles.ui.kit.keys import digit_of
from qtpuzzles.ui.kit.timers import one_shot
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, column

LARGEST_CELL = 160
_PICK_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
_MODIFIER = Qt.KeyboardModifier
_COMMANDS = _MODIFIER.ControlModifier | _MODIFIER.AltModifier | _MODIFIER.MetaModifier


class PlayArea(QWidget):
    chosen = Signal(int)
    """A color's index. A number key may give one that the board lacks."""

    def __init__(self, cells: Board, shell: Shell, colors: int, *, previews: bool = True) -> None:
        super().__init__()
        self._shell, self._cells, self._previews = shell, cells, previews
        self._advised: int | None = None
        self.board = ColorsBoard(cells, self.tr("Board"))
        self.buttons = ColorButtons(colors)
        self.board.on_key = self._take_board_key
        self.board.cell_clicked.connect(self._choose_cell)
        # The cursor has left any patch that go_to_patch singled out.
        self.board.selectionModel().currentChanged.connect(lambda: self._dress_buttons())
        self.buttons.chosen.connect(self.chosen)
        self.buttons.attention_moved.connect(self._dress_buttons)
        self._describing = one_shot(self, 0, self._describe_buttons if previews else lambda: None)
        holder = BoardHolder(self.board, smallest=8, largest=LARGEST_CELL)
        holder.resized.connect(self.board.show_frontier)
        self.setLayout(column(holder, self.buttons, spacing=4))
        self._dress_buttons()

    def show_region(self, region: Cells, color: int) -> None:
        if (region, color) != (self.board.owned, self.board.color):
            for button in self.buttons.each:
                if button.hasFocus():
                    button.setAccessibleDescription("")
        self.board.show_region(region, color)
        self._dress_buttons()

    def advise(self, marked: Cells, color: int | None = None) -> None:
        """Point at some cells, and perhaps at a button."""
        is_news = (marked, color) != (self.board.marked, self._advised)
        self.board.single_out(marked=marked)
        if is_news:
            self._advised = color
            self._dress_buttons()

    def offers_text(self) -> str:
        colors = (color for color in range(len(self.buttons.each)) if color != self.board.color)
        return Wording().offers(self._cells, self.board.owned, colors)

    def go_to_patch(self, step: int) -> str:
        """Move to the next or the previous patch within reach, and describe it."""
        board = self.board
        patches = touching(self._cells, board.owned)
        if not patches:
            return ""
        here = next((n for n, patch in enumerate(patches) if patch >> board.cell & 1), None)
        number = (min(step, 0) if here is None else here + step) % len(patches)
        board.slip_to(next(indices(patches[number] & self._cells.around(board.owned))))
        board.setFocus()
        board.single_out(previewed=patches[number] if self._previews else 0)
        #: Which of the patches within reach this is.
        count = self.tr("{number} of {count}.").format(number=number + 1, count=len(patches))
        return f"{Wording().patch(self._cells, board.owned, patches[number])} {count}"

    def take_digit(self, event: QKeyEvent) -> bool:
        """Choose by a number key, wherever the focus is. A held key chooses once."""
        digit = digit_of(event)
        if not digit or event.modifiers() & _COMMANDS:
            return False
        if not event.isAutoRepeat():
            self.chosen.emit(digit - 1)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        # In a small window the board needs the room more than the buttons do.
        self.buttons.set_side(min(max(self.height() // 11, 34), 58))

    def _take_board_key(self, event: QKeyEvent) -> bool:
        if event.key() not in _PICK_KEYS:
            return self.take_digit(event)
        if not event.isAutoRepeat():
            self._choose_cell(self.board.cell)
        return True

    def _choose_cell(self, cell: int) -> None:
        if self.board.owned >> cell & 1:
            self._shell.toast(self.tr("That cell is already yours."))
        else:
            self.chosen.emit(self._cells.color_of(1 << cell))

    def _dress_buttons(self) -> None:
        board, attended = self.board, self.buttons.attended if self._previews else None
        previewed = self._advised if attended is None else attended
        gained = 0 if previewed is None else self._cells.gain(board.owned, previewed)
        board.single_out(previewed=gained)
        for color, button in enumerate(self.buttons.each):
            button.is_active, button.is_advised = color == board.color, color == self._advised
            button.is_spent = not self._cells.by_color[color] & ~board.owned
            button.gain = gained.bit_count() if color == attended != board.color else None
        self.buttons.update()
        self._describing.start()

    def _describe_buttons(self) -> None:
        """The preview for the ear. A change to the focused button would be spoken, so it waits."""
        board, words = self.board, Wording()
        for color, button in enumerate(self.buttons.each):
            if not button.hasFocus():
                offer = words.offer(self._cells, board.owned, color)
                is_active = color == board.color
                button.setAccessibleDescription(
                    self.tr("Your current color") if is_active else offer
                )
