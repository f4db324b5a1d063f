"""Saving a puzzle that is being made, and holding it for as long as that fails."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.library import Library
from qtpuzzles.core.library_rows import Item
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.project import History
from qtpuzzles.ui.kit.timers import repeating

_TOPIC = "make"
_RETRY_MS = 3000


@dataclass
class Draft:
    """It outlives the workshop, which is built again on each visit."""

    kind: str
    item: Item
    history: History
    is_stored: bool


class DraftKeeper(QObject):
    saved_late = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.unsaved: dict[str, Draft] = {}
        """By item id. Kept here even after their maker has left them, until a save works."""
        self._retry = repeating(self, _RETRY_MS, self.save_again)
        shell.last_saves.append(self.save_again)

    def save(self, draft: Draft) -> None:
        try:
            draft.item, draft.is_stored = Library(self._shell.store).save(draft.item), True
        except StoreError as error:
            if not self.unsaved:
                self._retry.start()
                self._tell_of_failure(error)
            self.unsaved[draft.item.id] = draft
            return
        if self.unsaved.pop(draft.item.id, None):
            self.saved_late.emit()
            if not self.unsaved:
                self._retry.stop()
                self._shell.notice("", _TOPIC)

    def save_again(self) -> bool:
        """Whether all is saved now. A closed window must not open the database again."""
        if self._shell.window.isVisible():
            for draft in list(self.unsaved.values()):
                self.save(draft)
        return not self.unsaved

    def _tell_of_failure(self, error: StoreError) -> None:
        #: {cause} is a technical message, in English.
        text = self.tr(
            "Couldn’t save your puzzle ({cause}). It will stay in Make until you quit, and the "
            "app will keep trying. To keep a copy now, export it."
        )
        self._shell.notice(text.format(cause=error), _TOPIC)


def keeper_of(shell: Shell) -> DraftKeeper:
    return shell.findChild(DraftKeeper) or DraftKeeper(shell)
