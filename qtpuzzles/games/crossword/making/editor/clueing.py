"""Which clue belongs to which entry, and the puzzle that a grid and its clues make.

A clue follows its answer wherever that goes. While the answer is nowhere, the author's clue waits
at its last place, and is out of date there.
"""

from collections import defaultdict
from collections.abc import Container

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.dense import kin
from qtpuzzles.games.crossword.making.dense.draft import BLOCK_MARK, EMPTY_MARK
from qtpuzzles.games.crossword.making.dense.vocabulary import Vocabulary, key_of
from qtpuzzles.games.crossword.making.editor.design import Design, WrittenClue
from qtpuzzles.games.crossword.puzzle import BLOCK, Cell, Entry, Puzzle
from qtpuzzles.games.crossword.references import with_numbers, with_references

LONGEST_CLUE = 300
MOST_SET_ASIDE = 500
"""The author's clues that are kept for answers that have left the grid."""


def is_for(clue: WrittenClue, letters: str) -> bool:
    """Whether these letters are its answer, or have those of it that were known."""
    pairs = zip(clue.answer, letters, strict=False)
    return len(clue.answer) == len(letters) and all(a in (b, EMPTY_MARK) for a, b in pairs)


def _holders(design: Design) -> dict[int, int]:
    """For each entry that has a clue, the clue. Both are by their places in the design."""
    slots, clues = design.slots(), design.clues
    by_answer, by_place = defaultdict(list), defaultdict(list)
    for number, clue in reversed(list(enumerate(clues))):
        if EMPTY_MARK not in clue.answer:
            by_answer[clue.answer].append(number)
        if clue.is_own:
            by_place[clue.direction, clue.start].append(number)
    same = [by_answer.get(design.text(slot), []) for slot in slots]
    here = [by_place.get((slot.direction, slot.cells[0]), []) for slot in slots]
    both = [[n for n in one if n in other] for one, other in zip(same, here, strict=True)]
    own = [[number for number in numbers if clues[number].is_own] for numbers in same]
    held: dict[int, int] = {}
    taken: set[int] = set()
    for claims in (both, own, here, same):
        for entry, numbers in enumerate(claims):
            for number in numbers:
                if entry not in held and number not in taken:
                    held[entry] = number
                    taken.add(number)
    return held


def entry_clues(design: Design) -> list[WrittenClue | None]:
    """One for each of its slots."""
    held = _holders(design)
    return [design.clues[held[n]] if n in held else None for n in range(len(design.slots()))]


def settled(design: Design) -> Design:
    """With each clue told where its answer now lies. It follows every change to the grid."""
    held, slots = _holders(design), design.slots()
    placed = []
    for entry, number in sorted(held.items()):
        clue, slot = design.clues[number], slots[entry]
        if is_for(clue, letters := design.text(slot)):
            whole = clue.answer if EMPTY_MARK in letters else letters
            placed.append(WrittenClue(whole, slot.direction, slot.cells[0], *clue[3:]))
        elif clue.text:
            placed.append(clue)
    taken = set(held.values())
    aside = [c for n, c in enumerate(design.clues) if n not in taken and c.is_own and c.text]
    return design._replace(clues=(*aside[-MOST_SET_ASIDE:], *placed))


def renumbered(old: Design, new: Design) -> Design:
    """With the entries that its clues name, as in “See 17-Across”, under their new numbers."""
    if old.slots() == new.slots():
        return new

    def signs(design: Design, slot: Slot) -> list[object]:
        """What an entry is known by: its whole answer, or else where it starts or ends."""
        letters = design.text(slot)
        ends = [(slot.direction, end, divmod(slot.cells[end], design.width)) for end in (0, -1)]
        return [*([] if EMPTY_MARK in letters else [(slot.direction, letters)]), *ends]

    known = {sign: str(slot.number) for slot in new.slots() for sign in signs(new, slot)}
    numbers = {
        (slot.direction, str(slot.number)): known[sign]
        for slot in old.slots()
        for sign in reversed(signs(old, slot))
        if sign in known
    }
    clues = (c._replace(text=with_numbers(c.text, numbers)) if c.is_own else c for c in new.clues)
    return new._replace(clues=tuple(clues))


def with_clue(design: Design, entry: int, text: str) -> Design:
    """The author's. One that it displaces is kept, if it was for another answer."""
    slot, old = design.slots()[entry], _holders(design).get(entry)
    letters = design.text(slot)
    others = [
        clue._replace(start=-1) if number == old else clue
        for number, clue in enumerate(design.clues)
        if number != old or not is_for(clue, letters)
    ]
    new = WrittenClue(letters, slot.direction, slot.cells[0], text[:LONGEST_CLUE])
    return settled(design._replace(clues=(*others, new)))


def bank_clues_for(letters: str, vocabulary: Vocabulary, answers: Container[str] = ()) -> list[str]:
    """Those that would give away another of the answers come last."""
    if EMPTY_MARK in letters or not vocabulary.has_letters(letters):
        return []
    texts = [clue.text for clue in vocabulary.clues(key_of(letters))]
    return sorted(texts, key=lambda text: bool(kin.mentions(text, vocabulary.language, answers)))


def with_bank_clues(design: Design, vocabulary: Vocabulary) -> Design:
    """For each answer that has no clue, and that the bank knows."""
    slots = design.slots()
    answers = {key_of(design.text(slot)) for slot in slots}
    offered = (
        WrittenClue(design.text(slot), slot.direction, slot.cells[0], text, is_own=False)
        for slot, clue in zip(slots, entry_clues(design), strict=True)
        if clue is None
        for text in bank_clues_for(design.text(slot), vocabulary, answers)[:1]
    )
    return settled(design._replace(clues=(*design.clues, *offered)))


def skeleton(design: Design) -> Puzzle:
    """Its blocks, numbers and circles, with no letter and no clue."""
    slots = design.slots()
    labels = {slot.cells[0]: str(slot.number) for slot in slots}
    cells = tuple(
        Cell(BLOCK)
        if mark == BLOCK_MARK
        else Cell(label=labels.get(cell, ""), circled=cell in design.circled)
        for cell, mark in enumerate(design.marks)
    )
    entries = tuple(Entry(slot.direction, str(slot.number), slot.cells, "") for slot in slots)
    return Puzzle(design.width, design.height, cells, entries, design.language, difficulty="own")


def finished_puzzle(design: Design) -> Puzzle:
    """Raises Refusal unless every cell has a letter and is in an entry. Clues may be missing."""
    if lone := design.lone_cells():
        row, column = divmod(lone[0], design.width)
        raise Refusal("grid-lone-cell", row=row + 1, column=column + 1)
    if empty := design.marks.count(EMPTY_MARK):
        raise Refusal("grid-unfilled", cells=empty)

    def entry(slot: Slot, clue: WrittenClue | None) -> Entry:
        text = plain_line(clue.text).strip() if clue else ""
        source = "own" if clue is None or clue.is_own else "definition"
        return Entry(slot.direction, str(slot.number), slot.cells, text, source=source)

    bare = skeleton(design)
    pairs = zip(bare.cells, design.marks, strict=True)
    return bare._replace(
        cells=tuple(cell._replace(solution=mark.strip(BLOCK_MARK)) for cell, mark in pairs),
        entries=with_references(list(map(entry, design.slots(), entry_clues(design)))),
    )
