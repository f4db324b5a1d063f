"""The result card of Words: the word and its meaning, and the game among the others."""

import contextlib
from collections.abc import Mapping

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.session import Session
from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.games.words.tally import tries_taken
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.games.words.distribution import Distribution
from qtpuzzles.ui.games.words.friends import copy_challenge
from qtpuzzles.ui.kit.widgets import button, label


class WordsResult(ResultCard):
    def __init__(self, session: Session[WordsState], shell: Shell) -> None:
        super().__init__(session.play, shell)
        self._session, state = session, session.state
        self.distribution: Distribution | None = None
        with contextlib.suppress(StoreError):
            self._add_distribution()
        if len(state.boards) == 1:
            self.challenge = button(self.tr("Challenge a friend"), self._challenge)
            self.add_extras(self.challenge)

    def _add_distribution(self) -> None:
        play, result = self._session.play, self._session.result
        if result and not play.retry_of:
            category = self._session.rules.category(self._session.state)
            counts = tries_taken(self._shell.store, category)
            self.distribution = Distribution(counts, result.score if result.won else None)
            self._extras.addWidget(label(self.tr("Your games, by tries"), "small"))
            self.add_extras(self.distribution)

    def show_result(self, clues: Mapping[str, str]) -> None:
        state, result = self._session.state, self._session.result
        counted = self._session.states[result.moves] if result else state
        if counted.won:
            headline = self.tr("Solved in %n try(s)", "", counted.used)
        else:
            headline = self.tr("You gave up") if counted.gave_up else self.tr("Out of tries")
        answers = [board.answer for board in state.boards]
        if len(answers) == 1:
            lines = [self.tr("The word was {word}.").format(word=answers[0])]
            if clue := clues.get(answers[0]):
                lines.append(f"“{clue}”")
        else:
            lines = [self.tr("The words were {words}.").format(words=", ".join(answers))]
            lines += [f"{word}: {clues[word]}" for word in answers if clues.get(word)]
        if state.won and not counted.won:
            lines.append(
                self.tr("You kept playing and found them all in %n try(s).", "", state.used)
            )
        if result and result.helped:
            lines.append(self.tr("With help: you counted the words left."))
        self.present(counted.won, headline, *lines)

    def _challenge(self) -> None:
        state = self._session.state
        copy_challenge(self._shell, state.boards[0].answer, state.language)
