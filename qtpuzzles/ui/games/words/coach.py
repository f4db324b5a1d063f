"""The coach's card: each guess of a finished game, with its skill apart from its luck."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QLayout, QListView, QListWidget, QProgressBar, QWidget

from qtpuzzles.core.work import Work
from qtpuzzles.games.words.hints import CORRECT
from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.words.strip import Strip
from qtpuzzles.ui.games.words.tiles import Tile
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.widgets import button, column, frame, label, readable, row, set_role

if TYPE_CHECKING:
    from qtpuzzles.games.words.review import Turn

_LISTED_IN_PLACE = 6


def review_job(states: Sequence[WordsState], work: Work) -> "list[Turn]":
    # Imported here, so that NumPy loads off the GUI thread too.
    from qtpuzzles.games.words.review import review

    return review(states, work)


def _meter(text: str, score: int | None) -> QLayout:
    line = row(label(text))
    line.setStretch(0, 1)
    if score is not None:
        bar = QProgressBar(textVisible=False, value=score)
        bar.setAccessibleName(text)
        bar.setFixedWidth(84)
        line.addWidget(bar)
    return line


class CoachCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        #: The title of the review of a finished game: a trainer.
        title = self.tr("Coach")
        set_role(self, "card")
        self.setAccessibleName(title)
        self._note = readable(self.tr("Going through your guesses…"), "small")
        self._parts = column(label(title, "lead"), self._note, spacing=14, margin=16)
        self.setLayout(self._parts)

    def show_turns(self, turns: "Sequence[Turn]") -> None:
        self._note.setText(
            self.tr(
                "Skill is how good a guess was, given what you knew. "
                "Luck is how kind its hints turned out to be."
            )
        )
        for turn in turns:
            self._parts.addWidget(self._turn(turn))

    def _turn(self, turn: "Turn") -> QWidget:
        lines, skill, luck = self._advice(turn), self._skill(turn.skill), self._luck(turn.luck)
        count, left = self._count(turn), sorted(turn.left, key=fold)
        is_win = set(turn.row.hints) == {CORRECT}
        if not is_win and len(left) <= _LISTED_IN_PLACE:
            #: The answers that were still possible, between commas.
            lines.append(self.tr("Left: {words}.").format(words=", ".join(left)))
        text = readable(" ".join(lines), "muted")
        text.setAccessibleName(f"{turn.row.word}. {count} {skill}. {luck}. {text.text()}")
        strip = Strip(map(Tile, turn.row.word, turn.row.hints))
        meters = _meter(skill, turn.skill), _meter(luck, turn.luck)
        figures = column(label(count, "strong"), *meters, spacing=2)
        figures.setContentsMargins(2, 0, 2, 0)
        parts = column(strip, figures, text, spacing=2)
        if len(left) > _LISTED_IN_PLACE:
            show = partial(self._list, turn.row.word, left)
            parts.addLayout(row(button(self.tr("See the words left…"), show, "quiet"), None))
        return frame(parts, "")

    def _count(self, turn: "Turn") -> str:
        if set(turn.row.hints) != {CORRECT}:
            #: {before} is how many answers were possible before the guess.
            text = self.tr("%Ln word(s) left, of {before}.", "", len(turn.left))
        elif turn.before == 1:
            text = self.tr("The only word left.")
        else:
            #: {before} is how many answers were possible before the guess.
            text = self.tr("Found among {before} words.")
        return text.format(before=number_text(turn.before))

    def _skill(self, skill: int) -> str:
        grades = {
            #: In each grade of skill, {score} is from 0 to 100.
            95: self.tr("Skill: excellent ({score})"),
            80: self.tr("Skill: good ({score})"),
            55: self.tr("Skill: fair ({score})"),
            0: self.tr("Skill: weak ({score})"),
        }
        return next(text for least, text in grades.items() if skill >= least).format(score=skill)

    def _luck(self, luck: int | None) -> str:
        if luck is None:
            return self.tr("Luck played no part")
        grades = {
            85: self.tr("Luck: very lucky"),
            62: self.tr("Luck: lucky"),
            39: self.tr("Luck: about average"),
            16: self.tr("Luck: unlucky"),
            0: self.tr("Luck: very unlucky"),
        }
        return next(text for least, text in grades.items() if luck >= least)

    def _advice(self, turn: "Turn") -> list[str]:
        if turn.best == turn.row.word:
            return [self.tr("The coach knows no better guess.")]
        advice = [self.tr("The coach would have played {word}.").format(word=turn.best)]
        if not turn.was_possible and turn.before <= _LISTED_IN_PLACE:
            advice.append(self.tr("Yours could not have been the answer."))
        return advice

    def _list(self, guess: str, words: Sequence[str]) -> None:
        title = self.tr("Words left after {word}").format(word=guess)
        listing = QListWidget()
        listing.setAccessibleName(title)
        listing.setFlow(QListView.Flow.LeftToRight)
        listing.setWrapping(True)
        listing.setResizeMode(QListView.ResizeMode.Adjust)
        listing.setSpacing(3)
        listing.addItems(words)
        listing.setCurrentRow(0)
        Dialog(self, title, "", listing, width=520).open()
        listing.setFocus()
