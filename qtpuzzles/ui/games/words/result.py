"""The result card of Words: the word and its clue, sharing, and the way to the daily word."""

from collections.abc import Callable, Mapping

from qtpuzzles.core.session import Session
from qtpuzzles.core.settings import Setting
from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.games.words.friends import copy_challenge
from qtpuzzles.ui.games.words.sharing import Sharing
from qtpuzzles.ui.games.words.today import Today
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.widgets import button, readable

_STYLE_SETTING = Setting("words/share_style", "")


class WordsResult(ResultCard):
    def __init__(
        self, session: Session[WordsState], shell: Shell, start_daily: Callable[[], object]
    ) -> None:
        super().__init__(session.play, shell)
        self._session, state = session, session.state
        self._sharing = Sharing(self)
        style = shell.settings[_STYLE_SETTING]
        self.copy = button(self.tr("Copy result"), self.copy_result, icon="copy")
        self.style_choice = Dropdown(self._sharing.styles(), style, self.tr("Copy as"))
        self.style_choice.setMinimumContentsLength(10)
        self.style_choice.changed.connect(self._remember_style)
        self.add_extras(self.copy, self.style_choice)
        self.challenge = button(self.tr("Challenge a friend"), self._challenge)
        self.daily = button(self.tr("Daily word"), start_daily, icon="calendar")
        self.add_extras(self.challenge, self.daily)
        self.countdown = readable("", "muted")
        self.add_extras(self.countdown)
        self.challenge.setVisible(len(state.boards) == 1)
        self._today = Today(shell, self)
        shell.day_watch.minute_changed.connect(self._show_today)
        self._show_today()

    def show_result(self, clues: Mapping[str, str]) -> None:
        state, result = self._session.state, self._session.result
        if state.won:
            headline = self.tr("Solved in %n try(s)", "", state.used)
        else:
            headline = self.tr("You gave up") if state.gave_up else self.tr("Out of tries")
        answers = [board.answer for board in state.boards]
        if len(answers) == 1:
            lines = [self.tr("The word was {word}.").format(word=answers[0])]
            if clue := clues.get(answers[0]):
                lines.append(f"“{clue}”")
        else:
            lines = [self.tr("The words were {words}.").format(words=", ".join(answers))]
            lines += [f"{word}: {clues[word]}" for word in answers if clues.get(word)]
        if result and result.helped:
            lines.append(self.tr("With help: the words left were counted."))
        self.present(state.won, headline, *lines)

    def copy_result(self) -> None:
        session = self._session
        text = self._sharing.text(session.play, session.state, self.style_choice.value)
        self._shell.copy(text, self.tr("Result copied"))

    def _remember_style(self) -> None:
        self._shell.settings[_STYLE_SETTING] = self.style_choice.value

    def _challenge(self) -> None:
        state = self._session.state
        copy_challenge(self._shell, state.boards[0].answer, state.language)

    def _show_today(self) -> None:
        is_finished = self._today.is_finished(self._session.state.language)
        self.countdown.setText(self._today.countdown())
        self.daily.setVisible(not is_finished)
        self.countdown.setVisible(is_finished)
