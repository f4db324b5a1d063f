"""One category of one game at a time, so that unlike games are never mixed."""

import contextlib
import json

from PySide6.QtWidgets import QWidget

from qtpuzzles import games
from qtpuzzles.core import clock, stats
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.stats import Summary, Win
from qtpuzzles.core.store import Store, UnreadableSave
from qtpuzzles.core.streaks import Streak, streak
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Presenter
from qtpuzzles.ui.kit.chart import Chart
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.figures import figure_row
from qtpuzzles.ui.kit.formatting import clock_text, number_text, percent_text
from qtpuzzles.ui.kit.widgets import column, discard, empty_state, frame, label, read_aloud
from qtpuzzles.ui.screens.statistics.bars import TimeBars, score_bars


class Details(QWidget):
    def __init__(self, store: Store, presenter: Presenter, wanted: str) -> None:
        """May raise StoreError."""
        titles = {}
        for key in stats.categories(store, presenter.game.id):
            # One damaged row must not hide the other categories.
            with contextlib.suppress(KeyError, ValueError, TypeError, AttributeError):
                titles[key] = presenter.describe(json.loads(key)) or presenter.title()
        super().__init__()
        self._store, self._presenter, self._parts = store, presenter, column(spacing=12)
        self.setLayout(self._parts)
        self.report: QWidget | None = None
        self.category = Dropdown(titles, wanted, self.tr("Game type")) if titles else None
        if self.category:
            self._parts.addWidget(self.category)
            self.category.changed.connect(self._show_report)
        self._show_report()

    def _show_report(self) -> None:
        if self.report:
            discard(self.report)
        try:
            report = self._report(self.category.value) if self.category else None
        except StoreError as error:
            report = empty_state("statistics", *unreadable_saves(error))
        text = self.tr("Finish a game to see your wins and streaks here.")
        self.report = report or empty_state("statistics", self.tr("No results yet"), text)
        self._parts.addWidget(self.report)

    def _report(self, key: str) -> QWidget | None:
        summary = stats.summarize(self._store, self._presenter.game, key, clock.today())
        if not summary.played:
            return None
        parts = [self._figures(summary)]
        if honors := self._presenter.honors(summary.wins):
            parts.append(figure_row({title: number_text(n) for title, n in honors.items()}))
        if summary.wins:
            parts.append(self._chart(json.loads(key), summary.wins))
        note = label(self.tr("Retries don’t count."), "small")
        return frame(column(*parts, note, spacing=12), "")

    def _streak(self, summary: Summary) -> Streak:
        """A daily has one streak, whatever rule or limit each day was played under."""
        with contextlib.suppress(UnreadableSave):
            play = self._store.load(summary.latest_id)
            if puzzle := play and games.daily_of(play):
                return streak(self._store, puzzle.series)
        return Streak(summary.current_streak, summary.best_streak)

    def _figures(self, summary: Summary) -> QWidget:
        run = self._streak(summary)
        figures = {
            #: Under a number: how many games were played.
            self.tr("Played"): number_text(summary.played),
            self.tr("Win rate"): percent_text(len(summary.wins) / summary.played),
            self.tr("Current streak"): number_text(run.current),
            self.tr("Best streak"): number_text(run.best),
            self.tr("With help"): number_text(summary.helped),
        }
        if clean_times := [win.elapsed_ms for win in summary.wins if not win.helped]:
            #: The fastest win without help.
            figures[self.tr("Best time")] = clock_text(min(clean_times))
        return figure_row(figures)

    def _chart(self, category: Json, wins: list[Win]) -> QWidget:
        if title := self._presenter.score_title():
            bars = score_bars(wins, self._presenter.possible_scores(category))
        else:
            title, bars = self.tr("Solving time"), TimeBars().of(wins)
        chart = Chart(bars)
        parts = column(label(title, "lead"), chart, margin=18)
        if any(bar.helped for bar in bars):
            parts.addWidget(label(self.tr("Striped: won with help."), "small"))
        return read_aloud(frame(parts), f"{title}. {chart.as_text()}")
