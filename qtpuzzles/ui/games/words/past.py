"""Choosing the daily word of an earlier date."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QCoreApplication, QDate, QLocale
from PySide6.QtWidgets import QListWidget, QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.daily import DAY_ZERO, day_number
from qtpuzzles.core.game import Json
from qtpuzzles.games.words import GAME, WORD
from qtpuzzles.ui.feedback.dialogs import Dialog, inform
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.widgets import column, field


def _days_by_month() -> dict[date, list[date]]:
    """The days gone by, latest first, under the first day of their month."""
    months: dict[date, list[date]] = {}
    for number in reversed(range(day_number(clock.today()))):
        day = DAY_ZERO + timedelta(days=number)
        months.setdefault(day.replace(day=1), []).append(day)
    return months


def _month_title(first: date) -> str:
    return f"{QLocale().standaloneMonthName(first.month).capitalize()} {first.year}"


def choose_day(
    parent: QWidget, shell: Shell, options: Json, start: Callable[[Json], object]
) -> None:
    """The language and the rule are those of the options."""
    title = QCoreApplication.translate("PastDays", "Past days")
    if months := _days_by_month():
        text = QCoreApplication.translate("PastDays", "They do not count toward your streak.")
        picker = _DayPicker(shell, options["language"], months)
        #: A button that starts the game.
        play = QCoreApplication.translate("PastDays", "Play")
        dialog = Dialog(parent, title, text, picker, accept=play)
        kept = {"mode": "past", "language": options["language"], "rule": options["rule"]}
        dialog.accepted.connect(lambda: start(kept | {"date": picker.day.isoformat()}))
        picker.days.itemDoubleClicked.connect(dialog.accept)
        dialog.open()
        picker.days.setFocus()
    else:
        text = QCoreApplication.translate("PastDays", "There are none yet. Come back tomorrow.")
        inform(parent, title, text)


class _DayPicker(QWidget):
    def __init__(self, shell: Shell, language: str, months: dict[date, list[date]]) -> None:
        super().__init__()
        self._shell, self._language, self._months = shell, language, months
        self._month = Dropdown({first: _month_title(first) for first in months})
        self.days = QListWidget()
        self.days.setSpacing(theme.px(2))
        self.days.setAccessibleName(self.tr("Day"))
        self.setLayout(column(field(self.tr("Month"), self._month), self.days))
        self._month.changed.connect(self._show_month)
        self._show_month()

    @property
    def day(self) -> date:
        return self._months[self._month.value][self.days.currentRow()]

    def _show_month(self) -> None:
        #: How the word of a past day stands.
        begun = self.tr("under way")
        states = {
            #: How the word of a past day stands: it was found.
            "won": self.tr("solved"),
            #: How the word of a past day stands: it was played and not found.
            "lost": self.tr("missed"),
            "playing": begun,
            "saved": begun,
        }
        self.days.clear()
        for day in self._months[self._month.value]:
            status = self._shell.daily_status(GAME.id, WORD, self._language, day)
            written = QLocale().toString(QDate(day.year, day.month, day.day), "dddd d")
            parts = written.capitalize(), f"#{day_number(day)}", states.get(status or "")
            self.days.addItem(" · ".join(filter(None, parts)))
        self.days.setCurrentRow(0)
