"""The words that may be guessed, and the everyday ones that may be answers.

Words come out in upper case with their accents. A word's *key* is its folded spelling.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.blocklist import blocked_words
from qtpuzzles.lexicon.folding import fold

LENGTHS = (4, 5, 6, 7)


def damaged(language: str, name: str) -> Refusal:
    return Refusal("damaged-resource", name=f"words/{language}/{name}")


def _read(language: str, name: str) -> str:
    try:
        return resource("words", language, name).read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise damaged(language, name) from error


def read_words(language: str, name: str) -> tuple[str, ...]:
    if not (words := tuple(_read(language, name).upper().split())):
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


@lru_cache(maxsize=4)
def guess_lines(language: str, length: int) -> str:
    """The guess file as it is: a tenth of the memory that its words would take one by one.

    Its lines are of one width, sorted by key and then commonest first, so it needs no index.
    """
    text = _read(language, guess_file(length))
    if not text or len(text) != text.count("\n") * (length + 1):
        raise damaged(language, guess_file(length))
    return text


def guesses(language: str, length: int) -> list[str]:
    return guess_lines(language, length).upper().split()


def spellings(word: str, language: str) -> Iterator[str]:
    """The dictionary's spellings of a word typed with or without accents, commonest first."""
    key = fold(word, language)
    if len(key) not in LENGTHS:
        return
    text = guess_lines(language, len(key))
    starts = range(0, len(text), len(key) + 1)

    def key_at(start: int) -> str:
        return fold(text[start : start + len(key)], language)

    first, end = bisect_left(starts, key, key=key_at), bisect_right(starts, key, key=key_at)
    for start in starts[first:end]:
        yield text[start : start + len(key)].upper()
