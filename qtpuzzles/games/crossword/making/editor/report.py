"""A grid's counts, and what an editor would send it back for."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from qtpuzzles.games.crossword.making.dense.draft import BLOCK_MARK, EMPTY_MARK
from qtpuzzles.games.crossword.making.dense.shape import Shape
from qtpuzzles.games.crossword.making.dense.vocabulary import key_of
from qtpuzzles.games.crossword.making.editor.clueing import entry_clues, is_for
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.references import named_places
from qtpuzzles.lexicon.folding import folded_words

SHORTEST_ENTRY = 3
CLUE_FAULTS = ("changed", "reference", "missing", "giveaway")
REMARKS = ("unlisted",)
"""Worth a look, but no fault: most theme answers are in no list."""
FAULT_KINDS = (
    *("unfillable", "lone", "islands", "repeated", "banned"),
    *CLUE_FAULTS,
    *("short", "unchecked", "asymmetric"),
    *REMARKS,
)
"""The gravest first."""


class Fault(NamedTuple):
    kind: str
    cell: int
    entry: int | None = None
    """By its place in the design's slots."""
    detail: str = ""
    """The former answer of a ``changed`` clue, or the number that a ``reference`` names."""


class Counts(NamedTuple):
    words: int
    blocks: int
    empty: int
    """White cells with no letter."""
    lengths: dict[int, int]

    @property
    def mean_length(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / self.words


def counts(design: Design) -> Counts:
    lengths = Counter(len(slot.cells) for slot in design.slots())
    blocks, empty = map(design.marks.count, (BLOCK_MARK, EMPTY_MARK))
    return Counts(lengths.total(), blocks, empty, dict(sorted(lengths.items())))


def faults(design: Design, by_words: Collection[Fault] = ()) -> list[Fault]:
    """Together with those that it takes a word list to find."""
    found = [*by_words, *_of_shape(design), *_of_answers(design), *_of_clues(design)]
    return sorted(found, key=lambda fault: FAULT_KINDS.index(fault.kind))


def _of_shape(design: Design) -> Iterator[Fault]:
    slots, marks = design.slots(), design.marks
    through = Counter(cell for slot in slots for cell in slot.cells)
    yield from (Fault("lone", cell) for cell in design.lone_cells())
    for entry, slot in enumerate(slots):
        if len(slot.cells) < SHORTEST_ENTRY:
            yield Fault("short", slot.cells[0], entry)
        if unchecked := [cell for cell in slot.cells if through[cell] == 1]:
            yield Fault("unchecked", unchecked[0], entry)
    bare = "".join(EMPTY_MARK if cell in through else BLOCK_MARK for cell in range(len(marks)))
    if not Shape(design.width, bare).is_connected():
        yield Fault("islands", slots[0].cells[0])
    blocks = [cell for cell, mark in enumerate(marks) if mark == BLOCK_MARK]
    yield from (Fault("asymmetric", c) for c in blocks if marks[design.twin(c)] != BLOCK_MARK)


def _of_answers(design: Design) -> Iterator[Fault]:
    slots = design.slots()
    times = Counter(map(design.text, slots))
    for entry, slot in enumerate(slots):
        if EMPTY_MARK not in (letters := design.text(slot)) and times[letters] > 1:
            yield Fault("repeated", slot.cells[0], entry)


def _of_clues(design: Design) -> Iterator[Fault]:
    slots = design.slots()
    places = {(slot.direction, str(slot.number)) for slot in slots}
    for entry, (slot, clue) in enumerate(zip(slots, entry_clues(design), strict=True)):
        letters, cell = design.text(slot), slot.cells[0]
        if clue is None or not clue.text.strip():
            if EMPTY_MARK not in letters:
                yield Fault("missing", cell, entry)
        elif not is_for(clue, letters):
            yield Fault("changed", cell, entry, clue.answer)
        elif clue.is_own:
            for place in dict.fromkeys(named_places(clue.text)):
                if place not in places:
                    yield Fault("reference", cell, entry, place[1])
            if len(letters) >= SHORTEST_ENTRY and _holds(clue.text, letters, design.language):
                yield Fault("giveaway", cell, entry)


def _holds(clue: str, letters: str, language: str) -> bool:
    """As one word, or as several in a row."""
    words, answer = folded_words(clue, language), key_of(letters)
    for start in range(len(words)):
        joined = ""
        for word in words[start:]:
            if (joined := joined + word) == answer:
                return True
            if not answer.startswith(joined):
                break
    return False
