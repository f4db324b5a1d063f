"""A result as text to pass on. It never shows a letter."""

from itertools import zip_longest

from PySide6.QtCore import QObject

from qtpuzzles.core.calendar import is_late, puzzle_of
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import Play
from qtpuzzles.games.words.hints import ABSENT, CORRECT, PRESENT
from qtpuzzles.games.words.rules import Board, WordsState
from qtpuzzles.ui.games.contract import presenter_of
from qtpuzzles.ui.games.words.wording import rule_titles

_SQUARES = {
    "emoji": str.maketrans({CORRECT: "🟩", PRESENT: "🟨", ABSENT: "⬜", " ": "⬛"}),
    "contrast": str.maketrans({CORRECT: "🟧", PRESENT: "🟦", ABSENT: "⬜", " ": "⬛"}),
}


def _grid(state: WordsState, style: str) -> list[str]:
    """Boards go two abreast. The one solved sooner is padded, to keep the other in line."""
    lines = []
    for first in range(0, len(state.boards), 2):
        pair = [[row.hints for row in board.rows] for board in state.boards[first : first + 2]]
        lines.append("")
        for rows in zip_longest(*pair, fillvalue=" " * state.length):
            lines.append(" ".join(hints.translate(_SQUARES[style]) for hints in rows))
    return lines


class Sharing(QObject):
    def text(self, play: Play, state: WordsState, style: str) -> str:
        presenter, notes = presenter_of(play.game), [LANGUAGES[state.language]]
        name = " ".join(filter(None, ("qtpuzzles", presenter.title(), play.title)))
        if puzzle := puzzle_of(presenter.game, play):
            name = f"qtpuzzles {presenter.daily_title(puzzle.daily)} #{puzzle.number}"
        if state.rule != "normal":
            notes.append(rule_titles()[state.rule])
        if is_late(presenter.game, play):
            #: Marks a daily puzzle that was played after its day.
            notes.append(self.tr("late"))
        if play.retry_of:
            #: A noun: marks a second try at the same puzzle.
            notes.append(self.tr("retry"))
        if play.result and play.result.helped:
            notes.append(self.tr("with help"))
        heading = f"{name} ({', '.join(notes)})"
        if style in _SQUARES:
            tries = f"{state.used if state.won else 'X'}/{state.tries}"
            return "\n".join([f"{heading} {tries}", *_grid(state, style)]).strip()
        ending = (
            self.tr("Solved on try {used} of {tries}.") if state.won else self.tr("Not solved.")
        )
        lines = [f"{heading}. {ending.format(used=state.used, tries=state.tries)}"]
        for number, board in enumerate(state.boards, start=1):
            if len(state.boards) > 1:
                lines.append(self.tr("Board {number}.").format(number=number))
            lines += self._sentences(board)
        return "\n".join(lines)

    def _sentences(self, board: Board) -> list[str]:
        lines = []
        for number, row in enumerate(board.rows, start=1):
            placed, misplaced = row.hints.count(CORRECT), row.hints.count(PRESENT)
            facts = [self.tr("%n letter(s) in place", "", placed)] if placed else []
            if misplaced:
                facts.append(self.tr("%n letter(s) out of place", "", misplaced))
            if row.key == board.key:
                #: Ends “Try 4: the word.”: that guess was the answer.
                facts = [self.tr("the word")]
            #: {hints} is, say, "2 letters in place, 1 letter out of place".
            text = self.tr("Try {number}: {hints}.")
            lines.append(
                #: Ends “Try 1: no letters.”: the word has none of that guess's letters.
                text.format(number=number, hints=", ".join(facts) or self.tr("no letters"))
            )
        return lines
