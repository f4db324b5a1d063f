"""The dailies over time: what Statistics opens on."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from qtpuzzles.core.calendar import Series, Standing, days_from, standings
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.game import Game
from qtpuzzles.core.stats import Win, stored_pars
from qtpuzzles.core.store import Store

Finished = dict[Series, dict[date, Standing]]
"""Each daily's finished puzzles, oldest first. A daily with none is left out."""


class Activity(NamedTuple):
    finished: Counter[date]
    """By the puzzles' own dates."""
    won: Counter[date]
    days_played: int
    """The dates on which a daily was finished, whichever day's it was."""


def finished_dailies(store: Store, all_series: Sequence[Series], today: date) -> Finished:
    days = days_from(min(DAY_ZERO, today), today)
    found = {
        series: {day: each for day, each in standings(store, series, days).items() if each.result}
        for series in all_series
    }
    return {series: played for series, played in found.items() if played}


def activity(finished: Finished) -> Activity:
    results = [(day, each.result) for played in finished.values() for day, each in played.items()]
    return Activity(
        Counter(day for day, _ in results),
        Counter(day for day, result in results if result and result.won),
        len({_date_of(result.finished_at, day) for day, result in results if result}),
    )


def _date_of(moment: float, otherwise: date) -> date:
    try:
        return date.fromtimestamp(moment)
    except (ValueError, OverflowError, OSError):
        return otherwise


def daily_wins(
    store: Store, game: Game, series: Series, played: dict[date, Standing]
) -> dict[date, Win]:
    """Late ones too. Where the game has a par, a win whose par was never found is left out."""
    results = {day: each.result for day, each in played.items() if each.result and each.result.won}
    ids = {day: series.on(day).play_id for day in results}
    pars = stored_pars(store, game, list(ids.values()))
    return {
        day: Win(result.score, result.elapsed_ms, result.helped, pars.get(ids[day]))
        for day, result in results.items()
        if game.par is None or ids[day] in pars
    }
