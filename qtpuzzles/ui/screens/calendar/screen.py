"""The screen itself: which month, daily and language, and the keys that move through the days."""

import contextlib
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import Series, Standing, days_from, standings
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.streaks import Streak, streak
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.dailies import daily_title, stored_play
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import Index
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.formatting import capitalized, day_text, month_text
from qtpuzzles.ui.kit.layouts import Scroller, gathered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.shortcuts import Command
from qtpuzzles.ui.kit.widgets import (
    ARROW_STEPS,
    ENTER_KEYS,
    ToolButton,
    action,
    column,
    frame,
    label,
    readable,
    row,
    set_role,
)
from qtpuzzles.ui.screens import Arrival
from qtpuzzles.ui.screens.calendar.month import MonthView, Weekdays, month_looks
from qtpuzzles.ui.screens.calendar.panel import PuzzleRow, legend
from qtpuzzles.ui.screens.shortcuts import CalendarKeys

_Key = Qt.Key
_DAY_STEPS = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Up: -7, _Key.Key_Down: 7}
_ALL = ""
_LOW_HEIGHT, _SIDE_BY_SIDE_WIDTH = 470, 600


def _months_on(day: date, count: int) -> date:
    moved = QDate(day.year, day.month, day.day).addMonths(count)
    return date(moved.year(), moved.month(), moved.day())


