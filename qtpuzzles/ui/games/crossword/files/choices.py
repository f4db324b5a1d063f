"""The choices of the print and export dialog. Each format shows those that it has a use for."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats.contents import has_solution
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.crossword.printing.printout import Printout
from qtpuzzles.ui.kit.choices import Dropdown, Segments
from qtpuzzles.ui.kit.widgets import column, field

FORMATS = {
    ".pdf": "PDF",
    ".html": "HTML",
    ".png": "PNG",
    ".svg": "SVG",
    ".ipuz": ".ipuz",
    ".puz": ".puz",
}
PICTURES = (".png", ".svg")
_LAYOUT_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40)
_REMEMBERED = ("word_bank", "name_line", "large_print", "saves_ink", "grid_only", "with_page")


class Choices(QWidget):
    changed = Signal()

    def __init__(
        self,
        puzzle: Puzzle,
        letters: Mapping[int, str],
        remembered: Json,
        *,
        has_layouts: bool,
    ) -> None:
        """What is remembered may be damaged."""
        super().__init__()
        self._puzzle, self._letters = puzzle, letters
        self.format = Segments(FORMATS, remembered.get("format"))
        self.word_bank = QCheckBox(self.tr("Word bank"))
        self.name_line = QCheckBox(self.tr("Name and date line"))
        self.large_print = QCheckBox(self.tr("Large print"))
        self.saves_ink = QCheckBox(self.tr("Ink-saving blocks"))
        self.grid_only = QCheckBox(self.tr("Only the grid"))
        self.with_answers = QCheckBox(self.tr("Show the answers"))
        self.with_letters = QCheckBox(self.tr("Include my letters"))
        self.with_page = QCheckBox(self.tr("Also save a web page"))
        for name in _REMEMBERED:
            getattr(self, name).setChecked(remembered.get(name) is True)
        #: Whether the answer key is printed: not at all, after the puzzle, or by itself.
        keys = {
            "none": self.tr("None"),
            "after": self.tr("At the end"),
            "alone": self.tr("Key only"),
        }
        self.key = Segments(keys, remembered.get("key"))
        self.layouts = Dropdown({count: str(count) for count in _LAYOUT_COUNTS})
        #: The paper size of North America.
        self.paper = Segments({"a4": "A4", "letter": self.tr("Letter")}, remembered.get("paper"))

        is_known, paper = has_solution(puzzle), (".pdf",)
        drawn = (*paper, *PICTURES)
        self._formats_of: dict[QWidget, tuple[str, ...]] = {
            self.word_bank: (*drawn, ".html") * is_known,
            self.name_line: paper,
            self.large_print: paper,
            self.saves_ink: drawn,
            self.grid_only: PICTURES,
            self.with_answers: PICTURES * is_known,
            self.with_letters: (*FORMATS,) * bool(letters),
            self.with_page: paper,
        }
        boxes = column(*self._formats_of, spacing=0)
        fields = {
            field(self.tr("Answer key"), self.key): paper * is_known,
            field(self.tr("Different layouts, for a class"), self.layouts): paper * has_layouts,
            field(self.tr("Paper"), self.paper): paper,
        }
        self._formats_of |= fields
        self.setLayout(column(field(self.tr("Format"), self.format), boxes, *fields, spacing=10))
        for box in self.findChildren(QCheckBox):
            box.toggled.connect(self._changed)
        for choice in (self.format, self.key, self.layouts, self.paper):
            choice.changed.connect(self._changed)
        self._show_those_of_use()

    @property
    def suffix(self) -> str:
        return str(self.format.value)

    @property
    def layout_count(self) -> int:
        return int(self.layouts.value) if self.suffix == ".pdf" else 1

    def is_on(self, box: QCheckBox) -> bool:
        return box.isChecked() and self.suffix in self._formats_of[box]

    def printout(self) -> Printout:
        key = self.key.value if self.suffix == ".pdf" else "none"
        key = "alone" if self.is_on(self.with_answers) else key
        return Printout(
            self._puzzle,
            self._letters if self.is_on(self.with_letters) else {},
            with_solution=key != "none",
            with_puzzle=key != "alone",
            name_line=self.is_on(self.name_line),
            word_bank=self.is_on(self.word_bank),
            large_print=self.is_on(self.large_print),
            saves_ink=self.is_on(self.saves_ink),
            grid_only=self.is_on(self.grid_only),
        )

    def to_remember(self) -> Json:
        boxes = {name: getattr(self, name).isChecked() for name in _REMEMBERED}
        return boxes | {"key": self.key.value}

    def _changed(self) -> None:
        self._show_those_of_use()
        self.changed.emit()

    def _show_those_of_use(self) -> None:
        for widget, formats in self._formats_of.items():
            widget.setVisible(self.suffix in formats)
        self.word_bank.setEnabled(not self.is_on(self.grid_only))
        is_file = self.suffix in (".ipuz", ".puz")
        self.with_letters.setText(
            self.tr("Include my letters and time") if is_file else self.tr("Include my letters")
        )
