"""Reading a half-made grid, and a list of scored words to fill it from."""

import re
from collections.abc import Iterator
from functools import lru_cache

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import LARGEST_SIDE, Draft, check_draft
from qtpuzzles.games.crossword.making.dense.vocabulary import Answer, Vocabulary, key_of
from qtpuzzles.games.crossword.making.stock import bank_clues
from qtpuzzles.lexicon.bank import ORDINARY_SCORE, RARITIES, Traits, load_bank
from qtpuzzles.lexicon.folding import cell_alphabet, cell_letters, fold_for_cells

MOST_GRID_BYTES = 100_000
MOST_LIST_BYTES = 20 * 2**20

_SCORE = re.compile(r"-?\d{1,9}")
_DIGIT = re.compile(r"\d")


def parse_draft(text: str, language: str) -> Draft:
    """A row a line. Case, accents, spaces and blank lines do not count."""
    lines = ("".join(line.split()) for line in text.splitlines())
    rows = [fold_for_cells(line, language) for line in lines if line]
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise Refusal("grid-ragged", row=number, found=len(row), expected=len(rows[0]))
    draft = Draft(len(rows[0]) if rows else 0, "".join(rows))
    check_draft(draft, language)
    return draft


def with_scored_words(text: str, language: str, work: Work) -> Vocabulary:
    """The bank, and a ``WORD;SCORE`` a line. A word with a score of 0 is never chosen.

    A word of the bank takes the list's score and keeps its clues. One that no grid could hold,
    as with a digit, is passed over.
    """
    bank, alphabet = load_bank(language), cell_alphabet(language)

    def answers() -> Iterator[Answer]:
        for number, line in enumerate(text.splitlines(), start=1):
            work.check()
            fields = line.split(";", 2)
            word, traits = fields[0].strip(), _traits(fields[1] if fields[1:] else "")
            if not traits:
                raise Refusal("list-bad-score", line=number)
            letters = cell_letters(word, language)
            if letters.strip(alphabet) or len(letters) > LARGEST_SIDE or _DIGIT.search(word):
                continue
            key = key_of(letters)
            # Lists are often typed without accents, but PAPÁ is not the bank's PAPA.
            if key in bank and (word.isascii() or word.upper() == bank[key].word.upper()):
                own = bank[key]
                traits = Traits(own.rarity, own.topic, traits.score, own.glue, own.is_phrase)
                yield Answer(own.word, traits, bank_clues(own))
            else:
                yield Answer(word, traits, ())

    return Vocabulary(language, bank, answers())


@lru_cache(maxsize=256)
def _traits(score: str) -> Traits | None:
    """Shared by all the words of a score. None if it is not one."""
    score = score.strip() or str(ORDINARY_SCORE)
    if not _SCORE.fullmatch(score):
        return None
    return Traits(RARITIES[1], "everyday", max(0, min(100, int(score))), False, False)
