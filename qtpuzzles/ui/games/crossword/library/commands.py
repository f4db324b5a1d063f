"""What the player does to a puzzle of the library, from whichever screen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.library import Library, Row
from qtpuzzles.core.library_rows import Item, UnreadableItem
from qtpuzzles.core.settings import Setting
from qtpuzzles.core.store import Store
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import GAME
from qtpuzzles.games.crossword.library import listing, updates
from qtpuzzles.games.crossword.library.listing import Line
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.kit.widgets import button, readable

Product = TypeVar("Product")

TOPIC = "library"
ORDER = Setting("library/order", "added", tuple(listing.ORDERS))
_MOST_NAMED, _MOST_CLUES_SHOWN = 200, 5


def in_own_store(shell: Shell, job: Callable[[Store, Work], Product]) -> Callable[[Work], Product]:
    """A connection belongs to the thread that opened it."""
    database = shell.store.database.path

    def run(work: Work) -> Product:
        with closing(Store(database)) as store:
            return job(store, work)

    return run


class Commands(QObject):
    changed = Signal(str)
    """The library has. With the id of an item to show, or none."""

    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._shell, self._library = shell, Library(shell.store)
        self._database = shell.store.database
        self.deleted: list[list[Row]] = []
        """What each deletion of this run took, for undo."""

    def open(self, item_id: str) -> None:
        """A correction is asked about first, and a puzzle that is half made goes to its editor."""
        with self.failures_told():
            offers = [each for each in self._database.read(updates.offers) if each.new == item_id]
            item = self._item(item_id)
            if offers:
                self.ask_to_update(offers[0], then_open=True)
            elif item.puzzle is None:
                self.edit(item_id)
            else:
                self._play(self._library.play_id, item)

    def open_next(self, after: str, shown: Sequence[Line] | None = None) -> None:
        """With no list, the whole library in the order last chosen."""
        with self.failures_told():
            if shown is None:
                order = self._shell.settings[ORDER]
                shown = listing.in_order(self._database.read(listing.lines), order)
            if line := listing.next_unsolved(shown, after):
                self.open(line.id)
            else:
                self._shell.toast(self.tr("No other puzzles are left to solve."))

    def start_again(self, item_id: str) -> None:
        with self.failures_told():
            self._play(self._library.start_again, self._item(item_id))

    def edit(self, item_id: str) -> None:
        self._shell.screen_requested.emit("make", {"item": item_id})

    def delete(self, item_ids: Sequence[str]) -> None:
        with self.failures_told():
            if rows := self._library.delete(item_ids):
                self.deleted.append(rows)
            self.changed.emit("")

    def undo(self) -> None:
        with self.failures_told():
            if self.deleted:
                self._library.put_back(self.deleted[-1])
                rows = self.deleted.pop()
                self.changed.emit(str(rows[0][0]))
                self._shell.toast(self.tr("%n puzzle(s) restored.", "", len(rows)))

    def ask_to_update(self, offer: updates.Offer, *, then_open: bool = False) -> None:
        with self.failures_told():
            entries = self._database.read(partial(updates.corrections, offered=offer))
            clues = [f"{Wording().entry_name(each)}: {plain_line(each.clue)}" for each in entries]
            self._ask(offer, clues, then_open)

    def _ask(self, offer: updates.Offer, clues: list[str], then_open: bool) -> None:
        def decide(change: Callable[..., None], item_id: str) -> None:
            with self.failures_told():
                self._database.write(partial(change, offered=offer))
                self.changed.emit(item_id)
                if then_open:
                    self.open(item_id)

        def keep_both() -> None:
            dialog.reject()
            decide(updates.keep_both, offer.new)

        text = self.tr(
            "This is “{title}” with %n clue(s) changed. Updating keeps your letters and time.",
            "",
            len(clues),
        ).format(title=plain_line(offer.title))
        shown = clues[:_MOST_CLUES_SHOWN] + ["…"] * (len(clues) > _MOST_CLUES_SHOWN)
        dialog = Dialog(
            self._shell.window,
            self.tr("Update this puzzle?"),
            text,
            *([readable("\n".join(shown), "muted")] if shown else []),
            #: A verb, on a button.
            accept=self.tr("Update"),
            others=[button(self.tr("Keep both"), keep_both)],
        )
        dialog.accepted.connect(lambda: decide(updates.accept, offer.old))
        dialog.accept_button.setFocus()
        dialog.open()

    def _item(self, item_id: str) -> Item:
        if item := self._library.load(item_id):
            return item
        # Another window has deleted it.
        self.changed.emit("")
        raise UnreadableItem(item_id)

    def _play(self, find: Callable[..., str], item: Item) -> None:
        try:
            play_id = find(GAME, item)
        except listing.MALFORMED as error:
            raise UnreadableItem(item.id) from error
        self._shell.open_requested.emit(play_id)

    @contextmanager
    def failures_told(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.tell_of_failure(error)
        except UnreadableItem:
            text = self.tr(
                "That puzzle is damaged or missing. If you have its file, add it again. Your "
                "other puzzles are fine."
            )
            self._shell.notice(text, TOPIC)

    def tell_of_failure(self, error: StoreError) -> None:
        #: {cause} is a technical message, in English.
        text = self.tr("Can’t save the Library right now ({cause}). Nothing in it was lost.")
        self._shell.notice(text.format(cause=error), TOPIC)

    def failure_text(self, causes: list[str]) -> str:
        heading = self.tr("%n file(s) couldn’t be added:", "", len(causes))
        more = ["…"] * (len(causes) > _MOST_NAMED)
        return "\n".join([heading, *map(plain_line, causes[:_MOST_NAMED]), *more])
