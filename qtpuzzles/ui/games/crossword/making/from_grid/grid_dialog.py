"""Choosing a grid's size, symmetry and language, and what it starts from."""

from PySide6.QtWidgets import QSpinBox, QWidget

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.making.dense.draft import EMPTY_MARK, LARGEST_SIDE
from qtpuzzles.games.crossword.making.editor.design import SMALLEST_SIDE, Design
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.kit.choices import Dropdown, Segments
from qtpuzzles.ui.kit.widgets import field, label, row

KEEP, BLANK, PATTERN = "keep", "blank", "pattern"
_USUAL_SIDES = (5, 7, 9, 12, 15, 21)
_OTHER = 0


class GridDialog(Dialog):
    def __init__(self, parent: QWidget, design: Design, wording: EditorWording) -> None:
        super().__init__(parent, self.tr("Set up the grid"), "", accept=self.tr("Apply"), width=470)
        self._design = design
        self.sides = [_side(design.width), _side(design.height)]
        sizes = {side: f"{side}×{side}" for side in _USUAL_SIDES} | {_OTHER: self.tr("Other")}
        self.sizes = Segments(sizes, self._usual_side())
        starts = {
            KEEP: self.tr("This grid"),
            BLANK: self.tr("A blank grid"),
            PATTERN: self.tr("A pattern of blocks"),
        }
        self.start = Segments(starts, KEEP if design.marks.strip(EMPTY_MARK) else BLANK)
        self.symmetry = Dropdown(wording.symmetries(), design.symmetry)
        self.language = Dropdown(LANGUAGES, design.language)
        self._body.addWidget(field(self.tr("Size"), self.sizes))
        self._body.addLayout(row(*map(field, (self.tr("Width"), self.tr("Height")), self.sides)))
        self._body.addWidget(field(self.tr("Start from"), self.start))
        titles = (self.tr("Symmetry"), self.tr("Language"))
        self._body.addLayout(row(*map(field, titles, (self.symmetry, self.language))))
        self._body.addWidget(label(self.tr("Undo will bring back your current grid."), "small"))
        self.sizes.changed.connect(self._take_size)
        for side in self.sides:
            side.valueChanged.connect(lambda: self.sizes.set_value(self._usual_side()))
        self.sizes.chosen_button.setFocus()

    def design(self) -> Design:
        """The author's clues are kept whatever the start, in case their answers come back."""
        design = self._design.in_language(self.language.value)._replace(
            symmetry=self.symmetry.value
        )
        width, height = (side.value() for side in self.sides)
        if self.start.value == KEEP:
            return design.resized(width, height)
        return Design.blank(width, height, design.language, design.symmetry).with_clues_of(design)

    def _usual_side(self) -> int:
        width, height = (side.value() for side in self.sides)
        return width if width == height and width in _USUAL_SIDES else _OTHER

    def _take_size(self) -> None:
        for side in self.sides if self.sizes.value != _OTHER else ():
            side.blockSignals(True)
            side.setValue(self.sizes.value)
            side.blockSignals(False)


def _side(cells: int) -> QSpinBox:
    box = QSpinBox()
    box.setRange(SMALLEST_SIDE, LARGEST_SIDE)
    box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    box.setValue(cells)
    return box
