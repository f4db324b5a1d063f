"""One daily's record: its figures, how its wins are spread, and their trend."""

from datetime import date
from functools import partial
from statistics import median

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame

from qtpuzzles.core.calendar import Series
from qtpuzzles.core.stats import Win
from qtpuzzles.core.streaks import Streak
from qtpuzzles.ui.games.contract import presenter_of
from qtpuzzles.ui.games.measures import measure_text, measure_title
from qtpuzzles.ui.kit.chart import Bar, Chart
from qtpuzzles.ui.kit.figures import figure_row, spoken_figures
from qtpuzzles.ui.kit.formatting import clock_text, number_text, percent_text
from qtpuzzles.ui.kit.trend import Trend
from qtpuzzles.ui.kit.widgets import column, hush_labels, label, read_aloud, set_role
from qtpuzzles.ui.screens.statistics.bars import score_bars

_TREND_LENGTH = 30
_SPOKEN_TREND = 7


class DailyCard(QFrame):
    def __init__(
        self, series: Series, outcomes: list[bool], wins: dict[date, Win], streak: Streak
    ) -> None:
        super().__init__()
        set_role(self, "card")
        self._presenter = presenter_of(series.game)
        title = self._presenter.daily_title(series.daily)
        self._parts, self._spoken = column(label(title, "lead"), margin=14), [f"{title}."]
        self.setLayout(self._parts)
        if outcomes:
            self._add_figures(outcomes, streak)
        else:
            self._spoken.append(self.tr("Not played yet."))
            self._parts.addWidget(label(self._spoken[-1], "muted"))
        if wins:
            self._add_spread(wins)
        self._parts.addStretch(1)
        if len(wins) > 1:
            self._add_trend([*wins.values()][-_TREND_LENGTH:])
        read_aloud(self, " ".join(self._spoken))
        hush_labels(self)

    def _add_figures(self, outcomes: list[bool], streak: Streak) -> None:
        figures = {
            #: Under a number: how many games were played.
            self.tr("Played"): number_text(len(outcomes)),
            #: Under a percentage of games.
            self.tr("Won"): percent_text(sum(outcomes) / len(outcomes)),
            self.tr("Streak"): number_text(streak.current),
            #: Under a number: the longest streak.
            self.tr("Best"): number_text(streak.best),
        }
        self._parts.addWidget(figure_row(figures, "lead", "well", is_tab_stop=False))
        self._spoken.append(f"{spoken_figures(figures)}.")

    def _add_spread(self, wins: dict[date, Win]) -> None:
        every = [*wins.values()]
        title, written = (
            measure_title(self._presenter, every[0]),
            partial(measure_text, like=every[0]),
        )
        if every[0].score is None:
            title, bars = self.tr("Usual time by weekday"), self._weekday_bars(wins)
        else:
            bars = score_bars(every, range(0), lambda win: win.measure, written)
        chart = Chart(bars, compact=True)
        self._parts.addWidget(label(title, "small"))
        self._parts.addWidget(chart)
        self._spoken.append(f"{title}. {chart.as_text()}")

    def _weekday_bars(self, wins: dict[date, Win]) -> list[Bar]:
        bars = []
        for weekday in range(1, 8):
            times = [win.elapsed_ms for day, win in wins.items() if day.isoweekday() == weekday]
            usual = round(median(times)) if times else 0
            name = QLocale().standaloneDayName(weekday)
            bars.append(Bar(name, usual, 0, clock_text(usual) if times else "–"))
        return bars

    def _add_trend(self, wins: list[Win]) -> None:
        values, written = [win.measure for win in wins], partial(measure_text, like=wins[0])
        self._parts.addWidget(label(self.tr("Last %n win(s)", "", len(wins)), "small"))
        self._parts.addWidget(Trend(values, written))
        latest = ", ".join(map(written, reversed(values[-_SPOKEN_TREND:])))
        self._spoken.append(self.tr("Newest first: {results}.").format(results=latest))
