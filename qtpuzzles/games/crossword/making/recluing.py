"""Putting a model's clues in the place of the built-in ones, once the words are confirmed."""

from collections.abc import Mapping
from itertools import starmap

from qtpuzzles.games.crossword.making.dense.kin import mentions
from qtpuzzles.games.crossword.making.pipeline import Made
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle, clue_rooms
from qtpuzzles.lexicon.folding import folded_letters, folded_words

# The last is an anagram. A clue that came with its word, fresh or the player's own, stays.
_BUILT_IN_SOURCES = ("definition", "quiz", "")


def open_answers(puzzle: Puzzle) -> list[str]:
    """The answers, with their accents, whose clue may be replaced."""
    return [entry.answer for entry in puzzle.entries if entry.source in _BUILT_IN_SOURCES]


def reclued(made: Made, texts: Mapping[str, str]) -> Made:
    """With these clues for some of ``open_answers``. The origin's ``model_clues`` counts them.

    The caller has checked each text against its own answer. One that holds another answer of the
    grid is passed over, unless the word has nothing better than an anagram. So is one too long for
    its cell in an arrow grid.
    """
    puzzle, language = made.puzzle, made.puzzle.language
    answers = {folded_letters(entry.answer, language) for entry in puzzle.entries}

    rooms = clue_rooms(puzzle.clue_cells)

    def holds_an_answer(text: str) -> bool:
        if puzzle.style:
            return bool(mentions(text, language, answers))
        return not answers.isdisjoint(folded_words(text, language))

    def replaced(number: int, entry: Entry) -> Entry:
        text = texts.get(entry.answer)
        if not text or entry.source not in _BUILT_IN_SOURCES:
            return entry
        if len(text) > rooms.get(number, len(text)) or (entry.source and holds_an_answer(text)):
            return entry
        return entry._replace(clue=text, source="model", bank_clue=entry.clue)

    entries = tuple(starmap(replaced, enumerate(puzzle.entries)))
    clued = {entry.answer for entry in entries if entry.source == "model"}
    origin = {**made.origin, "model_clues": len(clued)}
    if "remarks" in origin:
        origin["remarks"] = [
            remark
            for remark in origin["remarks"]
            if remark["reason"] != "anagram" or remark["text"] not in clued
        ]
    return Made(puzzle._replace(entries=entries), origin)
