"""How moves are spelled in a save: a verb, a space and a JSON value."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from qtpuzzles.core.game import Refusal

WRITE, PENCIL, REVEAL, UNLOCK = "write", "pencil", "reveal", "unlock"
FINISH = "finish"
"""The player's word that a full grid is done, where there is no solution to hold it against."""


def write(cells: Mapping[int, str], *, pencil: bool = False) -> str:
    """Put text in cells; an empty text erases. Given and revealed cells are passed over."""
    return _spell(PENCIL if pencil else WRITE, sorted(cells.items()))


def reveal(cells: Iterable[int]) -> str:
    return _spell(REVEAL, sorted(cells))


def unlock(key: int) -> str:
    return _spell(UNLOCK, key)


def parse(move: str) -> tuple[str, Any]:
    verb, _, value = move.partition(" ")
    try:
        return verb, json.loads(value) if value else None
    except ValueError:
        raise Refusal("unknown-move", move=move) from None


def _spell(verb: str, value: object) -> str:
    return f"{verb} {json.dumps(value, ensure_ascii=False, separators=(',', ':'))}"
