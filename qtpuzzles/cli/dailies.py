"""``today``, and the date of ``play GAME --daily``."""

import argparse
from datetime import date

from qtpuzzles import games
from qtpuzzles.cli.common import Commands, Failure, UsageError, add_date, add_language, emit
from qtpuzzles.cli.saves import player_store
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle, Standing, standing
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.streaks import current_streak

_STATUSES = {"untouched": "new", "begun": "playing", "won": "won", "late": "won", "lost": "lost"}


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("today", help="print your progress on each daily puzzle")
    add_language(parser)
    add_date(parser)
    parser.set_defaults(run=_today)


def day_to_play(args: argparse.Namespace) -> date | None:
    """The day that ``--daily`` and ``--date`` ask for, if they ask for any."""
    if not args.daily:
        if args.date:
            raise UsageError("--date only works with --daily")
        return None
    day: date = _checked(args.date)
    if day > clock.today():
        raise Failure(f"the puzzles for {day} aren't out yet")
    return day


def _checked(day: date | None) -> date:
    if day and day < DAY_ZERO and day != clock.today():
        raise Failure(f"there are no puzzles for {day}: they start on {DAY_ZERO}")
    return day or clock.today()


def _today(args: argparse.Namespace) -> None:
    puzzles = [series.on(_checked(args.date)) for series in games.all_series(args.lang)]
    if not database_file().exists():
        for puzzle in puzzles:
            _print(puzzle, Standing(), 0)
        return
    with player_store() as store:
        for puzzle in puzzles:
            _print(puzzle, standing(store, puzzle), current_streak(store, puzzle.series))


def _print(puzzle: DailyPuzzle, how: Standing, streak: int) -> None:
    which = {"daily": puzzle.daily.id, "date": puzzle.day.isoformat(), "number": puzzle.number}
    emit(which | {"status": _STATUSES[how.status], "streak": streak})
