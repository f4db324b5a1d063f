"""Sending a friend a word as a code, and taking up a friend's."""

import contextlib
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import Play
from qtpuzzles.games.words import DAILIES, challenge
from qtpuzzles.games.words.dictionary import spelled
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import LENGTHS
from qtpuzzles.ui.feedback.dialogs import Dialog, ask_text
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.words.wording import Refusals


def copy_challenge(shell: Shell, word: str, language: str) -> None:
    code = challenge.encode(word, language)
    message = QCoreApplication.translate(
        "Friends", "Can you find my word? Enter this code in Words, in qtpuzzles: {code}"
    )
    done = QCoreApplication.translate("Friends", "Code {code} copied. Send it to a friend.")
    shell.copy(message.format(code=code), done.format(code=code))


def ask_for_word(parent: QWidget, shell: Shell, language: str) -> None:
    def take(typed: str) -> str | None:
        if len(fold(typed, language)) not in LENGTHS:
            return QCoreApplication.translate("Friends", "Choose a word of 4 to 7 letters.")
        try:
            copy_challenge(shell, spelled(typed, language), language)
        except Refusal as refusal:
            return Refusals().explain(refusal)
        return None

    text = QCoreApplication.translate(
        "Friends", "Type a word of 4 to 7 letters ({language}). The code won’t give it away."
    )
    ask_text(
        parent,
        QCoreApplication.translate("Friends", "Challenge a friend"),
        text.format(language=LANGUAGES[language]),
        QCoreApplication.translate("Friends", "Copy code"),
        take,
    )


def ask_for_code(parent: QWidget, rule: str, start: Callable[[Json], object]) -> None:
    def take(code: str) -> str | None:
        try:
            word, language = challenge.decode(code)
        except Refusal as refusal:
            return Refusals().explain(refusal)
        options = {"mode": "challenge", "rule": rule, "code": challenge.encode(word, language)}
        # After this dialog has closed, since starting may open another.
        QTimer.singleShot(0, parent, lambda: start(options))
        return None

    ask_text(
        parent,
        QCoreApplication.translate("Friends", "Play a friend’s word"),
        QCoreApplication.translate("Friends", "Type the code, or paste the whole message."),
        #: A button that starts the game.
        QCoreApplication.translate("Friends", "Play"),
        take,
    )


def _spoiled_day(shell: Shell, play: Play) -> date | None:
    """The day of a daily that holds this challenge's word, and that can still count."""
    # The facts of an imported game may be anything.
    with contextlib.suppress(LookupError, TypeError, ValueError):
        text, boards = play.facts["also_daily"]
        day = date.fromisoformat(text)
        standing = shell.standing(
            DailyPuzzle(play.game, DAILIES[boards], play.puzzle["language"], day)
        )
        is_open = day >= clock.today() or (standing.status == "begun" and not standing.is_late)
        if is_open and not standing.result:
            return day
    return None


def warn_of_spoiler(parent: QWidget, shell: Shell, play: Play) -> bool:
    """Whether there was cause. It does not say which daily, as that would give the word away."""
    if (day := _spoiled_day(shell, play)) is None:
        return False
    if day > clock.today():
        text = QCoreApplication.translate(
            "Friends",
            "Your friend’s word is in one of tomorrow’s dailies ({language}). Save the code until "
            "you’ve played them.",
        )
    else:
        text = QCoreApplication.translate(
            "Friends",
            "Your friend’s word is in a daily you haven’t finished ({language}). Save the code "
            "and play your dailies first.",
        )
    dialog = Dialog(
        parent,
        QCoreApplication.translate("Friends", "This would spoil a daily"),
        text.format(language=LANGUAGES[play.puzzle["language"]]),
        accept=QCoreApplication.translate("Friends", "Play it anyway"),
    )
    dialog.rejected.connect(shell.home_requested, Qt.ConnectionType.QueuedConnection)
    dialog.open()
    return True
