"""Clues for the confirmed words, and the puzzle that they make."""

import re
from collections.abc import Sequence

from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.cluing import ClueChooser
from qtpuzzles.games.crossword.making.stock import Clue, Word
from qtpuzzles.games.crossword.puzzle import BLOCK, Cell, Entry
from qtpuzzles.lexicon.folding import folded_letters


def choose_clues(
    words: Sequence[Word], quiz_chance: float, chooser: ClueChooser, dice: Dice
) -> list[Clue]:
    """For each word, a clue that holds no other answer, where it has one."""
    stems = {word.stem for word in words}
    chosen = []
    for word in words:
        pairs = zip(word.clues, word.mentions, strict=True)
        clues = [clue for clue, mentions in pairs if stems.isdisjoint(mentions)] or word.clues
        kind = "quiz" if dice.random() < quiz_chance else "definition"
        chosen.append(chooser.ranked(clues, kind)[0])
    return chosen


def choose_revealed(slots: Sequence[Slot], share: float, dice: Dice) -> set[int]:
    """This share of the white cells, leaving at least half of every word to find."""
    white = sorted({cell for slot in slots for cell in slot.cells})
    revealed: set[int] = set()
    for cell in dice.shuffled(white):
        if len(revealed) >= round(share * len(white)):
            break
        through = (slot.cells for slot in slots if cell in slot.cells)
        if all(len(revealed.intersection(cells)) < len(cells) // 2 for cells in through):
            revealed.add(cell)
    return revealed


def grid_cells(
    count: int, slots: Sequence[Slot], words: Sequence[Word], revealed: set[int]
) -> tuple[Cell, ...]:
    labels = {slot.cells[0]: str(slot.number) for slot in slots}
    cells = [Cell(BLOCK)] * count
    for slot, word in zip(slots, words, strict=True):
        for cell, text in zip(slot.cells, word.cells, strict=True):
            given = text if cell in revealed else ""
            cells[cell] = Cell(solution=text, label=labels.get(cell, ""), given=given)
    return tuple(cells)


def entries(
    slots: Sequence[Slot], words: Sequence[Word], clues: Sequence[Clue]
) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            slot.direction,
            str(slot.number),
            slot.cells,
            clue.text,
            enumeration=_enumeration(word.spelling),
            answer=word.spelling,
            source=clue.source,
            link=clue.link,
            licence=clue.licence,
        )
        for slot, word, clue in zip(slots, words, clues, strict=True)
    )


def _enumeration(spelling: str) -> str:
    """Such as ``3,5`` or ``1-3``. Empty for a single word."""
    lengths = [
        "-".join(str(len(folded_letters(part))) for part in re.split("-+", word) if part)
        for word in spelling.split()
    ]
    text = ",".join(lengths)
    return "" if text.isdecimal() else text
