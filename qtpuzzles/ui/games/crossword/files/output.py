"""Sending a crossword to a file or a printer, off the GUI thread, and saying how it went."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileInfo, QObject, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QDialog, QWidget

from qtpuzzles.core.game import Refusal
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import printing
from qtpuzzles.ui.games.crossword.files.wording import explain

_TOPIC = "output"
_LONGEST_STEM = 50


def file_stem(title: str) -> str:
    """A name that every system accepts. A dot would pass for the start of an extension."""
    return " ".join(re.sub(r'[\0-\x1f<>:"/\\|?*.]', " ", title[:_LONGEST_STEM]).split())


class Output(QObject):
    """It holds no page, so a job finishes even if the player leaves the puzzle."""

    def __init__(self, window: QWidget, shell: Shell) -> None:
        super().__init__()
        self._window, self._shell = window, shell

    def save(self, title: str, kind: str, name: Path, write: Callable[[Path], object]) -> None:
        """Ask where, suggesting a name, and write there."""

        def chosen(path: Path) -> None:
            if path.suffix.lower() == name.suffix:
                self._write(path, write)
            else:
                self._write_if_wanted(path.with_name(path.name + name.suffix), write)

        dialogs.choose_file(self._window, title, {kind: (name.suffix,)}, chosen, str(name))

    def print(self, printout: printing.Printout, paper: str) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(printing.PAPERS[paper]))
        printer.setDocName(printing.title(printout.puzzle))
        dialog = QPrintDialog(printer, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)

        def send() -> None:
            told = self.tr("Sent to the printer")
            self._run(lambda: printing.paint(printer, printout), told, printer.outputFileName())

        dialog.accepted.connect(send)
        # QPrintDialog hides the plain form of open behind one that takes a slot's name.
        QDialog.open(dialog)

    def _write_if_wanted(self, path: Path, write: Callable[[Path], object]) -> None:
        """The file dialog asked about another name, not this one."""
        if not QFileInfo.exists(str(path)):
            self._write(path, write)
            return
        title, accept = self.tr("Replace the file?"), self.tr("Replace")
        text = self.tr("{name} already exists.").format(name=path.name)
        dialogs.confirm(self._window, title, text, accept, lambda: self._write(path, write))

    def _write(self, path: Path, write: Callable[[Path], object]) -> None:
        self._run(lambda: write(path), self.tr("Saved {name}").format(name=path.name), path.name)

    def _run(self, job: Callable[[], object], success: str, name: str) -> None:
        def done(_: object) -> None:
            self._shell.notice("", _TOPIC)
            self._shell.toast(success)

        self._shell.workers.start(lambda _: job(), done, lambda error: self._failed(error, name))

    def _failed(self, error: Exception, name: str) -> None:
        if isinstance(error, OSError):
            #: {cause} comes from the operating system.
            text = self.tr("{name} could not be saved: {cause}")
            self._shell.notice(text.format(name=name, cause=error.strerror or error), _TOPIC)
        elif isinstance(error, Refusal) and (cause := explain(error)):
            self._shell.notice(cause, _TOPIC)
        else:
            raise error
