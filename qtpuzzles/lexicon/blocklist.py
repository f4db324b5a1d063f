"""Words that never appear as an answer or in a clue. They stay valid guesses."""

from functools import cache

from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.folding import fold, folded_words


@cache
def blocked_words(language: str) -> frozenset[str]:
    text = resource("words", language, "blocked.txt").read_text(encoding="utf-8")
    return frozenset(fold(text, language).split())


def is_offensive(text: str, language: str) -> bool:
    return not blocked_words(language).isdisjoint(folded_words(text, language))
