"""The blocks of a dense grid, the rules that they keep, and the shipped shapes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.crossword.grid import Slot, numbered_slots
from qtpuzzles.games.crossword.making.dense.arrows import place_clues, unplaced
from qtpuzzles.games.crossword.making.dense.styles import ARROW, LONG_ENTRY, Style
from qtpuzzles.games.crossword.puzzle import ClueCell


class Shape(NamedTuple):
    width: int
    marks: str
    """Row by row: ``#`` for a block and ``.`` for a white cell."""

    def rows(self) -> list[str]:
        starts = range(0, len(self.marks), self.width)
        return [self.marks[start : start + self.width] for start in starts]

    def columns(self) -> list[str]:
        return [self.marks[column :: self.width] for column in range(self.width)]

    def slots(self) -> list[Slot]:
        return list(_slots(self))

    def run_lengths(self) -> Counter[int]:
        """A run of one is a cell that is not crossed."""
        return Counter(map(len, " ".join(self.rows() + self.columns()).replace("#", " ").split()))

    def clue_cells(self) -> tuple[ClueCell, ...]:
        return place_clues(self.width, self.marks, self.slots())

    def reflections(self) -> list["Shape"]:
        """The eight ways to lay a square down, itself first."""
        flat = [
            "".join(line[::across] for line in lines[::down])
            for lines in (self.rows(), self.columns())
            for down in (1, -1)
            for across in (1, -1)
        ]
        return [Shape(self.width, marks) for marks in flat]

    def is_connected(self) -> bool:
        white = int("#".join(self.rows()).replace(".", "1").replace("#", "0"), 2)
        group, grown, down = 0, white & -white, self.width + 1
        while grown != group:
            group = grown
            grown = (group | group << 1 | group >> 1 | group << down | group >> down) & white
        return group == white


@lru_cache(maxsize=8)
def _slots(shape: Shape) -> list[Slot]:
    return numbered_slots(shape.width, [mark != "#" for mark in shape.marks])


def faults(shape: Shape, style: Style) -> dict[str, int]:
    """Roughly how many cells must change to mend each. Empty for a valid shape."""
    if (shape.width, len(shape.marks)) != (style.width, style.width * style.height):
        return {"size": 1}
    lengths, blocks = shape.run_lengths(), shape.marks.count("#")
    white = len(shape.marks) - blocks
    long_entries = sum(count for length, count in lengths.items() if length >= LONG_ENTRY)
    found = {
        "blocks": blocks - style.most_blocks,
        "entries": lengths.total() - lengths[1] - style.most_entries,
        "uncrossed": lengths[1] - white * (100 - style.crossed_percent) // 100,
        "pairs": lengths[2] - style.most_pairs,
        "few-long": style.least_long - long_entries,
        "asymmetric": style.is_symmetric and shape.marks != shape.marks[::-1],
        "islands": not shape.is_connected(),
        "arrows": style.name == ARROW and unplaced(shape.width, shape.marks),
    }
    return {name: amount for name, amount in found.items() if amount > 0}


def shapes_file(language: str, style: Style) -> Path:
    return resource("grids", f"{style.name}-{language}.txt")


@cache
def shipped_shapes(language: str, style: Style) -> list[Shape]:
    """Their file has a blank line between one and the next."""
    text = shapes_file(language, style).read_text(encoding="utf-8", errors="replace")
    return [Shape(style.width, "".join(drawing.split())) for drawing in text.split("\n\n")]


def endless_shapes(language: str, style: Style, dice: Dice) -> Iterator[Shape]:
    """The shipped ones in a random order, again and again, each laid down at random."""
    while True:
        for shape in dice.shuffled(shipped_shapes(language, style)):
            if faults(shape, style):
                raise Refusal("damaged-resource", name=f"grids/{shapes_file(language, style).name}")
            yield shape if style.name == ARROW else dice.pick(shape.reflections())
