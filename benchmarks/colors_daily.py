"""How often blind and greedy play win the daily Colors board, over the shipped years.

python -m benchmarks.colors_daily
"""

from datetime import timedelta
from itertools import count, cycle, islice
from statistics import mean

from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.games.colors.daily import OVER_PAR, shipped_par
from qtpuzzles.games.colors.generate import draw_daily


def main() -> None:
    days = []
    for day in (DAY_ZERO + timedelta(number) for number in count()):
        board, guide, *_ = draw_daily(day)
        if (par := shipped_par(board, day)) is None:
            break
        limit = len(par.route) + OVER_PAR
        blind = board.follow(board.corner, islice(cycle(range(board.colors)), limit))
        days.append((len(par.route), par.proven, blind == board.whole, len(guide) <= limit))
    pars, proven, blind_wins, greedy_wins = map(mean, zip(*days, strict=True))
    print(f"{len(days)} days; mean par {pars:.1f}, {proven:.1%} proven")
    print(
        f"won by pressing the colors in turn: {blind_wins:.1%}; by greedy play: {greedy_wins:.1%}"
    )


if __name__ == "__main__":
    main()
