"""What the window's benchmarks share: large games and a long History."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from qtpuzzles.core.session import Session
from qtpuzzles.core.store import Store, write_play, write_result
from tests.support import sessions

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
