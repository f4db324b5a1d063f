"""The clue lists of Crossword Compiler's XML, restated as those of ipuz."""

import html
import re
from itertools import pairwise
from xml.etree.ElementTree import Element

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats.contents import (
    MAX_CLUES,
    MAX_VALUES,
    check_limit,
    damaged,
)
from qtpuzzles.games.crossword.formats.restating import BLOCK_MARK
from qtpuzzles.games.crossword.formats.text import as_html
from qtpuzzles.games.crossword.formats.xml_tree import inner_html
from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN

_RANGE = re.compile(r"\s*([0-9]{1,4})(?:\s*-\s*([0-9]{1,4}))?\s*")

Cells = list[int]


def clue_lists(crossword: Element, width: int, squares: list[Json]) -> dict[str, list[Json]]:
    return _Clues(crossword, width, squares).lists()


class _Clues:
    def __init__(self, crossword: Element, width: int, squares: list[Json]) -> None:
        self._crossword, self._width, self._squares = crossword, width, squares
        self._cells_named = 0
        check_limit("clues", sum(1 for _ in crossword.iter("clue")), MAX_CLUES)
        self._words = {word.get("id"): word for word in crossword.iterfind("word")}

    def lists(self) -> dict[str, list[Json]]:
        lists = [
            (_title(each), [*map(self._clue, each.iterfind("clue"))])
            for each in self._crossword.iterfind("clues")
        ]
        if not any(clues for _, clues in lists):
            return self._from_clue_cells()
        ways = [{self._way(clue["cells"]) for clue in clues} - {""} for _, clues in lists]
        # The headings may be in any language, so two lists that each run one way are told by that.
        is_plain = {ACROSS} in ways and {DOWN} in ways
        named: dict[str, list[Json]] = {}
        for (title, clues), way in zip(lists, ways, strict=True):
            is_first = is_plain and way in ({ACROSS}, {DOWN}) and not way & set(named)
            name = min(way) if is_first else html.escape(title.rstrip(":")) or "Clues"
            named.setdefault(name, []).extend(map(self._with_points, clues))
        return named

    def _clue(self, element: Element) -> Json:
        word = self._words.get(element.get("word"))
        cells = [] if word is None else self._cells(word)
        number = element.get("number", "").strip()
        clue: Json = {
            "number": number,
            "clue": inner_html(element),
            "enumeration": html.escape(element.get("format", "")),
            "explanation": as_html(element.get("citation", "")),
        }
        numbers = re.findall(r"[0-9]+", number)
        starts = self._starts(cells, numbers) if len(numbers) > 1 else []
        if starts:
            parts = [cells[start:end] for start, end in pairwise([*starts, len(cells)])]
            rest = zip(numbers[1:], parts[1:], strict=True)
            continued = [{"number": n, "direction": self._way(part)} for n, part in rest]
            return clue | {"number": numbers[0], "cells": parts[0], "continued": continued}
        # "See 1" may name the whole linked word, of which its own number starts only a part.
        is_link = element.get("is-link") is not None and number != self._label(cells[:1])
        return clue | {"cells": [] if is_link else cells}

    def _label(self, cells: Cells) -> str:
        return str(self._squares[cells[0]]["cell"]) if cells else ""

    def _starts(self, cells: Cells, numbers: list[str]) -> list[int]:
        """Where each numbered part of a linked word begins. Empty if they are not all in it."""
        starts = [0]
        for at in range(1, len(cells)):
            if (
                len(starts) < len(numbers)
                and self._label(cells[at : at + 1]) == numbers[len(starts)]
            ):
                first = starts[-1]
                # The part's number may also lie on the way, inside the part before.
                goes_on = at == first + 1 or (
                    cells[at] - cells[at - 1] == cells[first + 1] - cells[first]
                    and cells[at] in cells[at + 1 :]
                )
                if not goes_on:
                    starts.append(at)
        return starts if len(starts) == len(numbers) else []

    def _cells(self, word: Element) -> Cells:
        height, cells = len(self._squares) // self._width, []
        for part in (word, *word.iterfind("cells")):
            if part is not word or part.get("x") is not None:
                columns, rows = _range(part.get("x"), self._width), _range(part.get("y"), height)
                self._cells_named += len(columns) * len(rows)
                check_limit("elements", self._cells_named, MAX_VALUES)
                cells += [y * self._width + x for y in rows for x in columns]
        return cells

    def _way(self, cells: Cells) -> str:
        if len(cells) < 2:
            return ""
        return {self._width: DOWN, 1: ACROSS}.get(cells[1] - cells[0], "?")

    def _with_points(self, clue: Json) -> Json:
        points = [[cell % self._width + 1, cell // self._width + 1] for cell in clue["cells"]]
        return clue | {"cells": points}

    def _from_clue_cells(self) -> dict[str, list[Json]]:
        """An arrow grid keeps its clues in its cells. It is played as a numbered one."""
        white = [square["cell"] not in (None, BLOCK_MARK) for square in self._squares]
        numbers = {slot.cells[0]: slot.number for slot in numbered_slots(self._width, white)}
        lists: dict[str, list[Json]] = {}
        for clue in map(self._clue, self._crossword.iterfind("grid/cell/clue")):
            if self._way(clue["cells"]) in (ACROSS, DOWN):
                clue["number"] = numbers.get(clue["cells"][0], "")
                lists.setdefault(self._way(clue["cells"]), []).append(self._with_points(clue))
        return lists


def _title(clues: Element) -> str:
    return "".join(text for title in clues.iterfind("title") for text in title.itertext()).strip()


def _range(text: str | None, size: int) -> range:
    """From 0. A range such as ``5-1`` runs backward."""
    found = _RANGE.fullmatch(text or "")
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not (1 <= first <= size and 1 <= last <= size):
        raise damaged("clue-cells")
    return range(first - 1, last) if first <= last else range(first - 1, last - 2, -1)
