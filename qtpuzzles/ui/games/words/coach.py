"""The coach's card: a finished game's skill and luck, the coach's own game, and each guess."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import (
    QFrame,
    QLayout,
    QListView,
    QListWidget,
    QProgressBar,
    QSizePolicy,
    QWidget,
)

from qtpuzzles.core.work import Work
from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.words.picture import Miniature
from qtpuzzles.ui.games.words.strip import Strip
from qtpuzzles.ui.games.words.tiles import Tile
from qtpuzzles.ui.kit import selection
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import button, column, frame, label, readable, row, set_role

if TYPE_CHECKING:
    from qtpuzzles.games.words.review import Narrowing, Review, Turn

_LISTED_IN_PLACE = 6


def review_job(states: Sequence[WordsState], work: Work) -> "Review":
    # Imported here, so that NumPy loads off the GUI thread too.
    from qtpuzzles.games.words.review import review_whole

    return review_whole(states, work)


def _meters(*scores: tuple[str, int | None], role: str = "body") -> QLayout:
    meters = Flow(spacing=12, fill=True)
    for text, score in scores:
        meter = column(label(text, role), None, spacing=3)
        meters.addWidget(frame(meter, ""))
        if score is not None:
            bar = QProgressBar(textVisible=False, value=score)
            bar.setAccessibleName(text)
            bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            meter.addWidget(bar)
    return meters


class CoachCard(QFrame):
    def __init__(self, boards: int) -> None:
        super().__init__()
        self._boards = boards
        #: The title of the review of a finished game: a trainer.
        title = self._title = self.tr("Coach")
        set_role(self, "card")
        # It has no accessible name: Orca would read the whole review on the way in.
        self._note = readable(self.tr("Reviewing your guesses…"), "small")
        self._parts = column(label(title, "lead"), self._note, spacing=14, margin=16)
        self.setLayout(self._parts)

    def show_review(self, review: "Review") -> None:
        skill, luck = self._skill(review.skill), self._luck(review.luck)
        self._note.setText(
            self.tr(
                "Skill is how good your guesses were, given what you knew. Luck is how much their "
                "results helped you."
            )
        )
        self._note.setAccessibleName(f"{self._title}. {skill}. {luck}. {self._note.text()}")
        whole = _meters((skill, review.skill), (luck, review.luck), role="strong")
        self._parts.insertLayout(1, whole)
        self._parts.addLayout(
            column(self._own_game(review.coach_game), Miniature(review.coach_game))
        )
        self._parts.addWidget(label(self.tr("Guess by guess"), "lead"))
        for turn in review.turns:
            self._parts.addWidget(self._turn(turn))

    def _own_game(self, state: WordsState) -> QWidget:
        if state.won:
            line = readable(self.tr("The coach solves it in %n try(s).", "", state.used), "strong")
        else:
            line = readable(self.tr("The coach runs out of tries on this one."), "strong")
        rows = max((board.rows for board in state.boards), key=len)
        line.setAccessibleName(f"{line.text()} {', '.join(each.word for each in rows)}.")
        return line

    def _turn(self, turn: "Turn") -> QWidget:
        skill, luck, is_alone = self._skill(turn.skill), self._luck(turn.luck), self._boards == 1
        counts = [self._count(each) for each in turn.boards]
        lines = self._advice(turn)
        for each in turn.boards:
            if not each.solved and len(each.left) <= _LISTED_IN_PLACE:
                #: The answers that were still possible, between commas.
                text = (
                    self.tr("Still possible: {words}.")
                    if is_alone
                    else self.tr("Board {number}: {words}.")
                )
                words = ", ".join(sorted(each.left, key=fold))
                lines.append(text.format(number=each.board + 1, words=words))
        advice = readable(" ".join(lines), "muted")
        if is_alone:
            (only,) = turn.boards
            strip = Strip(map(Tile, only.row.word, only.row.hints))
            line = row(strip, spacing=10)
            line.addWidget(label(counts[0], "strong"), 1)
            boards: QLayout = line
        else:
            boards = Flow(*map(self._board_part, turn.boards))
            board = self.tr("Board {number}")
            names = (board.format(number=each.board + 1) for each in turn.boards)
            counts = [f"{name}: {count}" for name, count in zip(names, counts, strict=True)]
        advice.setAccessibleName(
            f"{turn.word}. {' '.join(counts)} {skill}. {luck}. {advice.text()}"
        )
        parts = column(boards, _meters((skill, turn.skill), (luck, turn.luck)), advice, spacing=6)
        if is_alone and len(only.left) > _LISTED_IN_PLACE:
            show = partial(self._list, turn.word, sorted(only.left, key=fold))
            parts.addLayout(row(button(self.tr("See the words left…"), show, "quiet"), None))
        return frame(parts, "")

    def _board_part(self, step: "Narrowing") -> QWidget:
        #: Under a guess on one of several boards: how many answers are still possible there.
        text = self.tr("Board {number}: {count} left")
        if step.solved:
            text = self.tr("Board {number} solved")
        text = text.format(number=step.board + 1, count=number_text(len(step.left)))
        strip = Strip(map(Tile, step.row.word, step.row.hints), 22)
        return frame(column(strip, label(text, "small", wrap=False), spacing=1), "")

    def _count(self, step: "Narrowing") -> str:
        if not step.solved:
            #: {before} is how many answers were possible before the guess.
            text = self.tr("%Ln word(s) left out of {before}.", "", len(step.left))
        elif step.before == 1:
            text = self.tr("The only word left.")
        else:
            #: {before} is how many answers were possible before the guess.
            text = self.tr("You found it among {before} words.")
        return text.format(before=number_text(step.before))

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
        if turn.best == turn.word:
            return [self.tr("The coach couldn’t do any better.")]
        advice = [self.tr("The coach would have played {word}.").format(word=turn.best)]
        if not turn.was_possible and min(each.before for each in turn.boards) <= _LISTED_IN_PLACE:
            advice.append(self.tr("Your guess couldn’t have been the answer."))
        return advice

    def _list(self, guess: str, words: Sequence[str]) -> None:
        title = self.tr("Words left after {word}").format(word=guess)
        listing = QListWidget()
        listing.setAccessibleName(title)
        listing.setFlow(QListView.Flow.LeftToRight)
        listing.setWrapping(True)
        listing.setResizeMode(QListView.ResizeMode.Adjust)
        listing.setSpacing(3)
        selection.guard_plain(listing)
        listing.addItems(words)
        listing.setCurrentRow(0)
        Dialog(self, title, "", listing, width=520).open()
        listing.setFocus()
