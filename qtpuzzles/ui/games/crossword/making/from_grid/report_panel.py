"""The grid's counts, and its faults, each of which leads to its place."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.report import REMARKS, Fault, counts
from qtpuzzles.ui.games.crossword.making.from_grid.rows import Row, RowList
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording, shown
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import column, frame, hush_labels, label, read_aloud


class ReportPanel(QWidget):
    def __init__(self, wording: EditorWording) -> None:
        super().__init__()
        self._wording = wording
        self._figures = [label("", "lead", wrap=False) for _ in range(4)]
        self._captions = [label("", "small", wrap=False) for _ in self._figures]
        pairs = zip(self._figures, self._captions, strict=True)
        tiles = (frame(column(*pair, spacing=0), "") for pair in pairs)
        self._lengths = label("", "small")
        self.figures = frame(column(Flow(*tiles, spacing=10, fill=True), self._lengths, spacing=4))
        self.figures.setContentsMargins(12, 6, 12, 8)
        hush_labels(self.figures)
        self.list = RowList(self.tr("Things to look at"), 2)
        self.setLayout(column(self.figures, self.list, spacing=6))
        self.setFocusProxy(self.figures)

    def show_design(self, design: Design, faults: Sequence[Fault]) -> None:
        self._show_counts(design)
        rows = [self._row(design, fault) for fault in faults]
        self.list.show_rows(rows, self.list.key, self.tr("Nothing to fix."))

    def _show_counts(self, design: Design) -> None:
        counted, share = counts(design), round(100 * counts(design).blocks / len(design.marks))
        figures = (
            (str(counted.words), self.tr("Words")),
            (str(counted.blocks), self.tr("Blocks ({percent}%)").format(percent=share)),
            (QLocale().toString(counted.mean_length, "f", 1), self.tr("Avg. length")),
            #: Cells that have no letter yet.
            (str(counted.empty), self.tr("Empty")),
        )
        for figure, caption, texts in zip(self._figures, self._captions, figures, strict=True):
            figure.setText(texts[0])
            caption.setText(texts[1])
        lengths = ", ".join(f"{length}\xa0({count})" for length, count in counted.lengths.items())
        #: {lengths} is as “3 (12), 4 (30)”: twelve words of three letters, and thirty of four.
        self._lengths.setText(self.tr("Lengths: {lengths}").format(lengths=lengths))
        said = (f"{caption}: {figure}" for figure, caption in figures)
        read_aloud(self.figures, ". ".join((*said, self._lengths.text())))

    def _row(self, design: Design, fault: Fault) -> Row:
        wording, icon = self._wording, "" if fault.kind in REMARKS else "warning"
        text = wording.fault(fault)
        if fault.entry is None:
            place = wording.position(design, fault.cell)
            return Row(fault, place, "", f"{text}. {place}", text, icon)
        slot = design.slots()[fault.entry]
        name, letters = wording.slot_name(slot), design.text(slot)
        spoken = ". ".join(filter(None, (name, text, wording.spelled(letters))))
        return Row(fault, shown(letters), name, spoken, text, icon)
