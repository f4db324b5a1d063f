"""Sorting wins into the bars of a chart."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject

from qtpuzzles.core.stats import Win
from qtpuzzles.ui.kit.chart import Bar

_MOST_BARS = 12
_MINUTES = (2, 5, 10, 20, 40)


def _bars(titles: Sequence[str], wins: Sequence[Win], place: Callable[[Win], int]) -> list[Bar]:
    counts, helped = [0] * len(titles), [0] * len(titles)
    for win in wins:
        position = place(win)
        counts[position] += 1
        helped[position] += win.helped
    return list(map(Bar, titles, counts, helped))


def score_bars(
    wins: Sequence[Win],
    possible: range,
    score: Callable[[Win], int] = lambda win: win.score or 0,
    written: Callable[[int], str] = str,
) -> list[Bar]:
    scores = {*possible, *map(score, wins)}
    low, high = min(scores), max(scores)
    step = math.ceil((high - low + 1) / _MOST_BARS)
    titles = [
        f"{written(start)}–{start + step - 1}" if step > 1 else written(start)
        for start in range(low, high + 1, step)
    ]
    return _bars(titles, wins, lambda win: (score(win) - low) // step)


class TimeBars(QObject):
    def of(self, wins: Sequence[Win]) -> list[Bar]:
        titles = [self.tr("under %n min", "", minutes) for minutes in _MINUTES]
        #: The last bar of the chart, after “under 40 min”.
        titles.append(self.tr("longer"))
        return _bars(titles, wins, lambda win: bisect_right(_MINUTES, win.elapsed_ms / 60_000))
