"""The Library: every crossword that was opened, added or made, to search, sort and go on with."""

from typing import Protocol

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.records import Play
from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.library import listing, updates
from qtpuzzles.games.crossword.library.listing import BEGUN, FINISHED, UNSTARTED, Line
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.library import keeper_of
from qtpuzzles.ui.games.crossword.library.actions import Actions
from qtpuzzles.ui.games.crossword.library.bars import Bar, ProgressBar
from qtpuzzles.ui.games.crossword.library.commands import ORDER, TOPIC, in_own_store
from qtpuzzles.ui.games.crossword.library.rows import LibraryList, LibraryModel
from qtpuzzles.ui.kit.choices import Dropdown, Segments
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.layouts import Flow, Scroller, centered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.selection import selection_of
from qtpuzzles.ui.kit.shortcuts import key_text
from qtpuzzles.ui.kit.widgets import (
    ENTER_KEYS,
    Button,
    TextBox,
    button,
    column,
    discard,
    empty_state,
    frame,
    label,
)


class _Arrival(Protocol):
    @property
    def memory(self) -> Json: ...
    @property
    def play(self) -> Play | None: ...


class _SearchBox(TextBox):
    left = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, *ENTER_KEYS):
            self.left.emit()
        else:
            super().keyPressEvent(event)


