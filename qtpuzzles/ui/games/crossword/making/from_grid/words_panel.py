"""The words that fit the entry under the cursor."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.crossword.making.dense.draft import EMPTY_MARK
from qtpuzzles.games.crossword.making.editor.advice import Advice
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.ui.games.crossword.making.from_grid.rows import Row, RowList
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording, grouped
from qtpuzzles.ui.kit.widgets import ToolButton, column, label, row


class WordsPanel(QWidget):
    def __init__(self, wording: EditorWording, tools: list[QAction]) -> None:
        super().__init__()
        self._wording = wording
        self.caption = label("", "small")
        self.summary = ""
        """How many words fit, and the best of them, for the ear."""
        self.list = RowList(self.tr("Words that fit"), 1)
        top = row(self.caption, *map(ToolButton, tools), spacing=0)
        top.setStretch(0, 1)
        parts = column(self.list, spacing=2)
        self.setLayout(parts)
        # Added last, since Tab enters the panel at its list and would skip what came before.
        parts.insertLayout(0, top)
        self.setFocusProxy(self.list)

    def show_loading(self) -> None:
        self.caption.clear()
        self.list.show_rows([], None, self.tr("Loading the words…"))

    def show_advice(self, design: Design, entry: int | None, advice: Advice, *, stay: bool) -> None:
        """With ``stay``, the cursor keeps its word, or takes the next if that one has gone."""
        if entry is None:
            self.summary = ""
            self.caption.clear()
            self.list.show_rows([], None, self.tr("Move to an entry to see the words that fit."))
            return
        slot = design.slots()[entry]
        if EMPTY_MARK in design.text(slot):
            counted, none = self.tr("%n word(s) fit", "", advice.total), self.tr("No word fits.")
        else:
            counted = self.tr("%n other word(s) fit", "", advice.total)
            none = self.tr("No other word fits.")
        counted = counted.replace(str(advice.total), grouped(advice.total))
        self.caption.setText(f"{self._wording.slot_name(slot)} · {counted}")
        best = ", ".join(candidate.spelling for candidate in advice.candidates[:3])
        self.summary = f"{counted}: {best}" if best else none
        #: The first is a word, the second its score out of 100.
        spoken, completes = self.tr("{word}, score {score}"), self.tr("the grid can be completed")
        rows = [
            Row(
                each.letters,
                each.letters if each.spelling.isalpha() else each.spelling.upper(),
                str(each.score),
                spoken.format(word=each.spelling, score=each.score)
                + f", {completes}" * each.completes,
                icon="tick" * each.completes,
            )
            for each in advice.candidates
        ]
        kept = {each.key for each in rows}
        onward = self.list.rows[max(self.list.currentIndex().row(), 0) :] if stay else []
        self.list.show_rows(rows, next((r.key for r in onward if r.key in kept), None), none)
