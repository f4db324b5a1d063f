"""Preferences: the language model's address, name and key, and the Test button."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget
from shiboken6 import isValid

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online import keys
from qtpuzzles.games.crossword.online.sources import (
    DEFAULT_ADDRESS,
    DEFAULT_MODEL,
    MODEL,
    Endpoint,
    Unavailable,
    address_fault,
)
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.online import wording
from qtpuzzles.ui.games.crossword.online.parts import address_box, show_message, switch
from qtpuzzles.ui.games.crossword.online.settings import ADDRESS, NAME, OnlineSettings
from qtpuzzles.ui.kit import selection
from qtpuzzles.ui.kit.layouts import Flow, Scroller
from qtpuzzles.ui.kit.widgets import (
    TextBox,
    button,
    column,
    field,
    frame,
    hush_labels,
    label,
    readable,
)
from qtpuzzles.ui.kit.worker import Task

if TYPE_CHECKING:
    from qtpuzzles.games.crossword.online.trial import Finding


def _ask(endpoint: Endpoint, is_test: bool, work: Work) -> "Finding":
    from qtpuzzles.games.crossword.online.trial import list_models, try_model

    return (try_model if is_test else list_models)(endpoint, work)


class _ModelBox(QComboBox):
    """The server's models, or any name typed."""

    def __init__(self, name: str) -> None:
        super().__init__(editable=True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # Completion would turn a name typed in full into a longer one from the list.
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setEditText(name)
        selection.guard_plain(self)

    def offer(self, names: list[str]) -> None:
        if names != list(map(self.itemText, range(self.count()))):
            typed = self.currentText()
            self.blockSignals(True)
            self.clear()
            self.addItems(names)
            self.setCurrentIndex(self.findText(typed))
            self.setEditText(typed)
            self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ModelSection(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._online = shell, OnlineSettings(shell)
        self._asking: Task | None = None
        self._is_testing = self._is_filing_key = False
        about = self.tr(
            "A model suggests the grid and writes the clues. You can use any OpenAI-compatible "
            "server, such as Ollama on this computer. The app sends it the puzzle’s options and "
            "answers."
        )
        details = self._details()
        self.switch = switch(self.tr("Use a language model"), MODEL, self._online, details)
        self.switch.setAccessibleDescription(about)
        self.switch.toggled.connect(self._start_afresh)
        self.setLayout(column(label(about, "muted"), self.switch, details))
        hush_labels(self)
        self._start_afresh()

    def title(self) -> str:
        return self.tr("Language model for crosswords")

    def _details(self) -> QWidget:
        endpoint = self._online.endpoint
        self.address = address_box(endpoint.address, DEFAULT_ADDRESS)
        self.address.editingFinished.connect(self._take_address)
        self.model = _ModelBox(endpoint.model)
        # On Linux, a combo box is named after its text.
        self.model.setAccessibleDescription(self.tr("Model"))
        self.model.currentTextChanged.connect(self._take_model)
        self.key = TextBox(echoMode=QLineEdit.EchoMode.Password)
        self.key.editingFinished.connect(self._take_key)
        self.test = button("", self._test_or_stop)
        self.forget = button(self.tr("Forget the key"), self._forget_key, "quiet")
        self.verdict = readable()
        fields = (
            #: The web address of the server.
            field(self.tr("Address"), self.address),
            field(self.tr("Model"), self.model),
            field(self.tr("API key (optional)"), self.key),
        )
        parts = column(*fields, Flow(self.test, self.forget), self.verdict, spacing=10)
        parts.setContentsMargins(12, 0, 0, 0)
        return frame(parts, "")

    # The fields

    def _take_address(self) -> bool:
        address = self.address.text().strip() or DEFAULT_ADDRESS
        if fault := address_fault(address, is_endpoint=True):
            self._stop()
            self._tell_of(Unavailable(fault))
            return False
        if address != self._online.endpoint.address:
            self._online.set(ADDRESS, address)
            self.model.offer([])
            self._start_afresh()
        return True

    def _take_model(self, name: str) -> None:
        self._online.set(NAME, name.strip() or DEFAULT_MODEL)
        if self._is_testing:
            self._stop()
        self._tell("")

    def _take_key(self) -> None:
        # A key typed beside a faulty address is not meant for the address that is stored.
        key = self.key.text().strip()
        self.key.clear()
        if key and self._take_address():
            self._file_key(lambda address, work: keys.store_key(address, key, work), True)

    def _forget_key(self) -> None:
        self.key.setFocus()
        self._file_key(keys.forget_key, False)

    def _file_key(self, change: Callable[[str, Work], None], is_stored: bool) -> None:
        """It goes on after this screen is left, as it is when Esc follows the key."""
        address = self._online.endpoint.address

        def job(work: Work) -> Unavailable | None:
            try:
                change(address, work)
            except Unavailable as trouble:
                return trouble
            return None

        def filed(trouble: Unavailable | None) -> None:
            if not (trouble and is_stored):
                self._online.note_key(address, is_stored)
            if isValid(self):
                self._key_filed(trouble, is_stored)
            elif trouble:
                self._shell.notice(wording.cause(trouble.to_json()))

        self._stop()
        self._is_filing_key = True
        self._shell.workers.start(job, filed)

    def _key_filed(self, trouble: Unavailable | None, is_stored: bool) -> None:
        self._is_filing_key = False
        self._show_key()
        if trouble:
            self._stop()
            self._tell_of(trouble)
        elif self._is_testing:
            self._ask_server()
        elif is_stored:
            self._tell(self.tr("The key is in the system keyring, for this address only."))
            self._ask_server()
        else:
            self._tell(self.tr("Key removed."))

    def _show_key(self) -> None:
        endpoint = self._online.endpoint
        if not address_fault(endpoint.address) and keys.key_in_environment(endpoint.address):
            #: Where the key comes from: the name of an environment variable.
            place = self.tr("From {name}").format(name=keys.KEY_VARIABLE)
        else:
            place = self.tr("Saved in the system keyring") if endpoint.has_stored_key else ""
        self.key.setPlaceholderText(place)
        self.key.setAccessibleDescription(place)
        self.forget.setVisible(endpoint.has_stored_key)

    # The server

    def _start_afresh(self) -> None:
        self._stop()
        self._tell("")
        self._show_key()
        self._ask_server()

    def _test_or_stop(self) -> None:
        if self._is_testing:
            self._stop()
            self._tell("")
        elif self._take_address():
            self._take_key()
            self._stop()
            self._is_testing = True
            #: A button that stops the test.
            self.test.setText(self.tr("Stop"))
            self._tell(self.tr("Testing…"), "muted")
            if not self._is_filing_key:
                self._ask_server()

    def _ask_server(self) -> None:
        """For its models and, during a test, for an answer."""
        if self._online.is_on(MODEL):
            job = partial(_ask, self._online.endpoint, self._is_testing)
            self._asking = self._shell.workers.start(
                job, self._found, progressed=lambda *_: self._tell_of_loading(), owner=self
            )

    def _stop(self) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking, self._is_testing = None, False
        #: A button that tries the connection to the model.
        self.test.setText(self.tr("Test"))

    def _found(self, finding: "Finding") -> None:
        was_testing, self._asking = self._is_testing, None
        self._stop()
        self.model.offer(finding.models)
        if was_testing and finding.trouble:
            self._tell_of(finding.trouble)
        elif was_testing:
            self._tell(self.tr("It works: the model answered."), "success")

    def _tell_of_loading(self) -> None:
        text = self.tr("The server is running, but the model is still loading. Waiting for it…")
        if text != self.verdict.text():
            self._tell(text, "muted")

    def _tell_of(self, trouble: Unavailable) -> None:
        self._tell(wording.cause(trouble.to_json()), "danger")

    def _tell(self, text: str, role: str = "body") -> None:
        show_message(self.verdict, text, role)
        if text:
            self._shell.say(text)
            for scroller in self.window().findChildren(Scroller):
                if scroller.isAncestorOf(self):
                    scroller.reveal(self.verdict)
