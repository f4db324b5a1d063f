"""Scoring a guess, and what a run of scored guesses reveals. Words here are folded."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

CORRECT, PRESENT, ABSENT = "G", "Y", "-"
WEAKEST_FIRST = ABSENT + PRESENT + CORRECT


class Row(NamedTuple):
    word: str
    """As shown, with its accents."""
    key: str
    hints: str


def score(guess: str, answer: str) -> str:
    """Exact matches first; then misplaced letters, from the left, while unused copies remain."""
    unused = [wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted]
    hints = ""
    for given, wanted in zip(guess, answer, strict=True):
        if given == wanted:
            hints += CORRECT
        elif given in unused:
            unused.remove(given)
            hints += PRESENT
        else:
            hints += ABSENT
    return hints


def best_hints(rows: Iterable[Row]) -> dict[str, str]:
    """The strongest hint that each letter has earned, as its key shows it."""
    best: dict[str, str] = {}
    for row in rows:
        for letter, hint in zip(row.key, row.hints, strict=True):
            best[letter] = max(hint, best.get(letter, ABSENT), key=WEAKEST_FIRST.index)
    return best


@dataclass(frozen=True)
class Knowledge:
    """Places count from 1, as players count them."""

    placed: Mapping[int, str]
    not_at: frozenset[tuple[str, int]]
    at_least: Mapping[str, int]
    at_most: Mapping[str, int]


def knowledge(rows: Iterable[Row]) -> Knowledge:
    placed: dict[int, str] = {}
    not_at: set[tuple[str, int]] = set()
    at_least: Counter[str] = Counter()
    at_most: dict[str, int] = {}
    for row in rows:
        tiles = list(zip(row.key, row.hints, strict=True))
        lit = Counter(letter for letter, hint in tiles if hint != ABSENT)
        at_least |= lit
        for place, (letter, hint) in enumerate(tiles, start=1):
            if hint == CORRECT:
                placed[place] = letter
            else:
                not_at.add((letter, place))
            if hint == ABSENT:
                at_most[letter] = lit[letter]
    return Knowledge(dict(sorted(placed.items())), frozenset(not_at), dict(at_least), at_most)