class CalendarScreen(Scroller, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        self._body = column()
        self._margins = gathered(frame(self._body, ""), 1300, 860, margin=0)
        super().__init__(self._margins)
        self._shell, self.day = shell, clock.today()
        self._standings: dict[Series, dict[date, Standing]] = {}
        self._make_parts(arrival.memory)
        self._lay_out()
        with contextlib.suppress(KeyError, ValueError, TypeError):
            self.day = self._nearest(date.fromisoformat(arrival.memory["day"]))
        self.month.on_key = self._take_key
        self.month.clicked.connect(self._choose_cell)
        self.month.doubleClicked.connect(self._open_cell)
        self.daily.changed.connect(self._read)
        self.language.changed.connect(self._read)
        shell.day_watch.day_changed.connect(self._read)
        self._read()

    def _make_parts(self, memory: Json) -> None:
        dailies = {each.daily.id: daily_title(each) for each in self._shell.todays_dailies()}
        titles = {_ALL: self.tr("All puzzles"), **dailies}
        self.daily = Dropdown(titles, memory.get("daily"), self.tr("Puzzle"))
        language = memory.get("language") or self._shell.puzzle_language
        self.language = Dropdown(LANGUAGES, language, self.tr("Puzzle language"))
        for choice in (self.daily, self.language):
            choice.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self.earlier = self._make_turn(CalendarKeys.PREVIOUS_MONTH, -1, "back")
        self.later = self._make_turn(CalendarKeys.NEXT_MONTH, 1, "forward")
        self.month_title = label("", "heading", wrap=False)
        self.day_title = label("", "lead", wrap=False)
        self.day_title.setMinimumWidth(1)
        self.month = MonthView(self.day, self.tr("Days"))
        for jump in (
            action(self, CalendarKeys.FIRST_DAY, lambda: self.choose(self.day.replace(day=1))),
            action(self, CalendarKeys.THIS_DAY, lambda: self.choose(clock.today())),
        ):
            self.addAction(jump)
        self.summary = readable("", "muted")
        self.rows = [PuzzleRow() for _ in dailies]
        for each in self.rows:
            each.clicked.connect(partial(self._open_row, each))
            each.arrow_pressed.connect(partial(self._step_from, each))

    def _make_turn(self, command: Command, months: int, icon: str) -> QAction:
        """For a button. The key works on where that is disabled, and goes to the farthest day."""
        by_key = action(self, command, partial(self._turn, months))
        by_key.setAutoRepeat(True)
        self.addAction(by_key)
        shown = action(self, command.text(), by_key.trigger, icon=icon)
        shown.setToolTip(command.tip())
        return shown

    def _lay_out(self) -> None:
        turning = row(ToolButton(self.earlier), ToolButton(self.later), self.month_title, None)
        turning.setSpacing(2)
        self._top = row(turning, row(self.daily, self.language))
        self._top.setStretch(0, 1)
        days = column(Weekdays(), self.month, legend(), spacing=4)
        days.setStretch(1, 1)
        self._list = column(self.day_title, *self.rows, self.summary, None)
        for each in self.rows:
            self._list.setStretchFactor(each, 1000)
        self._side = frame(self._list, "")
        self._halves = row(frame(days, ""), self._side)
        self._halves.setStretch(0, 1)
        self._halves.setStretch(1, 1)
        self._body.addLayout(self._top)
        self._body.addLayout(self._halves, 1)

    def title(self) -> str:
        return self.tr("Calendar")

    def focus_target(self) -> QWidget:
        return self.month

    def memory(self) -> Json:
        chosen = {"daily": self.daily.value, "language": self.language.value}
        return chosen | {"day": self.day.isoformat()}

    def _shown(self) -> list[Series]:
        every = games.all_series(self.language.value)
        return [each for each in every if self.daily.value in (_ALL, each.daily.id)]

    def _nearest(self, day: date) -> date:
        """Of the days that have puzzles."""
        return min(max(day, DAY_ZERO), clock.today())

    def _read(self) -> None:
        """The month in view, for the dailies chosen."""
        self.day = self._nearest(self.day)
        first, shown = self.day.replace(day=1), self._shown()
        last = _months_on(first, 1) - timedelta(days=1)
        days = days_from(self._nearest(first), self._nearest(last))
        try:
            self._standings = {each: standings(self._shell.store, each, days) for each in shown}
            counted = games.all_series() if self.daily.value == _ALL else shown
            self.summary.setText(self._summary(streak(self._shell.store, *counted)))
        except StoreError as error:
            self._standings = {each: dict.fromkeys(days, Standing()) for each in shown}
            self.summary.setText(". ".join(unreadable_saves(error)))
        self.language.setEnabled(any(each.language for each in shown))
        self.month_title.setText(month_text(first))
        self.month.setAccessibleName(month_text(first))
        self.earlier.setEnabled(first > DAY_ZERO)
        self.later.setEnabled(last < clock.today())
        self._show_day()

    def _summary(self, runs: Streak) -> str:
        statuses = [each.status for days in self._standings.values() for each in days.values()]
        text = self.tr("Won this month: {won} of {all}\nStreak: {current} (best: {best})")
        won = statuses.count("won") + statuses.count("late")
        return text.format(won=won, all=len(statuses), **runs._asdict())

    def _show_day(self) -> None:
        found = self._standings
        days = next(iter(found.values()))
        statuses = {day: tuple(each[day].status for each in found.values()) for day in days}
        self.month.show_looks(month_looks(self.day, statuses))
        self.day_title.setText(capitalized(day_text(self.day)))
        self._side.setAccessibleName(day_text(self.day))
        for place, each in enumerate(self.rows):
            each.setVisible(place < len(found))
            each.setMaximumHeight(theme.px(260 if len(found) == 1 else 84))
        for each, series in zip(self.rows, found, strict=False):
            puzzle = series.on(self.day)
            play = stored_play(self._shell, puzzle.play_id)
            each.show_puzzle(puzzle, found[series][self.day], play)

    def choose(self, day: date) -> None:
        before, self.day = self.day, self._nearest(day)
        if self.day.replace(day=1) == before.replace(day=1):
            self._show_day()
        else:
            self._read()
            self._shell.say(month_text(self.day))
        cell = self.month.visualRect(self.month.currentIndex())
        if (content := self.widget()) and self.month.hasFocus():
            middle = self.month.mapTo(content, cell.center())
            self.ensureVisible(middle.x(), middle.y(), 0, cell.height())

    def _turn(self, months: int) -> None:
        self.choose(_months_on(self.day, months))

    def _take_key(self, event: QKeyEvent) -> bool:
        key = _Key(event.key())
        if key in _DAY_STEPS:
            self.choose(self.day + timedelta(days=_DAY_STEPS[key]))
        elif key in (*ENTER_KEYS, _Key.Key_Space):
            if not event.isAutoRepeat():
                self._open_day()
        else:
            # The table would move its cursor on these, and leave the chosen day behind.
            return key in (_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Home, _Key.Key_End)
        return True

    def _choose_cell(self, index: Index) -> None:
        model = self.month.month_model
        look = model.looks[model.cell_of(index)]
        self.choose(look.day if look.statuses else self.day)

    def _open_cell(self, index: Index) -> None:
        model = self.month.month_model
        if model.looks[model.cell_of(index)].is_chosen:
            self._open_day()

    def _open_day(self) -> None:
        """With all the dailies shown, there is still one to pick."""
        if len(self._standings) == 1:
            self._open_row(self.rows[0])
        else:
            self.rows[0].setFocus()

    def _step_from(self, start: PuzzleRow, key: Qt.Key) -> None:
        shown = self.rows[: len(self._standings)]
        if key == _Key.Key_Left:
            self.month.setFocus()
        else:
            shown[(shown.index(start) + ARROW_STEPS[key]) % len(shown)].setFocus()

    def _open_row(self, chosen: PuzzleRow) -> None:
        if chosen.puzzle:
            self._shell.start_daily(chosen.puzzle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_low = self.height() < theme.px(_LOW_HEIGHT)
        is_stacked = self.width() < theme.px(_SIDE_BY_SIDE_WIDTH) or self.width() < self.height()
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        gap = 7 if is_low else 18
        self._margins.setContentsMargins(gap + 3, gap, gap + 3, gap)
        self._body.setSpacing(gap * 2 // 3)
        self._halves.setSpacing(gap + 3)
        self._list.setSpacing(1 if is_low else 6)
        self._top.setDirection(down if self.width() < theme.px(520) else across)
        self._halves.setDirection(down if is_stacked else across)
        beside = min(theme.px(320), self.width() * 35 // 100)
        self.month.setMinimumHeight(min(self.width() * 2 // 3, self.height() // 2) * is_stacked)
        self._side.setMinimumWidth(0 if is_stacked else beside)
        self._side.setMaximumWidth(self.width() if is_stacked else beside)
        set_role(self.day_title, "strong" if is_low else "lead")
        set_role(self.summary, "small" if is_low else "muted")
        super().resizeEvent(event)
