"""The clue lists of an .ipuz crossword, each clue placed on its cells."""

import re
from collections.abc import Sequence
from typing import Any

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.formats.contents import (
    MAX_CELL_TEXT,
    MAX_CLUES,
    check_limit,
    damaged,
)
from qtpuzzles.games.crossword.formats.credits import web_link
from qtpuzzles.games.crossword.formats.ipuz_json import (
    as_list,
    as_number,
    as_object,
    as_text,
    is_true,
)
from qtpuzzles.games.crossword.formats.text import TextReader, printable
from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN, WHITE, Cell, Entry
from qtpuzzles.games.crossword.references import see_clue

SOURCES = ("definition", "quiz", "model", "headline", "wikipedia", "own")

_DIRECTIONS = {
    **dict.fromkeys(("across", "horizontal", "horizontales", "horizontais"), ACROSS),
    **dict.fromkeys(("down", "vertical", "verticales", "verticais"), DOWN),
}
_MAX_PARTS = 100
_ONLY_POINTS = re.compile(r"\W*(?:(?:see|ver|véase|veja) \d|$)", re.I)

Place = tuple[str, str]
"""A direction and a label."""


class Runs:
    """Where a clue goes when the file gives only its number."""

    def __init__(self, width: int, cells: Sequence[Cell]) -> None:
        self._names = [{*cell.label.split(), cell.given} - {""} for cell in cells]
        self._labeled: dict[str, list[int]] = {}
        for index, cell in enumerate(cells):
            for name in cell.label.split():
                self._labeled.setdefault(name, []).append(index)
        for index, cell in enumerate(cells):
            if cell.given:
                self._labeled.setdefault(cell.given, []).append(index)
        white, bars = [cell.kind == WHITE for cell in cells], [cell.bars for cell in cells]
        slots = numbered_slots(width, white, bars)
        self._run_at = {(slot.direction, cell): slot.cells for slot in slots for cell in slot.cells}

    def cells(self, direction: str, label: str) -> tuple[int, ...]:
        first, _, last = (label, "", "") if label in self._labeled else label.partition("-")
        starts = self._labeled.get(first)
        if not starts or direction not in (ACROSS, DOWN):
            return ()
        start = next((s for s in starts if (direction, s) in self._run_at), starts[0])
        run = self._run_at.get((direction, start), (start,))
        run = run[run.index(start) :]
        # The oldest crosswords name an entry by both its ends.
        end = next((i for i, cell in enumerate(run) if last in self._names[cell]), len(run))
        return run[: end + 1]

    def starts_entry(self, direction: str, label: str) -> bool:
        cells = self.cells(direction, label)
        return bool(cells) and self._run_at.get((direction, cells[0])) == cells


def read_entries(
    document: Json, width: int, cells: Sequence[Cell], texts: TextReader, language: str
) -> list[Entry]:
    clues = _clues(document, texts)
    runs = Runs(width, cells)
    listed = _listed_cells(clues, width, cells)
    is_placed = not is_true(document.get("fakeclues"))
    hides_lengths = document.get("showenumerations") is False
    clued = {
        (direction, as_text(clue.get("number")))
        for direction, clue in clues
        if not _ONLY_POINTS.match(as_text(clue.get("clue")))
    }
    entries, parts, references = [], [], []
    for (direction, clue), own_cells in zip(clues, listed, strict=True):
        label, *more = _labels(clue, direction, runs)
        place = own_cells or runs.cells(direction, label)
        entry = _entry(direction, label, place if is_placed else (), clue, texts)
        entries.append(entry._replace(enumeration="") if hides_lengths else entry)
        continued = _places(clue.get("continued"), direction) or [
            _likely_place(number, direction, runs, clued) for number in more
        ]
        parts.append([p for p in continued if not set(runs.cells(*p)) <= set(own_cells)])
        references.append(_places(clue.get("references"), direction))
    if not is_placed:
        return _in_order(entries)
    return _in_order(_linked(entries, parts, references, runs, language))


def _direction(name: str) -> str:
    """A list is named by its direction, then perhaps a colon and the heading to show."""
    kind, _, heading = printable(name[:200]).partition(":")
    known = _DIRECTIONS.get(kind.strip().lower()) or _DIRECTIONS.get(heading.strip().lower())
    return known or heading.strip() or kind.strip()


def _clues(document: Json, texts: TextReader) -> list[tuple[str, Json]]:
    lists = {name: items for name, items in as_object(document.get("clues")).items() if items}
    if not all(isinstance(items, list) for items in lists.values()):
        raise damaged("clues")
    check_limit("clues", sum(map(len, lists.values())), MAX_CLUES)
    names = {name: _direction(texts.plain(name)) or "?" for name in lists}
    if not names:
        raise Refusal("file-without-clues")
    if not {ACROSS, DOWN} & set(names.values()):
        raise Refusal("file-variety", lists=list(names.values())[:6])
    return [(names[name], _fields(item)) for name, items in lists.items() for item in items]


def _fields(item: Any) -> Json:
    if isinstance(item, list) and len(item) >= 2:
        return {"number": item[0], "clue": item[1]}
    if isinstance(item, str):
        return {"clue": item}
    if isinstance(item, dict):
        return item
    raise damaged("clues")


def _label(value: Any) -> str:
    check_limit("cell", len(as_text(value)), 4 * MAX_CELL_TEXT)
    return " ".join(printable(as_text(value)).split())


