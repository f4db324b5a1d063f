"""From a word as a list writes it, such as "el niño/a (m.)", to the letters of its cells."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

LIST_MARK = re.compile(r"^(\d+(?:\.-|[.)-])|[a-z]\)|[-*•])\s+|^\d+[.)](?=[^\W\d])")
_TRIMMINGS = re.compile(r"^[¿¡*]+|^\([^()]*\) ?|[.!?*:…]+$| ?\([^()]*\)$")
_WORD = re.compile(r"[^\W\d_]+(?:(?:[ '’-]|\. ?)[^\W\d_]+)*")
_OTHER_FORMS = re.compile(r"\s*[,/].*")
_ARTICLES = [
    re.compile(rf"(?:(?:{each})(?: ?[/,] ?(?:{each}))? |{elided})(?=[^\W\d_]{{2}})", re.IGNORECASE)
    for each, elided in (
        ("el|la|los|las|un|una|unos|unas", "(?!)"),
        ("o|a|os|as|um|uma|uns|umas", "(?!)"),
        ("the|a|an|to", "(?!)"),
        ("le|la|les|un|une|des", "l['’]"),
        ("der|die|das|ein|eine", "(?!)"),
        ("il|lo|la|i|gli|le|un|uno|una", "l['’]"),
    )
]
# The marks that crosswords leave out. Any other makes a letter of its own, as in Ñ, Ç, Ö and Й.
_ACCENTS = re.compile(
    "(?<=[AEIOUYΑΕΗΙΟΥΩ])[\u0300-\u0302]|(?<=[AO])\u0303|(?<=[EIY])\u0308|(?<=[GQ]U)\u0308"
)

Articles = re.Pattern[str]
"""Those of one language."""


class Answer(NamedTuple):
    spelling: str
    """With its accents and spaces. Empty if what was written is no word."""
    letters: str
    lost_article: bool = False
    lost_forms: bool = False
    """Whether other forms followed it, as in "limpio, -a"."""


def is_word(text: str) -> bool:
    return bool(_WORD.fullmatch(text))


def unmarked(text: str) -> str:
    """Without the number, the punctuation or the note in brackets that a listed word may have."""
    return _TRIMMINGS.sub("", LIST_MARK.sub("", text))


def own_letters(spelling: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", spelling.upper()))
    return "".join(filter(str.isalpha, unicodedata.normalize("NFC", bare)))


def _article_end(text: str, articles: Articles) -> int:
    """Zero if there is none. That of a name, such as La Paz, is part of the name."""
    found = articles.match(text)
    return found.end() if found and (text[0].islower() or text[found.end()].islower()) else 0


@lru_cache(maxsize=8192)
def _languages_of_article(written: str) -> tuple[Articles, ...]:
    return tuple(each for each in _ARTICLES if _article_end(unmarked(written), each))


def articles_in(words: Iterable[str]) -> tuple[Articles, int]:
    """The articles of the language that explains most words, and how many words have one."""
    found = [each for word in words for each in _languages_of_article(word)]
    best = max(_ARTICLES, key=found.count)
    return best, found.count(best)


@lru_cache(maxsize=8192)
def answer_of(written: str, dropped: Articles | None = None) -> Answer:
    text = unmarked(written)
    start = _article_end(text, dropped) if dropped else 0
    word = unmarked(_OTHER_FORMS.sub("", text[start:]))
    if not is_word(word):
        return Answer("", "")
    return Answer(word, own_letters(word), start > 0, word != text[start:])


def bare_word(written: str) -> str:
    """With no article, whatever its language. Empty if it is no word."""
    return answer_of(written, next(iter(_languages_of_article(written)), None)).spelling
