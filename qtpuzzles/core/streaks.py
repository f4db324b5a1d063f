"""Runs of days won on time, for one daily in one language or for any of several."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import Series, days_from, plainly_won, standings, stored_due_time
from qtpuzzles.core.daily import DAY_ZERO, due_time
from qtpuzzles.core.store import Store

_DAY = timedelta(days=1)
_HOUR_SECONDS = 3600
_FIRST_LOOK = 4
_DATE_LINE_HOURS = 12
"""A clock that goes this far forward at once has crossed the date line."""


class Streak(NamedTuple):
    current: int
    best: int


def current_streak(store: Store, *any_of: Series) -> int:
    """Reads only as far back as the run goes. May raise StoreError."""
    return next(_runs(store, any_of))


def streak(store: Store, *any_of: Series) -> Streak:
    """A day counts if any of these was won on time. May raise StoreError."""
    runs = list(_runs(store, any_of))
    return Streak(runs[0], max(runs))


def _runs(store: Store, any_of: Sequence[Series]) -> Iterator[int]:
    """The lengths of the runs, the current one first, even if it is 0."""
    today, run, is_after_win = clock.today(), 0, False
    for day, status in _days_backward(store, any_of, today):
        if status == "won":
            run += 1
        elif status == "lost" and (day < today or len(any_of) == 1):
            yield run
            run = 0
        elif status == "missed" and day < today:
            may_be_skipped = is_after_win or day + _DAY == today
            if not (may_be_skipped and _was_skipped(store, any_of, day)):
                yield run
                run = 0
        is_after_win = status in ("won", "open")
    yield run


def _days_backward(
    store: Store, any_of: Sequence[Series], today: date
) -> Iterator[tuple[date, str]]:
    """``won``, ``open`` (it can still count), ``lost`` or ``missed``, for each day."""
    # Tomorrow's was won before flying west. A later one waits: the clock was wrong.
    last, span, earliest = today + _DAY, _FIRST_LOOK, min(DAY_ZERO, today)
    while last >= earliest:
        first = last - min(timedelta(days=span - 1), last - earliest)
        statuses = dict.fromkeys(days_from(first, last), "missed")
        for series in any_of:
            unwon = [day for day, status in statuses.items() if status != "won"]
            if len(unwon) > _FIRST_LOOK:
                won = plainly_won(store, series, unwon)
                statuses |= dict.fromkeys(won, "won")
                unwon = [day for day in unwon if day not in won]
            for day, standing in standings(store, series, unwon).items():
                if standing.status == "won":
                    statuses[day] = "won"
                elif standing.status == "begun" and not standing.is_late:
                    statuses[day] = "open"
                elif standing.status == "lost" and statuses[day] == "missed":
                    statuses[day] = "lost"
        yield from reversed(statuses.items())
        last, span = first - _DAY, span * 3


def _was_skipped(store: Store, any_of: Sequence[Series], day: date) -> bool:
    """Whether the clock leapt over a date, going by the plays on either side of it."""
    before, after = _moments(store, any_of, day - _DAY), _moments(store, any_of, day + _DAY)
    if day + _DAY == clock.today():
        after.append((clock.now(), due_time(day + _DAY)))
    is_leap = any(
        0 <= begun_after - begun < 22 * _HOUR_SECONDS
        or (due and due_after and due_after - due <= (48 - _DATE_LINE_HOURS) * _HOUR_SECONDS)
        for begun, due in before
        for begun_after, due_after in after
    )
    # A date on which any daily was begun did come.
    query, values = "SELECT 1 FROM plays WHERE day = ? LIMIT 1", (day.isoformat(),)
    return is_leap and not store.database.read(lambda db: db.execute(query, values).fetchone())


def _moments(store: Store, any_of: Sequence[Series], day: date) -> list[tuple[float, float | None]]:
    """When each of a day's puzzles was begun on time, and when it fell due in that time zone."""
    found = ((series, standings(store, series, [day])[day]) for series in any_of)
    return [
        (standing.begun_at, stored_due_time(store, series.on(day)))
        for series, standing in found
        if standing.begun_at is not None and not standing.is_late
    ]
