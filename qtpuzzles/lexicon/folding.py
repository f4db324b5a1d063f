"""Comparing words without their accents."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f]")
_LETTER_RUNS = re.compile(r"[^\W\d_]+")


def alphabet(language: str) -> str:
    """The letters that a folded word may hold."""
    return "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ" if language == "es" else "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def fold(text: str, language: str = "") -> str:
    """Upper case without accents. In Spanish, Ñ is a letter of its own and stays."""
    if text.isascii():
        return text.upper()
    decomposed = unicodedata.normalize("NFD", text.upper())
    if language == "es":
        decomposed = decomposed.replace("N\u0303", "Ñ")
    return unicodedata.normalize("NFC", _MARKS.sub("", decomposed))


def folded_words(text: str, language: str = "") -> list[str]:
    return _LETTER_RUNS.findall(fold(text, language))


def folded_letters(text: str, language: str = "") -> str:
    """The letters alone, as an answer lies in a grid."""
    return "".join(folded_words(text, language))
