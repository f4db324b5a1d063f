"""Randomness that gives the same puzzle on every system and Python version."""

import hashlib
import os
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

SEED_LIMIT = 2**32


def new_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def digest(*parts: str | int) -> int:
    """A stable 64-bit number for the parts."""
    text = "\x1f".join(map(str, parts))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


class Dice:
    """Draws only on ``Random.random``: ``shuffle`` and ``randrange`` may change with Python."""

    def __init__(self, *parts: str | int) -> None:
        self.random = random.Random(digest(*parts)).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.random())
