"""The words that a fill may use, indexed so that a set of them is the bits of one number."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from qtpuzzles.games.crossword.making.levels import LETTERS
from qtpuzzles.games.crossword.making.masks import mask_of
from qtpuzzles.lexicon.bank import PLAIN, BankWord, load_bank
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import cell_letters, fold_for_cells, folded_letters, folded_words
from qtpuzzles.lexicon.stems import gives_away, stem
from qtpuzzles.lexicon.syllables import syllabify

Selection = dict[int, int]
"""A set of words: for each length in cells, one bit for each word of that length."""


class Clue(NamedTuple):
    text: str
    source: str
    """As in ``Entry.source``."""
    link: str = ""
    licence: str = ""
    level: str = PLAIN


class FreshWord(NamedTuple):
    """A word from outside the bank, which the fill favors."""

    word: str
    """With its accents, which decide its syllables. Spaces and hyphens take no cell."""
    clue: Clue


class Word:
    """An answer, as it lies in the cells, and the clues that it could take."""

    def __init__(
        self,
        spelling: str,
        cells: Sequence[str],
        clues: Sequence[Clue] | None,
        language: str,
        banked: BankWord | None = None,
    ) -> None:
        """With None for clues it has the bank's, which are read if it is ever tried."""
        self.spelling = spelling
        self.cells = cells
        self._clues = clues
        self.language = language
        self.banked = banked
        """Its line in the bank. None for a fresh word or one from the player's list."""
        self.key = "".join(cells).replace("Ç", "C")

    @cached_property
    def clues(self) -> Sequence[Clue]:
        return self._clues or (bank_clues(self.banked) if self.banked else ())

    @cached_property
    def stem(self) -> str:
        return stem(self.key, self.language)

    @cached_property
    def root(self) -> str:
        """What words of its family begin with. It errs toward calling two words related."""
        return stem(self.key, self.language, 3)[: max(3, len(self.key) - 1)]

    def is_kin(self, other: "Word") -> bool:
        """As are BAKER and BAKING, or BALL and FOOTBALL."""
        return (
            self.key.startswith(other.root)
            or other.key.startswith(self.root)
            or (self.key.endswith(other.key) and len(other.key) > 3)
            or (other.key.endswith(self.key) and len(self.key) > 3)
        )

    @cached_property
    def mentions(self) -> list[frozenset[str]]:
        """The stems of the words in each clue."""
        language = self.language
        return [
            frozenset(stem(word, language) for word in folded_words(clue.text, language))
            for clue in self.clues
        ]


class Stock:
    def __init__(self, words: Collection[Word]) -> None:
        self.words: dict[int, list[Word]] = defaultdict(list)
        """By length in cells, and then those with the most unusual cells first."""
        self.having: dict[tuple[int, int], dict[str, int]] = defaultdict(dict)
        """For a length and a position, the words with each letter or syllable there."""
        uses = Counter(text for word in words for text in word.cells)
        for word in sorted(words, key=lambda word: prod(map(uses.__getitem__, word.cells))):
            length = len(word.cells)
            bit = 1 << len(self.words[length])
            self.words[length].append(word)
            for position, text in enumerate(word.cells):
                having = self.having[length, position]
                having[text] = having.get(text, 0) | bit

    def select(self, wanted: Callable[[Word], object]) -> Selection:
        selection: Selection = defaultdict(int)
        for length, words in list(self.words.items()):
            selection[length] = mask_of(map(wanted, words))
        return selection


def bank_clues(entry: BankWord) -> list[Clue]:
    return [Clue(clue.text, clue.kind, level=clue.level) for clue in entry.clues]


# One language at a time, as each takes 10 MB.
@lru_cache(maxsize=1)
def _bank_words(language: str, cell_kind: str) -> list[Word]:
    return [
        Word(
            entry.word,
            cell_letters(entry.word, language)
            if cell_kind == LETTERS
            else tuple(fold_for_cells(syllable, language) for syllable in entry.syllables),
            None,
            language,
            entry,
        )
        for entry in load_bank(language).values()
        if not entry.glue and (cell_kind == LETTERS or entry.syllables)
    ]


@lru_cache(maxsize=1)
def _bank_stock(language: str, cell_kind: str) -> Stock:
    return Stock(_bank_words(language, cell_kind))


def stock_for(language: str, cell_kind: str, fresh: Sequence[FreshWord] = ()) -> Stock:
    """The bank's words, and the fresh ones that are fit to use, which replace their namesakes."""
    if not fresh:
        return _bank_stock(language, cell_kind)
    words = {word.key: word for word in _bank_words(language, cell_kind)}
    for each in fresh:
        if is_fit(each, language):
            split = cell_letters if cell_kind == LETTERS else _syllable_cells
            word = Word(each.word, split(each.word, language), [each.clue], language)
            words[word.key] = word
    return Stock(words.values())


def is_fit(fresh: FreshWord, language: str) -> bool:
    """Whether a word can be typed, and it and its clue are fair and inoffensive."""
    key = folded_letters(fresh.word, language)
    return (
        key.replace("Ñ", "N").isascii()
        and key.isalpha()
        and not any(map(str.isnumeric, fresh.word))
        and bool(fresh.clue.text.strip())
        and not gives_away(fresh.clue.text, fresh.word, language)
        and not is_offensive(f"{fresh.word} {key} {fresh.clue.text}", language)
    )


def _syllable_cells(spelling: str, language: str) -> Sequence[str]:
    parts = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", spelling))
    syllables = (each for part in parts for each in syllabify(part, language))
    return tuple(fold_for_cells(each, language) for each in syllables)