def _labels(clue: Json, direction: str, runs: Runs) -> list[str]:
    """A clue's number, then those of the entries that it continues in, as in "5/3"."""
    number = clue.get("number", clue.get("numbers", clue.get("label")))
    if isinstance(number, list):
        numbers = [_label(part) for part in number[:_MAX_PARTS]] or [""]
        # The label may tell the directions that the numbers leave out, as in "5, 1d".
        shown = re.split(r" ?[,/&] ?", as_text(clue.get("label"))[:400])
        is_same = [re.sub(r"\D+$", "", part) for part in shown] == numbers
        return [numbers[0], *shown[1:]] if is_same else numbers
    label = _label(number)
    parts = re.split(r" ?[,/&] ?", label)
    is_whole = clue.get("cells") or runs.cells(direction, label)
    return [label] if is_whole or not runs.cells(direction, parts[0]) else parts


def _likely_place(number: str, direction: str, runs: Runs, clued: set[Place]) -> Place:
    if named := re.fullmatch(r"(\d+)[- ]?(?:(a|ac|across|h)|d|dn|down|v)\.?", number, re.I):
        return ACROSS if named[2] else DOWN, named[1]
    other = DOWN if direction == ACROSS else ACROSS
    # An entry that has a clue of its own is the less likely to hold the rest of this answer.
    if (direction, number) in clued and (other, number) not in clued:
        direction, other = other, direction
    return direction if runs.starts_entry(direction, number) else other, number


def _places(items: Any, direction: str) -> list[Place]:
    named = [as_object(item) or {"number": item} for item in as_list(items)[:_MAX_PARTS]]
    return [
        (_direction(as_text(item.get("direction"))) or direction, _label(item.get("number")))
        for item in named
    ]


def _entry(
    direction: str, label: str, cells: tuple[int, ...], clue: Json, texts: TextReader
) -> Entry:
    def field(name: str) -> str:
        return texts.plain(as_text(clue.get(name)))

    texts.saw_image |= bool(clue.get("image"))
    return Entry(
        direction,
        label,
        cells,
        *texts.styled(as_text(clue.get("clue"))),
        enumeration=field("enumeration").strip("()"),
        answer=field("answer"),
        explanation=field("explanation"),
        source=source if (source := field("qtpuzzles:source")) in SOURCES else "",
        bank_clue=field("qtpuzzles:bank_clue"),
        link=web_link(printable(as_text(clue.get("qtpuzzles:link")))),
        licence=field("qtpuzzles:licence"),
    )


def _listed_cells(
    clues: list[tuple[str, Json]], width: int, cells: Sequence[Cell]
) -> list[tuple[int, ...]]:
    """The cells that each clue lists. Programs count from 1 or 0, and some put the row first."""
    lists = [as_list(clue.get("cells")) for _, clue in clues]
    points = [[_point(pair) for pair in pairs] for pairs in lists]
    labels = [as_text(clue.get("number")).partition("-")[0] for _, clue in clues]
    height = len(cells) // width

    def reading(origin: int, row_first: bool) -> list[list[int]] | None:
        found: list[list[int]] = []
        for run in points:
            shifted = [(p[row_first] - origin, p[not row_first] - origin) for p in run]
            if not all(0 <= x < width and 0 <= y < height for x, y in shifted):
                return None
            found.append([y * width + x for x, y in shifted])
        return found

    def fit(found: list[list[int]]) -> int:
        return sum(
            all(cells[index].kind == WHITE for index in run)
            + (label in cells[run[0]].label.split())
            + (direction == ACROSS and run[1:2] == [run[0] + 1])
            for run, label, (direction, _) in zip(found, labels, clues, strict=True)
            if run
        )

    readings = [r for swap in (False, True) for origin in (1, 0) if (r := reading(origin, swap))]
    if not readings:
        raise damaged("clue-cells")
    best = max(readings, key=fit)
    return [tuple(i for i in dict.fromkeys(run) if cells[i].kind == WHITE) for run in best]


def _point(pair: Any) -> tuple[int, int]:
    x, y = map(as_number, pair) if len(as_list(pair)) == 2 else (None, None)
    if x is None or y is None:
        raise damaged("clue-cells")
    return x, y


def _linked(
    entries: list[Entry],
    parts: list[list[Place]],
    references: list[list[Place]],
    runs: Runs,
    language: str,
) -> list[Entry]:
    """Ties clues together, adding an entry for each part that has no clue of its own."""
    index_of = {(entry.direction, entry.label): index for index, entry in enumerate(entries)}
    for head, places in enumerate(parts):
        for place in places:
            if place not in index_of:
                index_of[place] = len(entries)
                entries.append(Entry(*place, runs.cells(*place), see_clue(entries[head], language)))
        continued = tuple(i for i in dict.fromkeys(map(index_of.__getitem__, places)) if i != head)
        entries[head] = entries[head]._replace(continued=continued)
        for part in continued:
            entries[part] = entries[part]._replace(linked=(head,))
    for index, places in enumerate(references):
        named = tuple(index_of[place] for place in places if place in index_of)
        entries[index] = entries[index]._replace(linked=entries[index].linked + named)
    return entries


def _in_order(entries: list[Entry]) -> list[Entry]:
    """Across, Down, then the other lists; by number where a whole list has plain numbers."""
    directions = dict.fromkeys((ACROSS, DOWN, *(entry.direction for entry in entries)))
    ranks = {direction: rank for rank, direction in enumerate(directions)}
    unnumbered = {entry.direction for entry in entries if as_number(entry.label) is None}

    def position(index: int) -> tuple[int, int]:
        direction, label = entries[index].direction, entries[index].label
        return ranks[direction], 0 if direction in unnumbered else int(label)

    order = sorted(range(len(entries)), key=position)
    moved = {old: new for new, old in enumerate(order)}
    return [
        entries[old]._replace(
            linked=tuple(moved[index] for index in entries[old].linked),
            continued=tuple(moved[index] for index in entries[old].continued),
        )
        for old in order
    ]
