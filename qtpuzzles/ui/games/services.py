"""What the window offers to its screens and games."""

from datetime import date

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import daily_status
from qtpuzzles.core.daily import Daily
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.core.store import Store
from qtpuzzles.ui.feedback.speech import Speaker
from qtpuzzles.ui.kit.day_watch import DayWatch
from qtpuzzles.ui.kit.worker import Workers

LAST_GAME = Setting("last_game", "")


class Shell(QObject):
    start_requested = Signal(str, object)
    """A new game, from its id and options."""
    again_requested = Signal()
    retry_requested = Signal()
    lobby_requested = Signal(str)
    """The lobby, with the focus on this game's card."""
    open_requested = Signal(str)
    """A stored play, by its id."""
    statistics_requested = Signal()
    preferences_changed = Signal()
    toasted = Signal(str)
    noticed = Signal(str, str)

    def __init__(self, settings: Settings, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings, self.store = settings, store
        self.workers = Workers(self)
        self.speaker = Speaker(self)
        self.day_watch = DayWatch(self)
        self.introductions = True
        """False for a game started from the command line, which opens with no tutorial."""

    def say(self, text: str) -> None:
        """For a screen reader alone."""
        self.speaker.say(text)

    def toast(self, text: str) -> None:
        """A few words, shown briefly and spoken."""
        self.toasted.emit(text)
        self.say(text)

    def copy(self, text: str, confirmation: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.toast(confirmation)

    def notice(self, text: str, topic: str = "game") -> None:
        """Shown until dismissed, and spoken. It replaces the topic's last; no text clears it."""
        self.noticed.emit(text, topic)
        self.say(text)

    def daily_status(
        self, game_id: str, daily: Daily, language: str = "", day: date | None = None
    ) -> str | None:
        """``playing``, ``saved``, ``won``, ``lost`` or not begun. With no day, today's."""
        try:
            return daily_status(self.store, game_id, daily, day or clock.today(), language)
        except StoreError:
            return None
