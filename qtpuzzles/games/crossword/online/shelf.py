"""What the sources gave last, kept for use offline, and when each server may be asked again."""

import contextlib
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from qtpuzzles.core import clock
from qtpuzzles.core.files import read_within, write_whole
from qtpuzzles.core.paths import cache_folder

_MOST_ITEMS = 200
MOST_BYTES = 4 * 2**20
# Longer than this comes of a wrong clock, here or there.
_LONGEST_REST = 7 * 24 * 3600


class Item(NamedTuple):
    """A headline, or an article with its description."""

    title: str
    link: str
    description: str = ""


def recall(name: str) -> list[Item]:
    stored = _read(name)
    return [
        Item(*fields)
        for fields in (stored if isinstance(stored, list) else ())
        if isinstance(fields, list) and list(map(type, fields)) == [str, str, str]
    ]


def keep(name: str, items: Sequence[Item]) -> None:
    """With the earlier ones behind them, so that a spell offline has more to draw on."""
    _write(name, list(dict.fromkeys([*items, *recall(name)]))[:_MOST_ITEMS])


def rest(address: str, seconds: float) -> None:
    _write(urlsplit(address).netloc, clock.now() + min(seconds, _LONGEST_REST))


def is_resting(address: str) -> bool:
    until = _read(urlsplit(address).netloc)
    return isinstance(until, float) and 0 < until - clock.now() <= _LONGEST_REST


def _path(name: str) -> Path:
    """The name is hashed, as a private feed's address is as good as a password."""
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()
    return cache_folder() / "fresh" / f"{digest[:24]}.json"


def _read(name: str) -> Any:
    try:
        return json.loads(read_within(_path(name), MOST_BYTES))
    except (OSError, ValueError, RecursionError):
        return None


def _write(name: str, value: object) -> None:
    path = _path(name)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps(value).encode())
