"""Where the board, the tools and the panels lie, for each size of window and of text."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from qtpuzzles.ui.games.crossword.making.from_grid.panels import Panels
from qtpuzzles.ui.games.crossword.making.from_grid.toolbar import Toolbar
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.widgets import column, frame, row

_GAP, _UNBOUNDED = 16, 2**24 - 1
_LEAST_BESIDE, _LEAST_HEIGHT, _ROOMY_HEIGHT = 440, 250, 380
_NARROWEST, _ONE_PANEL, _LEAST_FOR_ALL, _ALL_PANELS = 320, 470, 620, 820
_TALL_ENOUGH_FOR_ALL = 520


class Arrangement:
    def __init__(self, pane: QWidget, board: QWidget, toolbar: Toolbar, panels: Panels) -> None:
        self._pane, self._board, self._toolbar, self._panels = pane, board, toolbar, panels
        beside = column(toolbar, panels, spacing=4)
        beside.setStretch(1, 1)
        self._side = frame(beside, "")
        self._box = row(board, self._side, spacing=_GAP)
        self._box.setStretch(0, 1)
        self._box.setStretch(1, 1000)
        pane.setLayout(self._box)

    def fit(self) -> None:
        px, width, height = theme.px, self._pane.width(), self._pane.height()
        window = self._pane.window()
        is_stacked = width < px(_LEAST_BESIDE) or window.height() > window.width() * 1.2
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.TopToBottom if is_stacked else direction.LeftToRight)
        self._toolbar.set_compact(is_stacked or height < px(_ROOMY_HEIGHT))
        if is_stacked:
            board = min(width, window.height() // 2)
            self._board.setFixedHeight(board)
            self._side.setMaximumWidth(width)
            self._pane.setMinimumHeight(board + px(_LEAST_HEIGHT))
            self._panels.spread(False)
            return
        spare = width - height - _GAP
        is_spread = spare >= px(_LEAST_FOR_ALL) and height >= px(_TALL_ENOUGH_FOR_ALL)
        widest = px(_ALL_PANELS if is_spread else _ONE_PANEL)
        self._board.setMinimumHeight(0)
        self._board.setMaximumHeight(_UNBOUNDED)
        self._side.setMaximumWidth(min(max(spare, px(_NARROWEST)), widest, width * 6 // 10))
        self._pane.setMinimumHeight(px(_LEAST_HEIGHT))
        self._panels.spread(is_spread)
