"""Any game's daily in words, for the screens that list them. A damaged save spoils none of it."""

import contextlib
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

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


def day_share_text(plays: Iterable[Play], run: int, style: str) -> str:
    """Share my day: each finished daily's own text, under the date and the run of days."""
    heading = f"qtpuzzles · {day_text(clock.today())}"
    if run > 1:
        days = QCoreApplication.translate("Dailies", "%n day(s) in a row", "", run)
        heading += f" · {days}" if style == "sentences" else f" · 🔥 {days}"
    texts = []
    for play in plays:
        presenter = presenter_of(play.game)
        text = f"{presenter.share_heading(play)}\n{progress_of(play)}"
        with contextlib.suppress(Exception):
            text = presenter.share_text(play, style)
        texts.append(text.removeprefix("qtpuzzles "))
    return "\n\n".join([heading, *texts])
