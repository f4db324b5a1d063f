"""What each difficulty asks of a grid, its words and its clues."""

from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.lexicon.bank import RARITIES, SYLLABLE_LANGUAGES

LETTERS, SYLLABLES = CELL_KINDS = ("letters", "syllables")
DIFFICULTIES = ("easy", "medium", "hard", "expert")


class Minimums(NamedTuple):
    across: int
    down: int
    mid_word_crossings: int
    long_entries: int
    """Of four cells or more."""


class Level(NamedTuple):
    difficulty: str
    size: int
    revealed: float
    """The share of white cells shown at the start."""
    minimums: Minimums
    rarities: tuple[str, ...]
    quiz_chance: float
    """How often a word that has a quiz clue is given it."""
    longest: int
    black_percent: tuple[int, int] = (40, 60)
    cell_kind: str = LETTERS
    shortest: int = 3
    resting: float = 0
    """The share of the bank, drawn afresh for each puzzle, that sits it out if a fill allows.

    Else the only word that joins two common syllables comes back as soon as it may.
    """


_LETTER_LEVELS = (
    Level("easy", 8, 0.18, Minimums(4, 4, 2, 2), RARITIES[:1], 0.2, 8),
    Level("medium", 10, 0.08, Minimums(6, 5, 4, 3), RARITIES[:2], 0.5, 10),
    Level("hard", 12, 0, Minimums(8, 6, 6, 4), RARITIES, 1, 12),
    Level("expert", 15, 0, Minimums(14, 14, 20, 20), RARITIES, 1, 15, (25, 45)),
)
_SYLLABLE_LEVELS = tuple(
    level._replace(cell_kind=SYLLABLES, shortest=2, longest=longest, resting=resting)
    for level, longest, resting in zip(_LETTER_LEVELS, (5, 6, 8), (0, 0.2, 0.5), strict=False)
)
LEVELS = {(level.difficulty, level.cell_kind): level for level in _LETTER_LEVELS + _SYLLABLE_LEVELS}


def levels_in(language: str) -> list[Level]:
    return [*_LETTER_LEVELS, *(_SYLLABLE_LEVELS if language in SYLLABLE_LANGUAGES else ())]


def level_for(language: str, difficulty: str, cell_kind: str) -> Level:
    if cell_kind == SYLLABLES and language not in SYLLABLE_LANGUAGES:
        raise Refusal("no-syllables-in-language")
    if (difficulty, cell_kind) not in LEVELS:
        raise Refusal("no-syllables-at-level")
    return LEVELS[difficulty, cell_kind]
