"""What takes the keyboard's place after a game: the offer to play on, or the result and coach."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from qtpuzzles.games.words.rules import PLAY_ON_TRIES, WordsState
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import button, column, label, readable, row, set_role

_ROOM_FOR_TWO = 780


class PlayOnOffer(QFrame):
    def __init__(
        self, state: WordsState, play_on: Callable[[], object], decline: Callable[[], object]
    ) -> None:
        super().__init__()
        set_role(self, "card")
        hidden = sum(not board.solved for board in state.boards)
        self.headline = label(self.tr("Out of tries"), "heading")
        lines = (
            self.tr("%n word(s) still hidden.", "", hidden),
            self.tr("You can keep playing with %n more try(s), just for fun.", "", PLAY_ON_TRIES),
        )
        self.details = readable(" ".join(lines))
        self.play_on = button(self.tr("Keep playing"), play_on, "primary")
        self.decline = button(self.tr("Show the answers"), decline)
        buttons = Flow(self.play_on, self.decline, fill=True)
        self.setLayout(column(self.headline, self.details, buttons, spacing=12, margin=14))


class Ending(QWidget):
    """Cards one under the other, or abreast in a wide dock."""

    def __init__(self, *cards: QWidget) -> None:
        super().__init__()
        self._box = row(*(column(card, None, spacing=0) for card in cards), spacing=12)
        self.setLayout(self._box)

    def fit(self, dock: QSize, first_share: int) -> None:
        is_wide, direction = dock.width() >= theme.px(_ROOM_FOR_TWO), QBoxLayout.Direction
        self._box.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        for place in range(self._box.count()):
            self._box.setStretch(place, is_wide * (1 if place else first_share))
