"""Sets of cells, kept as the bits of an integer."""

from collections.abc import Iterator


def indices(mask: int) -> Iterator[int]:
    """The place of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
