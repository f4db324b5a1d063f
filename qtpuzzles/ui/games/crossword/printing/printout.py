"""What is to be printed, and the texts that paper, pictures and the web page share."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.contents import has_solution
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle
from qtpuzzles.lexicon.folding import fold

Layouts = Callable[[int, Work], Puzzle]
"""Gives the layout of a number, on any thread. Number 0 is the one on screen."""

_LONGEST_HEADING = 200
_TRIES_PER_LAYOUT = 4


class Printout(NamedTuple):
    puzzle: Puzzle
    letters: Mapping[int, str] = MappingProxyType({})
    with_solution: bool = False
    with_puzzle: bool = True
    name_line: bool = False
    word_bank: bool = False
    large_print: bool = False
    saves_ink: bool = False
    other_layouts: tuple[Puzzle, ...] = ()
    """The same words in other grids. Each sheet then bears its version's number."""
    grid_only: bool = False
    """Of a picture."""


def untitled() -> str:
    return QCoreApplication.translate("Printout", "Crossword")


def title(puzzle: Puzzle) -> str:
    return one_line(puzzle.title) or untitled()


def one_line(text: str) -> str:
    text = plain_line(text)
    return text if len(text) <= _LONGEST_HEADING else text[:_LONGEST_HEADING] + "…"


def byline(puzzle: Puzzle) -> str:
    return "  ·  ".join(one_line(text) for text in (puzzle.author, puzzle.copyright) if text)


def instructions(puzzle: Puzzle) -> str:
    lines = puzzle.notes.splitlines()
    if puzzle.cell_kind == "syllables":
        lines.insert(0, QCoreApplication.translate("Printout", "Write one syllable in each cell."))
    return "\n".join(filter(str.strip, lines))


def word_bank_title() -> str:
    #: Heads the list of answers that pupils choose from.
    return QCoreApplication.translate("Printout", "Word bank")


def answer_cells(puzzle: Puzzle, entry: Entry) -> list[int]:
    parts = (entry, *(puzzle.entries[index] for index in entry.continued))
    return [cell for part in parts for cell in part.cells]


def answers(puzzle: Puzzle) -> dict[int, str]:
    """By entry, as each is spelled. The later parts of a long answer have none of their own."""
    later = {index for entry in puzzle.entries for index in entry.continued}
    found = {}
    for index, entry in enumerate(puzzle.entries if has_solution(puzzle) else ()):
        texts = [puzzle.cells[cell].solution for cell in answer_cells(puzzle, entry)]
        if texts and all(texts) and index not in later:
            found[index] = one_line(entry.answer or "".join(texts))
    return found


def bank_words(puzzle: Puzzle) -> list[str]:
    """In alphabetical order, which tells nothing of their places."""
    return sorted(answers(puzzle).values(), key=lambda word: _alphabetical(word, puzzle.language))


def _alphabetical(word: str, language: str) -> str:
    return fold(word, language).replace("Ñ", "N~")


def different_layouts(
    puzzle: Puzzle, layouts: Layouts, count: int, work: Work
) -> tuple[Puzzle, ...]:
    """Up to ``count`` others. A short list has few, and none may drop or add a word."""
    words, found = bank_words(puzzle), {puzzle.cells: puzzle}
    for number in range(1, count * _TRIES_PER_LAYOUT + 1):
        if len(found) > count:
            break
        work.check()
        other = layouts(number, work)
        if bank_words(other) == words:
            found.setdefault(other.cells, other)
    return tuple(found.values())[1:]
