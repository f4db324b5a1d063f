"""A grid that is being made. It is immutable: each edit gives another.

Made puzzles store ``to_json``: a field may be added, but none may change its meaning.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.grid import Slot, numbered_slots
from qtpuzzles.games.crossword.making.dense.draft import BLOCK_MARK, EMPTY_MARK, LARGEST_SIDE, Draft
from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN
from qtpuzzles.lexicon.folding import cell_alphabet, fold_for_cells

SMALLEST_SIDE = 2
TURNED, MIRRORED, FREE = SYMMETRIES = ("turned", "mirrored", "free")


class WrittenClue(NamedTuple):
    answer: str
    """The letters that it was written for, with EMPTY_MARK for any that were missing."""
    direction: str
    start: int
    """The cell where that answer last began, or -1."""
    text: str
    is_own: bool = True
    """False while it is the one that the bank offered."""


@lru_cache(maxsize=8)
def _slots(width: int, white: tuple[bool, ...]) -> tuple[Slot, ...]:
    return tuple(numbered_slots(width, white))


class Design(NamedTuple):
    width: int
    marks: str
    """As in a Draft."""
    language: str
    symmetry: str = TURNED
    penciled: frozenset[int] = frozenset()
    """The letters and blocks that the app chose, and may choose again."""
    circled: frozenset[int] = frozenset()
    clues: tuple[WrittenClue, ...] = ()

    @classmethod
    def blank(cls, width: int, height: int, language: str, symmetry: str = TURNED) -> "Design":
        if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (width, height)):
            raise Refusal("grid-size", least=SMALLEST_SIDE, most=LARGEST_SIDE)
        return cls(width, EMPTY_MARK * (width * height), language, symmetry)

    @property
    def height(self) -> int:
        return len(self.marks) // self.width

    def rows(self) -> list[str]:
        return [self.marks[at : at + self.width] for at in range(0, len(self.marks), self.width)]

    def slots(self) -> tuple[Slot, ...]:
        return _slots(self.width, tuple(mark != BLOCK_MARK for mark in self.marks))

    def text(self, slot: Slot) -> str:
        step = 1 if slot.direction == ACROSS else self.width
        return self.marks[slot.cells[0] : slot.cells[-1] + 1 : step]

    def lone_cells(self) -> list[int]:
        """The white cells that are in no entry."""
        used = {cell for slot in self.slots() for cell in slot.cells}
        return [c for c, mark in enumerate(self.marks) if mark != BLOCK_MARK and c not in used]

    def draft(self) -> Draft:
        """With the same entries. No word can fill a lone cell, so it passes for a block."""
        return Draft(
            self.width, self.with_marks(dict.fromkeys(self.lone_cells(), BLOCK_MARK)).marks
        )

    def is_inked(self, cell: int) -> bool:
        return self.marks[cell].isalpha() and cell not in self.penciled

    def twin(self, cell: int) -> int:
        """The cell that the symmetry pairs with it, which may be itself."""
        if self.symmetry == MIRRORED:
            return cell + self.width - 1 - 2 * (cell % self.width)
        return len(self.marks) - 1 - cell if self.symmetry == TURNED else cell

    def with_own_symmetry(self) -> "Design":
        """The first that its blocks keep."""
        blocks = {cell for cell, mark in enumerate(self.marks) if mark == BLOCK_MARK}
        choices = (self._replace(symmetry=symmetry) for symmetry in SYMMETRIES)
        return next(each for each in choices if set(map(each.twin, blocks)) == blocks)

    def with_marks(self, changes: Mapping[int, str], *, in_pencil: bool = False) -> "Design":
        """Whatever the symmetry."""
        marks = list(self.marks)
        for cell, mark in changes.items():
            marks[cell] = mark
        soft = (cell for cell, mark in changes.items() if in_pencil and mark != EMPTY_MARK)
        return self._replace(
            marks="".join(marks),
            penciled=self.penciled.difference(changes).union(soft),
            circled=frozenset(cell for cell in self.circled if marks[cell] != BLOCK_MARK),
        )

    def with_blocks(self, cells: Collection[int], *, blocked: bool) -> "Design":
        """Their twins too. A twin's typed letter is out of sight, so it is never overwritten."""
        both = {*cells, *map(self.twin, cells)}
        if not blocked:
            return self.with_marks({c: EMPTY_MARK for c in both if self.marks[c] == BLOCK_MARK})
        for cell in sorted(both.difference(cells)):
            if self.is_inked(cell):
                row, column = divmod(cell, self.width)
                raise Refusal("twin-has-letter", row=row + 1, column=column + 1)
        changed = self.with_marks(dict.fromkeys(both, BLOCK_MARK))
        if not changed.slots():
            raise Refusal("grid-empty")
        return changed

    def with_letters(self, texts: Mapping[int, str]) -> "Design":
        """An empty text erases a letter. A letter takes a block's place, and opens its twin."""
        marks = {cell: self.letter(text) if text else EMPTY_MARK for cell, text in texts.items()}
        opened = self.with_blocks(
            [c for c in texts if texts[c] and self.marks[c] == BLOCK_MARK], blocked=False
        )
        return opened.with_marks({c: m for c, m in marks.items() if opened.marks[c] != BLOCK_MARK})

    def letter(self, typed: str) -> str:
        folded = fold_for_cells(typed, self.language)
        if len(folded) != 1 or folded not in cell_alphabet(self.language):
            raise Refusal("not-a-letter", mark=typed)
        return folded

    def with_word(self, slot: Slot, letters: str) -> "Design":
        """In ink. A penciled word that it spoils is rubbed out."""
        changed = {c for c, new in zip(slot.cells, letters, strict=True) if self.marks[c] != new}
        spoiled = (
            cell
            for other in self.slots()
            if any(cell in changed and self.marks[cell] != EMPTY_MARK for cell in other.cells)
            for cell in other.cells
        )
        return self.without_pencil(spoiled).with_marks(dict(zip(slot.cells, letters, strict=True)))

    def without_pencil(self, cells: Iterable[int] | None = None) -> "Design":
        """Letters alone: penciled blocks stay."""
        chosen = self.penciled if cells is None else self.penciled.intersection(cells)
        return self.with_marks({c: EMPTY_MARK for c in chosen if self.marks[c] != BLOCK_MARK})

    def inked(self, cells: Iterable[int]) -> "Design":
        return self._replace(penciled=self.penciled.difference(cells))

    def with_circles_toggled(self, cells: Iterable[int]) -> "Design":
        white = {cell for cell in cells if self.marks[cell] != BLOCK_MARK}
        return self._replace(
            circled=self.circled - white if white <= self.circled else self.circled | white
        )

    def resized(self, width: int, height: int) -> "Design":
        """Cut or widened at the right and the bottom."""
        blank = Design.blank(width, height, self.language, self.symmetry)
        moved = {
            row * self.width + column: row * width + column
            for row in range(min(height, self.height))
            for column in range(min(width, self.width))
        }
        changed = blank.with_marks({new: self.marks[old] for old, new in moved.items()})._replace(
            penciled=frozenset(moved[cell] for cell in self.penciled if cell in moved),
            circled=frozenset(moved[cell] for cell in self.circled if cell in moved),
            clues=tuple(clue._replace(start=moved.get(clue.start, -1)) for clue in self.clues),
        )
        return changed if changed.slots() else blank.with_clues_of(self)

    def with_clues_of(self, other: "Design") -> "Design":
        """Placed nowhere, until their answers turn up."""
        return self._replace(clues=tuple(clue._replace(start=-1) for clue in other.clues))

    def in_language(self, language: str) -> "Design":
        """A letter that it lacks loses its accent, and the last language's bank its clues."""
        if language == self.language:
            return self
        clues = (c._replace(answer=fold_for_cells(c.answer, language)) for c in self.clues)
        return self._replace(
            marks=fold_for_cells(self.marks, language),
            language=language,
            clues=tuple(clue for clue in clues if clue.is_own),
        )

    def to_json(self) -> Json:
        return {
            "rows": self.rows(),
            "language": self.language,
            "symmetry": self.symmetry,
            "penciled": sorted(self.penciled),
            "circled": sorted(self.circled),
            "clues": [list(clue) for clue in self.clues],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "Design":
        """Raises LookupError, TypeError or ValueError if it is damaged."""
        rows, language = stored["rows"], stored["language"]
        design = cls(
            len(rows[0]),
            "".join(rows),
            language,
            stored["symmetry"],
            frozenset(stored["penciled"]),
            frozenset(stored["circled"]),
            tuple(WrittenClue(*clue) for clue in stored["clues"]),
        )
        is_sound = (
            language in LANGUAGES
            and design.symmetry in SYMMETRIES
            and all(len(row) == design.width for row in rows)
            and all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (design.width, len(rows)))
            and set(design.marks) <= set(BLOCK_MARK + EMPTY_MARK + cell_alphabet(language))
            and design.penciled | design.circled <= set(range(len(design.marks)))
            and all(list(map(type, clue)) == [str, str, int, str, bool] for clue in design.clues)
            and all(clue.direction in (ACROSS, DOWN) for clue in design.clues)
            and design.slots()
        )
        if not is_sound:
            raise ValueError("not a grid")
        return design
