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
        "hard": QCoreApplication.translate(
            "Rule", "Keep correct letters, and use all you’ve found."
        ),
        "strict": QCoreApplication.translate("Rule", "Every guess must fit all earlier results."),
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
            "not-a-word": self.tr("{word} isn’t in the dictionary"),
            "already-guessed": self.tr("You already tried {word}"),
            "not-a-letter": self.tr("{word} isn’t a letter in this game"),
            #: Here and below, {place} is a position in the word, from 1.
            "keep-letter": self.tr("Letter {place} must be {letter}"),
            "use-letter": self.tr("The guess must contain {letter}")
            if count == 1
            else self.tr("The guess must contain {letter} %n time(s)", "", count),
            "absent-letter": self.tr("Letter {place} can’t be {letter}: it isn’t in the word"),
            "wrong-place": self.tr("Letter {place} can’t be {letter}: it goes elsewhere"),
            "extra-letter": self.tr(
                "Letter {place} can’t be {letter}: the word only has it %n time(s)", "", count
            ),
            "cannot-tighten": self.tr(
                "After your first guess, you can only switch to easier rules"
            ),
            "one-board-only": self.tr("Hard and Strict rules only work with one board."),
            "finished": self.tr("This game is over"),
            "bad-code": self.tr("That isn’t a challenge code. Check it for typos."),
            "no-such-day": self.tr("There’s no daily word for {date}."),
            "damaged-resource": self.tr(
                "A word list is damaged ({name}). Reinstall qtpuzzles to fix it."
            ),
        }
        unknown = self.tr("Those options don’t work in Words. Try different ones.")
        return texts.get(refusal.reason, unknown).format(**details)
