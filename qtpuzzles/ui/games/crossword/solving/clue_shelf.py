"""The clue lists: all in view where there is room, and else one at a time behind tabs."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.crossword.solving.clue_list import ClueList
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.widgets import ToolButton, action

_LEAST_COLUMN, _WIDE_COLUMN, _LEAST_ROW, _LEAST_LIST = 210, 280, 150, 56
_MOST_TABS, _GAP = 4, 8


class ClueShelf(QWidget):
    """A list's tab is also its heading, so that no title is ever shown twice."""

    faced = Signal(str)
    """A direction's tab was pressed."""

    def __init__(self, lists: Mapping[str, Sequence[int]], spoken: Callable[[int], str]) -> None:
        super().__init__()
        self.tabs: dict[str, ToolButton] = {}
        self.lists: dict[str, ClueList] = {}
        for name, members in lists.items():
            title = Wording().list_title(name)
            self.tabs[name] = self._tab(name, title)
            self.lists[name] = ClueList(title, members, spoken)
            for part in (self.tabs[name], self.lists[name]):
                part.setParent(self)
        self._direction, self._scale = next(iter(lists), ""), 1.0
        self._is_lone = False

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        for name, clues in self.lists.items():
            self.tabs[name].setStyleSheet(f"font-size: {appearance.css_size('body', scale)}")
            clues.set_scale(scale)
        self._arrange()

    def show_direction(self, direction: str) -> None:
        for name, tab in self.tabs.items():
            tab.defaultAction().setChecked(name == direction)
        if direction != self._direction:
            self._direction = direction
            self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self._tab_height() + theme.px(_LEAST_LIST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _tab_height(self) -> int:
        return next((tab.sizeHint().height() + 3 for tab in self.tabs.values()), 0)

    def _arrange(self) -> None:
        count, row = len(self.lists), theme.px(_LEAST_ROW * self._scale)
        column = _LEAST_COLUMN if self.height() >= row else _WIDE_COLUMN
        columns = min(2 if self.width() >= theme.px(2 * column * self._scale) else 1, count)
        rows = -(-count // max(columns, 1))
        if rows > 1 and self.height() < rows * row:
            self._behind_tabs()
        elif count:
            self._all_in_view(columns, rows)

    def _all_in_view(self, columns: int, rows: int) -> None:
        self._is_lone = False
        width, height = (self.width() + _GAP) // columns, (self.height() + _GAP) // rows
        for number, (name, clues) in enumerate(self.lists.items()):
            row, column = divmod(number, columns)
            box = QRect(column * width, row * height, width - _GAP, height - _GAP)
            if number == len(self.lists) - 1:
                box.setRight(self.width() - 1)
            self._place_tab(self.tabs[name], box.x(), box.y(), box.width())
            clues.setGeometry(box.adjusted(0, self._tab_height(), 0, 0))
            clues.show()

    def _behind_tabs(self) -> None:
        names, left = list(self.lists)[:_MOST_TABS], 0
        if self._direction not in names:
            names[-1] = self._direction
        all_fit = sum(self.tabs[name].sizeHint().width() + 2 for name in names) <= self.width()
        if not all_fit:
            # One whole title says more than several stumps, and its tab then turns to the next.
            names = [self._direction]
        self._is_lone = not all_fit
        for name, clues in self.lists.items():
            if name in names:
                left += self._place_tab(self.tabs[name], left, 0, self.width()) + 2
            else:
                self.tabs[name].hide()
            clues.setGeometry(self.rect().adjusted(0, self._tab_height(), 0, 0))
            clues.setVisible(name == self._direction)

    def _place_tab(self, tab: ToolButton, left: int, top: int, room: int) -> int:
        size = tab.sizeHint()
        tab.setGeometry(left, top, min(size.width(), room - 2), size.height())
        tab.show()
        return tab.width()

    def _face(self, direction: str) -> None:
        names, had_focus = list(self.lists), self.tabs[direction].hasFocus()
        following = names[(names.index(direction) + self._is_lone) % len(names)]
        self.faced.emit(following)
        if had_focus and self._is_lone:
            self.tabs[following].setFocus()

    def _tab(self, direction: str, title: str) -> ToolButton:
        # Not a QTabBar: Orca leaves the grid to follow one whenever the cursor turns.
        facing = action(self, title.replace("&", "&&"), lambda: self._face(direction))
        facing.setCheckable(True)
        tab = ToolButton(facing, with_text=True)
        tab.setAccessibleName(title)
        # A tooltip would take a list's name from a file for markup.
        facing.setToolTip(self.tr("Direction"))
        return tab
