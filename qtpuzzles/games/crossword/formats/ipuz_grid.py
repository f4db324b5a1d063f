"""The cells of an .ipuz crossword: their kinds, labels, styles, solution and saved letters."""

import re
from typing import Any

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats.contents import (
    MAX_CELL_TEXT,
    check_limit,
    check_size,
    damaged,
    without_placeholder,
)
from qtpuzzles.games.crossword.formats.ipuz_json import (
    as_list,
    as_number,
    as_object,
    as_text,
    is_true,
)
from qtpuzzles.games.crossword.formats.text import checked_cell_text, printable
from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.puzzle import BLOCK, VOID, WHITE, Cell

_MAX_CHOICES = 40
_HIGHLIGHT = "#d9d9d9"
_NUMBERED_COLORS = ("#ffe9a8", "#c5e3f6", "#cdeac0", "#f8cfd4", "#e0d1f5", "#ffd8b0")


class Grid:
    def __init__(self, document: Json) -> None:
        self._document = document
        self._empty = as_text(document.get("empty", 0))
        self.has_pictures = False
        self.width, self.height = self._size()
        squares, answers = self._values("puzzle"), self._values("solution")
        if not squares:
            raise damaged("grid")
        # A converter from .puz may keep that format's mark for a block without saying so.
        has_dots = "." in squares and "#" not in squares
        self._block = as_text(document.get("block")) or ("." if has_dots else "#")
        answers = answers or [""] * len(squares)
        cells = [self._cell(*pair) for pair in zip(squares, answers, strict=True)]
        # A diagramless puzzle has its blocks in the solution alone, and no true numbers.
        hides_blocks = any(
            cell.kind != WHITE and self._kind(square) == WHITE
            for cell, square in zip(cells, squares, strict=True)
        )
        kinds = " ".join(map(as_text, as_list(document.get("kind"))))
        self.is_diagramless = "diagramless" in kinds
        if (hides_blocks and self.is_diagramless) or not any(cell.label for cell in cells):
            cells = self._numbered(cells)
        self.cells = without_placeholder(self._without_numbers_as_solution(cells))

    def saved_letters(self) -> dict[int, str]:
        return {index: self._letters(value) for index, value in enumerate(self._values("saved"))}

    def _size(self) -> tuple[int, int]:
        rows = as_list(self._document.get("puzzle"))
        counted = {"width": len(as_list(rows[0])) if rows else 0, "height": len(rows)}
        stated = as_object(self._document.get("dimensions")) or counted
        width, height = (as_number(stated.get(side)) or 0 for side in ("width", "height"))
        check_size(width, height)
        return width, height

    def _values(self, name: str) -> list[Any]:
        rows = self._document.get(name)
        if not rows:
            return []
        lengths = [len(as_list(row)) for row in as_list(rows)]
        if lengths != [self.width] * self.height:
            raise damaged("grid")
        return [value for row in rows for value in row]

    def _kind(self, square: Any) -> str:
        label = square.get("cell", "") if isinstance(square, dict) else square
        return VOID if label is None else BLOCK if as_text(label) == self._block else WHITE

    def _letters(self, value: Any) -> str:
        return next(iter(self._choices(value)), "")

    def _choices(self, value: Any) -> list[str]:
        """Every text that is right in a cell."""
        if isinstance(value, dict):
            by_direction = [value[name] for name in ("Across", "Down") if name in value]
            value = value.get("value", by_direction)
        listed = value[:_MAX_CHOICES] if isinstance(value, list) else [value]
        return list(dict.fromkeys(filter(None, map(self._text, listed))))

    def _text(self, value: Any) -> str:
        text = as_text(value)
        is_empty = text == self._empty and (text != "0" or value == self._document.get("empty", 0))
        return "" if is_empty or text == self._block else checked_cell_text(text)

    def _cell(self, square: Any, answer: Any) -> Cell:
        fields = square if isinstance(square, dict) else {"cell": square}
        style = self._style(fields.get("style"))
        self.has_pictures |= "imagebg" in style
        kind = self._kind(square)
        if kind == WHITE and as_text(as_object(answer).get("value", answer)) == self._block:
            kind = BLOCK
        if kind != WHITE:
            return Cell(kind)
        number = as_text(fields.get("cell"))
        marks = map(as_text, as_object(style.get("mark")).values())
        label = " ".join(filter(None, ("" if number in (self._empty, "0") else number, *marks)))
        check_limit("cell", len(label), MAX_CELL_TEXT)
        given = self._letters(fields.get("value"))
        barred = as_text(style.get("barred")).upper()
        return Cell(
            solution=given or self._letters(answer),
            label=" ".join(printable(label).split()),
            given=given,
            circled=bool(style.get("shapebg")),
            shade=_shade(style),
            bars="".join(side for side in "TRBL" if side in barred),
            alternatives=() if given else tuple(self._choices(answer)[1:]),
        )

    def _style(self, style: Any) -> Json:
        if isinstance(style, str):
            style = as_object(self._document.get("styles")).get(style)
        return as_object(style)

    def _numbered(self, cells: list[Cell]) -> list[Cell]:
        white, bars = [cell.kind == WHITE for cell in cells], [cell.bars for cell in cells]
        labels = {s.cells[0]: str(s.number) for s in numbered_slots(self.width, white, bars)}
        return [cell._replace(label=labels.get(index, "")) for index, cell in enumerate(cells)]

    @staticmethod
    def _without_numbers_as_solution(cells: list[Cell]) -> list[Cell]:
        """With no solution to give, some programs write the numbered grid again."""
        if all(cell.solution in (cell.label, cell.given, "0") for cell in cells):
            return [cell._replace(solution="") for cell in cells]
        return cells


def _shade(style: Json) -> str:
    color = style.get("color")
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", as_text(color).lower()):
        shade = "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
        return "" if shade == "#ffffff" else shade
    if number := as_number(color):
        return _NUMBERED_COLORS[(number - 1) % len(_NUMBERED_COLORS)]
    return _HIGHLIGHT if is_true(style.get("highlight")) or as_text(color).isalpha() else ""
