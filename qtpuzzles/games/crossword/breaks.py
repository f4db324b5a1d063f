"""Where the words of an answer end in the grid, as its enumeration tells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qtpuzzles.games.crossword.puzzle import Entry, Puzzle

_ENUMERATION = re.compile(r"\d{1,3}(?:\D{1,3}\d{1,3}){1,40}")
_AT_END_OF_CLUE = re.compile(rf"\(({_ENUMERATION.pattern})\)\W*$")
_HYPHENS = frozenset("-‐‑–")
_SPACES = frozenset(", .;")


class Break(NamedTuple):
    side: str
    """The cell's side, out of ``TRBL``."""
    is_hyphen: bool


def word_breaks(puzzle: Puzzle) -> dict[int, tuple[Break, ...]]:
    """Each break is given on both of its cells. An enumeration that does not add up gives none."""
    sides = {1: "RL", -1: "LR"} | {puzzle.width: "BT", -puzzle.width: "TB"}
    found: dict[int, dict[Break, None]] = {}
    for entry in puzzle.entries if puzzle.cell_kind == "letters" else ():
        for cell, following, is_hyphen in _breaks(puzzle, entry):
            for own, side in zip((cell, following), sides.get(following - cell, ""), strict=False):
                found.setdefault(own, {})[Break(side, is_hyphen)] = None
    return {cell: tuple(breaks) for cell, breaks in found.items()}


def _breaks(puzzle: Puzzle, entry: Entry) -> Iterator[tuple[int, int, bool]]:
    # Formats with no field for it end the clue with it.
    in_clue = _AT_END_OF_CLUE.search(entry.clue[-200:])
    enumeration = entry.enumeration.strip() or (in_clue[1] if in_clue else "")
    if not _ENUMERATION.fullmatch(enumeration):
        return
    parts = (entry, *(puzzle.entries[index] for index in entry.continued))
    places = [(part, at) for part in parts for at in range(len(part.cells))]
    lengths = [int(length) for length in re.findall(r"\d+", enumeration)]
    if sum(lengths) != len(places) or 0 in lengths:
        return
    count = 0
    for length, between in zip(lengths, re.findall(r"\D+", enumeration), strict=False):
        count += length
        part, at = places[count]
        is_hyphen = not _HYPHENS.isdisjoint(between)
        # A word that ends with its entry needs no mark, and an apostrophe is no break.
        if at and (is_hyphen or not _SPACES.isdisjoint(between)):
            yield part.cells[at - 1], part.cells[at], is_hyphen
