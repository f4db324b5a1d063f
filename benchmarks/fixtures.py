"""What the window's benchmarks share: large games and a long History."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from sqlite3 import Connection
from typing import Any

from qtpuzzles.core import clock
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.session import Session
from qtpuzzles.core.store import Store, write_play, write_result
from tests.support import dailies, sessions

LARGE = {
    "words": {"language": "pt", "length": 7, "boards": 4},
    "colors": {"size": 24, "difficulty": "expert", "mode": "casual"},
    "crossword": {"lang": "es", "difficulty": "expert"},
}


def begin(store: Store, game: str) -> Session[Any]:
    session: Session[Any] = sessions.begin(store, game, **LARGE[game])
    return session


def fill_history(store: Store, count: int) -> None:
    """Copies of a won game of each kind, so that each category is as long as it can be."""
    won = [sessions.begin(store, game) for game in LARGE]
    for session in won:
        sessions.win(session)

    def write(db: Connection) -> None:
        for number in range(count - len(won)):
            play = won[number % len(won)].play
            copy = replace(play, id=str(number), updated_at=play.updated_at - number * 600)
            write_play(db, copy, 1)
            write_result(db, copy)

    store.database.write(write)


def fill_dailies(store: Store, days: int) -> None:
    """Every daily won on each of so many days, and on the next, which the clock is moved to."""
    last = datetime.combine(DAY_ZERO + timedelta(days=days), time(9)).timestamp()
    clock.inject(lambda: last)
    won = {daily_id: dailies.win_daily(store, daily_id).play for daily_id in dailies.DAILY_IDS}

    def write(db: Connection) -> None:
        for daily_id, play in won.items():
            for number in range(days):
                puzzle, when = dailies.puzzle(daily_id, number), last - (days - number) * 86400
                copy = replace(play, id=puzzle.play_id, day=puzzle.day.isoformat())
                copy.created_at = copy.updated_at = when
                copy.result = play.result._replace(finished_at=when)
                write_play(db, copy, 1)
                write_result(db, copy)

    store.database.write(write)
