"""A set of words as the bits of one number."""

from collections.abc import Iterable

_DIGITS = bytes.maketrans(b"\0\1", b"01")


def mask_of(flags: Iterable[object]) -> int:
    """A bit for each true value, the first lowest."""
    return int(bytes(map(bool, flags)).translate(_DIGITS)[::-1] or b"0", 2)
