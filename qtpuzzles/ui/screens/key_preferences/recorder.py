"""The dialog in which a new shortcut is pressed."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Refusal
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit.keymap import Keymap, check_keys, pressed_keys
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.shortcuts import Command, key_text, sequences
from qtpuzzles.ui.kit.widgets import label, readable, set_role

_DIALOG_KEYS = ("Tab", "Shift+Tab", "Backtab", "Shift+Backtab", "Esc", "Return", "Enter")


def conflict_text(keymap: Keymap, command: Command, *keys: QKeySequence) -> str:
    """Who else has these keys, and where. Nothing if they are free."""
    #: {where} is a screen or a game, or “Everywhere”.
    text = QCoreApplication.translate(
        "Recorder", "{key} is already used for “{command}” ({where})."
    )
    return " ".join(
        text.format(key=key_text(each), command=holder.title(), where=holder.scope.title())
        for each in keys
        for holder in keymap.holders(command, each)
    )


class Recorder(Dialog):
    """Tab, Enter and Esc work as in any dialog, so it is never a trap."""

    chosen = Signal(QKeySequence)

    def __init__(self, parent: QWidget, shell: Shell, keymap: Keymap, command: Command) -> None:
        pad, verdict = readable("", "keys"), label("", "muted")
        text = QCoreApplication.translate(
            "Recorder", "Press the new shortcut, then Enter to keep it. Esc cancels."
        )
        use = QCoreApplication.translate("Recorder", "Use this shortcut")
        super().__init__(parent, command.title(), text, pad, verdict, accept=use, width=440)
        self._shell, self._keymap, self._command, self._use = shell, keymap, command, use
        self.pad, self.verdict = pad, verdict
        self._keys: QKeySequence | None = None
        pad.setText(self.tr("Press the keys…"))
        pad.setAccessibleName(self.tr("New shortcut"))
        pad.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pad.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        pad.installEventFilter(self)
        pad.setFocus()
        if current := command.key_text():
            verdict.setText(self.tr("Now: {key}").format(key=current))
        self.accept_button.setEnabled(False)

    def accept(self) -> None:
        if self._keys is not None:
            super().accept()
            self.chosen.emit(self._keys)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return super().eventFilter(watched, event)
        keys = pressed_keys(event)
        if keys in sequences(*_DIALOG_KEYS):
            return False
        if event.type() == QEvent.Type.KeyPress and keys is not None and not event.isAutoRepeat():
            self._consider(keys)
        # Accepting the question that comes before a shortcut keeps the key's command from running.
        event.accept()
        return True

    def _consider(self, keys: QKeySequence) -> None:
        name, conflict = key_text(keys), ""
        try:
            check_keys(self._command, keys)
        except Refusal as refusal:
            self._keys, verdict = None, self._explain(refusal).format(key=name)
        else:
            self._keys, conflict = keys, conflict_text(self._keymap, self._command, keys)
            verdict = self.tr("{key} is free. Press Enter to keep it.").format(key=name)
            if conflict:
                offer = self.tr("Press Enter to reassign it, or try other keys.")
                verdict = f"{conflict} {offer}"
        is_problem = self._keys is None or bool(conflict)
        self.pad.setText(name)
        self.verdict.setText(verdict)
        set_role(self.verdict, "danger" if is_problem else "success")
        self.accept_button.setText(self.tr("Reassign shortcut") if conflict else self._use)
        self.accept_button.setEnabled(self._keys is not None)
        if scroller := self.findChild(Scroller):
            scroller.reveal(self.verdict)
        if is_problem:
            self._shell.speaker.warn(verdict)
        else:
            self._shell.say(verdict)

    def _explain(self, refusal: Refusal) -> str:
        return {
            "kept": self.tr("{key} is reserved for getting around. Try other keys."),
            #: {ctrl} is the Ctrl key, or on macOS the Command key.
            "typed": self.tr("{key} is needed for typing. Try it with {ctrl}, or a function key."),
            "digit": self.tr("{key} is reserved for choosing a color. Try other keys."),
            "cursor": self.tr("{key} moves the cursor. Try other keys."),
            "menus": self.tr("{key} is reserved for opening menus. Try other keys."),
            "text": self.tr("{key} is needed in text boxes. Try other keys."),
        }[refusal.reason].replace("{ctrl}", key_text("Ctrl+A")[:-1].rstrip("+"))
