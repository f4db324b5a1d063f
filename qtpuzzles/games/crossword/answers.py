"""Laying a whole typed answer along an entry."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.games.crossword.rules import State, cell_text
from qtpuzzles.lexicon.bank import SYLLABLE_LANGUAGES, load_bank
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.syllables import syllabify, syllabify_into

_WORDS = re.compile(r"[^\W_]+")


def lay_answer(state: State, cells: Sequence[int], typed: str) -> dict[int, str]:
    """The text for each cell. Raises Refusal if the answer does not fit."""
    words = _WORDS.findall(cell_text(typed))
    if not words:
        raise Refusal("empty-answer")
    puzzle, language = state.puzzle, state.puzzle.language
    if puzzle.cell_kind == "syllables":
        solution = [puzzle.cells[cell].solution for cell in cells]
        parts = _syllables(words, language, solution)
    else:
        parts = _letters(words, [state.fill[cell] for cell in cells])
    if len(parts) != len(cells):
        reason = "syllable-count" if puzzle.cell_kind == "syllables" else "letter-count"
        raise Refusal(reason, parts=parts, expected=len(cells))
    for cell, part in zip(cells, parts, strict=True):
        kept = state.fill[cell]
        if not state.is_editable(cell) and fold(part, language) != fold(kept, language):
            raise Refusal("clashes", position=cells.index(cell) + 1, kept=kept)
    return dict(zip(cells, parts, strict=True))


def _letters(words: list[str], held: list[str]) -> Sequence[str]:
    """A letter a cell. A rebus is one of as many words as cells, or is already in its cell."""
    letters = "".join(words)
    if len(letters) == len(held):
        return list(letters)
    if len(words) == len(held):
        return words
    lengths = [len(text) or 1 for text in held]
    return _sliced(letters, lengths) if sum(lengths) == len(letters) else list(letters)


def _syllables(words: list[str], language: str, solution: list[str]) -> Sequence[str]:
    """Of the solution, only its number of cells guides the split of a wrong answer."""
    if len(words) == len(solution) > 1:
        return words
    word = "".join(words)
    return _as_solution(word, language, solution) or split_typed(word, language, len(solution))


def agrees(state: State, cells: Sequence[int], texts: Sequence[str]) -> bool:
    """Whether these texts, laid from the first cell on, would fit and change nothing written."""
    language = state.puzzle.language
    held = (state.fill[cell] for cell in cells)
    return len(texts) <= len(cells) and all(
        not old or fold(old, language) == fold(new, language)
        for old, new in zip(held, texts, strict=False)
    )


def split_so_far(puzzle: Puzzle, cells: Sequence[int], typed: str, *, whole: bool) -> list[str]:
    """The syllables of what is being typed into the grid, where a space forces a break.

    ``whole``: the cells are all of an entry, so the text may be a word that the bank can split.
    """
    words, language = cell_text(typed).split(), puzzle.language
    if whole:
        word, solution = "".join(words), [puzzle.cells[cell].solution for cell in cells]
        known = _as_solution(word, language, solution) or _as_in_bank(word, language)
        if len(known) == len(cells):
            return known
    if language not in SYLLABLE_LANGUAGES:
        return words
    return [part for word in words for part in syllabify(word, language)]


def _as_solution(word: str, language: str, solution: list[str]) -> list[str]:
    """The same split as any other word gets, but for the odd name that no rule can know."""
    if fold(word, language) != fold("".join(solution), language):
        return []
    return _sliced(word, [len(unicodedata.normalize("NFC", part)) for part in solution])


def _as_in_bank(word: str, language: str) -> list[str]:
    folded = fold(word, language)
    known = load_bank(language).get(folded) if language in SYLLABLE_LANGUAGES else None
    if known and known.syllables and word.upper() in (folded, known.word.upper()):
        return _sliced(word, [len(part) for part in known.syllables])
    return []


def split_typed(word: str, language: str, count: int) -> Sequence[str]:
    """Into ``count`` syllables if the word can have that many, else into those it has."""
    if language not in SYLLABLE_LANGUAGES:
        return [word]
    known = _as_in_bank(word, language)
    return known or syllabify_into(word, language, count) or syllabify(word, language)


def _sliced(text: str, lengths: list[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]
