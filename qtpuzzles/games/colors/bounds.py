"""A lower bound on the moves that each position of a batch still needs.

It is the length of an easier game (Aaron Puchert's): finish every color that can be finished, at
a move each; if none can, take every touching patch in one move. Positions are bit-sliced here, a
row a patch and a bit a position, so that each NumPy call advances them all.
"""

import numpy as np
from numpy.typing import NDArray

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.batches import Bits, Indices, as_bytes, sliced
from qtpuzzles.games.colors.graph import Graph

Counts = NDArray[np.int32]

_CHUNK_WORDS = 12_000
_COMMON_DEGREE = 5
_REARRANGE_BELOW = 0.6
_SAMPLE_EVERY = 3
_and, _or = np.bitwise_and.reduce, np.bitwise_or.reduce


def _column_counts(rows: Bits) -> Counts:
    """For each position, how many rows have its bit set."""
    total = np.zeros(rows.shape[1] * 64, np.int32)
    for at in range(0, len(rows), 255):
        # Eight one-byte counters to a word; 255 rows cannot overflow them.
        lanes = np.unpackbits(rows[at : at + 255].view(np.uint8), bitorder="little").view(np.uint64)
        total += np.add.reduce(lanes.reshape(-1, rows.shape[1] * 8)).view(np.uint8)
    return total


class Estimator:
    """Serves one pass, in which a patch that every position has absorbed never returns."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._arranged = 2 * graph.size  # So that the first batch arranges the rows.

    def _arrange(self, patches: Indices) -> None:
        """Lay out rows as (rank, color), best connected first, and list each one's neighbors.

        A reshape then groups rows by color, and the few with many neighbors come first. Spare
        rows, and patches left out because all positions hold them, stand for patch 0.
        """
        graph, colors = self._graph, self._graph.colors
        self._arranged = len(patches)
        touches = graph.touches[patches]
        degree, color = touches.sum(axis=1), graph.color_of[patches]
        order = np.lexsort((-degree, color))
        rank = np.arange(len(order)) - np.searchsorted(color[order], color[order])
        count = (rank.max() + 1) * colors
        row_of = np.full(graph.size, count)
        row_of[patches[order]] = rank * colors + color[order]
        self._patch_of = np.zeros(count + 1, np.intp)
        self._patch_of[row_of[patches]] = patches
        source, target = np.nonzero(touches)
        slot = np.arange(len(source)) - (np.cumsum(degree) - degree)[source]
        links = np.tile(np.arange(count), (int(degree.max()) + 1, 1))
        links[slot + 1, row_of[patches[source]]] = row_of[target]
        crowded = row_of[patches[degree > _COMMON_DEGREE]].max(initial=-1) + 1
        self._links = links[: _COMMON_DEGREE + 1].copy()
        self._more_links = links[_COMMON_DEGREE + 1 :, :crowded].copy()

    def estimate(self, positions: Bits, work: Work, *, ranked: bool) -> tuple[Counts, Counts]:
        """Each position's bound; and if ranked, how much stays unreached along the easier game."""
        values = as_bytes(positions)[: -(-self._graph.size // 8)]
        unreached = np.unpackbits(_or(values, axis=1), bitorder="little")
        in_play = np.flatnonzero(unreached)
        if len(in_play) < self._arranged * _REARRANGE_BELOW:
            self._arrange(in_play)
        step = 64 * max(1, _CHUNK_WORDS // len(self._patch_of))
        parts = []
        for at in range(0, positions.shape[1], step):
            work.check()
            rows = sliced(values[:, at : at + step]).take(self._patch_of, axis=0)
            parts.append(self._play(rows, ranked))
        bounds, lags = np.concatenate(parts, axis=1)[:, : positions.shape[1]]
        return bounds, lags

    def _play(self, rows: Bits, ranked: bool) -> tuple[Counts, Counts]:
        width, colors = rows.shape[1], self._graph.colors
        links, more_links = self._links, self._more_links
        unreached = rows[:-1].reshape(-1, colors, width)
        far = np.empty_like(unreached)
        far_rows = far.reshape(-1, width)
        far_crowded = far_rows[: more_links.shape[1]]
        alive = _or(unreached)
        # Each color costs the move that finishes it; each step that finishes none costs one.
        costs, samples = [alive], []
        step = 0
        while True:
            _and(rows.take(links, axis=0), out=far_rows)
            if more_links.size:
                far_crowded &= _and(rows.take(more_links, axis=0))
            hidden = _or(far)
            playing = _or(hidden, keepdims=True)
            if not np.count_nonzero(playing):
                break
            finishing = _or(alive ^ hidden)
            costs.append(playing & ~finishing)
            unreached &= hidden & finishing
            unreached |= far
            alive = hidden
            if ranked and step % _SAMPLE_EVERY == 0:
                samples.append(far_rows.copy())
            step += 1
        bounds = _column_counts(np.concatenate(costs))
        return bounds, _column_counts(np.concatenate(samples)) if samples else bounds
