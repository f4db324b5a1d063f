"""The options of Words on its lobby card."""

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.words import DAILIES
from qtpuzzles.games.words.options import WordsOptions
from qtpuzzles.games.words.rules import TRIES
from qtpuzzles.lexicon.wordlists import LENGTHS
from qtpuzzles.ui.games.contract import OptionsForm, Shell
from qtpuzzles.ui.games.words.wording import rule_meanings, rule_titles
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.translation import puzzle_language
from qtpuzzles.ui.kit.widgets import button, column, field, label


class WordsForm(OptionsForm):
    """Play deals an unlimited game. A challenge takes its rule."""

    def __init__(self, remembered: Json, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        chosen = WordsOptions.parse(remembered, lenient=True)
        self.language = Segments(LANGUAGES, puzzle_language(chosen.language))
        self.length = Segments({each: str(each) for each in LENGTHS}, chosen.length)
        self.boards = Segments({each: str(each) for each in TRIES}, chosen.boards)
        self.rule = Segments(rule_titles(), chosen.rule)
        self._meaning = label("", "small")
        self.past = button(self.tr("Past days"), self._choose_day, "quiet")
        self.code = button(self.tr("Enter a code…"), self._ask_for_code, "quiet")
        #: How many letters the word has, and how many boards are played at once.
        sizes = field(self.tr("Letters"), self.length), field(self.tr("Boards"), self.boards)
        self.setLayout(
            column(
                field(self.tr("Language"), self.language),
                Flow(*sizes, fill=True),
                column(field(self.tr("Rules"), self.rule), self._meaning, spacing=3),
                None,
                Flow(self.past, self.code, spacing=0, fill=True),
            )
        )
        self.boards.changed.connect(self._show_rule)
        self.rule.changed.connect(self._show_rule)
        self._show_rule()

    def options(self) -> Json:
        return {
            "mode": "unlimited",
            "language": self.language.value,
            "length": self.length.value,
            "boards": self.boards.value,
            "rule": self.rule.value if self.boards.value == 1 else "normal",
        }

    def remembered(self) -> Json:
        return self.options() | {"rule": self.rule.value}

    def _show_rule(self) -> None:
        is_single = self.boards.value == 1
        self.rule.setEnabled(is_single)
        meaning = rule_meanings()[self.rule.value]
        self._meaning.setText(
            meaning if is_single else self.tr("Harder rules only work with one board.")
        )
        self.rule.chosen_button.setAccessibleDescription(meaning)

    def _choose_day(self) -> None:
        wanted = {"daily": DAILIES[self.boards.value].id, "language": self.language.value}
        self._shell.screen_requested.emit("calendar", wanted)

    def _ask_for_code(self) -> None:
        from qtpuzzles.ui.games.words.friends import ask_for_code

        ask_for_code(self, self.options()["rule"], self.start_requested.emit)
