"""What the window offers to its screens and games."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.session import keyed_id
from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.core.store import Store
from qtpuzzles.ui.speech import Speaker
from qtpuzzles.ui.worker import Workers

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

    def status_of(self, game_id: str, key: str) -> str | None:
        """How a keyed puzzle stands: ``playing``, ``saved``, ``won``, ``lost`` or not begun."""
        try:
            lines = self.store.history(play_id=keyed_id(game_id, key))
        except StoreError:
            return None
        return lines[0].status if lines else None
