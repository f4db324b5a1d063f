"""What makes one answer better than another."""

from functools import lru_cache

from qtpuzzles.games.crossword.making.dense.styles import LONG_ENTRY
from qtpuzzles.games.crossword.making.dense.vocabulary import ByLength, Vocabulary, key_of
from qtpuzzles.lexicon.bank import ORDINARY_SCORE, RARITIES, Traits

LIVELY_SCORE, OBSCURE_SCORE = 60, 40

_A_POINT = 7
_GLUE, _PHRASE, _ON_TOPIC = -200, 100, 200
_BY_RARITY = {
    "easy": (0, -60, -220),
    "medium": (0, -10, -60),
    "hard": (0, 0, -40),
    "expert": (0, 0, -20),
}
_SLY = {"hard": 40, "expert": 150}
"""For having a sly clue, as only some answers do."""


def is_lively(traits: Traits) -> bool:
    return traits.is_phrase or traits.score >= LIVELY_SCORE


def is_obscure(traits: Traits) -> bool:
    """Glue counts, since one that is not known cannot be reasoned out either."""
    return traits.glue or traits.score < OBSCURE_SCORE


def is_rare(traits: Traits) -> bool:
    return traits.rarity == RARITIES[-1]


@lru_cache(maxsize=1)
def merits(vocabulary: Vocabulary, difficulty: str, topic: str) -> ByLength[list[int]]:
    """As in ``Brief.merits``."""

    def merit(traits: Traits, length: int) -> int:
        appeal = (traits.score - ORDINARY_SCORE) * _A_POINT + _PHRASE * traits.is_phrase
        appeal += _ON_TOPIC * (traits.topic == topic)
        rarity = _BY_RARITY[difficulty][RARITIES.index(traits.rarity)]
        return appeal * (2 if length >= LONG_ENTRY else 1) + rarity + _GLUE * traits.glue

    def of_length(length: int) -> list[int]:
        each = {traits: merit(traits, length) for traits in set(vocabulary.traits[length])}
        found = list(map(each.__getitem__, vocabulary.traits[length]))
        if bonus := _SLY.get(difficulty):
            for place, word in enumerate(vocabulary.index[length].words):
                found[place] += bonus * vocabulary.has_sly_clue(key_of(word))
        return found

    return ByLength(of_length)
