"""The Puzzle menu of Words."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from qtpuzzles.core.game import Json
from qtpuzzles.games.words import DAILIES
from qtpuzzles.games.words.rules import WordsState, opening_rule
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.words.friends import ask_for_code, ask_for_word
from qtpuzzles.ui.games.words.howto import show_how_to
from qtpuzzles.ui.kit.widgets import action

_Key = QKeySequence.StandardKey


class WordsCommands(QObject):
    known_requested = Signal()
    count_toggled = Signal()
    paste_requested = Signal()
    copy_requested = Signal()
    rule_chosen = Signal(str)

    def __init__(self, page: Page[WordsState]) -> None:
        super().__init__(page)
        self._page = page
        self.known = action(
            page, self.tr("&Known so far"), self.known_requested.emit, "F2", icon="list"
        )
        self.count = action(
            page, self.tr("&Words left"), self.count_toggled.emit, "F3", icon="hint"
        )
        self.count.setToolTip(self.tr("Count the words left. The result is marked as helped."))
        self.count.setCheckable(True)
        self.paste = action(page, self.tr("&Paste a word"), self.paste_requested.emit, _Key.Paste)
        self.copy = action(page, self.tr("&Copy result"), self.copy_requested.emit, _Key.Copy)
        titles = {
            "normal": self.tr("&Normal rules"),
            "hard": self.tr("&Hard rules"),
            "strict": self.tr("&Strict rules"),
        }
        self.rules = {
            rule: action(page, title, partial(self.rule_chosen.emit, rule))
            for rule, title in titles.items()
        }
        group = QActionGroup(self)
        for choice in self.rules.values():
            choice.setCheckable(True)
            group.addAction(choice)
        invite = partial(ask_for_word, page, page.shell, page.session.state.language)
        self.menu: list[QAction | None] = [
            *(self.known, self.count, self.paste, self.copy, None),
            *(*self.rules.values(), None),
            action(page, self.tr("P&ast days…"), self._open_calendar),
            action(page, self.tr("Challenge a &friend…"), invite),
            action(page, self.tr("&Enter a code…"), self._ask_for_code),
            None,
            action(page, self.tr("How &to play"), partial(show_how_to, page)),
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
