"""Preferences, in one JSON file. Whatever is missing or damaged reads as its default."""

import contextlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from qtpuzzles.core.files import read_within, write_whole
from qtpuzzles.core.game import Json

Value = TypeVar("Value")

MOST_BYTES = 4 * 2**20


@dataclass(frozen=True)
class Setting(Generic[Value]):
    key: str
    default: Value
    choices: Sequence[Value] = ()
    """With none, any value of the default's type will do."""

    def accepts(self, value: object) -> bool:
        try:
            # JSON can spell half of a surrogate pair, which no text can hold.
            json.dumps(value, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            return False
        return type(value) is type(self.default) and (not self.choices or value in self.choices)


class Settings:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.unreadable: set[str] = set()
        """The keys that were asked for and fell back, or the file's name if all of it did."""
        self.on_unreadable: Callable[[], object] | None = None
        """Called when a key joins those, as most are first asked for after launch."""
        self._values = self._read()
        self._unwritten: Json = {}

    def __getitem__(self, setting: Setting[Value]) -> Value:
        value: Value = self._values.get(setting.key, setting.default)
        if setting.accepts(value):
            return value
        if setting.key not in self.unreadable:
            self.unreadable.add(setting.key)
            if self.on_unreadable:
                self.on_unreadable()
        return setting.default

    def __setitem__(self, setting: Setting[Value], value: Value) -> None:
        self.update({setting.key: value})

    def update(self, values: Json) -> None:
        if changes := {k: value for k, value in values.items() if self._values.get(k) != value}:
            self._write(changes)

    def adopt(self, values: Json) -> None:
        """Take imported values, except where the player has chosen here already."""
        self._write({key: value for key, value in values.items() if key not in self._values})

    def as_json(self) -> Json:
        return dict(self._values)

    def _read(self) -> Json:
        try:
            values = json.loads(read_within(self._path, MOST_BYTES).decode("utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, RecursionError):
            values = None
        if isinstance(values, dict):
            return values
        self.unreadable.add(self._path.name)
        return {}

    def _write(self, changes: Json) -> None:
        self._values.update(changes)
        self._unwritten.update(changes)
        # Merging keeps another window's changes. A failed write is tried again with the next.
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps(self._read() | self._unwritten, indent=1, sort_keys=True)
            # A file too long to read back would cost every setting.
            if len(text) > MOST_BYTES:
                self._unwritten = {k: v for k, v in self._unwritten.items() if k not in changes}
                return
            write_whole(self._path, text.encode())
            self._unwritten.clear()
