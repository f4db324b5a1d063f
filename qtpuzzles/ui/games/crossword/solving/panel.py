"""Everything beside the grid: the result, the answer box, the tools and the clue lists."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import shorten

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.crossword.solving.answer_box import AnswerBox
from qtpuzzles.ui.games.crossword.solving.clue_list import ClueList
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Flow, Scroller
from qtpuzzles.ui.kit.widgets import (
    ToolButton,
    action,
    button,
    column,
    frame,
    label,
    readable,
    row,
    set_role,
)

_TWO_COLUMNS = 430
_LEAST_LIST = 84
_MOST_TABS, _WIDEST_TAB = 4, 130
_LONGEST_BYLINE = 140


def _byline(puzzle: Puzzle) -> QWidget | None:
    text = " · ".join(filter(None, (puzzle.author, puzzle.copyright)))
    if not text:
        return None
    byline = label(shorten(text, _LONGEST_BYLINE, placeholder="…"), "small")
    byline.setMinimumWidth(1)
    return byline


class Panel(Scroller):
    faced = Signal(str)
    """A direction's tab was pressed."""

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
        named = list(zip(lists, titles, strict=True))[:_MOST_TABS]
        self.tabs = {name: self._tab(name, title) for name, title in named}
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
        self._top = frame(row(Flow(*self.tabs.values(), spacing=2), clock, spacing=0), "")
        clock.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.typing = frame(row(self.answer, self.lay, spacing=6), "")
        for part in (result, self.typing, self.status, self._top):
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
        return self._top.sizeHint().height() + self.typing.sizeHint().height() + theme.px(50)

    def show_direction(self, direction: str) -> None:
        for name, tab in self.tabs.items():
            tab.defaultAction().setChecked(name == direction)

    def show_status(self, text: str, role: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))
        set_role(self.status, role)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shelve(2 if self.width() >= theme.px(_TWO_COLUMNS) else 1)
        super().resizeEvent(event)

    def _tab(self, direction: str, title: str) -> ToolButton:
        # Not a QTabBar: Orca leaves the grid to follow one whenever the cursor turns.
        facing = action(self, title.replace("&", "&&"), lambda: self.faced.emit(direction))
        facing.setCheckable(True)
        tab = ToolButton(facing, with_text=True)
        tab.setMaximumWidth(theme.px(_WIDEST_TAB))
        tab.setAccessibleName(title)
        # A tooltip would take a list's name from a file for markup.
        facing.setToolTip(self.tr("Direction"))
        return tab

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
                span = columns if is_alone else 1
                self._shelf.removeWidget(section)
                self._shelf.addWidget(section, *divmod(number, columns), 1, span)
