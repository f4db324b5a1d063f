"""What Today shows, read from the store in one go."""

import contextlib
from datetime import date, timedelta
from typing import NamedTuple

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle, Standing, days_from, standings
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.records import Play
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.games.dailies import daily_name, progress_of, stored_play
from qtpuzzles.ui.kit.formatting import clock_text, week_start


class Entry(NamedTuple):
    """One of the day's puzzles."""

    puzzle: DailyPuzzle
    play: Play | None
    week: dict[date, Standing]
    streak: int

    @property
    def standing(self) -> Standing:
        return self.week[self.puzzle.day]


class Unfinished(NamedTuple):
    play_id: str
    name: str
    progress: str


class Day(NamedTuple):
    date: date
    entries: list[Entry]
    run: int
    """Days in a row with any daily won, in any language."""
    unfinished: Unfinished | None

    @property
    def finished(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.standing.result]

    @property
    def is_done(self) -> bool:
        return len(self.finished) == len(self.entries)


def read_day(shell: Shell) -> Day:
    """With saves that cannot be read, a day on which nothing was played."""
    today = clock.today()
    entries = [_entry(shell, each.on(today)) for each in games.all_series(shell.puzzle_language)]
    # The longest streak first: it settles the most days, and the others are asked about the rest.
    likeliest = [entry.puzzle.series for entry in sorted(entries, key=lambda each: -each.streak)]
    run = shell.streak(*dict.fromkeys(likeliest + games.all_series()))
    return Day(today, entries, run, _unfinished(shell))


def _entry(shell: Shell, puzzle: DailyPuzzle) -> Entry:
    first = week_start(puzzle.day)
    week = dict.fromkeys(days_from(first, first + timedelta(days=6)), Standing())
    with contextlib.suppress(StoreError):
        week = standings(shell.store, puzzle.series, week)
    is_begun = week[puzzle.day].begun_at is not None
    play = stored_play(shell, puzzle.play_id) if is_begun else None
    return Entry(puzzle, play, week, shell.streak(puzzle.series))


def _unfinished(shell: Shell) -> Unfinished | None:
    try:
        play_id = shell.store.last_unfinished()
    except StoreError:
        return None
    play = stored_play(shell, play_id) if play_id else None
    if play is None or play.game not in games.GAME_IDS:
        return None
    presenter, puzzle = presenter_of(play.game), games.daily_of(play)
    name = daily_name(puzzle) if puzzle else presenter.title()
    if puzzle is None:
        # A category can be damaged while its game is sound.
        with contextlib.suppress(LookupError, ValueError, TypeError, OverflowError):
            name = " · ".join(filter(None, (name, presenter.summary(play.title, play.category))))
    spent = clock_text(play.elapsed_ms) if play.elapsed_ms >= 1000 else ""
    return Unfinished(play.id, name, " · ".join(filter(None, (progress_of(play), spent))))
