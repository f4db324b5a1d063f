"""The options on the lobby card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.game import Json
from qtpuzzles.games.colors import GAME
from qtpuzzles.games.colors.daily import daily_key
from qtpuzzles.games.colors.rules import COLOR_COUNTS, DEFAULTS, SIZES
from qtpuzzles.ui.choices import Segments
from qtpuzzles.ui.colors.codes import ask_for_code
from qtpuzzles.ui.colors.names import difficulty_titles, mode_titles, size_title
from qtpuzzles.ui.front import Form
from qtpuzzles.ui.shell import Shell
from qtpuzzles.ui.widgets import button, column, field, label


class ColorsForm(Form):
    def __init__(self, remembered: Json, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        titles: dict[str, dict[int, str] | dict[str, str]] = {
            "size": {size: size_title(size) for size in SIZES},
            "difficulty": difficulty_titles(),
            "mode": mode_titles(),
        }
        self.choices: dict[str, Segments] = {}
        for name, offered in titles.items():
            value = remembered.get(name)
            self.choices[name] = Segments(offered, value if value in [*offered] else DEFAULTS[name])
            self.choices[name].changed.connect(self._explain)
        self.explanation = label("", "small")
        fields = (
            field(self.tr("Size"), self.choices["size"]),
            field(self.tr("Difficulty"), self.choices["difficulty"]),
            field(self.tr("Mode"), self.choices["mode"]),
        )
        ask = partial(ask_for_code, self, self.start_requested.emit)
        code = button(self.tr("Enter a code…"), ask, "quiet")
        self.setLayout(
            column(*fields[:-1], column(fields[-1], self.explanation, spacing=3), None, code)
        )
        self._explain()

    def options(self) -> Json:
        return {name: choice.value for name, choice in self.choices.items()}

    def today(self) -> str:
        status = self._shell.status_of(GAME.id, daily_key(clock.today()))
        return {
            None: self.tr("Today’s board is waiting."),
            "won": self.tr("Today’s board: won."),
            "lost": self.tr("Today’s board: lost."),
        }.get(status, self.tr("Today’s board: begun."))

    def other_buttons(self) -> list[QWidget]:
        start = partial(self.start_requested.emit, {"daily": True})
        return [button(self.tr("Daily board"), start, icon="calendar")]

    def _explain(self) -> None:
        colours = self.tr("%n colour(s).", "", COLOR_COUNTS[self.choices["difficulty"].value])
        limit = {
            "casual": self.tr("As many moves as you like."),
            "challenge": self.tr("A limit on moves that can always be met."),
            "perfect": self.tr("The limit is the shortest route found."),
        }[self.choices["mode"].value]
        self.explanation.setText(f"{colours} {limit}")
        self.choices["difficulty"].chosen_button.setAccessibleDescription(colours)
        self.choices["mode"].chosen_button.setAccessibleDescription(limit)
