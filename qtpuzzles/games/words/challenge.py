"""Codes that carry a word to a friend without showing it.

Sixty bits in Crockford's base 32: a 16-bit check, then the word and its language, masked by a
hash of the check. Codes already sent must keep their meaning: the tables below never change,
except that a language may be appended.
"""

import re

from qtpuzzles.core.crockford import CODE_LENGTH, DIGITS, as_digits, grouped
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import digest
from qtpuzzles.lexicon.wordlists import LENGTHS

_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZÑÇÁÀÂÃÉÊÍÓÔÕÚÜ"
_LANGUAGES = ("en", "es", "pt")
_LANGUAGE_SLOTS = 64
_PAYLOAD_LIMIT = 2**44
_CHECK_LIMIT = 2**16
_IN_A_MESSAGE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


def _check(payload: int) -> int:
    return digest("words-code-check", payload) % _CHECK_LIMIT


def _masked(payload: int, check: int) -> int:
    return payload ^ (digest("words-code-mask", check) % _PAYLOAD_LIMIT)


def _number(text: str, digits: str) -> int:
    """The least significant digit comes first."""
    return sum(digits.index(digit) * len(digits) ** power for power, digit in enumerate(text))


def _text(number: int, digits: str) -> str:
    text = ""
    while number:
        number, digit = divmod(number, len(digits))
        text += digits[digit]
    return text


def encode(word: str, language: str) -> str:
    payload = _number(word, _LETTERS) * _LANGUAGE_SLOTS + _LANGUAGES.index(language)
    check = _check(payload)
    digits = _text(check * _PAYLOAD_LIMIT + _masked(payload, check), DIGITS)
    return grouped(digits.ljust(CODE_LENGTH, "0"))


def decode(code: str) -> tuple[str, str]:
    """The word and its language. Case, spaces, dashes and a message around it do not matter."""
    found = _IN_A_MESSAGE.search(code)
    digits = as_digits("".join(filter(str.isalnum, found[0] if found else code)))
    if len(digits) == CODE_LENGTH and set(digits) <= set(DIGITS):
        check, masked = divmod(_number(digits, DIGITS), _PAYLOAD_LIMIT)
        payload = _masked(masked, check)
        letters, language = divmod(payload, _LANGUAGE_SLOTS)
        word = _text(letters, _LETTERS)
        is_word = word.isalpha() and len(word) in LENGTHS
        if check == _check(payload) and is_word and language < len(_LANGUAGES):
            return word, _LANGUAGES[language]
    raise Refusal("bad-code", code=code)
