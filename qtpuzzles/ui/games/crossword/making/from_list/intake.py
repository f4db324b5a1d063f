"""Bringing words into a list, from the clipboard or from a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.making.lists import reading
from qtpuzzles.games.crossword.making.lists.reading import Reading
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import list_wording

TOPIC = "list"


class Intake(QObject):
    arrived = Signal(object)
    """A Reading with at least one row."""
    ended = Signal()

    def __init__(self, pane: QWidget, shell: Shell) -> None:
        super().__init__(pane)
        self._pane, self._shell = pane, shell
        self.language = ""
        """Under a header of languages, its column is the words. With none, the first is."""
        self.waiting = 0

    def paste(self) -> None:
        copied = QApplication.clipboard().mimeData()
        files = [url.toLocalFile() for url in copied.urls() if url.isLocalFile()] if copied else []
        text, language = QApplication.clipboard().text(), self.language
        if files:
            self.open(Path(files[0]))
        else:
            self._read(lambda: reading.read_text(text, language))

    def choose_file(self) -> None:
        kinds: dict[str, tuple[str, ...]] = {self.tr("Word lists"): reading.FILE_TYPES}
        dialogs.choose_file(self._pane, self.tr("Choose a word list"), kinds, self.open)

    def open(self, path: Path) -> None:
        language = self.language
        self._read(lambda: reading.read_file(path, language))

    def _read(self, read: Callable[[], Reading]) -> None:
        self.waiting += 1
        self._shell.workers.start(lambda _: read(), self._done, self._failed, owner=self._pane)

    def _done(self, found: Reading) -> None:
        self.waiting -= 1
        sheets = [each["text"] for each in found.guesses if each["reason"] == "sheet"]
        only = self.tr("Only the sheet “{name}” was read. For another, copy and paste its cells.")
        self._shell.notice(only.format(name=plain_line(sheets[0])) if sheets else "", TOPIC)
        if found.words.rows:
            self.arrived.emit(found)
        else:
            self._shell.toast(self.tr("Couldn’t find any words there."))
        self.ended.emit()

    def _failed(self, error: Exception) -> None:
        self.waiting -= 1
        self.ended.emit()
        if not (isinstance(error, Refusal) and (cause := list_wording.explain(error))):
            raise error
        self._shell.notice(cause, TOPIC)
