"""What is left of a board, as a graph of one-color patches, and whole batches of moves on it."""

import numpy as np
from numpy.typing import NDArray

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.batches import WORD, Bits, Indices, UnionTable, as_bytes, distinct
from qtpuzzles.games.colors.board import Board, Cells

_CHUNK = 2500
"""Positions expanded at a time: it keeps the working arrays in the cache, and the peak low."""


class Graph:
    """Patch 0 is the player's region; the others follow, nearest first."""

    def __init__(self, board: Board, patches: list[Cells]) -> None:
        self.size = len(patches)
        self.colors = board.colors
        self.color_of = np.array([board.color_of(patch) for patch in patches])
        self.touches = self._touching(board, patches)
        self.words = -(-self.size // 64)
        self.start = self._packed(np.arange(self.size) > 0)[:, None]
        by_color = self._packed(self.color_of == np.arange(self.colors)[:, None])
        self._by_color = by_color.T[:, :, None].copy()
        neighbors = np.zeros((-(-self.size // 8) * 8, self.words), np.uint64)
        neighbors[: self.size] = self._packed(self.touches)
        self._neighbors = UnionTable(neighbors)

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

    def expand(self, positions: Bits, work: Work) -> tuple[Bits, Indices]:
        """The distinct positions one useful move on, each with color × count + parent."""
        count = positions.shape[1]
        if count <= _CHUNK:
            return self._children(positions)
        found, numbers = [], []
        for at in range(0, count, _CHUNK):
            work.check()
            parents = positions[:, at : at + _CHUNK]
            children, moves = self._children(parents)
            color, parent = np.divmod(moves, parents.shape[1])
            found.append(children)
            numbers.append(color * count + at + parent)
        children = np.concatenate(found, axis=1)
        found.clear()
        unique = distinct(children)
        return children.take(unique, axis=1), np.concatenate(numbers)[unique]

    def _children(self, positions: Bits) -> tuple[Bits, Indices]:
        near = positions & self._neighbors.unions(as_bytes(positions)).T
        gains = near[:, None] & self._by_color
        useful = np.bitwise_or.reduce(gains) != 0
        finishing = useful > np.bitwise_or.reduce((positions ^ near)[:, None] & self._by_color)
        if finishing.any():
            # A color that can be finished must be played some time, and sooner is never worse.
            forced = np.flatnonzero(finishing.any(axis=0))
            useful[:, forced] = False
            useful[finishing[:, forced].argmax(axis=0), forced] = True
        moves = np.flatnonzero(useful)
        gains ^= positions[:, None]
        children = gains.reshape(self.words, -1).take(moves, axis=1)
        unique = distinct(children)
        return children.take(unique, axis=1), moves[unique]
