"""Sending a crossword to a file or a printer, off the GUI thread, and saying how it went."""

import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QObject, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.files.wording import explain
from qtpuzzles.ui.games.crossword.printing.paper import PAPERS, paint, pdf
from qtpuzzles.ui.games.crossword.printing.printer import chosen_pages
from qtpuzzles.ui.games.crossword.printing.printout import Printout

PrintoutJob = Callable[[Work], Printout]
Contents = Callable[[Work], bytes]

_TOPIC = "output"
_LONGEST_STEM = 50
# Elsewhere the dialog is Qt's, which offers a PDF as one more printer.
_DIALOG_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")


def file_stem(title: str) -> str:
    """A name that every system accepts. A dot would pass for the start of an extension."""
    return " ".join(re.sub(r'[\0-\x1f<>:"/\\|?*.]', " ", title[:_LONGEST_STEM]).split())


class Output(QObject):
    """It holds no page, so a job finishes even if the player leaves the puzzle."""

    def __init__(self, window: QWidget, shell: Shell) -> None:
        super().__init__()
        self._window, self._shell = window, shell

    def save(self, kind: str, stem: str, files: Mapping[str, Contents]) -> None:
        """Ask where the first of these extensions goes. The others go beside it."""
        suffix = next(iter(files))

        def chosen(path: Path) -> None:
            has_suffix = path.suffix.lower() == suffix
            first = path if has_suffix else path.with_name(path.name + suffix)
            paths = [first if each == suffix else first.with_suffix(each) for each in files]
            write = partial(self._write, dict(zip(paths, files.values(), strict=True)))
            # The file dialog asked only about the name that was typed.
            if taken := [p.name for p in paths if p != path and QFileInfo.exists(str(p))]:
                title, accept = self.tr("Replace the file?"), self.tr("Replace")
                text = " ".join(self.tr("{name} already exists.").format(name=n) for n in taken)
                dialogs.confirm(self._window, title, text, accept, write)
            else:
                write()

        title = self.tr("Save as {format}").format(format=kind)
        dialogs.choose_file(self._window, title, {kind: (suffix,)}, chosen, stem + suffix)

    def print(self, printout: PrintoutJob, paper: str, stem: str) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if _DIALOG_NEEDS_A_PRINTER and printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
            self._offer_pdf(printout, paper, stem)
            return
        printer.setPageSize(QPageSize(PAPERS[paper]))
        printer.setDocName(stem)
        dialog = QPrintDialog(printer, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def send() -> None:
            name, chosen = Path(printer.outputFileName()).name, chosen_pages(printer)
            told = self._saved([name]) if name else self.tr("Sent to the printer")
            self._run(lambda work: paint(printer, printout(work), chosen), told, name)

        dialog.accepted.connect(send)
        # QPrintDialog hides the plain form of open behind one that takes a slot's name.
        QDialog.open(dialog)

    def _offer_pdf(self, printout: PrintoutJob, paper: str, stem: str) -> None:
        dialogs.confirm(
            self._window,
            self.tr("No printer is set up"),
            self.tr("You can save a PDF, and print it somewhere else."),
            self.tr("Save as PDF…"),
            lambda: self.save("PDF", stem, {".pdf": lambda work: pdf(printout(work), paper)}),
        )

    def _write(self, files: Mapping[Path, Contents]) -> None:
        def write(work: Work) -> None:
            for path, contents in files.items():
                write_whole(path, contents(work))

        names = [path.name for path in files]
        self._run(write, self._saved(names), names[0])

    def _saved(self, names: list[str]) -> str:
        return self.tr("Saved {name}").format(name=", ".join(names))

    def _run(self, job: Callable[[Work], object], success: str, name: str) -> None:
        def done(_: object) -> None:
            self._shell.notice("", _TOPIC)
            self._shell.toast(success)

        self._shell.workers.start(job, done, lambda error: self._failed(error, name))

    def _failed(self, error: Exception, name: str) -> None:
        if isinstance(error, OSError):
            name = Path(error.filename or name).name
            #: {cause} comes from the operating system.
            text = self.tr("Couldn’t save {name}: {cause}")
            self._shell.notice(text.format(name=name, cause=error.strerror or error), _TOPIC)
        elif isinstance(error, Refusal) and (cause := explain(error)):
            self._shell.notice(cause, _TOPIC)
        else:
            raise error
