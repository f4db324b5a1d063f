"""What stands in place of the grid and the clues while a game is paused."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.formatting import clock_text
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.widgets import button, column, label, row


class PauseCover(Scroller):
    resumed = Signal()

    def __init__(self) -> None:
        layout = column(margin=8, spacing=10)
        super().__init__(layout)
        self._heading, self._details = label(self.tr("Paused"), "display"), label("", "muted")
        self.resume = button(self.tr("Resume"), self.resumed.emit, "primary", "play")
        self.resume.setMinimumWidth(theme.px(160))
        layout.addStretch(4)
        for line in (self._heading, self._details):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(line)
        layout.addSpacing(6)
        layout.addLayout(row(None, self.resume, None))
        layout.addStretch(5)

    def describe(self, state: State, elapsed_ms: int | None) -> None:
        share = Wording().share_filled(state)
        time = "" if elapsed_ms is None else clock_text(elapsed_ms)
        self._details.setText(" · ".join(filter(None, (time, share))))

    def spoken(self) -> str:
        return f"{self._heading.text()}. {self._details.text()}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.resumed.emit()
        else:
            super().keyPressEvent(event)
