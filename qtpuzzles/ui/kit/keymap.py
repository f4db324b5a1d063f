"""The player's own shortcuts: which keys can be one, which conflict, and how they are stored."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.settings import Settings
from qtpuzzles.ui.kit.keys import digit_of
from qtpuzzles.ui.kit.shortcuts import SHORTCUTS, Command, Scope, sequences

_Key, _Modifier, _Standard = Qt.Key, Qt.KeyboardModifier, QKeySequence.StandardKey
_CTRL, _ALT, _SHIFT = _Modifier.ControlModifier, _Modifier.AltModifier, _Modifier.ShiftModifier
_COMMANDS = _CTRL | _ALT | _Modifier.MetaModifier
_MOST_KEYS = 8

_NOT_YET_KEYS = {
    *(_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_Super_L, _Key.Key_Super_R, _Key.Key_Hyper_L, _Key.Key_Hyper_R, _Key.Key_Mode_switch),
    *(_Key.Key_CapsLock, _Key.Key_NumLock, _Key.Key_ScrollLock, _Key.Key_Multi_key),
    *(_Key.Key_unknown, 0),
}
_DEAD_KEYS = range(_Key.Key_Dead_Grave, _Key.Key_Dead_Longsolidusoverlay + 1)
_GETTING_AROUND = {
    *(_Key.Key_Tab, _Key.Key_Backtab, _Key.Key_Escape, _Key.Key_Return, _Key.Key_Enter),
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
}
_CURSOR_KEYS = {_Key.Key_Home, _Key.Key_End, _Key.Key_PageUp, _Key.Key_PageDown}
_ERASING_KEYS = {_Key.Key_Backspace, _Key.Key_Delete}
_MENU_KEYS = ("Menu", "Shift+F10", "Alt+Space")
_TEXT_BOX_KEYS = (
    *(_Standard.Copy, _Standard.Cut, _Standard.Paste, _Standard.SelectAll),
    *(_Standard.Undo, _Standard.Redo, _Standard.DeleteStartOfWord, _Standard.DeleteEndOfWord),
)


def _is_character(key: int) -> bool:
    return key <= sys.maxunicode


def pressed_keys(event: QKeyEvent) -> QKeySequence | None:
    """A press as a shortcut. A modifier alone, or a dead key, is none."""
    key, modifiers = event.key(), event.modifiers() & (_COMMANDS | _SHIFT)
    if key in _NOT_YET_KEYS or key in _DEAD_KEYS:
        return None
    # On AZERTY the 6 is also the minus of zooming out.
    if key != _Key.Key_Minus and modifiers in (_CTRL, _Modifier.NoModifier):
        digit = digit_of(event)
        key = key if digit is None else _Key.Key_0 + digit
    if _is_character(key) and key != _Key.Key_Space and not chr(key).isalpha():
        # Shift went into making the sign: Ctrl++ is Ctrl+Shift+= on one layout and not on the next.
        modifiers &= ~_SHIFT
    return QKeySequence(QKeyCombination(modifiers, _Key(key)))


def check_keys(command: Command, keys: QKeySequence) -> None:
    """Raises a Refusal if something that is not a command needs them where this one works."""
    if keys in command.defaults():
        return
    combination: QKeyCombination = keys[0]  # type: ignore[index]
    key, scope = combination.key(), command.scope
    held = combination.keyboardModifiers() & _COMMANDS
    is_sign = _is_character(key)
    # These type too: Option on macOS, and on Windows Ctrl+Alt, which is how AltGr arrives.
    third_level = {"darwin": _ALT, "win32": _CTRL | _ALT}.get(sys.platform)
    types = is_sign and (not held or held == third_level)
    for reason, applies in (
        ("kept", key in _GETTING_AROUND or (key == _Key.Key_Space and not held)),
        ("typed", scope.takes_letters and (types or (key in _ERASING_KEYS and not held))),
        ("digit", scope.takes_digits and not held and _Key.Key_0 <= key <= _Key.Key_9),
        ("cursor", scope.has_cursor and not held and key in _CURSOR_KEYS),
        # Any letter, since each language opens the menus with its own.
        ("menus", sys.platform != "darwin" and held == _ALT and is_sign and chr(key).isalpha()),
        ("menus", keys in sequences(*_MENU_KEYS)),
        ("text", scope.has_text_boxes and keys in sequences(*_TEXT_BOX_KEYS)),
    ):
        if applies:
            raise Refusal(reason)


def _parse(command: Command, stored: object) -> list[QKeySequence] | None:
    if not isinstance(stored, list) or len(stored) > _MOST_KEYS:
        return None
    parsed = [QKeySequence(each if isinstance(each, str) else "") for each in stored]
    for keys in parsed:
        if keys.count() != 1 or keys[0].key() in _NOT_YET_KEYS:  # type: ignore[index]
            return None
        try:
            check_keys(command, keys)
        except Refusal:
            return None
    return parsed if len(set(parsed)) == len(parsed) else None


class Keymap:
    """A default gives way to a key that the player chose, and comes back once that key is free."""

    def __init__(self, scopes: Iterable[type[Scope]], settings: Settings) -> None:
        self._settings = settings
        self.commands = [command for scope in scopes for command in scope.commands()]
        self._chosen: dict[Command, list[QKeySequence]] = {}
        stored = settings[SHORTCUTS]
        for command in (each for each in self.commands if each.id in stored):
            keys = _parse(command, stored[command.id])
            if keys is None or any(self._is_chosen_near(command, each) for each in keys):
                settings.unreadable.add(f"{SHORTCUTS.key}/{command.id}")
            else:
                self._chosen[command] = keys

    def keys(self, command: Command) -> list[QKeySequence]:
        if command in self._chosen:
            return self._chosen[command]
        return [each for each in command.defaults() if not self._is_chosen_near(command, each)]

    def is_changed(self, command: Command) -> bool:
        return self.keys(command) != command.defaults()

    def changes(self) -> dict[str, list[QKeySequence]]:
        return {each.id: self.keys(each) for each in self.commands if self.is_changed(each)}

    def holders(self, command: Command, *keys: QKeySequence) -> list[Command]:
        """The other commands that have one of these keys somewhere that this one works."""
        return [
            other
            for other in self.commands
            if other is not command
            and other.scope.meets(command.scope)
            and any(each in keys for each in self.keys(other))
        ]

    def assign(self, command: Command, *keys: QKeySequence) -> None:
        """Its only keys from now on, which any holder loses."""
        for other in self.holders(command, *keys):
            if other in self._chosen:
                self._chosen[other] = [each for each in self._chosen[other] if each not in keys]
        if list(keys) == command.defaults():
            self._chosen.pop(command, None)
        else:
            self._chosen[command] = list(keys)
        self._store()

    def reset_all(self) -> None:
        self._chosen.clear()
        self._store()

    def _is_chosen_near(self, command: Command, keys: QKeySequence) -> bool:
        chosen = self._chosen.items()
        return any(other.scope.meets(command.scope) and keys in held for other, held in chosen)

    def _store(self) -> None:
        # Ids that are not known here may be a newer version's.
        known = {each.id for each in self.commands}
        stored = {key: each for key, each in self._settings[SHORTCUTS].items() if key not in known}
        for command, keys in self._chosen.items():
            stored[command.id] = [each.toString() for each in keys]
        self._settings[SHORTCUTS] = stored
