"""All that the hints have revealed so far, as a card and in speech."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel

from qtpuzzles.games.words.hints import CORRECT, Knowledge, knowledge
from qtpuzzles.games.words.rules import Board, WordsState
from qtpuzzles.lexicon.folding import alphabet
from qtpuzzles.ui.games.words.strip import Strip
from qtpuzzles.ui.games.words.tiles import Tile
from qtpuzzles.ui.kit.widgets import ToolButton, action, column, label, readable, row, set_role


class KnownCard(QFrame):
    dismissed = Signal()

    def __init__(self, state: WordsState) -> None:
        super().__init__()
        title = self.tr("Known so far")
        set_role(self, "card")
        self.setAccessibleName(title)
        self.spoken = ""
        close = ToolButton(action(self, self.tr("Close"), self.dismissed.emit, icon="close"))
        top = row(label(title, "lead"), close)
        top.setStretch(0, 1)
        parts = column(top, spacing=4, margin=16)
        self._sections: list[tuple[str, Strip, QLabel]] = []
        for number in range(1, len(state.boards) + 1):
            heading = self.tr("Board {number}").format(number=number)
            strip, facts = Strip([Tile()] * state.length), readable()
            if len(state.boards) > 1:
                parts.addWidget(label(heading, "small"))
            parts.addWidget(strip)
            parts.addWidget(facts)
            parts.addSpacing(6)
            self._sections.append((f"{heading}." if len(state.boards) > 1 else "", strip, facts))
        self._untried = readable("", "muted")
        parts.addWidget(self._untried)
        self.setLayout(parts)

    def show_state(self, state: WordsState) -> None:
        spoken = []
        for board, (heading, strip, facts) in zip(state.boards, self._sections, strict=True):
            known = knowledge(board.rows)
            placed = [known.placed.get(place, "") for place in range(1, state.length + 1)]
            strip.show_tiles(Tile(each, each and CORRECT, is_open=True) for each in placed)
            lines = self._lines(board, known, state.language)
            facts.setText("\n".join(lines))
            spoken += [heading, *lines]
        tried = {letter for board in state.boards for each in board.rows for letter in each.key}
        untried = ", ".join(each for each in alphabet(state.language) if each not in tried)
        rest = self.tr("Not tried: {letters}.").format(letters=untried) if tried and untried else ""
        self._untried.setText(rest)
        self._untried.setVisible(bool(rest))
        self.spoken = " ".join(filter(None, (*spoken, rest)))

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
            #: {places} is one or more positions in the word, as “2, 4”.
            facts = [self.tr("in place(s) {places}", "", len(at)).format(places=", ".join(at))]
        if not_at and most != len(at):
            text = self.tr("not in place(s) {places}", "", len(not_at))
            facts.append(text.format(places=", ".join(not_at)))
        if most:
            facts.append(self.tr("exactly %n time(s)", "", most))
        elif least > max(len(at), 1):
            facts.append(self.tr("at least %n time(s)", "", least))
        return f"{letter}: {'; '.join(facts)}."
