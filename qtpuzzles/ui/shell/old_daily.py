"""Telling the player that the daily in hand is not today's."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import standing_of
from qtpuzzles.core.records import Play
from qtpuzzles.ui.feedback.messages import Notices, Offer
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.kit.formatting import day_text

TOPIC = "old daily"


def tell_of_old_daily(play: Play, shell: Shell, notices: Notices) -> None:
    """Whether it still counts, with a way to today's. Of any other play, nothing."""
    puzzle, today = games.daily_of(play), clock.today()
    if puzzle is None or puzzle.day >= today or play.result:
        notices.post("", TOPIC)
        return
    if not standing_of(puzzle, play).is_late:
        text = QCoreApplication.translate(
            "Dailies", "This is yesterday’s puzzle. Finish it today and it still counts."
        )
    elif (today - puzzle.day).days == 1:
        text = QCoreApplication.translate(
            "Dailies", "This is yesterday’s puzzle. It will be marked late."
        )
    else:
        text = QCoreApplication.translate(
            "Dailies", "This is the puzzle for {date}. It will be marked late."
        ).format(date=day_text(puzzle.day))
    todays, offer = puzzle.series.on(today), None
    if not shell.standing(todays).result:
        title = QCoreApplication.translate("Dailies", "Play today’s")
        offer = Offer(title, partial(shell.start_daily, todays))
    notices.post(text, TOPIC, offer)
    shell.say(text)
