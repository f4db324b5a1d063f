"""The Puzzle menu of Words."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup

from qtpuzzles.core.game import Json
from qtpuzzles.games.words import DAILIES
from qtpuzzles.games.words.rules import WordsState, opening_rule
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.words.friends import ask_for_code, ask_for_word
from qtpuzzles.ui.games.words.howto import show_how_to
from qtpuzzles.ui.games.words.shortcuts import WordsKeys
from qtpuzzles.ui.kit.widgets import action


class WordsCommands(QObject):
    known_requested = Signal()
    count_toggled = Signal()
    paste_requested = Signal()
    copy_requested = Signal()
    rule_chosen = Signal(str)

    def __init__(self, page: Page[WordsState]) -> None:
        super().__init__(page)
        self._page = page
        self.known = action(page, WordsKeys.KNOWN, self.known_requested.emit, icon="list")
        self.count = action(page, WordsKeys.COUNT, self.count_toggled.emit, icon="hint")
        self.count.setToolTip(
            WordsKeys.COUNT.tip(
                self.tr("Count the words left. Your result will be marked “with help”.")
            )
        )
        self.count.setCheckable(True)
        self.paste = action(page, WordsKeys.PASTE, self.paste_requested.emit)
        self.copy = action(page, WordsKeys.COPY, self.copy_requested.emit)
        choices = {"normal": WordsKeys.NORMAL, "hard": WordsKeys.HARD, "strict": WordsKeys.STRICT}
        self.rules = {
            rule: action(page, command, partial(self.rule_chosen.emit, rule))
            for rule, command in choices.items()
        }
        group = QActionGroup(self)
        for choice in self.rules.values():
            choice.setCheckable(True)
            group.addAction(choice)
        invite = partial(ask_for_word, page, page.shell, page.session.state.language)
        self.menu: list[QAction | None] = [
            *(self.known, self.count, self.paste, self.copy, None),
            *(*self.rules.values(), None),
            action(page, WordsKeys.PAST_DAYS, self._open_calendar),
            action(page, WordsKeys.CHALLENGE, invite),
            action(page, WordsKeys.ENTER_CODE, self._ask_for_code),
            None,
            action(page, WordsKeys.HOW_TO, partial(show_how_to, page)),
        ]

    def refresh(self, *, is_counting: bool) -> None:
        state = self._page.session.state
        for in_play in (self.known, self.count, self.paste):
            in_play.setEnabled(not state.over)
        self.copy.setEnabled(state.over)
        self.count.setChecked(is_counting)
        for rule, choice in self.rules.items():
            choice.setEnabled(state.allows_rule(rule))
        self.rules[state.rule].setChecked(True)

    def _start(self, options: Json) -> None:
        self._page.shell.start_requested.emit(self._page.session.game.id, options)

    def _open_calendar(self) -> None:
        state = self._page.session.state
        wanted = {"daily": DAILIES[len(state.boards)].id, "language": state.language}
        self._page.shell.screen_requested.emit("calendar", wanted)

    def _ask_for_code(self) -> None:
        play = self._page.session.play
        ask_for_code(self._page, opening_rule(play.puzzle, play.moves), self._start)
