"""Playing a route out on a board, a move at a time."""

from PySide6.QtCore import QObject

from qtpuzzles.games.colors.board import Route
from qtpuzzles.ui.games.colors.board import ColorsBoard
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.timers import repeating

_MOVE_MS = 650
_LONGEST_MS = 14_000


class RoutePlayer(QObject):
    """It ends on the route's story, which is all that it shows with reduced motion."""

    def __init__(self, board: ColorsBoard) -> None:
        super().__init__(board)
        self._board, self._timer = board, repeating(self, _MOVE_MS, self._step)
        self.route: Route = ()
        """Empty unless the board is showing it, in place of the game."""
        self._made = 0

    def play(self, route: Route) -> None:
        self.route, self._made = route, 0
        if theme.current().reduced_motion:
            self._board.show_story(route)
        else:
            self._board.show_region(self._board.cells.corner, self._board.cells.color_of(1))
            self._timer.start(min(_MOVE_MS, _LONGEST_MS // len(route)))

    def stop(self) -> None:
        self.route = ()
        self._timer.stop()

    def _step(self) -> None:
        board = self._board
        if self._made == len(self.route):
            self._timer.stop()
            board.show_story(self.route)
            return
        color, self._made = self.route[self._made], self._made + 1
        board.show_region(board.cells.follow(board.owned, [color]), color)
