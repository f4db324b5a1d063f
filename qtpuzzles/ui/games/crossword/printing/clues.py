"""The lists of clues, or of answers, as paragraphs."""

import re
from collections.abc import Callable, Iterable

from qtpuzzles.games.crossword.formats.text import Styles, clue_with_length
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle
from qtpuzzles.ui.games.crossword.printing.printout import answers, one_line
from qtpuzzles.ui.games.crossword.printing.text import Paragraph, text_width
from qtpuzzles.ui.games.crossword.wording import Wording

_LONGEST_LABEL = 7


def continuation(puzzle: Puzzle, entry: Entry) -> str:
    """Paper cannot highlight where a long answer goes on, so its parts are named in order."""
    parts = (puzzle.entries[index] for index in entry.continued)
    return "".join(
        f"+ {p.label if p.direction == entry.direction else Wording().entry_name(p)} "
        for p in parts
    )


def sources(puzzle: Puzzle) -> str:
    """Each site and license, with the clues that come from it."""
    clues: dict[str, list[str]] = {}
    for entry in puzzle.entries:
        site = re.sub(r"^https?://([^/?#]*).*", r"\1", entry.link)
        if source := ", ".join(filter(None, (site, entry.licence))):
            clues.setdefault(source, []).append(Wording().entry_name(entry))
    return "\n".join(f"{source}: {', '.join(names)}" for source, names in clues.items())


def links(puzzle: Puzzle) -> str:
    return "\n".join(f"{Wording().entry_name(e)}: {e.link}" for e in puzzle.entries if e.link)


def clue_sections(
    puzzle: Puzzle, passages: Iterable[tuple[str, str]], size: float, width: float
) -> list[list[Paragraph]]:
    """A list for each direction, and then each passage under its heading."""
    lists = _lists(puzzle, lambda _, entry: continuation(puzzle, entry), size, width)
    others = [
        [_heading(name, size, width), Paragraph(text, size, width)] for name, text in passages
    ]
    return [*lists, *others]


def answer_sections(puzzle: Puzzle, size: float, width: float) -> list[list[Paragraph]]:
    known = answers(puzzle)
    return _lists(puzzle, lambda i, _: f"{known[i]}  " if i in known else "", size, width)


def _heading(text: str, size: float, width: float) -> Paragraph:
    return Paragraph(one_line(text), size * 1.1, width, is_heading=True)


def _lists(
    puzzle: Puzzle, bold_lead: Callable[[int, Entry], str], size: float, width: float
) -> list[list[Paragraph]]:
    labels = [entry.label for entry in puzzle.entries if 0 < len(entry.label) <= _LONGEST_LABEL]
    widest = max((text_width(label, size, bold=True) for label in set(labels)), default=0)
    indent = max(widest, size * 0.4) + size * 0.55
    lists: dict[str, list[Paragraph]] = {}
    for index, entry in enumerate(puzzle.entries):
        label, lead = entry.label or "•", bold_lead(index, entry)
        if len(label) > _LONGEST_LABEL:
            lead, label = f"{label} {lead}", ""
        shift = len(lead)
        shifted = ((start + shift, end + shift, look) for start, end, look in entry.styles)
        styles: Styles = ((0, shift, "b"), *shifted)
        if entry.direction not in lists:
            lists[entry.direction] = [_heading(Wording().list_title(entry.direction), size, width)]
        text = lead + clue_with_length(entry)
        lists[entry.direction].append(
            Paragraph(text, size, width, styles, label=label, indent=indent)
        )
    return list(lists.values())
