"""Any game's daily in words, for the screens that list them. A damaged save spoils none of it."""

import contextlib

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import Play
from qtpuzzles.core.store import UnreadableSave
from qtpuzzles.ui.games.contract import Presenter, Shell, presenter_of
from qtpuzzles.ui.kit.formatting import day_text


def daily_title(puzzle: DailyPuzzle) -> str:
    return presenter_of(puzzle.game).daily_title(puzzle.daily)


def daily_name(puzzle: DailyPuzzle) -> str:
    """Such as “Mini #24 · Español”, with its date unless it is today's."""
    parts = (
        f"{daily_title(puzzle)} #{puzzle.number}",
        day_text(puzzle.day) if puzzle.day != clock.today() else "",
        LANGUAGES.get(puzzle.language),
    )
    return " · ".join(filter(None, parts))


def stored_play(shell: Shell, play_id: str) -> Play | None:
    with contextlib.suppress(StoreError, UnreadableSave):
        return shell.store.load(play_id)
    return None


def progress_of(play: Play) -> str:
    presenter = presenter_of(play.game)
    # Rules raise anything at all on a damaged save, which says so itself when it is opened.
    with contextlib.suppress(Exception):
        return presenter.progress_text(play)
    return Presenter.progress_text(presenter, play)