class LibraryScreen(QWidget, Screen):
    def __init__(self, shell: Shell, arrival: _Arrival) -> None:
        super().__init__()
        self._shell, self._keeper = shell, keeper_of(shell)
        self._commands = self._keeper.commands
        self._in_hand = arrival.play.first_try if arrival.play else ""
        self._all: list[Line] = []
        self._texts: dict[str, str] = {}
        self._offers: list[updates.Offer] = []
        self._error: StoreError | None = None
        self._deletions = len(self._commands.deleted)
        self.model = LibraryModel(self)
        self.list = LibraryList(self.model, self.tr("Puzzles"))
        self.commands = Actions(self, self.list, self, shell)
        self.empty = QWidget()
        self.count = label("", "muted", wrap=False)
        self.count.setIndent(6)
        bars = self._bars()
        choices = self._choices(arrival.memory)
        # The bars come and go under the list, so that its rows stay where they are.
        self._parts = column(choices, self.list, self.empty, *bars, self._buttons())
        self._parts.setStretchFactor(self.list, 1)
        self._parts.setStretchFactor(self.empty, 1)
        self.setLayout(column(Scroller(centered(frame(self._parts, ""), 900, margin=12))))
        self._connect()
        self._reload(arrival.memory.get("item", ""))
        self._keeper.folder.resume()

    def _choices(self, memory: Json) -> QLayout:
        self.search = _SearchBox(memory.get("search", ""))
        self.search.setPlaceholderText(self.tr("Search title, author or date"))
        self.search.setAccessibleName(self.tr("Search"))
        self.search.setMinimumWidth(self.fontMetrics().averageCharWidth() * 30)
        #: Filters for the list of puzzles, in the plural.
        titles = {"": self.tr("All"), UNSTARTED: self.tr("Not started"), BEGUN: self.tr("Started")}
        titles[FINISHED] = self.tr("Finished")
        self.filter = Segments(titles, memory.get("filter"), name=self.tr("Show"))
        orders = {
            "added": self.tr("Recently added"),
            "played": self.tr("Recently played"),
            "newest": self.tr("Newest date"),
            "oldest": self.tr("Oldest date"),
            "title": self.tr("By title"),
            "author": self.tr("By author"),
            "source": self.tr("By source"),
            "size": self.tr("Smallest"),
            "progress": self.tr("Most filled"),
            "time": self.tr("Shortest time"),
        }
        self.order = Dropdown(orders, self._shell.settings[ORDER], self.tr("Sort"))
        self.order.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        return Flow(self.search, self.filter, self.order, fill=True)

    def _bars(self) -> list[Bar]:
        #: A button that ends the adding of files early.
        self.adding = ProgressBar(self.tr("Adding puzzles…"), self.tr("Stop"), self._keeper.stop)
        self.adding.advance(self._keeper.progress)
        #: A verb, on a button: look at a corrected puzzle.
        self.offer = Bar(self.tr("Review…"), lambda: self._commands.ask_to_update(self._offers[0]))
        self.deleted = Bar(self.tr("Undo"), self._commands.undo)
        bars = [self.adding, self.offer, self.deleted]
        for bar in bars:
            bar.focus_released.connect(lambda: self.focus_target().setFocus())
        return bars

    def _buttons(self) -> QLayout:
        def below(widget: QWidget) -> QPoint:
            return widget.mapToGlobal(widget.rect().bottomLeft())

        commands = self.commands
        self.open = button(commands.open.text(), commands.open.trigger, "primary")
        self.next = button(commands.next.text(), commands.next.trigger)
        #: A button with more commands for the chosen puzzle.
        self.more: Button = button(
            self.tr("More…"), lambda: commands.offer_for_puzzle(below(self.more))
        )
        self.add: Button = button(
            self.tr("Add puzzles…"), lambda: commands.offer_adding(below(self.add)), icon="plus"
        )
        return Flow(self.open, self.next, self.more, self.add, self.count)

    def _connect(self) -> None:
        self._commands.changed.connect(self._reload)
        self._keeper.progressed.connect(self.adding.advance)
        self.search.textChanged.connect(self._narrow)
        self.search.left.connect(lambda: self.focus_target().setFocus())
        self.filter.changed.connect(self._narrow)
        self.order.changed.connect(self._sort)
        self.list.activated.connect(self.commands.open.trigger)
        self.list.typed.connect(self._type)
        selection_of(self.list).selectionChanged.connect(self._follow_choice)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(
            lambda at: self.commands.offer_for_puzzle(self.list.viewport().mapToGlobal(at))
        )

    def title(self) -> str:
        return self.tr("Library")

    def focus_target(self) -> QWidget:
        return self.list if self.model.lines else self.search if self._all else self.empty

    def memory(self) -> Json:
        current = self._current()
        item = current.id if current else ""
        return {"search": self.search.text(), "filter": self.filter.value, "item": item}

    def retire(self) -> None:
        self._shell.workers.cancel_owned_by(self)
        self._shell.notice("", TOPIC)

    def chosen(self) -> list[Line]:
        # By ranges, since an index for each of thousands of rows takes long.
        ranges = selection_of(self.list).selection()
        rows = {row for each in ranges for row in range(each.top(), each.bottom() + 1)}  # type: ignore[attr-defined]
        return [self.model.lines[row] for row in sorted(rows)]

    def begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def open_next(self) -> None:
        """The chosen puzzle itself, if it is unsolved and not the one in hand."""
        shown, row = self.model.lines, max(self.list.currentIndex().row(), 0)
        self._commands.open_next(
            "", [line for line in shown[row:] + shown[:row] if line.first_try != self._in_hand]
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        else:
            super().keyPressEvent(event)

    def _current(self) -> Line | None:
        row = self.list.currentIndex().row()
        return self.model.lines[row] if 0 <= row < len(self.model.lines) else None

    def _type(self, text: str) -> None:
        self.search.setFocus()
        self.search.end(False)
        self.search.insert(text)

    def _reload(self, wanted: str = "", *, measures: bool = True) -> None:
        database = self._shell.store.database
        try:
            self._all, self._offers = database.read(listing.lines), database.read(updates.offers)
            self._error = None
        except StoreError as error:
            self._all, self._offers, self._error = [], [], error
        self._all = listing.in_order(self._all, self.order.value)
        self._texts = {}
        self.model.corrections = {offer.new for offer in self._offers}
        self._show_lines(wanted)
        self._show_bars()
        if measures and not all(line.is_measured for line in self._all):
            self._shell.workers.cancel_owned_by(self)
            job = in_own_store(self._shell, listing.catch_up)
            self._shell.workers.start(job, self._measured, self._not_measured, owner=self)

    def _measured(self, _: object) -> None:
        self._reload(measures=False)

    def _not_measured(self, error: Exception) -> None:
        # The shares of some moves ago stay in view, and are measured at the next visit.
        if not isinstance(error, StoreError):
            raise error

    def _sort(self) -> None:
        self._shell.settings[ORDER] = self.order.value
        self._all.sort(key=lambda line: (-line.added_at, line.id))
        self._all = listing.in_order(self._all, self.order.value)
        self._show_lines(from_top=True)

    def _narrow(self) -> None:
        self._show_lines(from_top=True)
        self._shell.speaker.say(self._count_text(), passing=True)

    def _matching(self) -> list[Line]:
        status, lines = self.filter.value, self._all
        if status:
            lines = [line for line in lines if line.status == status]
        for word in listing.searchable(self.search.text()).split():
            texts = self._texts = self._texts or {
                each.id: listing.search_text(each) for each in self._all
            }
            lines = [line for line in lines if word in texts[line.id]]
        return lines

    def _show_lines(self, wanted: str = "", *, from_top: bool = False) -> None:
        current, row = self._current(), 0 if from_top else max(self.list.currentIndex().row(), 0)
        had_focus = self.list.hasFocus() or self.empty.hasFocus()
        wanted = wanted or (current.id if current and not from_top else "")
        lines = self._matching()
        self.model.show_lines(lines)
        row = next(
            (at for at, line in enumerate(lines) if line.id == wanted), min(row, len(lines) - 1)
        )
        if row != self.list.currentIndex().row():
            self.list.setCurrentIndex(self.model.index(row))
        self.list.setVisible(bool(lines))
        self._show_emptiness()
        for control in (self.search, self.filter, self.order, self.open, self.next, self.more):
            control.setVisible(bool(self._all))
        self.count.setText(
            " · ".join(filter(None, (self._count_text() if self._all else "", self._folder_text())))
        )
        self.count.setVisible(bool(self.count.text()))
        self._follow_choice()
        if had_focus:
            self.focus_target().setFocus()

    def _show_emptiness(self) -> None:
        if not self.model.lines:
            old, self.empty = self.empty, empty_state("library", *self._why_empty())
            self._parts.replaceWidget(old, self.empty)
            discard(old)
            self.setTabOrder(self.list, self.empty)
        self.empty.setVisible(not self.model.lines)

    def _why_empty(self) -> tuple[str, str]:
        if self._error:
            return unreadable_saves(self._error)
        if self._all:
            return self.tr("No puzzles match"), self.tr("Try fewer words, or another filter.")
        return self.tr("Your crosswords, all in one place"), self.tr(
            "Drop .puz, .ipuz, .jpz or .xd files here, add them below, or watch a folder for new "
            "ones. Puzzles you make are saved here too."
        )

    def _show_bars(self) -> None:
        title = plain_line(self._offers[0].title) if self._offers else ""
        offer = self.tr("“{title}” has a corrected version.").format(title=title)
        self.offer.say(offer if self._offers else "")
        deleted, known = self._commands.deleted, self._deletions
        self._deletions = len(deleted)
        if len(deleted) > known:
            self.deleted.say(self.tr("Deleted %n puzzle(s).", "", len(deleted[-1])))
            self._shell.say(self.deleted.text.text())
            if keys := key_text(self.commands.undo.shortcut()):
                self._shell.say(self.tr("Press {keys} to undo.").format(keys=keys))
        elif len(deleted) < known:
            self.deleted.say("")

    def _follow_choice(self) -> None:
        self.commands.follow_choice()
        self.open.setEnabled(self.commands.open.isEnabled())

    def _count_text(self) -> str:
        shown, total = len(self.model.lines), len(self._all)
        if shown == total:
            return self.tr("%Ln puzzle(s)", "", total)
        return self.tr("{count} of %Ln puzzle(s)", "", total).format(count=number_text(shown))

    def _folder_text(self) -> str:
        folder = self._keeper.folder
        if folder.path is None:
            return ""
        text = (
            self.tr("Waiting for {folder}") if folder.is_missing else self.tr("Watching {folder}")
        )
        name = plain_line(folder.path.name or str(folder.path))
        room = self.fontMetrics().averageCharWidth() * 20
        return text.format(
            folder=self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, room)
        )


SCREEN = LibraryScreen
