"""Statistics: an overview of the dailies, and one step on, each game's categories."""

from PySide6.QtWidgets import QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.records import category_key
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.layouts import Scroller, centered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import column, discard, empty_state, frame
from qtpuzzles.ui.screens import Arrival
from qtpuzzles.ui.screens.statistics.details import Details
from qtpuzzles.ui.screens.statistics.overview import Overview

_OVERVIEW = "overview"


class Statistics(Scroller, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        """A game's part opens on the category of the play in hand, if there is one."""
        parts = column(spacing=12)
        super().__init__(column(centered(frame(parts, ""), 1020, margin=16), None, spacing=0))
        self._shell, self._parts = shell, parts
        play, memory = arrival
        self._wanted = memory.get("category", category_key(play.category) if play else "")
        titles = {game: presenter_of(game).title() for game in GAME_IDS}
        titles = {_OVERVIEW: self.tr("Overview"), **titles}
        self.game = Segments(titles, memory.get("game", _OVERVIEW), self.tr("Show"))
        self.game.changed.connect(self._show_part)
        parts.addWidget(self.game)
        self.part: QWidget | None = None
        self._show_part()

    def title(self) -> str:
        return self.tr("Statistics")

    def focus_target(self) -> QWidget:
        return self.game.chosen_button

    def memory(self) -> Json:
        category = self.part.category if isinstance(self.part, Details) else None
        return {"game": self.game.value, **({"category": category.value} if category else {})}

    def _show_part(self) -> None:
        if self.part:
            discard(self.part)
        store = self._shell.store
        try:
            if self.game.value == _OVERVIEW:
                self.part = Overview(store, self._shell.puzzle_language)
            else:
                self.part = Details(store, presenter_of(self.game.value), self._wanted)
        except StoreError as error:
            self.part = empty_state("statistics", *unreadable_saves(error))
        self._parts.addWidget(self.part)


SCREEN = Statistics
