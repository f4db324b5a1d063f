"""Small grids and word lists for the grid editor, which owe nothing to the banks."""

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.vocabulary import Answer, Vocabulary
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.lexicon import Lexicon
from qtpuzzles.games.crossword.making.stock import Clue
from qtpuzzles.lexicon.bank import Bank, Traits


def design_of(*rows, language="en", symmetry="turned"):
    """Letters in lower case are in pencil."""
    marks = "".join(rows)
    penciled = frozenset(cell for cell, mark in enumerate(marks) if mark.islower())
    return Design(len(rows[0]), marks.upper(), language, symmetry, penciled)


def lexicon_of(text):
    """From ``WORD:SCORE`` or ``WORD``. Each has the clues "WORD one" and "WORD two", reversed."""
    answers = []
    for word, _, score in (each.partition(":") for each in text.split()):
        clues = [Clue(f"{word[::-1]} {number}", "definition") for number in ("one", "two")]
        traits = Traits("common", "everyday", int(score or 50), False, False)
        answers.append(Answer(word, traits, clues))
    return Lexicon(Vocabulary("en", Bank([], "en"), answers), Work())
