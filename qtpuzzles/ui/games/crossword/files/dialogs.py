"""The one dialog through which a crossword is printed or exported, with a live preview."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.core.settings import Setting
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, Progress, Written, has_solution
from qtpuzzles.games.crossword.formats.writing import WRITERS
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.files.choices import FORMATS, PICTURES, Choices
from qtpuzzles.ui.games.crossword.files.exporting import export
from qtpuzzles.ui.games.crossword.files.output import Output, PrintoutJob, file_stem
from qtpuzzles.ui.games.crossword.files.preview import Preview
from qtpuzzles.ui.games.crossword.files.wording import describe_losses
from qtpuzzles.ui.games.crossword.printing.paper import regional_paper
from qtpuzzles.ui.games.crossword.printing.printout import (
    Layouts,
    Printout,
    different_layouts,
    untitled,
)
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.widgets import button, column, readable, row, set_role

_FORMAT = Setting("crossword/export_format", ".ipuz")
_PAPER = Setting("crossword/paper", "")
# What a maker hands out is not what a solver prints for the train, so each keeps its own choices.
_SOLVER = Setting[Json]("crossword/printout", {})
_MAKER = Setting[Json]("crossword/worksheet", {"name_line": True, "key": "after"})
_MAKER_FORMAT = Setting("crossword/worksheet_format", ".html")
_CHOICES_WIDTH, _STACKED_BELOW = 310, 500


def open_worksheet(
    window: QWidget, shell: Shell, puzzle: Puzzle, layouts: Layouts | None = None
) -> None:
    ExportDialog(window, shell, puzzle, "pdf", layouts=layouts).open()


def open_export(
    window: QWidget, shell: Shell, puzzle: Puzzle, layouts: Layouts | None = None
) -> None:
    ExportDialog(window, shell, puzzle, "export", layouts=layouts).open()


def _with_layouts(printout: Printout, layouts: Layouts | None, count: int, work: Work) -> Printout:
    others = different_layouts(printout.puzzle, layouts, count - 1, work) if layouts else ()
    return printout._replace(other_layouts=others)


class ExportDialog(Dialog):
    def __init__(
        self,
        window: QWidget,
        shell: Shell,
        puzzle: Puzzle,
        purpose: str,
        *,
        progress: Progress | None = None,
        layouts: Layouts | None = None,
    ) -> None:
        """The purpose is ``print``, ``pdf`` or ``export``. Only a solver has progress."""
        self._shell, self._puzzle, self._purpose = shell, puzzle, purpose
        self._progress, self._layouts = progress or UNTOUCHED, layouts
        self._output = Output(window.window(), shell)
        is_maker, settings = progress is None, shell.settings
        self._kept, self._format = (_MAKER, _MAKER_FORMAT) if is_maker else (_SOLVER, _FORMAT)
        remembered = settings[self._kept] | {
            "format": settings[self._format] if purpose == "export" else ".pdf",
            "paper": settings[_PAPER] or regional_paper(),
        }
        letters = self._progress.letters
        self.choices = Choices(puzzle, letters, remembered, has_layouts=layouts is not None)
        self.remark = readable("", "muted")
        self.preview = Preview(shell, self._previewed)
        self._side = QWidget()
        self._side.setLayout(column(self.choices, self.remark, None, spacing=10))
        self._halves = row(self._side, self.preview, spacing=18)
        self._halves.setStretch(1, 1)
        title = QCoreApplication.translate("ExportDialog", "Print or export")
        save = QCoreApplication.translate("ExportDialog", "Save…")
        super().__init__(window, title, "", self._halves, accept=save, width=820, height=690)
        self._body.setStretchFactor(self._halves, 1)
        self.print_button = button(self.tr("Print…"), self._print)
        self._buttons.insertWidget(self._buttons.count() - 1, self.print_button)
        self.setTabOrder(self.print_button, self.accept_button)
        self.choices.changed.connect(self._refresh)
        self.accepted.connect(self._save)
        self.choices.format.chosen_button.setFocus()
        self._refresh()

    def sizeHint(self) -> QSize:
        return self._wanted.boundedTo(self._room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_narrow = self.width() < theme.px(_STACKED_BELOW)
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.TopToBottom if is_narrow else direction.LeftToRight)
        self._side.setMinimumWidth(0 if is_narrow else theme.px(_CHOICES_WIDTH))
        self._side.setMaximumWidth(self.width() if is_narrow else theme.px(_CHOICES_WIDTH))

    def _job(self) -> PrintoutJob:
        choices = self.choices
        return partial(_with_layouts, choices.printout(), self._layouts, choices.layout_count)

    def _chosen_progress(self) -> Progress:
        return self._progress if self.choices.is_on(self.choices.with_letters) else UNTOUCHED

    def _refresh(self) -> None:
        suffix, workers = self.choices.suffix, self._shell.workers
        self.print_button.setVisible(suffix == ".pdf")
        prints = self._purpose == "print" and suffix == ".pdf"
        for each, is_default in ((self.print_button, prints), (self.accept_button, not prints)):
            set_role(each, "primary" if is_default else "")
            each.setDefault(is_default)
        workers.cancel_owned_by(self)
        if suffix == ".pdf" or suffix in PICTURES:
            paper = self.choices.paper.value if suffix == ".pdf" else ""
            self.preview.show_printout(self._job(), paper)
        else:
            grid = self.choices.printout()._replace(grid_only=True)
            self.preview.show_printout(lambda _: grid, "")
        if suffix in WRITERS:
            write = partial(WRITERS[suffix], self._puzzle, self._chosen_progress())
            workers.start(lambda _: write(), self._tell_losses, owner=self)
        else:
            self._tell(self._about(suffix))

    def _about(self, suffix: str) -> str:
        if not has_solution(self._puzzle):
            return self.tr("There’s no answer key, because the solution is missing or scrambled.")
        if suffix == ".html" or self.choices.is_on(self.choices.with_page):
            return self.tr("The web page is one file that works in any browser, even offline.")
        return ""

    def _previewed(self, printout: Printout) -> None:
        if (found := len(printout.other_layouts) + 1) < self.choices.layout_count:
            self._tell(self.tr("These words only make %n layout(s).", "", found))

    def _tell_losses(self, written: Written) -> None:
        lines = [f"• {loss}" for loss in describe_losses(written.losses)]
        lost = "\n".join([self.tr("This format can’t keep everything:"), *lines])
        self._tell(lost if lines else self.tr("This format keeps the whole puzzle."))

    def _tell(self, text: str) -> None:
        if text and text != self.remark.text() and self.isVisible():
            self._shell.say(text)
        self.remark.setText(text)
        self.remark.setVisible(bool(text))

    def _remember(self) -> None:
        choices, settings = self.choices, self._shell.settings
        settings[self._kept] = choices.to_remember()
        if choices.suffix == ".pdf":
            settings[_PAPER] = choices.paper.value
        else:
            settings[self._format] = choices.suffix

    def _stem(self) -> str:
        stem = file_stem(self._puzzle.title) or untitled()
        printout = self.choices.printout()
        if printout.with_puzzle or not has_solution(self._puzzle):
            return stem
        #: The name of a file that holds only the answers.
        return self.tr("{title} (answer key)").format(title=stem)

    def _print(self) -> None:
        self._remember()
        self.reject()
        self._output.print(self._job(), self.choices.paper.value, self._stem())

    def _save(self) -> None:
        self._remember()
        choices, job = self.choices, self._job()
        suffix, paper, progress = choices.suffix, choices.paper.value, self._chosen_progress()
        files = {suffix: lambda work: export(suffix, job(work), paper, progress).data}
        if choices.is_on(choices.with_page):
            printout = choices.printout()
            files[".html"] = lambda _: export(".html", printout).data
        self._output.save(FORMATS[suffix].lstrip("."), self._stem(), files)
