"""The names of the rules, and why a guess or a code was refused."""

from PySide6.QtCore import QCoreApplication, QObject

from qtpuzzles.core.game import Refusal

_LONGEST_ECHO = 20


def rule_titles() -> dict[str, str]:
    return {
        #: Normal, Hard and Strict name the rules that a guess must obey.
        "normal": QCoreApplication.translate("Rule", "Normal"),
        "hard": QCoreApplication.translate("Rule", "Hard"),
        "strict": QCoreApplication.translate("Rule", "Strict"),
    }


def daily_titles() -> dict[int, str]:
    """By number of boards."""
    return {
        #: Word, Duet and Quartet are the daily games of one, two and four boards.
        1: QCoreApplication.translate("Daily", "Word"),
        2: QCoreApplication.translate("Daily", "Duet"),
        4: QCoreApplication.translate("Daily", "Quartet"),
    }


def rule_meanings() -> dict[str, str]:
    return {
        "normal": QCoreApplication.translate("Rule", "Any word is a valid guess."),
        "hard": QCoreApplication.translate("Rule", "Keep placed letters and use all you found."),
        "strict": QCoreApplication.translate("Rule", "Every guess must fit all the hints."),
    }


class Refusals(QObject):
    def explain(self, refusal: Refusal) -> str:
        details = dict(refusal.details)
        count = details.get("count", 1)
        word = " ".join(str(details.get("word", "")).upper().split())
        details["word"] = word if len(word) <= _LONGEST_ECHO else f"{word[:_LONGEST_ECHO]}…"
        texts = {
            "too-short": self.tr("Not enough letters"),
            "too-long": self.tr("{word} has more than {length} letters"),
            "not-a-word": self.tr("{word} is not in the dictionary"),
            "already-guessed": self.tr("You already tried {word}"),
            "not-a-letter": self.tr("{word} is not a letter of this game"),
            #: Here and below, {place} is a position in the word, from 1.
            "keep-letter": self.tr("Letter {place} must be {letter}"),
            "use-letter": self.tr("The guess must contain {letter}")
            if count == 1
            else self.tr("The guess must contain {letter} %n time(s)", "", count),
            "absent-letter": self.tr("Letter {place} cannot be {letter}: it is not in the word"),
            "wrong-place": self.tr("Letter {place} cannot be {letter}: it goes elsewhere"),
            "extra-letter": self.tr(
                "Letter {place} cannot be {letter}: the word has it only %n time(s)", "", count
            ),
            "cannot-tighten": self.tr("After the first guess, the rules can only be eased"),
            "one-board-only": self.tr("Hard and strict rules are for one board."),
            "finished": self.tr("This game is over"),
            "bad-code": self.tr("That is not a challenge code. Check it for a typing mistake."),
            "no-such-day": self.tr("There is no daily word to play for {date}."),
            "damaged-resource": self.tr(
                "A word list is damaged ({name}). Installing qtpuzzles again mends it."
            ),
        }
        unknown = self.tr("Words cannot be played with those options.")
        return texts.get(refusal.reason, unknown).format(**details)
