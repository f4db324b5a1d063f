"""Statistics for one category of one game. Retries never count."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from qtpuzzles.core.store import Store


@dataclass(frozen=True)
class Win:
    score: int | None
    elapsed_ms: int
    helped: bool


@dataclass(frozen=True)
class Summary:
    played: int
    helped: int
    wins: list[Win]
    current_streak: int
    best_streak: int


def streaks(outcomes: Iterable[bool]) -> tuple[int, int]:
    """The current and the best run of wins."""
    current = best = 0
    for won in outcomes:
        current = current + 1 if won else 0
        best = max(best, current)
    return current, best


def daily_streaks(won_on: dict[date, bool], today: date) -> tuple[int, int]:
    """A day that was missed breaks a streak; today does not until it is over."""
    first, last = min(won_on, default=today), _last_day_counted(today)
    days = map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))
    return streaks(won_on.get(day, False) for day in days if day < today or day in won_on)


def _last_day_counted(today: date) -> date:
    """Tomorrow's result was won before flying west. A later one waits: the clock was wrong."""
    return today + timedelta(days=1)


def categories(store: Store, game: str) -> list[str]:
    """The keys of the categories that have a result, latest played first."""
    query = """SELECT category FROM results WHERE game = ? AND counted = 1
               GROUP BY category ORDER BY max(finished_at) DESC"""
    return store.database.read(lambda db: [row[0] for row in db.execute(query, (game,))])


def summarize(store: Store, game: str, category: str, today: date) -> Summary:
    query = """SELECT won = 1, day, score, elapsed_ms, helped FROM results
               WHERE game = ? AND counted = 1 AND category = ?
               AND coalesce(day <= ?, finished_at <= ?) ORDER BY finished_at"""
    last = _last_day_counted(today)
    values = game, category, last.isoformat(), datetime.combine(last, time.max).timestamp()
    rows = store.database.read(lambda db: db.execute(query, values).fetchall())
    won_on = {date.fromisoformat(day): bool(won) for won, day, *_ in rows if day}
    current, best = daily_streaks(won_on, today) if won_on else streaks(row[0] for row in rows)
    wins = [Win(score, elapsed, bool(helped)) for won, _, score, elapsed, helped in rows if won]
    return Summary(len(rows), sum(row[4] for row in rows), wins, current, best)
