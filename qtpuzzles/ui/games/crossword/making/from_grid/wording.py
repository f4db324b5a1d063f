"""What the grid editor calls its cells, entries and faults, and why it refuses."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.dense.draft import EMPTY_MARK
from qtpuzzles.games.crossword.making.editor.design import FREE, MIRRORED, TURNED, Design
from qtpuzzles.games.crossword.making.editor.report import Fault
from qtpuzzles.games.crossword.puzzle import Entry
from qtpuzzles.ui.games.contract import Guide
from qtpuzzles.ui.games.crossword.tiles import CellLook
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit.shortcuts import key_text


def shown(letters: str) -> str:
    return letters.replace(EMPTY_MARK, "?")


def grouped(number: int) -> str:
    return QLocale().toString(number)


class EditorWording(Wording):
    def cell(self, look: CellLook) -> str:
        plain = super().cell(look._replace(is_wrong=False))
        #: Spoken for an empty cell of an entry that no word fits.
        stuck = QCoreApplication.translate("EditorWording", "can’t be filled")
        return f"{plain}, {stuck}" if look.is_wrong else plain

    def slot_name(self, slot: Slot) -> str:
        return self.entry_name(Entry(slot.direction, str(slot.number), slot.cells, ""))

    def position(self, design: Design, cell: int) -> str:
        row, column = divmod(cell, design.width)
        return self.tr("Row {row}, column {column}").format(row=row + 1, column=column + 1)

    def spelled(self, letters: str) -> str:
        """A whole answer as a word, and any other letter by letter."""
        if EMPTY_MARK not in letters or not letters.strip(EMPTY_MARK):
            return letters.strip(EMPTY_MARK)
        return self.cell_by_cell([each.strip(EMPTY_MARK) for each in letters])

    def slot(self, design: Design, slot: Slot) -> str:
        # A subclass does not inherit the plurals of its base.
        length = Wording().length(len(slot.cells), "letters")
        parts = (self.slot_name(slot), length, self.spelled(design.text(slot)))
        return ". ".join(filter(None, parts))

    def symmetries(self) -> dict[str, str]:
        return {
            TURNED: self.tr("Rotational symmetry"),
            MIRRORED: self.tr("Mirror symmetry"),
            FREE: self.tr("No symmetry"),
        }

    def blocks(self, design: Design, cells: Sequence[int], *, blocked: bool) -> str:
        said = self.tr("Block") if blocked else self.tr("Block removed")
        if len(cells) != 1 or design.twin(cells[0]) == cells[0]:
            return said
        #: Spoken after “Block”. {position} is the cell that symmetry changed with it.
        twin = self.tr("Mirrored at {position}")
        place = self.position(design, design.twin(cells[0])).lower()
        return f"{said}. {twin.format(position=place)}"

    def unfillable(self, slots: Sequence[Slot]) -> str:
        names = ", ".join(map(self.slot_name, slots[:3])) + "…" * (len(slots) > 3)
        #: {entries} is a list such as “3 Down, 17 Across”.
        return self.tr("No word fits {entries}").format(entries=names)

    def guide(self) -> Guide:
        rules = (
            self.tr(
                "Type your theme answers, add blocks or ask for a pattern, then pick words or use "
                "Autofill. Letters the app adds are in pencil and may change. Letters you type "
                "stay put."
            ),
            self.tr(
                "An X marks an entry that no word fits. A check mark means you can finish the "
                "whole grid with that word."
            ),
        )
        keys = (
            (".  #", self.tr("Add or remove a block (or right-click)")),
            ("*", self.tr("Circle")),
            (key_text("Space"), self.tr("Switch between Across and Down")),
            (key_text("Tab"), self.tr("Go to the next unfinished entry")),
            (self.tr("Shift+arrows"), self.tr("Select cells to fill, erase or block")),
            (key_text("Return"), self.tr("Choose a word")),
            (key_text("Esc"), self.tr("Stop Autofill, or move between the grid and its tools")),
        )
        return Guide(rules, keys)

    def fault_place(self, design: Design, fault: Fault) -> str:
        if fault.entry is None:
            return self.position(design, fault.cell)
        return self.slot_name(design.slots()[fault.entry])

    def fault(self, fault: Fault) -> str:
        texts = {
            "unfillable": self.tr("No word fits here"),
            "lone": self.tr("This cell isn’t part of any entry"),
            "islands": self.tr("Blocks cut the grid into parts"),
            "repeated": self.tr("This answer is used more than once"),
            "banned": self.tr("You banned this word"),
            "changed": self.tr("The clue was written for {detail}"),
            #: {detail} is the number of an entry.
            "reference": self.tr("The clue refers to {detail}, which doesn’t exist"),
            "missing": self.tr("No clue yet"),
            "giveaway": self.tr("The clue contains its answer"),
            "short": self.tr("Only two letters"),
            #: In crosswords, a letter is unchecked if no other entry crosses it.
            "unchecked": self.tr("Has an unchecked letter"),
            "asymmetric": self.tr("This block breaks the symmetry"),
            "unlisted": self.tr("Not in the word list"),
        }
        return texts[fault.kind].format(detail=shown(fault.detail))

    def why(self, error: Exception) -> str:
        if not isinstance(error, Refusal):
            return str(getattr(error, "strerror", "") or error)
        details = {k: grouped(v) if isinstance(v, int) else v for k, v in error.details.items()}
        if "direction" in details:
            details["entry"] = self.slot_name(
                Slot(details["direction"], error.details["number"], ())
            )
        if error.reason == "grid-unfilled":
            return self.tr("Fill the grid first: %n cell(s) empty.", "", error.details["cells"])
        texts = {
            "entry-unfillable": self.tr(
                "Can’t fill the grid because of {entry}. Change a letter or a block near it."
            ),
            "entry-too-hard": self.tr(
                "No fill found yet: {entry} is the hardest. Try again, or add a block near it."
            ),
            "nothing-to-fill": self.tr("There are no empty cells to fill."),
            "no-other-fill": self.tr("Couldn’t find another fill."),
            "no-pattern": self.tr("No pattern of blocks fits around these letters."),
            "twin-has-letter": self.tr(
                "The matching cell, at row {row}, column {column}, has a letter. "
                "Erase it, or turn symmetry off."
            ),
            "not-a-letter": self.tr("Each cell takes one letter from the puzzle’s language."),
            "too-long": self.tr("That has {letters} letters, but there’s only room for {room}."),
            "entry-full": self.tr("That was the entry’s last cell."),
            "grid-empty": self.tr("A grid needs at least one entry."),
            "grid-lone-cell": self.tr(
                "The cell at row {row}, column {column} isn’t part of any entry."
            ),
            "grid-size": self.tr("A grid has {least} to {most} cells on each side."),
            "grid-too-large": self.tr("A grid has at most {most} cells on each side."),
            "grid-ragged": self.tr(
                "Row {row} has {found} cells, but the first row has {expected}."
            ),
            "grid-bad-mark": self.tr("Row {row}, column {column} isn’t a letter, “#” or “.”."),
            "not-a-scored-list": self.tr("It isn’t a text file with one WORD;SCORE on each line."),
            "scored-list-too-long": self.tr("It has more than {most} words."),
            "scored-list-too-large": self.tr("It’s larger than {megabytes} MB."),
        }
        return texts.get(error.reason, self.tr("The file can’t be read.")).format(**details)
