"""Where a made puzzle goes: to a worksheet, or to a file for another program."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.files import write_whole
from qtpuzzles.games.crossword.formats.contents import UNTOUCHED
from qtpuzzles.games.crossword.formats.writing import WRITERS
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import printing
from qtpuzzles.ui.games.crossword.files.output import Output, file_stem
from qtpuzzles.ui.games.crossword.making.pane import Layouts


def _name(puzzle: Puzzle, suffix: str) -> Path:
    return Path((file_stem(puzzle.title) or printing.untitled()) + suffix)


def open_worksheet(window: QWidget, shell: Shell, puzzle: Puzzle, layouts: Layouts | None) -> None:
    printout, paper = printing.Printout(puzzle, {}, True), printing.regional_paper()
    title = QCoreApplication.translate("PaperDialog", "Save as PDF")
    Output(window, shell).save(
        title, "PDF", _name(puzzle, ".pdf"), lambda path: printing.save_pdf(path, printout, paper)
    )


def open_export(window: QWidget, shell: Shell, puzzle: Puzzle) -> None:
    def write(path: Path) -> None:
        write_whole(path, WRITERS[".ipuz"](puzzle, UNTOUCHED).data)

    title = QCoreApplication.translate("ExportDialog", "Export the crossword")
    Output(window, shell).save(title, "ipuz", _name(puzzle, ".ipuz"), write)
