"""Commands, each declared once with its title and default keys, and the keys that they have now.

A table of commands is a subclass of Scope in a ``shortcuts`` module, apart from the page that uses
it, so that Preferences can list them all and build nothing.
"""

import sys
from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeySequence

from qtpuzzles.core.game import Json
from qtpuzzles.core.settings import Setting

Keys = str | QKeySequence.StandardKey
Source = tuple[str, str]

SHORTCUTS = Setting[Json]("shortcuts", {})
"""The keys that the player chose, by command id."""

_in_force: dict[str, list[QKeySequence]] = {}


def QT_TRANSLATE_NOOP(context: str, text: str) -> Source:
    """Marks a text to be translated when it is shown. Qt's own drops the context."""
    return context, text


def sequences(*keys: Keys) -> list[QKeySequence]:
    return [
        sequence
        for key in keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]


def key_text(keys: Keys | QKeySequence) -> str:
    """A shortcut as this system and language write it."""
    if QKeySequence(keys) == QKeySequence("Return") and sys.platform != "darwin":
        # The key's cap says Enter or Intro, never Qt's Return or Retorno.
        keys = "Enter"
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class Scope:
    """The commands of one screen. Those of its base classes work there too, so may share no key."""

    id: str
    heading: Source
    takes_letters = False
    """Whether letters are typed there."""
    takes_digits = False
    has_cursor = False
    """Whether Home, End, Page Up and Page Down move in a board or a list."""
    has_text_boxes = False

    @classmethod
    def title(cls) -> str:
        return QCoreApplication.translate(*cls.heading)

    @classmethod
    def commands(cls) -> list["Command"]:
        """Its own."""
        return [each for each in vars(cls).values() if isinstance(each, Command)]

    @classmethod
    def meets(cls, other: type["Scope"]) -> bool:
        return issubclass(cls, other) or issubclass(other, cls)


class Command:
    def __init__(self, source: Source, *defaults: Keys) -> None:
        self._source, self._defaults = source, defaults

    def __set_name__(self, scope: type[Scope], name: str) -> None:
        self.scope = scope
        self.id = f"{scope.id}.{name.lower()}"
        """Stored in the settings, so a released command is never renamed."""

    def text(self) -> str:
        """For a menu."""
        return QCoreApplication.translate(*self._source)

    def title(self) -> str:
        return self.text().replace("&", "").rstrip("…")

    def defaults(self) -> list[QKeySequence]:
        return sequences(*self._defaults)

    def shortcuts(self) -> list[QKeySequence]:
        return _in_force[self.id] if self.id in _in_force else self.defaults()

    def key_text(self) -> str:
        """Its first key, or nothing."""
        return next(map(key_text, self.shortcuts()), "")

    def mention(self) -> str:
        """For a sentence such as “{key} shows the notes”, which must hold with no key too."""
        #: Stands for a key in a sentence such as “F4 shows them”, when the command has no key.
        in_menu = QCoreApplication.translate("Keys", "“{command}” in the menu")
        return self.key_text() or in_menu.format(command=self.title())

    def tip(self, text: str = "") -> str:
        text, key = text or self.title(), self.key_text()
        return f"{text} ({key})" if key else text


def keys_of(*commands: Command) -> str:
    """For a row of the guide, where a dash keeps the place of a command that has no key."""
    keys = [each.key_text() for each in commands]
    return ", ".join(key or "–" for key in keys) if any(keys) else ""


def put_in_force(keys: Mapping[str, list[QKeySequence]]) -> bool:
    """For the actions made from now on; other commands get their defaults. True if that is news."""
    is_news = keys != _in_force
    _in_force.clear()
    _in_force.update(keys)
    return is_news
