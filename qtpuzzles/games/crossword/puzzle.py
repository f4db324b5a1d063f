"""A crossword as it is stored, whether generated or imported.

Saves hold ``to_json``, which leaves defaults out: a field may be added, but no name, meaning or
default may change.
"""

from typing import NamedTuple

from qtpuzzles.core.game import Json

ACROSS, DOWN = "Across", "Down"
WHITE, BLOCK, VOID = "white", "block", "void"
ARROWS = {
    "right": (ACROSS, 0, 1),
    "down": (DOWN, 1, 0),
    "down-right": (ACROSS, 1, 0),
    "up-right": (ACROSS, -1, 0),
    "right-down": (DOWN, 0, 1),
    "left-down": (DOWN, 0, -1),
}
"""Each arrow is named by the way it leaves its clue cell, and then the way it turns. With it: the
direction of its entry, and the rows and columns from the clue cell to the entry's first cell."""
ARROW_ROOM = {1: 44, 2: 22}
"""The most characters of a generated clue, by how many clues its cell holds."""


class Cell(NamedTuple):
    kind: str = WHITE
    solution: str = ""
    """A letter, a syllable or a rebus, in upper case. Empty when it is not known."""
    label: str = ""
    given: str = ""
    """Shown from the start, and not editable."""
    circled: bool = False
    shade: str = ""
    """``#rrggbb``, or empty."""
    bars: str = ""
    """The sides with a bar, out of ``TRBL``."""
    alternatives: tuple[str, ...] = ()
    """Other texts that are as right as the solution."""


class Entry(NamedTuple):
    direction: str
    """ACROSS, DOWN, or the name of another clue list in an imported puzzle."""
    label: str
    cells: tuple[int, ...]
    """Row-major indices, in the order they are filled. Empty for a clue with no place."""
    clue: str
    """Always plain text."""
    styles: tuple[tuple[int, int, str], ...] = ()
    """Start, end and one of ``i``, ``b``, ``u``, ``s``, ``sub``, ``sup``, over the clue."""
    linked: tuple[int, ...] = ()
    """Indices of the entries that this one continues in or refers to."""
    enumeration: str = ""
    answer: str = ""
    """With its accents, where the generator knows it."""
    source: str = ""
    """``definition``, ``quiz``, ``model``, ``headline``, ``wikipedia``, ``own``, or empty."""
    bank_clue: str = ""
    """The built-in clue, where a model's took its place."""
    link: str = ""
    licence: str = ""
    continued: tuple[int, ...] = ()
    """Those of ``linked`` that hold the rest of this clue's answer, in order."""
    explanation: str = ""
    """How the clue gives the answer. It is shown only once the answer is known."""


class Arrow(NamedTuple):
    entry: int
    """An index into the puzzle's entries."""
    way: str
    """One of ARROWS."""


class ClueCell(NamedTuple):
    """A block of an arrow grid, in which clues are written."""

    cell: int
    arrows: tuple[Arrow, ...]
    """One or two, the upper clue first."""


class Puzzle(NamedTuple):
    width: int
    height: int
    cells: tuple[Cell, ...]
    entries: tuple[Entry, ...]
    language: str = ""
    """Empty for an imported puzzle that does not say."""
    cell_kind: str = "letters"
    """Or ``syllables``."""
    difficulty: str = "imported"
    """``easy``, ``medium``, ``hard``, ``expert``, ``own`` (a word list) or ``imported``."""
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    lock: int | None = None
    """The checksum of the true solution, while the cells hold a scrambled one."""
    about: tuple[tuple[str, str], ...] = ()
    """An imported file's other fields, such as ``date`` and ``editor``, kept for export."""
    style: str = ""
    """``mini``, ``midi``, ``newspaper`` or ``arrow``. Empty for a classic grid, or any other."""
    clue_cells: tuple[ClueCell, ...] = ()
    """Of an arrow grid, where they hold every entry once. Its entries are numbered all the same."""

    def to_json(self) -> Json:
        cells = [_without_defaults(cell) for cell in self.cells]
        entries = [_without_defaults(entry) for entry in self.entries]
        return _without_defaults(self) | {"cells": cells, "entries": entries}

    @classmethod
    def from_json(cls, stored: Json) -> "Puzzle":
        cells = tuple(_cell(**cell) for cell in stored["cells"])
        entries = tuple(_entry(**entry) for entry in stored["entries"])
        about = tuple((name, text) for name, text in stored.get("about", ()))
        fields: Json = {**stored, "cells": cells, "entries": entries, "about": about}
        fields["clue_cells"] = tuple(
            ClueCell(cell, tuple(Arrow(*arrow) for arrow in arrows))
            for cell, arrows in stored.get("clue_cells", ())
        )
        return cls(**fields)


def clue_rooms(clue_cells: tuple[ClueCell, ...]) -> dict[int, int]:
    """The most characters that fit, for each entry whose clue is written in a cell."""
    return {each.entry: ARROW_ROOM[len(arrows)] for _, arrows in clue_cells for each in arrows}


def _without_defaults(record: Cell | Entry | Puzzle) -> Json:
    defaults = record._field_defaults
    fields = record._asdict().items()
    return {k: v for k, v in fields if k not in defaults or v != defaults[k]}


def _cell(**fields: object) -> Cell:
    cell = Cell(**fields)  # type: ignore[arg-type]
    return (
        cell._replace(alternatives=tuple(cell.alternatives)) if "alternatives" in fields else cell
    )


def _entry(**fields: object) -> Entry:
    entry = Entry(**fields)  # type: ignore[arg-type]
    styles = tuple((start, end, style) for start, end, style in entry.styles)
    cells, linked, continued = tuple(entry.cells), tuple(entry.linked), tuple(entry.continued)
    return entry._replace(cells=cells, styles=styles, linked=linked, continued=continued)
