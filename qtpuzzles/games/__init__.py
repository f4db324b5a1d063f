"""The catalog. Nothing below this package imports Qt.

A game's package holds ``GAME``, and two modules that are loaded only when needed:
``generate`` with ``deal(options, recent, work)``, and, if it likes, ``selftest`` with
``CONFIGURATIONS`` and ``verify(options)``.
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

from qtpuzzles.core.calendar import DailyPuzzle, Series, puzzle_of, series_of
from qtpuzzles.core.game import Deal, Game, Json, Recent
from qtpuzzles.core.records import Play
from qtpuzzles.core.work import Work

GAME_IDS = ["words", "colors", "crossword"]


def load_game(game_id: str) -> Game:
    if game_id not in GAME_IDS:
        raise KeyError(game_id)
    game: Game = import_module(f"{__name__}.{game_id}").GAME
    return game


def all_games() -> dict[str, Game]:
    return {game_id: load_game(game_id) for game_id in GAME_IDS}


def all_series(language: str | None = None) -> list[Series]:
    """Every daily, in the order of the day: in one language or, with none named, in each."""
    return [series for game in all_games().values() for series in series_of(game, language)]


def daily_of(play: Play) -> DailyPuzzle | None:
    """The daily that a play is the one attempt at."""
    return puzzle_of(load_game(play.game), play) if play.game in GAME_IDS else None


def daily_behind(play: Play) -> DailyPuzzle | None:
    """The daily that a play is an attempt at, the first or a retry."""
    return daily_of(replace(play, id=play.first_try))


def may_retry(play: Play) -> bool:
    """A daily is not rehearsed: its retry waits until the attempt that counts has ended."""
    return play.can_retry and (play.result is not None or daily_of(play) is None)


def deal(game_id: str, options: Json, recent: Recent, work: Work) -> Deal:
    """Make a puzzle. Raises Refusal for options or files that cannot give one."""
    dealt: Deal = import_module(f"{__name__}.{game_id}.generate").deal(options, recent, work)
    return dealt


def file_types() -> dict[str, str]:
    """Each extension that can be opened, and the game that opens it."""
    return {suffix: id_ for id_ in GAME_IDS for suffix in load_game(id_).file_types}


def game_for_file(path: Path) -> str:
    """An unknown extension goes to the first reader, which judges the file by its content."""
    readers = file_types()
    return readers.get(path.suffix.lower(), next(iter(readers.values())))
