"""How today's word stands, and how long until the next."""

import math

from PySide6.QtCore import QObject

from qtpuzzles.core import clock
from qtpuzzles.core.daily import until_tomorrow
from qtpuzzles.games.words import GAME, WORD
from qtpuzzles.ui.games.contract import Shell


class Today(QObject):
    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._shell = shell

    def is_finished(self, language: str) -> bool:
        return self._status(language) in ("won", "lost")

    def countdown(self) -> str:
        seconds = until_tomorrow(clock.local_now()).total_seconds()
        hours, minutes = divmod(math.ceil(seconds / 60), 60)
        if hours:
            text = self.tr("Next word in {hours} h {minutes} min.")
        else:
            text = self.tr("Next word in {minutes} min.")
        return text.format(hours=hours, minutes=minutes)

    def text(self, language: str) -> str:
        status = self._status(language)
        if status in ("won", "lost"):
            ending = self.tr("Solved today.") if status == "won" else self.tr("Missed today.")
            return f"{ending} {self.countdown()}"
        return (
            self.tr("Today’s word is under way.") if status else self.tr("Today’s word is ready.")
        )

    def _status(self, language: str) -> str | None:
        return self._shell.daily_status(GAME.id, WORD, language)
