"""What is left of a board, as a graph of one-colour patches, and whole batches of moves on it.

A position is the set of patches not yet absorbed, one bit a patch. A batch of positions is an
array of shape (words, positions).
"""

import numpy as np
from numpy.typing import NDArray

from qtpuzzles.games.colors.board import Board, Cells

Bits = NDArray[np.uint64]
Indices = NDArray[np.intp]

WORD = np.dtype("<u8")
_GATHER_WORDS = 1 << 16


def as_bytes(positions: Bits) -> NDArray[np.uint8]:
    """The same batch with shape (bytes, positions)."""
    words, count = positions.shape
    split = np.ascontiguousarray(positions, WORD).view(np.uint8).reshape(words, count, 8)
    return split.transpose(0, 2, 1).reshape(words * 8, count)


class Graph:
    """Patch 0 is the player's region."""

    def __init__(self, board: Board, region: Cells) -> None:
        patches = [region, *board.patches(board.whole ^ region)]
        self.size = len(patches)
        self.colors = board.colors
        self.color_of = np.array([int(board.digits[p.bit_length() - 1]) for p in patches])
        self.touches = self._touching(board, patches)
        self.words = -(-self.size // 64)
        self.start = self._packed(np.arange(self.size) > 0)[:, None]
        by_color = self._packed(self.color_of == np.arange(self.colors)[:, None])
        self._by_color = by_color.T[:, :, None].copy()
        self._bytes = -(-self.size // 8)
        self._next_to = self._neighbor_table()
        self._table_rows = np.arange(self._bytes)[:, None] * 256
        self._mixers = (np.arange(self.words, dtype=np.uint64)[:, None] * 2 + 1) ** 11
        self._mixers *= np.uint64(0x9E3779B97F4A7C15)

    def _touching(self, board: Board, patches: list[Cells]) -> NDArray[np.bool_]:
        area = len(board.digits)
        raw = b"".join(patch.to_bytes(-(-area // 8), "little") for patch in patches)
        rows = np.frombuffer(raw, np.uint8).reshape(self.size, -1)
        owner = np.unpackbits(rows, axis=1, count=area, bitorder="little").argmax(axis=0)
        grid = owner.reshape(board.size, board.size)
        touches = np.zeros((self.size, self.size), bool)
        touches[grid[1:], grid[:-1]] = touches[grid[:, 1:], grid[:, :-1]] = True
        touches |= touches.T
        np.fill_diagonal(touches, False)
        return touches

    def _packed(self, flags: NDArray[np.bool_]) -> Bits:
        padded = np.zeros((*flags.shape[:-1], self.words * 64), bool)
        padded[..., : self.size] = flags
        return np.packbits(padded, axis=-1, bitorder="little").view(WORD)

    def _neighbor_table(self) -> Bits:
        """For each byte of a position and each value of it, what its absorbed patches touch."""
        rows = np.zeros((self._bytes * 8, self.words), np.uint64)
        rows[: self.size] = self._packed(self.touches)
        table = np.zeros((self._bytes, 1, self.words), np.uint64)
        for bit in range(8):
            table = np.concatenate([table | rows[bit::8, None], table], axis=1)
        return table.reshape(-1, self.words)

    def _out_of_reach(self, positions: Bits) -> Bits:
        """The patches of each position that do not touch its region."""
        values = as_bytes(positions)[: self._bytes]
        near = np.empty((positions.shape[1], self.words), np.uint64)
        step = max(1, _GATHER_WORDS // (self._bytes * self.words))
        for at in range(0, len(near), step):
            rows = self._next_to.take(values[:, at : at + step] + self._table_rows, axis=0)
            np.bitwise_or.reduce(rows, axis=0, out=near[at : at + step])
        return positions & ~near.T

    def expand(self, positions: Bits) -> tuple[Bits, Indices]:
        """The distinct positions one useful move on, each with colour × count + parent."""
        hidden = self._out_of_reach(positions)
        gains = (positions ^ hidden)[:, None] & self._by_color
        useful = np.bitwise_or.reduce(gains) != 0
        finishing = useful & (np.bitwise_or.reduce(hidden[:, None] & self._by_color) == 0)
        # A colour that can be finished must be played some time, and sooner is never worse.
        forced = np.zeros(positions.shape[1], bool)
        for row in finishing:
            row &= ~forced
            forced |= row
        moves = np.flatnonzero(finishing | (useful & ~forced))
        gains ^= positions[:, None]
        children = gains.reshape(self.words, -1).take(moves, axis=1)
        distinct = self._distinct(children)
        return children.take(distinct, axis=1), moves[distinct]

    def _distinct(self, positions: Bits) -> Indices:
        """A hash brings equal positions together; only a full comparison drops one."""
        count = positions.shape[1]
        keys = np.add.reduce((positions ^ positions >> np.uint64(29)) * self._mixers)
        # With the index in its low bits no two keys tie, so every sort gives the same order.
        low = np.uint64((1 << count.bit_length()) - 1)
        keys &= ~low
        keys |= np.arange(count, dtype=np.uint64)
        keys.sort()
        order = (keys & low).astype(np.intp)
        ranked = positions.take(order, axis=1)
        differs = np.ones(count, bool)
        np.logical_or.reduce(ranked[:, 1:] != ranked[:, :-1], out=differs[1:])
        return order[differs]
