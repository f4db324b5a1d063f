"""Reading Across Lite's text format, versions 1 and 2, by restating it as ipuz."""

import re

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.formats import ipuz_reader
from qtpuzzles.games.crossword.formats.contents import Contents, check_size, damaged
from qtpuzzles.games.crossword.formats.restating import BLOCK_MARK, grid_fields, width_of
from qtpuzzles.games.crossword.formats.text import as_html, opening_text, text_lines
from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN

_TAG = re.compile(r"<(TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>(.*)", re.I)
_TEXTS = {"title": "TITLE", "author": "AUTHOR", "copyright": "COPYRIGHT", "notes": "NOTEPAD"}
_REBUS = re.compile(r"(.):([^:]+)(?::(.?))?;?")


def recognizes(data: bytes) -> bool:
    return bool(re.search(r"^[ \t]*<ACROSS PUZZLE", opening_text(data), re.I | re.M))


def read(data: bytes) -> Contents:
    sections = _sections(text_lines(data))
    if not {"GRID", "ACROSS", "DOWN"} <= sections.keys():
        is_cut = "DOWN" not in sections
        raise Refusal("file-cut-off") if is_cut else damaged("grid")

    def lines(name: str) -> list[str]:
        return list(filter(None, sections.get(name, ())))

    width = _checked_width(lines("GRID"), "".join(lines("SIZE")))
    letters = "".join(lines("GRID"))
    marks_circles = any(line.upper().startswith("MARK") for line in lines("REBUS"))
    rebuses = {
        # A number in brackets is a picture from a symbol font, which its letter stands for.
        found[1]: found[3] if found[2].startswith("[") else found[2]
        for found in map(_REBUS.fullmatch, lines("REBUS"))
        if found
    }
    white = [letter not in ".:" for letter in letters]
    squares = [
        {"cell": 0 if is_white else BLOCK_MARK, "style": {"shapebg": marks_circles and c.islower()}}
        for c, is_white in zip(letters, white, strict=True)
    ]
    solution = [rebuses.get(letter, letter) for letter in letters]
    document = grid_fields(width, puzzle=squares, solution=solution)
    document |= {key: as_html("\n".join(sections.get(tag, ()))) for key, tag in _TEXTS.items()}
    document["clues"] = _clues(width, white, {ACROSS: sections["ACROSS"], DOWN: sections["DOWN"]})
    if ":" in letters:
        document["kind"] = ["http://ipuz.org/crossword/diagramless#1"]
    return ipuz_reader.read_document(document)


def _sections(lines: list[str]) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    section: list[str] = []
    for line in lines:
        tag = _TAG.fullmatch(line)
        if tag and "NOTEPAD" not in sections:
            if tag[1].upper() == "GRID" and "GRID" in sections:
                raise Refusal("file-several-puzzles")
            section = sections[tag[1].upper()] = [tag[2].strip()] if tag[2] else []
        else:
            section.append(line)
    return sections


def _checked_width(rows: list[str], size: str) -> int:
    stated = [int(side) for side in re.findall(r"[0-9]{1,6}", size)]
    if len(stated) == 2:
        check_size(*stated)
    width = width_of(rows)
    # Programs disagree on which side comes first.
    if stated and sorted(stated) != sorted((width, len(rows))):
        raise damaged("grid")
    return width


def _clues(width: int, white: list[bool], lists: dict[str, list[str]]) -> Json:
    slots, clues = numbered_slots(width, white), {}
    for direction, lines in lists.items():
        numbers = [slot.number for slot in slots if slot.direction == direction]
        texts = list(filter(None, lines))
        # An empty line is an empty clue only where the count calls for it.
        if len(texts) < len(numbers) and len("\n".join(lines).rstrip().split("\n")) == len(numbers):
            texts = lines[: len(numbers)]
        if len(texts) < len(numbers):
            found = sum(len(list(filter(None, each))) for each in lists.values())
            raise Refusal("file-lacks-clues", clues=min(found, len(slots) - 1), entries=len(slots))
        if len(texts) > len(numbers):
            raise damaged("clue-count")
        clues[direction] = [[n, as_html(text)] for n, text in zip(numbers, texts, strict=True)]
    return clues
