"""Generates and plays a crossword in every language, difficulty and kind of cell."""

from functools import cache

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import GAME, moves
from qtpuzzles.games.crossword.generate import deal, order_for
from qtpuzzles.games.crossword.making.levels import levels_in
from qtpuzzles.games.crossword.making.pattern import Pattern
from qtpuzzles.games.crossword.making.validation import faults
from qtpuzzles.games.crossword.puzzle import BLOCK, Puzzle
from qtpuzzles.lexicon.bank import SMALLEST_BANK, load_bank
from qtpuzzles.lexicon.bank_rules import bank_faults
from qtpuzzles.lexicon.folding import fold

CONFIGURATIONS: list[Json] = [
    {"lang": language, "difficulty": level.difficulty, "cells": level.cell_kind, "seed": 1}
    for language in LANGUAGES
    for level in levels_in(language)
]


@cache
def _bank_fault(language: str) -> str:
    bank = load_bank(language)
    if len(bank) < SMALLEST_BANK:
        return f"only {len(bank)} words"
    return next(bank_faults(bank, language), "")


def verify(options: Json) -> None:
    language, level = options["lang"], order_for(options, options["seed"], {}).level
    if fault := _bank_fault(language):
        raise ValueError(f"banks/{language}.tsv: {fault}")
    dealt = deal(options, {}, Work())
    puzzle = Puzzle.from_json(dealt.puzzle)
    black = [divmod(i, puzzle.width) for i, cell in enumerate(puzzle.cells) if cell.kind == BLOCK]
    pattern = Pattern.from_black(puzzle.width, black)
    if found := faults(pattern, level):
        raise ValueError(f"the grid is not valid: {found[0].name}")
    if [slot.cells for slot in pattern.slots()] != [entry.cells for entry in puzzle.entries]:
        raise ValueError("the entries do not match the grid")

    rules = GAME.rules[max(GAME.rules)]
    state = rules.start(dealt.puzzle)
    for entry in puzzle.entries:
        written = {cell: puzzle.cells[cell].solution for cell in entry.cells}
        banked = load_bank(language).get(fold("".join(written.values()), language))
        if not banked or entry.clue not in (clue.text for clue in banked.clues):
            raise ValueError(f"{entry.label} {entry.direction} is not a clued word of the bank")
        state = rules.apply(state, moves.write(written))
    outcome = rules.outcome(state)
    if not outcome or not outcome.won:
        raise ValueError("the solution does not win")
