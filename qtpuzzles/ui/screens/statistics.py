"""Statistics: one category of one game at a time, so that unlike games are never mixed."""

import contextlib
import json
import math
from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qtpuzzles.core import clock, stats
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.records import category_key
from qtpuzzles.core.stats import Summary, Win
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import LAST_GAME, Presenter, Shell, presenter_of
from qtpuzzles.ui.kit.chart import Bar, Chart
from qtpuzzles.ui.kit.choices import Dropdown, Segments
from qtpuzzles.ui.kit.formatting import clock_text, number_text, percent_text
from qtpuzzles.ui.kit.layouts import Flow, Scroller, centred
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import column, discard, empty_state, frame, label, read_aloud
from qtpuzzles.ui.screens import Arrival

_MOST_BARS = 12
_MINUTES = (2, 5, 10, 20, 40)


def _bars(titles: Sequence[str], wins: Sequence[Win], place: Callable[[Win], int]) -> list[Bar]:
    counts, helped = [0] * len(titles), [0] * len(titles)
    for win in wins:
        position = place(win)
        counts[position] += 1
        helped[position] += win.helped
    return list(map(Bar, titles, counts, helped))


def _score_bars(wins: Sequence[Win], possible: range) -> list[Bar]:
    scores = {*possible, *(win.score or 0 for win in wins)}
    low, high = min(scores), max(scores)
    step = math.ceil((high - low + 1) / _MOST_BARS)
    starts = range(low, high + 1, step)
    titles = [f"{start}–{start + step - 1}" if step > 1 else str(start) for start in starts]
    return _bars(titles, wins, lambda win: ((win.score or 0) - low) // step)


class Statistics(Scroller, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        """It opens on the category of the play in hand, if there is one."""
        parts = column(spacing=12)
        super().__init__(column(centred(frame(parts, ""), 820, margin=16), None, spacing=0))
        self._store, self._parts = shell.store, parts
        play, memory = arrival
        self._wanted = memory.get("category", category_key(play.category) if play else "")
        titles = {game: presenter_of(game).title() for game in GAME_IDS}
        first = play.game if play else shell.settings[LAST_GAME]
        self.game = Segments(titles, memory.get("game", first), self.tr("Game"))
        self.game.changed.connect(self._show_game)
        parts.addWidget(self.game)
        self.category: Dropdown | None = None
        self.report: QWidget | None = None
        self._error: StoreError | None = None
        self._show_game()

    def title(self) -> str:
        return self.tr("Statistics")

    def focus_target(self) -> QWidget:
        return self.game.chosen_button

    def memory(self) -> Json:
        kind = {"category": self.category.value} if self.category else {}
        return {"game": self.game.value, **kind}

    def _show_game(self) -> None:
        presenter = presenter_of(self.game.value)
        try:
            keys, self._error = stats.categories(self._store, presenter.game.id), None
        except StoreError as error:
            keys, self._error = [], error
        titles = {}
        for key in keys:
            # One damaged row must not hide the other categories.
            with contextlib.suppress(KeyError, ValueError, TypeError, AttributeError):
                titles[key] = presenter.describe(json.loads(key)) or presenter.title()
        if self.category:
            discard(self.category)
        self.category = Dropdown(titles, self._wanted, self.tr("Kind of game")) if titles else None
        if self.category:
            self._parts.addWidget(self.category)
            self.category.changed.connect(self._show_report)
        self._show_report()

    def _show_report(self) -> None:
        if self.report:
            discard(self.report)
        text = self.tr("Finish a game, and your wins and streaks appear here.")
        self.report = self._report() or empty_state("statistics", self.tr("No results yet"), text)
        self._parts.addWidget(self.report)

    def _report(self) -> QWidget | None:
        if self.category is None:
            error = self._error
            return empty_state("statistics", *unreadable_saves(error)) if error else None
        presenter, key = presenter_of(self.game.value), self.category.value
        try:
            summary = stats.summarize(self._store, presenter.game.id, key, clock.today())
        except StoreError as failure:
            return empty_state("statistics", *unreadable_saves(failure))
        if not summary.played:
            return None
        charts = [self._chart(presenter, json.loads(key), summary.wins)] if summary.wins else []
        note = label(self.tr("Retries are not counted."), "small")
        return frame(column(self._figures(summary), *charts, note, spacing=12), "")

    def _figures(self, summary: Summary) -> QWidget:
        clean_times = [win.elapsed_ms for win in summary.wins if not win.helped]
        figures = {
            #: Under a number: how many games were played.
            self.tr("Played"): number_text(summary.played),
            self.tr("Win rate"): percent_text(len(summary.wins) / summary.played),
            self.tr("Current streak"): number_text(summary.current_streak),
            self.tr("Best streak"): number_text(summary.best_streak),
            self.tr("With help"): number_text(summary.helped),
        }
        if clean_times:
            #: The fastest win without help.
            figures[self.tr("Best time")] = clock_text(min(clean_times))
        tiles = []
        for title, figure in figures.items():
            lines = label(figure, "display", wrap=False), label(title, "small", wrap=False)
            for line in lines:
                line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            tiles.append(frame(column(*lines, spacing=0, margin=6), ""))
        card = frame(column(Flow(*tiles, fill=True), margin=12))
        return read_aloud(card, ". ".join(f"{title}: {n}" for title, n in figures.items()))

    def _chart(self, presenter: Presenter, category: Json, wins: list[Win]) -> QWidget:
        if title := presenter.score_title():
            bars = _score_bars(wins, presenter.possible_scores(category))
        else:
            title = self.tr("Solving time")
            titles = [self.tr("under %n min", "", minutes) for minutes in _MINUTES]
            #: The last bar of the chart, after “under 40 min”.
            titles.append(self.tr("longer"))
            bars = _bars(titles, wins, lambda win: bisect_right(_MINUTES, win.elapsed_ms / 60_000))
        chart = Chart(bars)
        parts = column(label(title, "lead"), chart, margin=18)
        if any(bar.helped for bar in bars):
            parts.addWidget(label(self.tr("Hatched: won with help."), "small"))
        return read_aloud(frame(parts), f"{title}. {chart.as_text()}")


SCREEN = Statistics
