"""The words that a fill may use, indexed so that a set of them is the bits of one number."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from qtpuzzles.games.crossword.making.levels import LETTERS
from qtpuzzles.lexicon.bank import BankWord, load_bank
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import fold, folded_words
from qtpuzzles.lexicon.stems import gives_away, stem

Selection = dict[int, int]
"""A set of words: for each length in cells, one bit for each word of that length."""


class Clue(NamedTuple):
    text: str
    source: str
    """As in ``Entry.source``."""
    link: str = ""
    licence: str = ""


class FreshWord(NamedTuple):
    """A word from outside the bank, which the fill favours."""

    word: str
    """With its accents."""
    clue: Clue
    syllables: tuple[str, ...] = ()
    """For syllable cells. Without them, only a word that the bank can split is used there."""


class Word:
    """An answer, as it lies in the cells, and the clues that it could take."""

    def __init__(
        self,
        spelling: str,
        cells: Sequence[str],
        clues: Sequence[Clue],
        language: str,
        banked: BankWord | None = None,
    ) -> None:
        self.spelling = spelling
        self.cells = cells
        self.clues = clues
        self.language = language
        self.banked = banked
        """Its line in the bank. None for a fresh word or one from the player's list."""
        self.key = "".join(cells)

    @cached_property
    def stem(self) -> str:
        return stem(self.key, self.language)

    @cached_property
    def root(self) -> str:
        """What words of its family begin with. It errs toward calling two words related."""
        return self.stem[: max(3, len(self.key) - 1)]

    @cached_property
    def mentions(self) -> list[frozenset[str]]:
        """The stems of the words in each clue."""
        language = self.language
        return [
            frozenset(stem(word, language) for word in folded_words(clue.text, language))
            for clue in self.clues
        ]


class Stock:
    def __init__(self, words: Iterable[Word]) -> None:
        self.words: dict[int, list[Word]] = defaultdict(list)
        """By length in cells."""
        self.having: dict[tuple[int, int], dict[str, int]] = defaultdict(dict)
        """For a length and a position, the words with each letter or syllable there."""
        for word in words:
            length = len(word.cells)
            bit = 1 << len(self.words[length])
            self.words[length].append(word)
            for position, text in enumerate(word.cells):
                having = self.having[length, position]
                having[text] = having.get(text, 0) | bit

    def select(self, wanted: Callable[[Word], object]) -> Selection:
        selection: Selection = defaultdict(int)
        for length, words in list(self.words.items()):
            selection[length] = sum(1 << i for i, word in enumerate(words) if wanted(word))
        return selection


def bank_clues(entry: BankWord) -> list[Clue]:
    clues = (Clue(entry.definition, "definition"), Clue(entry.quiz, "quiz"))
    return [clue for clue in clues if clue.text]


def _cells(key: str, syllables: Sequence[str], language: str, cell_kind: str) -> Sequence[str]:
    return key if cell_kind == LETTERS else tuple(fold(part, language) for part in syllables)


@cache
def _bank_words(language: str, cell_kind: str) -> list[Word]:
    return [
        Word(
            entry.word,
            _cells(key, entry.syllables, language, cell_kind),
            bank_clues(entry),
            language,
            entry,
        )
        for key, entry in load_bank(language).items()
    ]


@cache
def _bank_stock(language: str, cell_kind: str) -> Stock:
    return Stock(_bank_words(language, cell_kind))


def stock_for(language: str, cell_kind: str, fresh: Sequence[FreshWord] = ()) -> Stock:
    """The bank's words, and the fresh ones that are fit to use, which replace their namesakes."""
    if not fresh:
        return _bank_stock(language, cell_kind)
    bank = load_bank(language)
    words = {word.key: word for word in _bank_words(language, cell_kind)}
    for spelling, clue, syllables in fresh:
        key = "".join(folded_words(spelling, language))
        split = bank[key].syllables if key in bank else syllables
        word = Word(spelling, _cells(key, split, language, cell_kind), [clue], language)
        if (
            word.key == key
            and key.replace("Ñ", "N").isascii()
            and not any(map(str.isdigit, spelling))
            and clue.text.strip()
            and not gives_away(clue.text, spelling, language)
            and not is_offensive(f"{spelling} {key} {clue.text}", language)
        ):
            words[key] = word
    return Stock(words.values())
