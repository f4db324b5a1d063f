"""The crossword's options in the lobby."""

from pathlib import Path

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword import GAME
from qtpuzzles.games.crossword.making.dense.styles import CLASSIC, MIDI
from qtpuzzles.games.crossword.making.levels import (
    CELL_KINDS,
    DIFFICULTIES,
    LETTERS,
    LEVELS,
    SYLLABLES,
)
from qtpuzzles.games.crossword.options import CrosswordOptions
from qtpuzzles.lexicon.bank import SYLLABLE_LANGUAGES
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import OptionsForm, Shell, presenter_of
from qtpuzzles.ui.games.crossword.options_wording import (
    cells_title,
    difficulty_title,
    style_summary,
    topic_titles,
)
from qtpuzzles.ui.games.crossword.style_picker import StylePicker
from qtpuzzles.ui.kit.choices import Dropdown, Segments
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.translation import puzzle_language
from qtpuzzles.ui.kit.widgets import button, column, field, label, row


class CrosswordForm(OptionsForm):
    def __init__(self, remembered: Json, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        chosen = CrosswordOptions.parse(remembered, lenient=True)
        self.language = Dropdown(LANGUAGES, puzzle_language(chosen.lang))
        self.topic = Dropdown(topic_titles(), chosen.topic)
        # Choices remembered from before there were styles are those of a classic grid.
        self.style_picker = StylePicker(chosen.style if "difficulty" in remembered else MIDI)
        self.style_note = label("", "small")
        difficulties = {key: difficulty_title(key) for key in DIFFICULTIES}
        self.difficulty = Segments(difficulties, chosen.difficulty)
        kinds = {key: cells_title(key) for key in CELL_KINDS}
        self.cells = Segments(kinds, chosen.cells)
        self.note = label("", "small")
        self.own_words = button(self.tr("Your own words…"), self._make_from_list, "quiet")
        self.own_words.setToolTip(self.tr("Type, paste or open a list of words and clues"))
        self.open_file = button(self.tr("Open a file…"), self._choose_puzzle, "quiet")
        self.open_file.setToolTip(self.tr("A crossword file, such as .puz, .ipuz or .jpz"))

        self._cells_field = field(self.tr("In each cell"), self.cells)
        subject = row(
            field(self.tr("Language"), self.language), field(self.tr("Preferred topic"), self.topic)
        )
        subject.setStretch(0, 4)
        subject.setStretch(1, 5)
        difficulty = field(self.tr("Difficulty"), self.difficulty)
        files = Flow(self.own_words, self.open_file, spacing=6, fill=True)
        style = column(field(self.tr("Style"), self.style_picker), self.style_note, spacing=4)
        self.setLayout(
            column(subject, style, difficulty, self._cells_field, self.note, None, files)
        )
        self.language.changed.connect(self._offer_styles)
        self.style_picker.changed.connect(self._offer_styles)
        self.difficulty.changed.connect(self._offer_cells)
        self._offer_styles()

    def options(self) -> Json:
        language, style = self.language.value, self.style_picker.value
        cells = self.cells.value if language in SYLLABLE_LANGUAGES and style == CLASSIC else LETTERS
        options = {"lang": language, "difficulty": self.difficulty.value, "cells": cells}
        options |= {"style": style} if style != CLASSIC else {}
        return options | ({"topic": self.topic.value} if self.topic.value else {})

    def remembered(self) -> Json:
        return self.options() | {"cells": self.cells.value}

    def _offer_styles(self) -> None:
        picker, language = self.style_picker, self.language.value
        picker.offer_for(language)
        self.style_note.setText(style_summary(picker.value, language))
        self._offer_cells()

    def _offer_cells(self) -> None:
        is_classic = self.style_picker.value == CLASSIC
        interlock = self.language.value in SYLLABLE_LANGUAGES
        at_level = (self.difficulty.value, SYLLABLES) in LEVELS
        self._cells_field.setVisible(interlock and is_classic)
        self.cells.allow(SYLLABLES, at_level)
        if not is_classic:
            note = ""
        elif not interlock:
            note = self.tr("English crosswords have one letter per cell.")
        else:
            note = "" if at_level else self.tr("Expert grids have one letter per cell.")
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.language.setAccessibleDescription("" if interlock else note)

    def _make_from_list(self) -> None:
        memory = {"kind": "list", "pane": {"language": self.language.value}}
        self._shell.screen_requested.emit("make", memory)

    def _choose_puzzle(self) -> None:
        kinds = {self.tr("Crosswords"): GAME.file_types}
        title, settings = self.tr("Open a crossword"), self._shell.settings
        dialogs.choose_puzzles(self, title, kinds, settings, self._start_puzzles)

    def _start_puzzles(self, paths: list[Path]) -> None:
        if len(paths) > 1:
            presenter_of(GAME.id).add_files(paths, self._shell)
        else:
            self.start_requested.emit({"file": str(paths[0])})
