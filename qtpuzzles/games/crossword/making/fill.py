"""Finding a word for every slot: fewest candidates first, and back to the cause of a dead end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.stock import Selection, Stock, Word

_WORDS_TRIED_A_SLOT = 60


class Favor(NamedTuple):
    words: Selection
    chance: float = 1
    """How often a slot tries these words before the others."""
    reserved: int = 0
    """How many slots take no other word."""


class _Crossing(NamedTuple):
    position: int
    other: int
    having: dict[str, int]
    """The other slot's words, by what they put in the shared cell."""


class _OutOfTries(Exception):
    pass


def fill(
    slots: Sequence[Slot],
    stock: Stock,
    allowed: Selection,
    favors: Sequence[Favor],
    tries: int,
    dice: Dice,
    work: Work,
) -> list[Word] | None:
    """A word for each slot, or None if trying that many words found no fill."""
    search = _Search(slots, stock, favors, tries, dice, work)
    try:
        failed = search.extend(search.opening_candidates(allowed)) is not None
    except _OutOfTries:
        return None
    return None if failed else [search.placed[slot] for slot in range(len(slots))]


def suits(word: Word, others: Sequence[Word]) -> bool:
    """Whether a word is of no other's family, and leaves each a clue that holds no answer."""
    if any(map(word.is_kin, others)):
        return False
    stems = {word.stem, *(other.stem for other in others)}
    return all(any(map(stems.isdisjoint, each.mentions)) for each in (word, *others))


def _nth_bit(mask: int, n: int) -> int:
    low, high = 0, mask.bit_length() - 1
    while low < high:
        middle = (low + high + 1) // 2
        if (mask >> middle).bit_count() > n:
            low = middle
        else:
            high = middle - 1
    return low


class _Search:
    def __init__(
        self,
        slots: Sequence[Slot],
        stock: Stock,
        favors: Sequence[Favor],
        tries: int,
        dice: Dice,
        work: Work,
    ) -> None:
        self.stock, self.favors, self.tries = stock, favors, tries
        self.dice, self.work = dice, work
        self.lengths = [len(slot.cells) for slot in slots]
        self.placed: dict[int, Word] = {}
        self.crossings: list[list[_Crossing]] = [[] for _ in slots]
        first_through: dict[int, tuple[int, int]] = {}
        for index, slot in enumerate(slots):
            for position, cell in enumerate(slot.cells):
                other, there = first_through.setdefault(cell, (index, position))
                if other != index:
                    self._cross(index, position, other, there)
                    self._cross(other, there, index, position)
        self.neighbors = [sum(1 << each.other for each in row) for row in self.crossings]

    def _cross(self, slot: int, position: int, other: int, there: int) -> None:
        having = self.stock.having[self.lengths[other], there]
        self.crossings[slot].append(_Crossing(position, other, having))

    def opening_candidates(self, allowed: Selection) -> dict[int, int]:
        candidates = {slot: allowed[length] for slot, length in enumerate(self.lengths)}
        taken = 0
        for favor in self.favors:
            left = favor.reserved
            kept: Counter[int] = Counter()
            for slot in self.dice.shuffled(candidates) if left else ():
                length = self.lengths[slot]
                favored = candidates[slot] & favor.words[length]
                # Two reserved slots that cross would seldom agree on their cell.
                if left and favored.bit_count() > kept[length] and not taken >> slot & 1:
                    candidates[slot] = favored
                    taken |= 1 << slot | self.neighbors[slot]
                    kept[length] += 1
                    left -= 1
        return candidates

    def extend(self, candidates: dict[int, int]) -> int | None:
        """Fill the open slots and give None, or give the slots to blame, as bits."""
        if not candidates:
            return None
        self.work.check()
        slot = min(candidates, key=lambda each: candidates[each].bit_count())
        crossings = [each for each in self.crossings[slot] if each.other in candidates]
        others = list(self.placed.values())
        blamed = self.neighbors[slot]
        for word in self._in_order(slot, candidates[slot]):
            narrowed = {}
            for position, other, having in crossings:
                narrowed[other] = candidates[other] & having.get(word.cells[position], 0)
                if not narrowed[other]:
                    blamed |= self.neighbors[other]
                    break
            else:
                if not suits(word, others):
                    continue
                rest = candidates | narrowed
                del rest[slot]
                self.placed[slot] = word
                deeper = self.extend(rest)
                if deeper is None:
                    return None
                del self.placed[slot]
                if not deeper >> slot & 1:
                    return deeper
                blamed |= deeper
        return blamed & sum(1 << each for each in self.placed)

    def _in_order(self, slot: int, candidates: int) -> Iterator[Word]:
        """At random, favored words first."""
        length = self.lengths[slot]
        words = self.stock.words[length]
        tiers = [each.words[length] for each in self.favors if self.dice.random() < each.chance]
        for tier in (*tiers, candidates):
            pool = candidates & tier
            candidates ^= pool
            count = pool.bit_count()
            for left in range(count, max(0, count - _WORDS_TRIED_A_SLOT), -1):
                self.tries -= 1
                if self.tries < 0:
                    raise _OutOfTries
                # Words of common cells fit everywhere, and would wear out with an even chance.
                index = _nth_bit(pool, min(self.dice.below(left), self.dice.below(left)))
                pool ^= 1 << index
                yield words[index]
