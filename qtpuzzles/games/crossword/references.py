"""Clues that name other clues, as in "See 1- and 6-Across", "With 4A" or "the starred clues"."""

import re
from collections.abc import Iterator, Mapping, Sequence

from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN, Entry

_DASH = "[-‐‑–—]"
_NUMBERS = rf"\d{{1,4}}(?:{_DASH}?(?:,? (?:and|or|&|y|e|o|ou) |, ?|/)\d{{1,4}}){{0,12}}"
_ACROSS = r"across|ac|horizonta(?:les|is|l)|horiz|hor"
_DOWN = r"down|dn|vertica(?:les|is|l)|vert"
_NAMED = re.compile(
    rf"(?<![\w.,$])({_NUMBERS})(?:(?:{_DASH}| | na | en )?({_ACROSS}|{_DOWN})|{_DASH}?([adhv]))\b",
    re.I,
)
_NAMED_FIRST = re.compile(rf"\b(horizonta|vertica)(?:les|is|l) ({_NUMBERS})\b", re.I)
# "3D", "12V" and "24h" are seldom references, unless the words around them say so.
_DOUBTFUL = re.compile(r"[1-4]-?d|(?:3|6|9|12|24)-?v|\d+h|2-?a", re.I)
_CUE = re.compile(r"(?:\b(?:see|with|and|after|before|ver|véase|veja|con|com)|[+&]) ?$", re.I)
_SEE = re.compile(r"(?:see|ver|véase|veja) (\d{1,4})\.?", re.I)
_STARRED = re.compile(r"\bstarred\b|\basteris(?:k|co)|\bmarcad[ao]s co[nm] (?:estrel|\*)", re.I)
_STARS = ("*", "★", "∗")


def see_clue(head: Entry, language: str) -> str:
    """The clue of an entry that only continues another. It is in the puzzle's language."""
    return f"{'Ver' if language in ('es', 'pt') else 'See'} {head.label}"


def named_places(clue: str) -> Iterator[tuple[str, str]]:
    """The direction and number of each entry that a clue names."""
    clue = clue.replace("\xa0", " ")
    found = list(_NAMED.finditer(clue))
    for match in found:
        is_alone = len(found) == 1 and not _CUE.search(clue[: match.start()][-12:])
        if not (is_alone and _DOUBTFUL.fullmatch(match[0])):
            yield from _places(match[2] or match[3], match[1])
    for name, numbers in _NAMED_FIRST.findall(_NAMED.sub("…", clue)):
        yield from _places(name, numbers)


def with_numbers(clue: str, numbers: Mapping[tuple[str, str], str]) -> str:
    """With a new number for each of these places that it names."""
    named = set(named_places(clue))

    def renumber(match: re.Match[str]) -> str:
        name = match[2] or match[3] if match.re is _NAMED else match[1]
        new = {p[1]: numbers.get(p, p[1]) for p in _places(name, match[0]) if p in named}
        return re.sub(r"\d+", lambda digits: new.get(digits[0], digits[0]), match[0])

    plain = clue.replace("\xa0", " ")
    first = list(_NAMED.finditer(plain))
    rest = _NAMED_FIRST.finditer(_NAMED.sub(lambda match: "…" * len(match[0]), plain))
    for match in sorted((*first, *rest), key=lambda each: -each.start()):
        if (changed := renumber(match)) != match[0]:
            clue = clue[: match.start()] + changed + clue[match.end() :]
    return clue


def _places(name: str, numbers: str) -> Iterator[tuple[str, str]]:
    direction = ACROSS if name[0] in "aAhH" else DOWN
    return ((direction, number) for number in re.findall(r"\d+", numbers))


def with_references(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    places = {(e.direction, e.label): index for index, e in enumerate(entries) if e.cells}
    starred = [index for index, entry in enumerate(entries) if _is_starred(entry.clue)][:100]

    def named(clue: str) -> Iterator[int | None]:
        yield from map(places.get, named_places(clue))
        if see := _SEE.fullmatch(clue):
            found = [places[key] for key in ((ACROSS, see[1]), (DOWN, see[1])) if key in places]
            if len(found) == 1:
                yield found[0]
        if starred and _STARRED.search(clue):
            yield from starred

    def linked(index: int, entry: Entry) -> tuple[int, ...]:
        others = dict.fromkeys((*entry.continued, *entry.linked, *named(entry.clue)))
        return tuple(other for other in others if other is not None and other != index)

    return tuple(e._replace(linked=linked(index, e)) for index, e in enumerate(entries))


def _is_starred(clue: str) -> bool:
    # "*sigh*" is a sound, and no star.
    return (clue.startswith(_STARS) or clue.endswith(_STARS)) and sum(map(clue.count, _STARS)) == 1
