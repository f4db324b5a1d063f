"""Statistics for one category of one game. Retries never count."""

import contextlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from qtpuzzles.core.game import Game
from qtpuzzles.core.records import Play, category_key
from qtpuzzles.core.store import Store

_USUAL_SPAN = 30


@dataclass(frozen=True)
class Win:
    score: int | None
    elapsed_ms: int
    helped: bool
    par: int | None = None

    @property
    def measure(self) -> int:
        """What wins are compared by, the lower the better: over par, the score or the time."""
        return self.elapsed_ms if self.score is None else self.score - (self.par or 0)


@dataclass(frozen=True)
class Summary:
    played: int
    helped: int
    wins: list[Win]
    current_streak: int
    best_streak: int
    latest_id: str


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


def summarize(store: Store, game: Game, category: str, today: date) -> Summary:
    query = """SELECT won = 1, day, play_id, score, elapsed_ms, helped FROM results
               WHERE game = ? AND counted = 1 AND category = ?
               AND coalesce(day <= ?, finished_at <= ?) ORDER BY finished_at"""
    last = _last_day_counted(today)
    values = game.id, category, last.isoformat(), datetime.combine(last, time.max).timestamp()
    rows = store.database.read(lambda db: db.execute(query, values).fetchall())
    won_on = {date.fromisoformat(day): bool(won) for won, day, *_ in rows if day}
    current, best = daily_streaks(won_on, today) if won_on else streaks(row[0] for row in rows)
    wins = _wins(store, game, [row[2:] for row in rows if row[0]])
    helped, latest_id = sum(row[-1] for row in rows), rows[-1][2] if rows else ""
    return Summary(len(rows), helped, wins, current, best, latest_id)


def win_of(game: Game, play: Play) -> Win | None:
    """None too while a game that has a par does not know it yet."""
    result, par = play.result, game.par(play.facts) if game.par else None
    if result is None or not result.won or (game.par and par is None):
        return None
    return Win(result.score, result.elapsed_ms, result.helped, par)


def wins_before(store: Store, game: Game, play: Play) -> list[Win]:
    """The last few in a play's category that can be compared with it."""
    query = """SELECT play_id, score, elapsed_ms, helped FROM results
               WHERE game = ? AND counted = 1 AND category = ? AND won = 1 AND finished_at <= ?
               AND play_id != ? ORDER BY finished_at DESC LIMIT ?"""
    until = play.result.finished_at if play.result else play.updated_at
    values = game.id, category_key(play.category), until, play.id, _USUAL_SPAN
    wins = _wins(store, game, store.database.read(lambda db: db.execute(query, values).fetchall()))
    return [win for win in wins if game.par is None or win.par is not None]


def stored_pars(store: Store, game: Game, play_ids: Sequence[str]) -> dict[str, int]:
    """Of those plays that know theirs."""
    if game.par is None:
        return {}
    query = "SELECT id, CAST(facts AS BLOB) FROM plays WHERE id IN (SELECT value FROM json_each(?))"
    rows = store.database.read(lambda db: db.execute(query, (json.dumps(play_ids),)).fetchall())
    pars = {}
    for play_id, facts in rows:
        with contextlib.suppress(ValueError):
            if (par := game.par(json.loads(facts))) is not None:
                pars[play_id] = par
    return pars


def _wins(store: Store, game: Game, rows: list[tuple[str, int | None, int, int]]) -> list[Win]:
    pars = stored_pars(store, game, [row[0] for row in rows])
    return [Win(score, ms, bool(helped), pars.get(play_id)) for play_id, score, ms, helped in rows]
