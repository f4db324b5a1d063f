"""Short codes that name a board, such as ``2C9F-01AB-7KQM``.

Twelve digits of Crockford's base 32 hold the fields below, then ten bits that make the whole a
multiple of a prime. That catches every single wrong character and every swap of two.
"""

from typing import NamedTuple

from qtpuzzles.core.crockford import CODE_LENGTH, DIGITS, as_digits, grouped
from qtpuzzles.core.game import Refusal
from qtpuzzles.games.colors.rules import DIFFICULTIES, MODES, SIZES

_NO_DASHES = str.maketrans("", "", "-‐‑–—")
_FIELD_BITS = (5, 2, 2, 2, 7, 32)
_CHECK_BITS = 10
_PRIME = 1021


class Recipe(NamedTuple):
    generator: int
    size: int
    difficulty: str
    mode: str
    limit: int | None
    seed: int


def encode(recipe: Recipe) -> str:
    fields = (
        recipe.generator,
        SIZES.index(recipe.size),
        DIFFICULTIES.index(recipe.difficulty),
        MODES.index(recipe.mode),
        recipe.limit or 0,
        recipe.seed,
    )
    number = 0
    for value, bits in zip(fields, _FIELD_BITS, strict=True):
        number = number << bits | value
    number <<= _CHECK_BITS
    number += -number % _PRIME
    places = reversed(range(CODE_LENGTH))
    return grouped("".join(DIGITS[number >> 5 * place & 31] for place in places))


def decode(code: str) -> Recipe:
    """Case, spaces and hyphens do not matter; O is read as 0, and I and L as 1."""
    text = as_digits("".join(code.split()).translate(_NO_DASHES))
    if len(text) != CODE_LENGTH:
        raise Refusal("code-length", length=len(text), expected=CODE_LENGTH)
    number = 0
    for character in text:
        if character not in DIGITS:
            raise Refusal("code-character", character=character)
        number = number << 5 | DIGITS.index(character)
    if number % _PRIME:
        raise Refusal("code-mistyped")
    number >>= _CHECK_BITS
    fields = []
    for bits in reversed(_FIELD_BITS):
        number, value = divmod(number, 1 << bits)
        fields.append(value)
    seed, limit, mode, difficulty, size, generator = fields
    if not generator or mode >= len(MODES) or (MODES[mode] == "casual") != (limit == 0):
        raise Refusal("code-mistyped")
    return Recipe(
        generator, SIZES[size], DIFFICULTIES[difficulty], MODES[mode], limit or None, seed
    )
