"""Batches of positions, and dropping the ones that are not worth searching.

A position is the set of patches not yet absorbed, one bit a patch. A batch is an array of shape
(words, positions).
"""

import numpy as np
from numpy.typing import NDArray

from qtpuzzles.core.work import Work

Bits = NDArray[np.uint64]
Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]

WORD = np.dtype("<u8")
_BIT_VALUES = (1 << np.arange(8)).astype(np.uint8)[:, None]
_BITS_SET = np.array([value.bit_count() for value in range(256)], np.uint8)
_GATHER_WORDS = 1 << 15
_MIXERS = (np.arange(64, dtype=np.uint64)[:, None] * 2 + 1) ** 11 * np.uint64(0x9E3779B97F4A7C15)
_LEADERS = 256
_ROUNDS = 6
_NOT_EARLIER = np.packbits(~np.tri(_LEADERS, k=-1, dtype=bool), 1, bitorder="little").view(WORD).T


def as_bytes(positions: Bits) -> Bytes:
    """The same batch with shape (bytes, positions)."""
    words, count = positions.shape
    split = np.ascontiguousarray(positions, WORD).view(np.uint8).reshape(words, count, 8)
    return split.transpose(0, 2, 1).reshape(words * 8, count)


def sliced(values: Bytes) -> Bits:
    """Turned on its side: a row a patch, a bit a position."""
    bits = np.packbits(values[:, None] & _BIT_VALUES, axis=2, bitorder="little")
    rows = np.zeros((len(values) * 8, -(-values.shape[1] // 64)), WORD)
    rows.view(np.uint8)[:, : bits.shape[2]] = bits.reshape(len(rows), -1)
    return rows


class UnionTable:
    """Given a row for each patch, finds the union of the rows of a position's absorbed patches.

    The unions are worked out beforehand for all 256 values of each byte.
    """

    def __init__(self, rows: Bits) -> None:
        count, self._width = len(rows) // 8, rows.shape[1]
        by_bit = rows.reshape(count, 8, -1).transpose(1, 0, 2).reshape(8, -1)
        table = np.empty((256, count * self._width), np.uint64)
        table[255] = 0
        for bit in range(8):
            known = 256 - (1 << bit)
            np.bitwise_or(table[known:], by_bit[bit], out=table[known - (1 << bit) : known])
        self._table = table.reshape(-1, self._width)
        self._offsets = np.arange(count)[:, None]

    def unions(self, values: Bytes) -> Bits:
        """Shape (positions, words of a row)."""
        count = len(self._offsets)
        unions = np.empty((values.shape[1], self._width), np.uint64)
        step = max(1, _GATHER_WORDS // (count * self._width))
        for at in range(0, len(unions), step):
            places = np.multiply(values[:count, at : at + step], count, dtype=np.intp)
            places += self._offsets
            np.bitwise_or.reduce(self._table.take(places, axis=0), out=unions[at : at + step])
        return unions


def distinct(positions: Bits) -> Indices:
    """A hash brings equal positions together; only a full comparison drops one."""
    words, count = positions.shape
    mixed = positions >> np.uint64(29)
    mixed ^= positions
    mixed *= _MIXERS[:words]
    keys = np.add.reduce(mixed)
    del mixed
    # With the index in its low bits no two keys tie, so every sort gives the same order.
    low = np.uint64((1 << count.bit_length()) - 1)
    keys &= ~low
    keys |= np.arange(count, dtype=np.uint64)
    keys.sort()
    order: Indices = (keys & low).astype(np.intp)
    twins = np.flatnonzero(keys[1:] ^ keys[:-1] <= low)
    earlier, later = (positions.take(order[at], axis=1) for at in (twins, twins + 1))
    differs = np.ones(count, bool)
    differs[twins + 1] = np.logical_or.reduce(earlier != later)
    return order.compress(differs)


def undominated(positions: Bits, work: Work) -> Indices:
    """Drop positions whose region lies within another's: a larger region is never worse.

    Comparing every pair would be slow, so each round takes the largest regions still standing as
    leaders and compares everything with them.
    """
    values = as_bytes(positions)
    values = values[(values != values[:, :1]).any(axis=1)]
    if not len(values):
        return np.arange(1)
    order = np.add.reduce(_BITS_SET.take(values), dtype=np.uint16).argsort(kind="stable")
    kept = []
    for _ in range(_ROUNDS):
        work.check()
        rest = values.take(order, axis=1)
        count = min(_LEADERS, len(order))
        # One bit a leader, set if the position holds a patch that the leader lacks.
        ahead = UnionTable(sliced(rest[:, :count])).unions(rest).T.copy()
        # Only an earlier leader can drop a position, so one of two equals always stays.
        ahead[:, :count] |= _NOT_EARLIER[: len(ahead), :count]
        survives = ~np.bitwise_and.reduce(ahead) == 0
        kept.append(order[:count][survives[:count]])
        order = order[count:][survives[count:]]
        if len(order) < _LEADERS // 4:
            break
    return np.concatenate([*kept, order])
