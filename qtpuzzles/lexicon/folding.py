"""Comparing words without their accents."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f]")
_LETTER_RUNS = re.compile(r"[^\W\d_]+")
_UNUSUAL = re.compile("[^A-ZÑÇ\n]")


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
    """The letters alone, by which an answer is known."""
    return "".join(folded_words(text, language))


def folded_lines(text: str, language: str = "") -> list[str]:
    """The ``folded_letters`` of each line, many times faster than one by one."""
    return _letter_lines(fold(text, language))


def fold_for_cells(text: str, language: str) -> str:
    """As ``fold``, but a Portuguese Ç stays: it is typed as C, yet never crosses one."""
    if language != "pt" or text.isascii():
        return fold(text, language)
    parts = unicodedata.normalize("NFD", text.upper()).split("C\u0327")
    return "Ç".join(fold(part, language) for part in parts)


def cell_letters(text: str, language: str) -> str:
    """The letters that an answer puts in its cells."""
    if text.isascii() and text.isalpha():
        return text.upper()
    return "".join(_LETTER_RUNS.findall(fold_for_cells(text, language)))


def cell_lines(text: str, language: str) -> list[str]:
    """The ``cell_letters`` of each line."""
    return _letter_lines(fold_for_cells(text, language))


def _letter_lines(folded: str) -> list[str]:
    return _UNUSUAL.sub(lambda found: found[0] * found[0].isalpha(), folded).splitlines()


def cell_alphabet(language: str) -> str:
    return alphabet(language) + ("Ç" if language == "pt" else "")
