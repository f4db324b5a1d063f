"""Finding a word for every slot of a dense grid.

Each choice narrows the crossing slots, and theirs in turn. The slot with the fewest candidates for
its past failures goes next, and a dead end jumps back to the latest choice that had a part in it.
"""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from math import log
from typing import NamedTuple

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.index import ANY_LETTER, FIELD, WordIndex

# More candidates than this rule out too few letters to repay the time of looking.
_MOST_NARROWING = 250
_MOST_RANKED = 64
_NOISE = 100
# What a word that fails at once counts toward patience.
_QUICK_DEAD_END = 0.375
# Whole numbers, since a logarithm's last digit may differ between systems.
_WORTH = [-999, *(round(100 * log(count)) for count in range(1, 512))]

Selection = Mapping[int, int]
"""A set of words: for each length, one bit a word."""


class Claims(NamedTuple):
    """Two words cannot share a grid if one makes a mark that the other bars."""

    marks: Sequence[str]
    bars: Sequence[str]


class Quota(NamedTuple):
    words: Selection
    most: int


class Brief(NamedTuple):
    """What a fill must keep to, and what it should prefer."""

    claims: Callable[[int, str], Claims]
    """Of a word in a slot."""
    merits: Mapping[int, Sequence[int]]
    """For each length, each word's. 100 is worth nearly three times the choice at a crossing."""
    preferred: Selection
    """Where there are too many candidates to rank, those ranked are drawn from these."""
    quotas: Sequence[Quota] = ()
    apart: Selection | None = None
    """No two of these cross."""
    taken: Sequence[str] = ()
    """The marks of words that stand in the grid already."""
    favored: Selection | None = None
    """A few words that are ranked wherever they fit."""


class _Crossing(NamedTuple):
    position: int
    shift: int
    other: int
    other_shift: int
    column: list[int]


class _State(NamedTuple):
    """A list entry a slot."""

    candidates: list[int]
    counts: list[int]
    letters: list[int]
    """At least those of its candidates, a FIELD a position."""
    causes: list[int]
    """The slots, as bits, whose words took candidates from it."""

    def copy(self) -> "_State":
        return _State(self.candidates[:], self.counts[:], self.letters[:], self.causes[:])


class _OutOfTries(Exception):
    pass


