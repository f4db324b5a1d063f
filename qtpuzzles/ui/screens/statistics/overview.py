"""The dailies at a glance: days played, streaks, the year, and each daily's record."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import Series
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.overview import Finished, activity, daily_wins, finished_dailies
from qtpuzzles.core.store import Store
from qtpuzzles.core.streaks import Streak, streak
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.figures import figure_row
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.widgets import column, empty_state, frame, hush_labels, label, read_aloud
from qtpuzzles.ui.screens.statistics.daily_card import DailyCard
from qtpuzzles.ui.screens.statistics.heat_map import HeatMap

_CARD_WIDTH = 290


class _Shelf(QWidget):
    """As many cards abreast as fit."""

    def __init__(self, cards: list[DailyCard]) -> None:
        super().__init__()
        self._cards, self._grid, self._abreast = cards, QGridLayout(self), 0
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._arrange(1)
        self.setMinimumWidth(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(min(max(self.width() // theme.px(_CARD_WIDTH), 1), 3))

    def _arrange(self, abreast: int) -> None:
        if abreast != self._abreast:
            self._abreast = abreast
            for place, card in enumerate(self._cards):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(place, abreast))
                self._grid.setColumnStretch(place, int(place < abreast))


class Overview(QWidget):
    def __init__(self, store: Store, language: str) -> None:
        """The dailies of this language come first. May raise StoreError."""
        super().__init__()
        self._store, self._parts = store, column(spacing=12)
        self.setLayout(self._parts)
        self.cards: dict[Series, DailyCard] = {}
        finished, own = (
            finished_dailies(store, games.all_series(), clock.today()),
            games.all_series(language),
        )
        if not finished:
            text = self.tr("Finish a daily puzzle to see your streaks and trends here.")
            self._parts.addWidget(empty_state("statistics", self.tr("No dailies yet"), text))
            return
        self._add_year(finished, len(own))
        self._add_cards(own, finished)
        for other, name in LANGUAGES.items():
            played = [each for each in finished if each.language == other != language]
            if played:
                self._parts.addWidget(label(name, "heading"))
                self._add_cards(played, finished)

    def _add_year(self, finished: Finished, dailies_a_day: int) -> None:
        days, run = activity(finished), streak(self._store, *finished)
        self.figures = {
            self.tr("Days played"): number_text(days.days_played),
            self.tr("Current streak"): number_text(run.current),
            self.tr("Best streak"): number_text(run.best),
            self.tr("Dailies won"): number_text(days.won.total()),
        }
        self._parts.addWidget(figure_row(self.figures))
        title, heat_map = self.tr("The past year"), HeatMap(days, clock.today(), dailies_a_day)
        key = label(
            self.tr("The bigger the square, the more of that day’s puzzles you won."), "small"
        )
        self.year = frame(column(label(title, "lead"), heat_map, key, margin=14))
        self._parts.addWidget(read_aloud(self.year, f"{title}. {heat_map.as_text()}"))
        hush_labels(self.year)

    def _add_cards(self, shown: list[Series], finished: Finished) -> None:
        for series in shown:
            played = finished.get(series, {})
            outcomes = [each.status != "lost" for each in played.values()]
            wins = daily_wins(self._store, games.load_game(series.game), series, played)
            run = streak(self._store, series) if played else Streak(0, 0)
            self.cards[series] = DailyCard(series, outcomes, wins, run)
        self._parts.addWidget(_Shelf([self.cards[series] for series in shown]))
