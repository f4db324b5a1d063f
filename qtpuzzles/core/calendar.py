"""Which daily a play is, and how each day's puzzle stands in the store."""

import contextlib
import json
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple

from qtpuzzles.core import clock
from qtpuzzles.core.daily import Daily, day_number, due_time
from qtpuzzles.core.game import Game, Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import DRAW, Play, Result
from qtpuzzles.core.session import keyed_id
from qtpuzzles.core.store import Store

_DAY_SECONDS = 24 * 3600
_IDS_A_QUERY = 500
# No time zone ends the next day sooner than 34 hours after Greenwich has begun this one.
_PLAINLY_WON = """
    SELECT play_id FROM results WHERE play_id IN ({ids}) AND won = 1
    AND finished_at < strftime('%s', day) + 34 * 3600"""
# The facts lie among the long columns, and a play begun and ended promptly needs none.
_STANDINGS = f"""
    SELECT p.id, p.day, p.title, CAST(p.created_at AS REAL),
        CASE WHEN p.day IS NULL OR coalesce(r.finished_at - p.created_at > {_DAY_SECONDS}, 1)
             THEN CAST(p.facts AS BLOB) END,
        r.won, r.score, r.moves, r.elapsed_ms, r.helped, CAST(r.finished_at AS REAL)
    FROM plays p LEFT JOIN results r ON r.play_id = p.id WHERE p.id IN ({{ids}})"""


class Series(NamedTuple):
    """One daily in one language: what has a streak."""

    game: str
    daily: Daily
    language: str
    """Empty for a daily that has none."""

    def on(self, day: date) -> "DailyPuzzle":
        return DailyPuzzle(*self, day)


class DailyPuzzle(NamedTuple):
    game: str
    daily: Daily
    language: str
    day: date

    @property
    def series(self) -> Series:
        return Series(self.game, self.daily, self.language)

    @property
    def number(self) -> int:
        return day_number(self.day)

    @property
    def play_id(self) -> str:
        return keyed_id(self.game, self.daily.key(self.day, self.language))

    @property
    def options(self) -> Json:
        return self.daily.options(self.day, self.language)


class Standing(NamedTuple):
    """How a day's puzzle stands. The default is one that was never opened."""

    result: Result | None = None
    begun_at: float | None = None
    is_late: bool = False
    """It was not begun on its day, or not finished by the end of the next."""

    @property
    def status(self) -> str:
        """``untouched``, ``begun``, ``won``, ``lost``, or ``late`` for a win that came late."""
        if self.result is None:
            return "untouched" if self.begun_at is None else "begun"
        if not self.result.won:
            return "lost"
        return "late" if self.is_late else "won"


def series_of(game: Game, language: str | None = None) -> list[Series]:
    """A game's dailies in one language; or, with none named, in all."""
    languages = [language] if language else list(LANGUAGES)
    return [
        Series(game.id, daily, each)
        for daily in game.dailies
        for each in (languages if daily.has_language else [""])
    ]


def days_from(first: date, last: date) -> list[date]:
    """Both ends included."""
    return [first + timedelta(days=count) for count in range((last - first).days + 1)]


def puzzle_of(game: Game, play: Play) -> DailyPuzzle | None:
    """The daily that a play is the one attempt at. A retry is none."""
    # The first release kept the date in another place for each game. The id confirms a guess.
    for text in (play.facts.get("date"), play.day, play.puzzle.get("date"), play.title):
        with contextlib.suppress(ValueError, TypeError):
            day = date.fromisoformat(text)  # type: ignore[arg-type]
            for series in series_of(game):
                if series.on(day).play_id == play.id:
                    return series.on(day)
    return None


def standing_of(puzzle: DailyPuzzle, play: Play | None) -> Standing:
    if play is None:
        return Standing()
    return _standing(puzzle.day, play.day, play.title, play.facts, play.created_at, play.result)


def is_late(game: Game, play: Play) -> bool:
    """Whether this is a daily that does not count, or no longer can."""
    puzzle = puzzle_of(game, play)
    return puzzle is not None and standing_of(puzzle, play).is_late


def standings(store: Store, series: Series, days: Iterable[date]) -> dict[date, Standing]:
    """Each of these days' standings, found by id: no puzzle is read. May raise StoreError."""
    found = dict.fromkeys(days, Standing())
    day_of = {series.on(day).play_id: day for day in found}
    return found | store.database.read(lambda db: dict(_stored_standings(db, day_of)))


def plainly_won(store: Store, series: Series, days: Iterable[date]) -> set[date]:
    """Those of these days that were won on time whatever the time zone: most of a long streak.

    It reads results alone, so it is far quicker than ``standings``, which can judge the rest.
    """
    game, key, language = series.game, series.daily.key, series.language
    day_of = {keyed_id(game, key(day, language)): day for day in days}

    def read(db: Connection) -> set[date]:
        return {day_of[row[0]] for row in _rows_for(db, _PLAINLY_WON, list(day_of))}

    return store.database.read(read)


def standing(store: Store, puzzle: DailyPuzzle) -> Standing:
    return standings(store, puzzle.series, [puzzle.day])[puzzle.day]


def stored_due_time(store: Store, puzzle: DailyPuzzle) -> float | None:
    """When it fell due in the time zone where it was begun, if that is known."""
    query = "SELECT CAST(facts AS BLOB) FROM plays WHERE id = ?"
    row = store.database.read(lambda db: db.execute(query, (puzzle.play_id,)).fetchone())
    return _due(_facts_in(row[0])) if row else None


def _rows_for(db: Connection, query: str, ids: list[str]) -> Iterator[tuple[Any, ...]]:
    for start in range(0, len(ids), _IDS_A_QUERY):
        some = ids[start : start + _IDS_A_QUERY]
        yield from db.execute(query.format(ids=",".join("?" * len(some))), some)


def _stored_standings(db: Connection, day_of: dict[str, date]) -> Iterator[tuple[date, Standing]]:
    for row in _rows_for(db, _STANDINGS, list(day_of)):
        play_id, counts_for, title, begun, facts, won, score, moves, elapsed, helped, ended = row
        day, result = day_of[play_id], None
        if won is not None:
            result = Result(won == 1, score, moves, elapsed, bool(helped), ended, won == DRAW)
        yield day, _standing(day, counts_for, title, _facts_in(facts), begun, result)


def _facts_in(stored: bytes | None) -> Json:
    with contextlib.suppress(ValueError, RecursionError):
        if stored and isinstance(facts := json.loads(stored), dict):
            return facts
    return {}


def _due(facts: Json) -> float | None:
    due = facts.get("due")
    return due if isinstance(due, int | float) else None


def _standing(
    day: date,
    counts_for: str | None,
    title: str,
    facts: Json,
    begun_at: float,
    result: Result | None,
) -> Standing:
    # The first release's crosswords have their date as a title, and could be begun on it alone.
    is_prompt = day.isoformat() == (counts_for or ("date" not in facts and title))
    ended = result.finished_at if result else clock.now()
    if is_prompt and ended - begun_at > _DAY_SECONDS:
        is_prompt = ended < (_due(facts) or due_time(day))
    return Standing(result, begun_at, not is_prompt)
