"""What stands beside the grid and may scroll: the result, the answer box and the clue lists."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.ui.games.crossword.solving.answer_box import AnswerBox
from qtpuzzles.ui.games.crossword.solving.clue_shelf import ClueShelf
from qtpuzzles.ui.kit import appearance
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.widgets import button, column, frame, row


class Panel(Scroller):
    def __init__(self, result: QWidget, answer: AnswerBox, shelf: ClueShelf) -> None:
        parts = column(spacing=6)
        super().__init__(parts)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._result, self._answer, self._shelf, self._scale = result, answer, shelf, 1.0
        self.tabs, self.lists = shelf.tabs, list(shelf.lists.values())
        self.clue_count = sum(len(each.clues.members) for each in self.lists)
        self.lay = button("", answer.submit, icon="enter")
        self.lay.setAccessibleName(self.tr("Submit answer"))
        self.lay.setToolTip(self.lay.accessibleName())
        self.lay.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lay.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.typing = frame(row(answer, self.lay, spacing=6), "")
        parts.addWidget(result)
        parts.addWidget(self.typing)
        parts.addWidget(shelf, 1)

    @property
    def has_result(self) -> bool:
        return not self._result.isHidden()

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self._answer.setStyleSheet(f"font-size: {appearance.css_size('body', scale)}")
            self._shelf.set_scale(scale)
