"""All that the hints have revealed so far, as a card and in speech."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from qtpuzzles.games.words.hints import CORRECT, Knowledge, knowledge
from qtpuzzles.games.words.rules import Board, WordsState
from qtpuzzles.lexicon.wordlists import alphabet
from qtpuzzles.ui.widgets import ToolButton, action, column, frame, label, readable, row, set_role
from qtpuzzles.ui.words.strip import Strip
from qtpuzzles.ui.words.tiles import Tile


class KnownCard(QFrame):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        title = self.tr("Known so far")
        set_role(self, "card")
        self.setAccessibleName(title)
        self.spoken = ""
        self._body = frame(column(), "")
        close = ToolButton(action(self, self.tr("Close"), self.dismissed.emit, icon="close"))
        top = row(label(title, "lead"), close)
        top.setStretch(0, 1)
        self._parts = column(top, self._body, margin=16)
        self.setLayout(self._parts)

    def show_state(self, state: WordsState) -> None:
        body, spoken = column(spacing=4), []
        for number, board in enumerate(state.boards, start=1):
            known = knowledge(board.rows)
            lines = self._lines(board, known, state.language)
            if len(state.boards) > 1:
                title = self.tr("Board {number}").format(number=number)
                body.addWidget(label(title, "small"))
                spoken.append(f"{title}.")
            placed = [known.placed.get(place, "") for place in range(1, state.length + 1)]
            body.addWidget(Strip(Tile(each, each and CORRECT, is_open=True) for each in placed))
            body.addWidget(readable("\n".join(lines)))
            body.addSpacing(6)
            spoken += lines
        tried = {letter for board in state.boards for each in board.rows for letter in each.key}
        untried = ", ".join(each for each in alphabet(state.language) if each not in tried)
        if tried and untried:
            spoken.append(self.tr("Not tried: {letters}.").format(letters=untried))
            body.addWidget(readable(spoken[-1], "muted"))
        self.spoken = " ".join(spoken)
        self._body.hide()
        self._body.deleteLater()
        self._body = frame(body, "")
        self._parts.addWidget(self._body)

    def _lines(self, board: Board, known: Knowledge, language: str) -> list[str]:
        if board.solved:
            return [self.tr("Solved: {word}.").format(word=board.answer)]
        lines = [self._about(letter, known) for letter in known.at_least]
        if absent := [letter for letter in alphabet(language) if known.at_most.get(letter) == 0]:
            lines.append(self.tr("Not in the word: {letters}.").format(letters=", ".join(absent)))
        return lines or [self.tr("Nothing yet. Make a guess.")]

    def _about(self, letter: str, known: Knowledge) -> str:
        at = [str(place) for place, each in known.placed.items() if each == letter]
        ruled_out = sorted(place for each, place in known.not_at if each == letter)
        not_at = [str(place) for place in ruled_out if place not in known.placed]
        least, most = known.at_least[letter], known.at_most.get(letter)
        #: Facts about one letter, joined as in "E: in place 2; not in places 4, 5; exactly twice".
        facts = [self.tr("in the word")]
        if at:
            facts = [self.tr("in place(s) {places}", "", len(at)).format(places=", ".join(at))]
        if not_at and most != len(at):
            text = self.tr("not in place(s) {places}", "", len(not_at))
            facts.append(text.format(places=", ".join(not_at)))
        if most:
            facts.append(self.tr("exactly %n time(s)", "", most))
        elif least > max(len(at), 1):
            facts.append(self.tr("at least %n time(s)", "", least))
        return f"{letter}: {'; '.join(facts)}."
