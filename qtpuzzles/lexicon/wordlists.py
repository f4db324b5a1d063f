"""The words that may be guessed, and the everyday ones that may be answers.

Words come out in upper case with their accents. A word's *key* is its folded spelling.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache, partial

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.blocklist import blocked_words
from qtpuzzles.lexicon.folding import fold

LENGTHS = (4, 5, 6, 7)


def alphabet(language: str) -> str:
    return "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ" if language == "es" else "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def damaged(language: str, name: str) -> Refusal:
    return Refusal("damaged-resource", name=f"words/{language}/{name}")


def read_words(language: str, name: str) -> tuple[str, ...]:
    try:
        text = resource("words", language, name).read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise damaged(language, name) from error
    if not (words := tuple(text.upper().split())):
        raise damaged(language, name)
    return words


@cache
def answers(language: str, length: int) -> tuple[str, ...]:
    blocked = blocked_words(language)
    listed = read_words(language, "answers.txt")
    words = tuple(w for w in listed if len(w) == length and fold(w, language) not in blocked)
    if not words:
        raise damaged(language, "answers.txt")
    return words


def guess_file(length: int) -> str:
    return f"guesses-{length}.txt"


@lru_cache(maxsize=2)
def guesses(language: str, length: int) -> tuple[str, ...]:
    """Sorted by key and then commonest first, so that a look-up needs no index."""
    return read_words(language, guess_file(length))


def spellings(word: str, language: str) -> Iterator[str]:
    """The dictionary's spellings of a word typed with or without accents, commonest first."""
    key = fold(word, language)
    if len(key) not in LENGTHS:
        return
    words = guesses(language, len(key))
    index = bisect_left(words, key, key=partial(fold, language=language))
    while index < len(words) and fold(words[index], language) == key:
        yield words[index]
        index += 1
