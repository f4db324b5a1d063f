"""The options on the lobby card."""

from functools import partial

from qtpuzzles.core.game import Json
from qtpuzzles.games.colors.options import ColorsOptions
from qtpuzzles.games.colors.rules import COLOR_COUNTS, SIZES
from qtpuzzles.ui.games.colors.codes import ask_for_code
from qtpuzzles.ui.games.colors.names import difficulty_titles, mode_titles, size_title
from qtpuzzles.ui.games.contract import OptionsForm, Shell
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.widgets import button, column, field, label


class ColorsForm(OptionsForm):
    def __init__(self, remembered: Json, shell: Shell) -> None:
        super().__init__()
        titles: dict[str, dict[int, str] | dict[str, str]] = {
            "size": {size: size_title(size) for size in SIZES},
            "difficulty": difficulty_titles(),
            "mode": mode_titles(),
        }
        self.choices: dict[str, Segments] = {}
        chosen = ColorsOptions.parse(remembered, lenient=True)
        for name, offered in titles.items():
            self.choices[name] = Segments(offered, getattr(chosen, name))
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

    def _explain(self) -> None:
        colors = self.tr("%n color(s).", "", COLOR_COUNTS[self.choices["difficulty"].value])
        limit = {
            "casual": self.tr("As many moves as you like."),
            "challenge": self.tr("A move limit you can always meet."),
            "perfect": self.tr("The limit is the shortest route found."),
        }[self.choices["mode"].value]
        self.explanation.setText(f"{colors} {limit}")
        self.choices["difficulty"].chosen_button.setAccessibleDescription(colors)
        self.choices["mode"].chosen_button.setAccessibleDescription(limit)
