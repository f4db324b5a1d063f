"""How the player likes the keys to behave, and the Preferences section that sets it."""

from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.ui.games.crossword.controller import TypingStyle
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.widgets import check_box, column, field

_CHOICES = {
    "space": ("turn", "erase", "next"),
    "enter": ("answer", "turn", "next"),
    "escape": ("leave", "rebus"),
}


@dataclass(frozen=True)
class SolvingPreferences(TypingStyle):
    check_as_you_type: bool = False
    show_timer: bool = True


def _setting(name: str) -> Setting[Any]:
    return Setting(f"crossword/{name}", getattr(SolvingPreferences, name), _CHOICES.get(name, ()))


def read_preferences(settings: Settings) -> SolvingPreferences:
    return SolvingPreferences(
        *(settings[_setting(each.name)] for each in fields(SolvingPreferences))
    )


def set_preference(settings: Settings, name: str, value: object) -> None:
    settings[_setting(name)] = value


class SolvingPreferencesForm(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._preferences = settings, read_preferences(settings)
        switches = {
            "skip_filled": self.tr("Skip filled cells"),
            "next_at_end": self.tr("Move on after finishing a word"),
            "skip_finished": self.tr("Tab skips finished clues"),
            "check_as_you_type": self.tr("Check as you type"),
            "show_timer": self.tr("Show the timer"),
        }
        boxes = [
            check_box(
                title, getattr(self._preferences, name), partial(set_preference, settings, name)
            )
            for name, title in switches.items()
        ]
        #: What a key does: change between Across and Down.
        turn = {"turn": self.tr("Switch direction")}
        onward = {"next": self.tr("Next clue")}
        #: What a key does: empty the cell and move on.
        erase = {"erase": self.tr("Erase")}
        answer = {"answer": self.tr("Answer box")}
        space = self._choice("space", self.tr("Space key"), turn | erase | onward)
        enter = self._choice("enter", self.tr("Enter key"), answer | turn | onward)
        #: What the Esc key does: move the focus out of the grid, or open the box for a rebus.
        choices = {"leave": self.tr("Leave the grid"), "rebus": self.tr("Rebus")}
        escape = self._choice("escape", self.tr("Esc key"), choices)
        self.setLayout(column(column(*boxes, spacing=2), space, enter, escape, spacing=10))

    def _choice(self, name: str, title: str, titles: dict[str, str]) -> QWidget:
        control = Segments(titles, getattr(self._preferences, name))
        control.changed.connect(lambda: set_preference(self._settings, name, control.value))
        return field(title, control)
