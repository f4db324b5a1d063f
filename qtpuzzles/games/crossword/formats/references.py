"""Clues that name other clues, as in "See 1- and 6-Across"."""

import re
from collections.abc import Iterator, Sequence

from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN, Entry

_NUMBERS = r"\b(\d{1,4}(?:-?(?:,? (?:and|or|&|y|e|o|ou) |, ?|/)\d{1,4}){0,12})"
_NAMED = re.compile(rf"{_NUMBERS}[- ]?(?:(across|horizontal)|down|vertical)\b", re.I)
_SEE = re.compile(r"(?:see|ver|véase|veja) (\d{1,4})\.?", re.I)


def see_clue(head: Entry, language: str) -> str:
    """The clue of an entry that only continues another. It is in the puzzle's language."""
    return f"{'Ver' if language in ('es', 'pt') else 'See'} {head.label}"


def with_references(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    places = {(e.direction, e.label): index for index, e in enumerate(entries) if e.cells}

    def named(clue: str) -> Iterator[int | None]:
        for numbers, across in _NAMED.findall(clue):
            for number in re.findall(r"\d+", numbers):
                yield places.get((ACROSS if across else DOWN, number))
        if see := _SEE.fullmatch(clue):
            found = [places[key] for key in ((ACROSS, see[1]), (DOWN, see[1])) if key in places]
            if len(found) == 1:
                yield found[0]

    def linked(index: int, entry: Entry) -> tuple[int, ...]:
        others = dict.fromkeys((*entry.continued, *entry.linked, *named(entry.clue)))
        return tuple(other for other in others if other is not None and other != index)

    return tuple(e._replace(linked=linked(index, e)) for index, e in enumerate(entries))
