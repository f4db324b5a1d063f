"""Preferences. Each takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import INTERFACE_LANGUAGES
from qtpuzzles.core.settings import Setting
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.feedback.speech import SPEECH
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.kit.appearance import MOTION, PATTERNS, TEXT_SIZE, THEME
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.formatting import percent_text
from qtpuzzles.ui.kit.layouts import Scroller, centered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.translation import LANGUAGE
from qtpuzzles.ui.kit.widgets import check_box, column, field, frame, label
from qtpuzzles.ui.screens import Arrival
from qtpuzzles.ui.screens.key_preferences.section import ShortcutSection


class Preferences(Scroller, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        cards = column(spacing=14)
        super().__init__(column(centered(frame(cards, ""), 680, margin=16), None, spacing=0))
        self._shell = shell
        self.last_changed: str = arrival.memory.get("changed", "")
        self.controls: dict[str, QWidget] = {}
        sections = [(self.tr("Appearance and language"), self._general())]
        sections.append((self.tr("Sound and speech"), self._hearing()))
        for game_id in GAME_IDS:
            sections += presenter_of(game_id).preferences(shell)
        self.shortcuts = ShortcutSection(shell)
        self.controls["shortcuts"] = self.shortcuts.list
        sections.append((self.tr("Keyboard shortcuts"), self.shortcuts))
        for title, content in sections:
            parts = column(label(title, "lead"), content, spacing=10, margin=18)
            cards.addWidget(frame(parts, name=title))
        if self.last_changed == "shortcuts":
            self.reveal(self.shortcuts)

    def title(self) -> str:
        return self.tr("Preferences")

    def focus_target(self) -> QWidget:
        control = self.controls[self.last_changed or "language"]
        return control.chosen_button if isinstance(control, Segments) else control

    def memory(self) -> Json:
        """A change of theme or language rebuilds the screen, and the focus must stay put."""
        return {"changed": self.last_changed}

    def _general(self) -> QWidget:
        #: Follow the operating system's setting.
        system = {"system": self.tr("System")}
        themes = {
            #: These four are themes.
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast-light": self.tr("High contrast light"),
            "contrast": self.tr("High contrast dark"),
        }
        #: How much the interface moves.
        motions = {"full": self.tr("Full"), "reduced": self.tr("Reduced")}
        sizes = {size: percent_text(size / 100) for size in TEXT_SIZE.choices}
        parts = column(
            self._choice(LANGUAGE, self.tr("Language"), system | INTERFACE_LANGUAGES),
            self._choice(THEME, self.tr("Theme"), system | themes),
            self._choice(TEXT_SIZE, self.tr("Text size"), sizes),
            #: How much the interface is animated.
            self._choice(MOTION, self.tr("Motion"), system | motions),
            spacing=10,
        )
        self.controls["patterns"] = check_box(
            self.tr("Show symbols with colors"),
            self._shell.settings[PATTERNS],
            lambda checked: self._set(PATTERNS, checked),
        )
        parts.addWidget(self.controls["patterns"])
        return frame(parts, "")

    def _hearing(self) -> QWidget:
        sounds = self._shell.sounds
        sound = check_box(self.tr("Play sounds"), sounds.is_on, sounds.switch)
        sounds.switched.connect(sound.setChecked)
        self.controls["sound"] = sound
        #: How much a screen reader is told: everything, or only what is new.
        lengths = {"full": self.tr("Detailed"), "brief": self.tr("Brief")}
        speech = self._choice(SPEECH, self.tr("Screen reader messages"), lengths)
        return frame(column(sound, speech, spacing=10), "")

    def _choice(self, setting: Setting[Any], title: str, titles: Mapping[Any, str]) -> QWidget:
        control = Segments(titles, self._shell.settings[setting])
        control.changed.connect(lambda: self._set(setting, control.value))
        self.controls[setting.key] = control
        return field(title, control)

    def _set(self, setting: Setting[Any], value: object) -> None:
        self.last_changed = setting.key
        self._shell.settings[setting] = value
        # After the key or click is done with, since this screen is about to be replaced.
        QTimer.singleShot(0, self._shell, self._shell.preferences_changed.emit)


SCREEN = Preferences
