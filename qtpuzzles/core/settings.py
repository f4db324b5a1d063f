"""Preferences, in one JSON file. Whatever is missing or damaged reads as its default."""

import contextlib
import json
from pathlib import Path
from typing import TypeVar

from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import Json

Value = TypeVar("Value")


class Settings:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._values = self._read()
        self._unwritten: Json = {}

    def get(self, key: str, default: Value) -> Value:
        """The stored value if it has the type of the default, else the default."""
        value: Value = self._values.get(key, default)
        return value if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._write({key: value})

    def adopt(self, values: Json) -> None:
        """Take imported values, except where the player has chosen here already."""
        self._write({key: value for key, value in values.items() if key not in self._values})

    def as_json(self) -> Json:
        return dict(self._values)

    def _read(self) -> Json:
        try:
            values = json.loads(self._path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError, RecursionError):
            return {}
        return values if isinstance(values, dict) else {}

    def _write(self, changes: Json) -> None:
        self._values.update(changes)
        self._unwritten.update(changes)
        # Merging keeps another window's changes. A failed write is tried again with the next.
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps(self._read() | self._unwritten, indent=1, sort_keys=True)
            write_whole(self._path, text.encode())
            self._unwritten.clear()
