"""The answers that a dense fill may use: a bank's, and any added to them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from qtpuzzles.games.crossword.making.cluing import ANY_ROOM
from qtpuzzles.games.crossword.making.dense.index import LETTERS, WordIndex
from qtpuzzles.games.crossword.making.masks import mask_of
from qtpuzzles.games.crossword.making.stock import Clue, bank_clues
from qtpuzzles.lexicon.bank import PLAIN, Bank, Traits, load_bank
from qtpuzzles.lexicon.folding import cell_letters, cell_lines

Value = TypeVar("Value")


class Answer(NamedTuple):
    spelling: str
    traits: Traits
    clues: Sequence[Clue]


class Spares(NamedTuple):
    """What an answer has to offer when one of its clues has been used."""

    room: int
    """The least in which two of its clues fit. Past ANY_ROOM if it has only one."""
    is_plain: bool


class ByLength(dict[int, Value]):
    """Worked out when a length is first asked for."""

    def __init__(self, work_out: Callable[[int], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, length: int) -> Value:
        self[length] = value = self._work_out(length)
        return value


def key_of(letters: str) -> str:
    """What the bank and the recent answers know these cell letters by."""
    return letters.replace("Ç", "C")


class Vocabulary:
    def __init__(self, language: str, bank: Bank, added: Iterable[Answer] = ()) -> None:
        """An added answer takes the place of its namesake, unless no cell can hold its letters."""
        self.language, self._bank = language, bank
        growing: dict[int, list[str]] = defaultdict(list)
        self._words: Mapping[int, Sequence[str]] = growing
        self.traits: dict[int, list[Traits]] = defaultdict(list)
        """By length, in the order of the index."""
        self.added: dict[str, str] = {}
        """Their spellings. An object apiece would stall the garbage collector on a long list."""
        self._added_clues: dict[str, Sequence[Clue]] = {}
        for word, traits in zip(cell_lines(bank.spellings, language), bank.traits, strict=True):
            growing[len(word)].append(word)
            self.traits[len(word)].append(traits)
        self.index = ByLength(lambda length: WordIndex(length, self._words[length]))
        self._places = ByLength(self._places_of)
        self._selections: dict[Hashable, ByLength[int]] = {}
        self._spares: dict[str, Spares] = {}
        for answer in added:
            self._add(answer, growing)
        # The garbage collector soon ignores a tuple of strings, but walks a list at every pass.
        self._words = defaultdict(tuple, {n: tuple(words) for n, words in growing.items()})

    def _places_of(self, length: int) -> dict[str, int]:
        return {key_of(word): place for place, word in enumerate(self._words[length])}

    def _add(self, answer: Answer, growing: dict[int, list[str]]) -> None:
        word = cell_letters(answer.spelling, self.language)
        if word and not word.strip(LETTERS):
            words, traits = growing[len(word)], self.traits[len(word)]
            key = key_of(word)
            place = self._places[len(word)].setdefault(key, len(words))
            if place < len(words):
                words[place], traits[place] = word, answer.traits
            else:
                words.append(word)
                traits.append(answer.traits)
            self.added[key] = word if answer.spelling == word else answer.spelling
            if answer.clues or key in self._added_clues:
                self._added_clues[key] = answer.clues

    def __contains__(self, key: object) -> bool:
        return key in self._bank or key in self.added

    def place(self, key: str) -> int | None:
        """In the index of its length."""
        return self._places[len(key)].get(key)

    def has_letters(self, letters: str) -> bool:
        """Unlike ``in``, this tells Ç from C."""
        place = self.place(key_of(letters))
        return place is not None and self._words[len(letters)][place] == letters

    def spelling(self, key: str) -> str:
        return self.added[key] if key in self.added else self._bank[key].word

    def clues(self, key: str) -> Sequence[Clue]:
        return self._added_clues.get(key, ()) if key in self.added else bank_clues(self._bank[key])

    def has_sly_clue(self, key: str) -> bool:
        return key not in self.added and self._bank.has_sly_clue(key)

    def spares(self, key: str) -> Spares:
        if key not in self._spares:
            clues = self.clues(key)
            lengths = sorted(len(clue.text) for clue in clues)
            room = lengths[1] if lengths[1:] else ANY_ROOM + 1
            self._spares[key] = Spares(room, sum(clue.level == PLAIN for clue in clues) > 1)
        return self._spares[key]

    def listed(self, keys: Iterable[str]) -> dict[int, int]:
        """Those of these that it has, as a selection."""
        selection: dict[int, int] = defaultdict(int)
        for key in keys:
            if (place := self._places[len(key)].get(key)) is not None:
                selection[len(key)] |= 1 << place
        return selection

    def having(self, name: Hashable, wanted: Callable[[Traits], object]) -> ByLength[int]:
        """The answers with such traits. They are kept under the name, for the next grid."""

        def select(length: int) -> int:
            verdicts = {traits: wanted(traits) for traits in set(self.traits[length])}
            return mask_of(map(verdicts.__getitem__, self.traits[length]))

        return self._selections.setdefault(name, ByLength(select))

    def clued_within(self, room: int) -> ByLength[int]:
        """The answers that have a clue of at most this many characters."""

        def fits(word: str) -> bool:
            return any(len(clue.text) <= room for clue in self.clues(key_of(word)))

        selection = ByLength(lambda length: mask_of(map(fits, self._words[length])))
        return self._selections.setdefault(("room", room), selection)


@lru_cache(maxsize=1)
def bank_vocabulary(language: str) -> Vocabulary:
    return Vocabulary(language, load_bank(language))
