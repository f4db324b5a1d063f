"""What the status line says of a grid that is full, wrong or cannot be checked."""

from collections.abc import Collection
from textwrap import shorten

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.games.crossword.solving.checker import Checker
from qtpuzzles.ui.games.crossword.solving.commands import PuzzleCommands
from qtpuzzles.ui.games.crossword.solving.status import StatusLine
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.keys import enye_hint

_LONGEST_BYLINE = 70


class Standing(QObject):
    def __init__(self, page: Page[State], commands: PuzzleCommands, checker: Checker) -> None:
        super().__init__(page)
        self._page, self._commands, self._checker = page, commands, checker
        state = page.session.state
        self._was_stuck = state.is_full
        self.line = StatusLine(is_lasting=bool(state.no_checking) and not page.session.result)

    def refresh(self, wrong: Collection[int], *, is_unsettled: bool) -> None:
        page, state = self._page, self._page.session.state
        is_over = page.session.result is not None
        is_stuck = state.is_full and not is_over and not is_unsettled
        news, offer = ("", None) if is_over else self._news(state, wrong, is_stuck=is_stuck)
        if is_stuck and not self._was_stuck:
            (page.shell.toast if state.no_checking else page.shell.warn)(self._full(state))
        self._was_stuck = is_stuck or (self._was_stuck and state.is_full)
        is_alert = bool(news) and (is_stuck or not state.no_checking)
        self.line.tell(news, offer, self._resting(state, is_over=is_over), is_alert=is_alert)

    def _resting(self, state: State, *, is_over: bool) -> str:
        puzzle = state.puzzle
        byline = " · ".join(filter(None, (puzzle.author, puzzle.copyright)))
        parts = (
            "" if is_over else Wording().share_filled(state),
            enye_hint() if puzzle.language == "es" and not is_over else "",
            shorten(byline, _LONGEST_BYLINE, placeholder="…"),
        )
        return "  ·  ".join(filter(None, parts))

    def _news(
        self, state: State, wrong: Collection[int], *, is_stuck: bool
    ) -> tuple[str, QAction | None]:
        commands, counted = self._commands, self._checker.counted()
        if state.no_checking:
            offer = commands.unlock if state.no_checking == "locked" else None
            if is_stuck:
                return self._full(state), offer if state.version > 1 and offer else commands.finish
            return Wording().no_checking(state.no_checking), offer
        if counted and counted > len(wrong):
            return self._checker.count_text(counted), commands.check_grid
        # Checking as you type would have it flash at every slip.
        if wrong and (is_stuck or not self._checker.is_automatic):
            return self.tr("%n cell(s) marked as wrong.", "", len(wrong)), commands.next_wrong
        return (self._full(state), commands.count) if is_stuck else ("", None)

    def _full(self, state: State) -> str:
        if state.no_checking == "locked" and state.version > 1:
            return self.tr("The grid is full, but doesn’t match the scrambled solution.")
        if state.no_checking:
            return self.tr("The grid is full, but can’t be checked.")
        return self.tr("The grid is full, but something is wrong.")
