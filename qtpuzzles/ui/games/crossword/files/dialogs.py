"""The choices made before a crossword is exported, printed or saved as a PDF."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox

from qtpuzzles.core.files import write_whole
from qtpuzzles.core.session import Session
from qtpuzzles.core.settings import Setting
from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, Progress, Written, has_solution
from qtpuzzles.games.crossword.formats.writing import WRITERS
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.crossword import printing
from qtpuzzles.ui.games.crossword.files.output import Output, file_stem
from qtpuzzles.ui.games.crossword.files.wording import describe_losses
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.widgets import field, readable

_FORMAT_SETTING = Setting("crossword/export_format", "")
_PAPER_SETTING = Setting("crossword/paper", "")


def _progress(session: Session[State]) -> Progress:
    state = session.state
    cells = state.puzzle.cells
    letters = {
        index: text for index, text in enumerate(state.fill) if text and not cells[index].given
    }
    return Progress(letters, state.pencilled, state.revealed, session.elapsed_ms)


def _suggested_name(puzzle: Puzzle, suffix: str) -> Path:
    return Path((file_stem(puzzle.title) or printing.untitled()) + suffix)


class ExportDialog(Dialog):
    """It shows what the chosen format cannot hold before anything is written."""

    def __init__(self, page: Page[State]) -> None:
        self._shell, self._puzzle = page.shell, page.session.state.puzzle
        self._progress = _progress(page.session)
        self._output = Output(page.window(), page.shell)
        self._data = b""
        remembered = page.shell.settings[_FORMAT_SETTING]
        self.format = Segments({suffix: suffix for suffix in WRITERS}, remembered)
        self.with_progress = QCheckBox(
            QCoreApplication.translate("ExportDialog", "Include my letters and time")
        )
        self.with_progress.setEnabled(bool(self._progress.letters))
        self.losses = readable()
        super().__init__(
            page,
            QCoreApplication.translate("ExportDialog", "Export the crossword"),
            "",
            field(QCoreApplication.translate("ExportDialog", "Format"), self.format),
            self.with_progress,
            self.losses,
            accept=QCoreApplication.translate("ExportDialog", "Export…"),
        )
        self.format.changed.connect(self._prepare)
        self.with_progress.toggled.connect(self._prepare)
        self.accepted.connect(self._export)
        self.format.chosen_button.setFocus()
        self._prepare()

    def _prepare(self) -> None:
        write, puzzle = WRITERS[self.format.value], self._puzzle
        progress = self._progress if self.with_progress.isChecked() else UNTOUCHED
        self.accept_button.setEnabled(False)
        workers = self._shell.workers
        workers.cancel_owned_by(self)
        workers.start(lambda _: write(puzzle, progress), self._prepared, owner=self)

    def _prepared(self, written: Written) -> None:
        self._data = written.data
        if written.losses:
            lines = [f"• {loss}" for loss in describe_losses(written.losses)]
            text = "\n".join([self.tr("This format cannot hold the whole puzzle:"), *lines])
            self._shell.say(text)
        else:
            text = self.tr("This format holds the whole puzzle.")
        self.losses.setText(text)
        self.accept_button.setEnabled(True)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _export(self) -> None:
        data, suffix = self._data, self.format.value
        self._shell.settings[_FORMAT_SETTING] = suffix
        name = _suggested_name(self._puzzle, suffix)
        kind = self.tr("Crosswords")
        self._output.save(self.windowTitle(), kind, name, lambda path: write_whole(path, data))


class PaperDialog(Dialog):
    def __init__(self, page: Page[State], *, to_printer: bool) -> None:
        self._shell, self._puzzle = page.shell, page.session.state.puzzle
        self._letters = _progress(page.session).letters
        self._output = Output(page.window(), page.shell)
        #: The paper size of North America.
        papers = {"a4": "A4", "letter": QCoreApplication.translate("PaperDialog", "Letter")}
        remembered = page.shell.settings[_PAPER_SETTING] or printing.regional_paper()
        self.paper = Segments(papers, remembered)
        self.with_letters = QCheckBox(
            QCoreApplication.translate("PaperDialog", "Include my letters")
        )
        self.with_letters.setEnabled(bool(self._letters))
        self.with_solution = QCheckBox(
            QCoreApplication.translate("PaperDialog", "Add a page with the solution")
        )
        self.with_solution.setEnabled(has_solution(self._puzzle))
        if to_printer:
            title = QCoreApplication.translate("PaperDialog", "Print the crossword")
            accept = QCoreApplication.translate("PaperDialog", "Print…")
        else:
            title = QCoreApplication.translate("PaperDialog", "Save as PDF")
            accept = QCoreApplication.translate("PaperDialog", "Save…")
        paper = field(QCoreApplication.translate("PaperDialog", "Paper"), self.paper)
        super().__init__(
            page, title, "", paper, self.with_letters, self.with_solution, accept=accept
        )
        if not has_solution(self._puzzle):
            self.text.setText(
                self.tr("The solution is missing or scrambled, so it is not offered.")
            )
            self.text.show()
        self.accepted.connect(lambda: self._send(to_printer))
        self.paper.chosen_button.setFocus()

    def _send(self, to_printer: bool) -> None:
        letters = self._letters if self.with_letters.isChecked() else {}
        printout = printing.Printout(self._puzzle, letters, self.with_solution.isChecked())
        paper = self.paper.value
        self._shell.settings[_PAPER_SETTING] = paper
        if to_printer:
            self._output.print(printout, paper)
        else:
            name, title = _suggested_name(self._puzzle, ".pdf"), self.windowTitle()
            self._output.save(
                title, "PDF", name, lambda path: printing.save_pdf(path, printout, paper)
            )


DIALOGS: dict[str, Callable[[Page[State]], Dialog]] = {
    "export": ExportDialog,
    "pdf": lambda page: PaperDialog(page, to_printer=False),
    "print": lambda page: PaperDialog(page, to_printer=True),
}
