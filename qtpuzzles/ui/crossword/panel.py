"""Everything beside the grid: the result, the answer box, the tools and the clue lists."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import shorten

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QTabBar, QWidget

from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui import theme
from qtpuzzles.ui.crossword.answer_box import AnswerBox
from qtpuzzles.ui.crossword.clue_list import ClueList
from qtpuzzles.ui.crossword.wording import Wording
from qtpuzzles.ui.layouts import Flow, Scroller
from qtpuzzles.ui.widgets import button, column, frame, label, readable, row, set_role

_TWO_COLUMNS = 430
_LEAST_LIST = 84
_MOST_TABS = 3
_LONGEST_BYLINE = 140


def _byline(puzzle: Puzzle) -> QWidget | None:
    text = " · ".join(filter(None, (puzzle.author, puzzle.copyright)))
    if not text:
        return None
    byline = label(shorten(text, _LONGEST_BYLINE, placeholder="…"), "small")
    byline.setMinimumWidth(1)
    return byline


class Panel(Scroller):
    def __init__(
        self,
        puzzle: Puzzle,
        lists: Mapping[str, Sequence[int]],
        spoken: Callable[[int], str],
        result: QWidget,
        clock: QWidget,
        tools: Sequence[QWidget],
    ) -> None:
        parts = column(spacing=8)
        super().__init__(parts)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        titles = [Wording().list_title(name) for name in lists]
        self._directions, self.tabs = list(lists), self._tabs(titles)
        self.answer = AnswerBox()
        self.lay = button("", self.answer.submit, "primary", "enter")
        self.lay.setAccessibleName(self.tr("Enter the answer"))
        self.lay.setToolTip(self.lay.accessibleName())
        self.lay.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lay.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        self.status = readable()
        self.lists = [
            ClueList(title, members, spoken)
            for title, members in zip(titles, lists.values(), strict=True)
        ]
        self._sections = list(map(self._section, titles, self.lists))
        self._shelf, self._columns = QGridLayout(), 0
        self._shelf.setSpacing(8)
        self._top = frame(row(self.tabs, None, clock, spacing=0), "")
        self.typing = frame(row(self.answer, self.lay, spacing=6), "")
        for part in (result, self._top, self.typing, self.status):
            parts.addWidget(part)
        parts.addLayout(Flow(*tools, spacing=2))
        parts.addLayout(self._shelf, 1)
        self._result = result
        if byline := _byline(puzzle):
            parts.addWidget(byline)
        self._shelve(1)

    def least_height(self) -> int:
        """What a narrow window keeps in view under the grid."""
        if not self._result.isHidden():
            return theme.px(170)
        return self._top.sizeHint().height() + self.typing.sizeHint().height() + theme.px(52)

    def show_direction(self, direction: str) -> None:
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(self._directions.index(direction))

    def show_status(self, text: str, role: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))
        set_role(self.status, role)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shelve(2 if self.width() >= theme.px(_TWO_COLUMNS) else 1)
        super().resizeEvent(event)

    def _tabs(self, titles: Sequence[str]) -> QTabBar:
        tabs = QTabBar()
        tabs.setAccessibleName(self.tr("Direction"))
        tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tabs.setDrawBase(False)
        tabs.setUsesScrollButtons(False)
        tabs.setElideMode(Qt.TextElideMode.ElideRight)
        for title in titles[:_MOST_TABS]:
            tabs.addTab(title.replace("&", "&&"))
        return tabs

    def _section(self, title: str, clues: ClueList) -> QWidget:
        heading = label(title, "strong", wrap=False)
        heading.setIndent(8)
        heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        clues.setMinimumHeight(theme.px(_LEAST_LIST))
        return frame(column(heading, clues, spacing=3), "")

    def _shelve(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            for number, section in enumerate(self._sections):
                is_alone = number == len(self._sections) - 1 and number % columns == 0
                self._shelf.removeWidget(section)
                self._shelf.addWidget(section, *divmod(number, columns), 1, columns * is_alone or 1)
