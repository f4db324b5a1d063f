"""The Make screen: its start, or the workshop of the ``item`` or ``kind`` that it is asked for."""

from typing import Protocol

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.library import Library
from qtpuzzles.core.library_rows import UnreadableItem
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.drafts import keeper_of
from qtpuzzles.ui.games.crossword.making.kinds import KINDS
from qtpuzzles.ui.games.crossword.making.start import Start
from qtpuzzles.ui.games.crossword.making.workshop import Workshop


class _Arrival(Protocol):
    @property
    def memory(self) -> Json: ...


def _screen(shell: Shell, arrival: _Arrival) -> QWidget:
    memory = arrival.memory
    kept = memory.get("draft")
    item_id = kept.item.id if kept else memory.get("item")
    if unsaved := keeper_of(shell).unsaved.get(item_id or ""):
        return Workshop(shell, unsaved.kind, unsaved.item, memory | {"draft": unsaved})
    if not item_id or (kept and not kept.is_stored):
        kind = memory.get("kind")
        return Workshop(shell, kind, None, memory) if kind in KINDS else Start(shell)
    try:
        item = Library(shell.store).load(item_id)
        if item and item.document:
            return Workshop(shell, item.document["kind"], item, memory)
    except StoreError as error:
        shell.notice(". ".join(unreadable_saves(error)))
    except (UnreadableItem, LookupError, TypeError, ValueError, OverflowError):
        text = QCoreApplication.translate(
            "Make",
            "Can’t edit that puzzle. It’s damaged or needs a newer version of qtpuzzles. It’s "
            "still in your Library, unchanged.",
        )
        shell.notice(text)
    return Start(shell)


SCREEN = _screen