class Search:
    """Of one grid. It learns which slots are hard, so a second run does better than the first."""

    def __init__(
        self,
        slots: Sequence[Sequence[int]],
        index_of: Callable[[int], WordIndex],
        dice: Dice,
        work: Work,
    ) -> None:
        self.tried = 0
        """Words, over all runs: the measure of work."""
        self.is_impossible = False
        """Whether the last run ended for want of choices rather than of tries."""
        self._dice, self._work = dice, work
        self._indexes = [index_of(len(cells)) for cells in slots]
        self._failures = [1] * len(slots)
        self._crossings: list[list[_Crossing]] = [[] for _ in slots]
        first_through: dict[int, tuple[int, int]] = {}
        for slot, cells in enumerate(slots):
            for position, cell in enumerate(cells):
                other, there = first_through.setdefault(cell, (slot, position))
                if other != slot:
                    self._cross(slot, position, other, there)
                    self._cross(other, there, slot, position)
        size = max((len(index.words) for index in self._indexes), default=0) // 8 + 129
        noise = hashlib.shake_128(str(dice.below(2**32)).encode()).digest(size)
        self._noise = int.from_bytes(noise, "little")

    def _cross(self, slot: int, position: int, other: int, there: int) -> None:
        column = self._indexes[other].columns[there]
        crossing = _Crossing(position, position * FIELD, other, there * FIELD, column)
        self._crossings[slot].append(crossing)

    @property
    def hardest(self) -> int:
        """The slot that has run out of candidates most."""
        return self._failures.index(max(self._failures))

    def run(
        self, candidates: Sequence[int], brief: Brief, tries: int, patience: int = 0
    ) -> list[int] | None:
        """Each slot's word, by its place in the index. None if that many tries found no fill.

        With ``patience``, a slot is given up after that many words have led to dead ends further
        on. That finds a fill sooner, but can miss the only one.
        """
        self._brief, self._patience, self._last_try = brief, patience, self.tried + tries
        self._placed = [0] * len(candidates)
        self.is_impossible = False
        state = self._opening(candidates)
        try:
            slots, taken = list(range(len(candidates))), dict.fromkeys(brief.taken, 0)
            if state and self._extend(state, slots, taken, [0] * len(brief.quotas)) is None:
                return self._placed
        except _OutOfTries:
            return None
        self.is_impossible = not (state and patience)
        return None

    def narrowed(self, candidates: Sequence[int]) -> list[int] | None:
        """Without words that plainly leave some slot empty. None if that is all of them."""
        state = self._opening(candidates)
        return state.candidates if state else None

    def _opening(self, candidates: Sequence[int]) -> _State | None:
        counts = [words.bit_count() for words in candidates]
        if 0 in counts:
            self._failures[counts.index(0)] = max(self._failures) + 1
            return None
        letters = [(1 << FIELD * index.length) - 1 for index in self._indexes]
        state = _State(list(candidates), counts, letters, [0] * len(counts))
        few = [slot for slot, count in enumerate(counts) if count <= _MOST_NARROWING]
        return state if self._narrow(state, few) is None else None

    def _narrow(self, state: _State, changed: list[int]) -> int | None:
        """Pass changes on through the crossings. If a slot is left empty, give the causes."""
        candidates, counts, letters, causes = state
        indexes, crossings = self._indexes, self._crossings
        while changed:
            slot = min(changed, key=counts.__getitem__)
            changed.remove(slot)
            left = indexes[slot].letters_of(candidates[slot], counts[slot])
            lost = letters[slot] & ~left
            if not lost:
                continue
            letters[slot] = left
            for _, shift, other, other_shift, column in crossings[slot]:
                gone = lost >> shift & ANY_LETTER
                if not gone or not (gone := gone & letters[other] >> other_shift):
                    continue
                kept = left >> shift & ANY_LETTER
                by_gone = gone.bit_count() <= kept.bit_count()
                codes, words, before = gone if by_gone else kept, 0, candidates[other]
                while codes:
                    code = codes.bit_length() - 1
                    words |= column[code]
                    codes ^= 1 << code
                after = before ^ before & words if by_gone else before & words
                if after != before:
                    causes[other] |= causes[slot]
                    if not after:
                        self._failures[slot] += 1
                        self._failures[other] += 2
                        return causes[other]
                    candidates[other] = after
                    counts[other] = count = after.bit_count()
                    if count <= _MOST_NARROWING and other not in changed:
                        changed.append(other)
        return None

    def _extend(
        self, state: _State, slots: list[int], taken: dict[str, int], spent: list[int]
    ) -> int | None:
        """Fill these slots and give None, or give the filled slots to blame, as bits.

        ``taken`` has the slot that made each mark, and ``spent`` those that draw on each quota.
        """
        if not slots:
            return None
        counts, failures = state.counts, self._failures
        urgency = [counts[each] / failures[each] if counts[each] > 1 else 0 for each in slots]
        slots = slots[:]
        slot = slots.pop(urgency.index(min(urgency)))
        index, bit = self._indexes[slot], 1 << slot
        blamed, untried, dead_ends = state.causes[slot], state.candidates[slot], 0.0
        while untried:
            for word in self._best_first(slot, untried, state):
                untried ^= 1 << word
                self._count_try()
                after = state.copy()
                after.candidates[slot], after.counts[slot], after.causes[slot] = 1 << word, 1, bit
                drawn, changed = spent[:], [slot]
                causes = self._ration(after, slot, slots, drawn, changed)
                if causes is None:
                    causes = self._narrow(after, changed)
                if causes is None:
                    marks, bars = self._brief.claims(slot, index.words[word])
                    if not taken.keys().isdisjoint(bars):
                        blamed |= next(taken[mark] for mark in bars if mark in taken)
                        failures[slot] += 1
                        continue
                    self._placed[slot] = word
                    causes = self._extend(after, slots, taken | dict.fromkeys(marks, bit), drawn)
                    if causes is None:
                        return None
                    dead_ends += 1 - _QUICK_DEAD_END
                dead_ends += _QUICK_DEAD_END
                if not causes & bit:
                    return causes
                blamed |= causes ^ bit
                if dead_ends >= self._patience > 0:
                    return blamed
        return blamed

    def _count_try(self) -> None:
        self._work.check()
        if self.tried >= self._last_try:
            raise _OutOfTries
        self.tried += 1

    def _ration(
        self, state: _State, slot: int, slots: list[int], spent: list[int], changed: list[int]
    ) -> int | None:
        """Withdraw what the slot's word uses up. If a slot is left empty, give the causes."""
        word, length, apart = state.candidates[slot], self._indexes[slot].length, self._brief.apart
        withdrawn = []
        if apart and apart[length] & word:
            withdrawn += [(each.other, apart, 1 << slot) for each in self._crossings[slot]]
        for number, (words, most) in enumerate(self._brief.quotas):
            if words[length] & word:
                spent[number] |= 1 << slot
                if spent[number].bit_count() >= most:
                    withdrawn += [(other, words, spent[number]) for other in slots]
        for other, words, causes in withdrawn:
            if lost := state.candidates[other] & words[self._indexes[other].length]:
                state.candidates[other] ^= lost
                state.causes[other] |= causes
                state.counts[other] = count = state.candidates[other].bit_count()
                if not count:
                    self._failures[other] += 1
                    return state.causes[other]
                if count <= _MOST_NARROWING and other not in changed:
                    changed.append(other)
        return None

    def _best_first(self, slot: int, words: int, state: _State) -> list[int]:
        """Some of these words, by merit and by the choice that they leave the crossings."""
        if not words & words - 1:
            return [words.bit_length() - 1]
        index, random = self._indexes[slot], self._dice.random
        length, codes, merits = index.length, index.codes, self._brief.merits[index.length]
        if words.bit_count() > _MOST_RANKED:
            favored = words & self._brief.favored[length] if self._brief.favored else 0
            preferred = words & self._brief.preferred[length]
            if preferred.bit_count() > _MOST_RANKED // 3:
                words = preferred
            while words.bit_count() > _MOST_RANKED:
                words = words & self._noise >> int(random() * 1024) or words
            words |= favored
        crossings = [
            (position, state.candidates[other], column, [0] * FIELD)
            for position, _, other, _, column in self._crossings[slot]
            if state.counts[other] > 1
        ]
        ranked = []
        while words:
            word = words.bit_length() - 1
            words ^= 1 << word
            worth, start = merits[word] + _NOISE * random(), word * length
            for position, others, having, worths in crossings:
                code = codes[start + position]
                if not worths[code]:
                    count = (others & having[code]).bit_count()
                    worths[code] = _WORTH[count if count < 512 else -1] + 1
                worth += worths[code]
            ranked.append((worth, word))
        ranked.sort(reverse=True)
        return [word for _, word in ranked]
