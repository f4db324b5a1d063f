"""What the readers share that restate their format as ipuz, so that all have its features."""

from collections.abc import Sequence
from typing import Any

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats.contents import check_size, damaged

BLOCK_MARK = "\0"
"""No file's letter can be taken for it, as ``#`` might be."""


def grid_fields(width: int, **grids: Sequence[Any]) -> Json:
    """The fields of an ipuz document, from grids given as flat lists."""

    def rows(values: Sequence[Any]) -> list[list[Any]]:
        return [list(values[start : start + width]) for start in range(0, len(values), width)]

    return {"block": BLOCK_MARK} | {name: rows(values) for name, values in grids.items()}


def width_of(rows: Sequence[str]) -> int:
    """Of a grid that is written a character a cell."""
    if not rows or any(len(row) != len(rows[0]) for row in rows):
        raise damaged("grid")
    check_size(len(rows[0]), len(rows))
    return len(rows[0])
