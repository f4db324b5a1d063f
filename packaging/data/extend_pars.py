"""Appends the pars of the daily Colors boards. No existing day changes."""

import argparse
from datetime import timedelta

from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.paths import resource
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.daily import PARS_FILE
from qtpuzzles.games.colors.generate import draw_daily
from qtpuzzles.games.colors.solver import solve

TEN_YEARS = 3653


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=TEN_YEARS, help="how many to cover")
    path = resource(*PARS_FILE)
    covered = path.read_text("ascii").count("\n") if path.exists() else 0
    with path.open("a", encoding="ascii", newline="\n") as file:
        for number in range(covered, parser.parse_args().days):
            par = solve(draw_daily(DAY_ZERO + timedelta(number)).board, Work())
            print("".join(map(str, par.route)), par.bound, file=file)


if __name__ == "__main__":
    main()
