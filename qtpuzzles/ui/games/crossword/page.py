"""The screen of one crossword."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.session import Session
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.answers import lay_answer
from qtpuzzles.games.crossword.cursor import Cursor, Navigator
from qtpuzzles.games.crossword.formats.text import clue_with_length, to_html
from qtpuzzles.games.crossword.puzzle import Entry
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.lexicon.bank import SYLLABLE_LANGUAGES, load_bank
from qtpuzzles.ui.games.crossword import options_wording
from qtpuzzles.ui.games.crossword.board import GridModel, GridView, entry_lights
from qtpuzzles.ui.games.crossword.files.wording import opening_notice
from qtpuzzles.ui.games.crossword.solving.arrangement import arrange
from qtpuzzles.ui.games.crossword.solving.banner import Banner
from qtpuzzles.ui.games.crossword.solving.checker import Checker
from qtpuzzles.ui.games.crossword.solving.commands import PuzzleCommands
from qtpuzzles.ui.games.crossword.solving.panel import Panel
from qtpuzzles.ui.games.crossword.solving.preferences import read_preferences
from qtpuzzles.ui.games.crossword.solving.timer_button import TimerButton
from qtpuzzles.ui.games.crossword.tiles import Light
from qtpuzzles.ui.games.crossword.typist import Typist
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.games.services import Shell
from qtpuzzles.ui.kit.board_view import BoardHolder

_SMALLEST_CELL, _LARGEST_CELL = 14, 84


class CrosswordPage(Page[State]):
    def __init__(self, session: Session[State], shell: Shell) -> None:
        super().__init__(session, shell)
        self.puzzle = puzzle = session.state.puzzle
        self.is_syllabic = puzzle.cell_kind == "syllables"
        self.navigator, self.preferences = Navigator(puzzle), read_preferences(shell.settings)
        self.wording = Wording(self)
        self.typist, self.checker = Typist(self), Checker(self)
        self.commands = PuzzleCommands(self)
        self._first = self.navigator.first()
        self._shown_entry, self._is_stuck = self.place.entry, session.state.is_full
        self._build()
        self._connect()
        self._show_clues()
        if self.is_syllabic and puzzle.language in SYLLABLE_LANGUAGES:
            # Splitting a word looks it up, and the first key must not wait for the bank.
            self.in_background(lambda _: load_bank(puzzle.language), lambda _: None)

    def _build(self) -> None:
        self.model = GridModel(self.puzzle, self.wording)
        self.grid = GridView(self.model, self.tr("Crossword grid"), is_syllabic=self.is_syllabic)
        self.grid.setAccessibleDescription(self.tr("F6 leaves the grid."))
        self.holder = BoardHolder(self.grid, _SMALLEST_CELL, _LARGEST_CELL)
        self.banner = Banner(self.commands.previous, self.commands.following)
        self.result = ResultCard(self.session.play, self.shell)
        self.clock = TimerButton(self.session, lambda: self.preferences.show_timer)
        parts = self.result, self.clock, self.commands.tools()
        self.panel = Panel(self.puzzle, self.navigator.lists, self.spoken_entry, *parts)
        self.answer = self.panel.answer
        self.answer.setText(self.view("draft", ""))
        # This is the Tab order too. Tab stays in the grid, so all else must come round first.
        for part in (self.holder, self.panel, self.banner):
            part.setParent(self)

    def _connect(self) -> None:
        grid, answer, navigator = self.grid, self.answer, self.navigator
        grid.on_key = self.typist.press
        grid.typed.connect(self.typist.type)
        grid.cell_clicked.connect(lambda cell: self.go(navigator.clicked(self.place, cell)))
        grid.entered.connect(self._say_entry)
        grid.selectionModel().currentChanged.connect(self._follow_grid)
        answer.answered.connect(self._lay_answer)
        answer.cell_edited.connect(self._write_cell)
        answer.stepped.connect(self.step_clue)
        answer.left.connect(grid.setFocus)
        answer.textChanged.connect(
            lambda text: self.set_view(draft="" if answer.is_for_cell else text)
        )
        self.panel.faced.connect(self._face)
        self.clock.clicked.connect(self.commands.timer.trigger)
        for clues in self.panel.lists:
            clues.browsed.connect(lambda e: self.go(navigator.entering(self.place, e, self.state)))
            clues.chosen.connect(self.choose_entry)
            clues.typed.connect(self.typist.type)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def place(self) -> Cursor:
        """Where the cursor is."""
        entry = self.view("entry", -1)
        stored = Cursor(self.view("cell", -1), None if entry < 0 else entry)
        return stored if self.navigator.is_valid(stored) else self._first

    def spoken_entry(self, entry: int) -> str:
        return self.wording.entry(self.state, self._in_full(entry), self.navigator.cells(entry))

    def _in_full(self, entry: int) -> Entry:
        """An entry that says only "See 1" borrows the clue it points to."""
        own, head = self.entries[entry], self.navigator.head(entry)
        if head is None:
            return own
        return own._replace(clue=f"{own.clue}: {clue_with_length(self.entries[head])}")

    # Moving about

    def go(self, place: Cursor) -> None:
        self.set_view(cell=place.cell, entry=-1 if place.entry is None else place.entry)
        self.refresh()

    def step_clue(self, step: int, *, skip: bool = True) -> None:
        skip_full = skip and self.preferences.skip_finished
        self.go(self.navigator.next_clue(self.place, step, self.state, skip_full=skip_full))

    def choose_entry(self, entry: int) -> None:
        self.go(self.navigator.entering(self.place, entry, self.state))
        self.grid.setFocus()

    def next_area(self) -> None:
        outside = self.result.again if self.session.result else self.answer
        (outside if self.grid.hasFocus() else self.grid).setFocus()

    def _face(self, direction: str) -> None:
        self.go(self.navigator.facing(self.place, direction, self.state))

    def _follow_grid(self) -> None:
        """A screen reader may move the grid's focus by itself."""
        moved = Cursor(self.grid.cell, None)
        if moved.cell != self.place.cell:
            direction = self.navigator.direction(self.place)
            is_open = self.navigator.is_valid(moved)
            self.go(self.navigator.at(moved.cell, direction) if is_open else self.place)

    # Writing

    def write(
        self, texts: Mapping[int, str], landing: Callable[[State], Cursor] | None = None
    ) -> bool:
        """Write and move on as one saved step. Writing what is there already only moves on."""
        move = moves.write(texts, pencil=self.view("pencil", False))
        after = self.session.rules.apply(self.state, move)
        place = landing(after) if landing and not after.outcome else self.place
        if (after.fill, after.pencilled) == (self.state.fill, self.state.pencilled):
            self.go(place)
            return True
        entry = -1 if place.entry is None else place.entry
        if not (self.checker.count_automatic() and self.play(move, cell=place.cell, entry=entry)):
            return False
        if self.checker.is_automatic and any(self.model.looks[cell].is_wrong for cell in texts):
            #: Spoken after a wrong letter is typed.
            self.shell.say(self.tr("Wrong"))
        return True

    def edit_cell(self) -> None:
        if self.state.is_editable(self.place.cell):
            self.answer.edit_cell(self.state.fill[self.place.cell])
        else:
            self.shell.toast(self.tr("This cell cannot be changed."))

    def _write_cell(self, text: str) -> None:
        place = self.place
        self.write({place.cell: text}, lambda _: self.navigator.along(place, 1))
        if not self.session.result:
            self.grid.setFocus()

    def _lay_answer(self, typed: str) -> None:
        navigator, place = self.navigator, self.place
        whole, part = navigator.chain(place.entry), navigator.cells(place.entry)
        # An answer that goes on in other entries may also be typed a part at a time.
        cells = part if sum(map(str.isalnum, typed)) == len(part) else whole
        try:
            texts = lay_answer(self.state, cells, typed)
        except Refusal as refusal:
            self.refused(refusal)
            return
        skip = self.preferences.skip_finished
        self.answer.clear()
        self.write(texts, lambda state: navigator.next_clue(place, 1, state, skip_full=skip))

    def undo(self) -> None:
        before = self.state
        super().undo()
        self._go_to_change(before)

    def redo(self) -> None:
        before = self.state
        if self.session.can_redo:
            #: Spoken after Redo.
            self.shell.say(self.tr("Redone"))
        super().redo()
        self._go_to_change(before)

    def _go_to_change(self, before: State) -> None:
        pairs = enumerate(zip(before.fill, self.state.fill, strict=True))
        if changed := [cell for cell, (old, new) in pairs if old != new]:
            self.go(self.navigator.covering(self.place, changed))

    # Showing

    def take_up_preferences(self) -> None:
        self.preferences = read_preferences(self.shell.settings)
        if not self.session.has_entries or self.checker.count_automatic():
            self.refresh()

    def use_bank_clues(self, chosen: bool) -> None:
        self.set_view(bank_clues=chosen)
        self._show_clues()
        self.refresh()
        self._say_entry()

    def _show_clues(self) -> None:
        def built_in(entry: Entry) -> Entry:
            return entry._replace(clue=entry.bank_clue, styles=(), source="", link="", licence="")

        swap = self.view("bank_clues", False)
        self.entries = [built_in(e) if swap and e.bank_clue else e for e in self.puzzle.entries]
        for clues in self.panel.lists:
            clues.set_entries(self.entries)

    def refresh(self) -> None:
        state, place, navigator = self.state, self.place, self.navigator
        is_over = self.session.result is not None
        lights = entry_lights(self.puzzle, navigator, place)
        lit = {cell: light for e, light in lights.items() for cell in navigator.cells(e)}
        wrong = self.checker.wrong_cells()
        self.model.show_state(state, lit | {place.cell: Light.CURSOR}, wrong)
        self.grid.show_entry(navigator.cells(place.entry), place.cell)

        def is_done(entry: int) -> bool:
            is_full = not is_over and navigator.is_full(entry, state)
            return is_full and wrong.isdisjoint(navigator.cells(entry))

        for clues in self.panel.lists:
            clues.show_marks(lights, is_done)
        self._show_entry(place)
        self._show_standing()
        self.commands.refresh()
        self.clock.tick()

    def _show_entry(self, place: Cursor) -> None:
        if place.entry is None:
            self.banner.show_clue(self.tr("No clue covers this cell"), "", "")
            self.answer.offer("")
        else:
            entry, cells = self._in_full(place.entry), self.navigator.chain(place.entry)
            name = self.wording.entry_name(entry)
            length = self.wording.length(len(cells), self.puzzle.cell_kind)
            remark = self.wording.remark(entry, self.state, cells)
            clue = to_html(clue_with_length(entry), entry.styles)
            self.banner.show_clue(" · ".join(filter(None, (name, length))), remark, clue)
            self.answer.offer(name)
            self.panel.show_direction(entry.direction)
        if place.entry != self._shown_entry:
            self._shown_entry = place.entry
            self.answer.reset()
            # A list reads out its own rows.
            if not any(clues.hasFocus() for clues in self.panel.lists):
                self._say_entry()

    def _say_entry(self) -> None:
        if self.place.entry is not None:
            self.shell.say(self.spoken_entry(self.place.entry))

    def _show_standing(self) -> None:
        state, result = self.state, self.session.result
        is_stuck = state.is_full and not result and not self.typist.is_mid_syllable
        text = "" if result else self.wording.standing(state, is_full=is_stuck)
        if is_stuck and not self._is_stuck:
            self.shell.toast(text)
        self._is_stuck = is_stuck or (self._is_stuck and state.is_full)
        self.panel.show_status(text, "danger" if is_stuck and not state.no_checking else "muted")
        if result and self.result.isHidden():
            self.result.present(result.won, *self.wording.result(self.session))
            self.panel.typing.hide()
            self._arrange()

    # What the window asks for

    def focus_target(self) -> QWidget:
        return self.result.again if self.session.result else self.grid

    def menu_actions(self) -> list[QAction | None]:
        return self.commands.menu()

    def opened(self) -> None:
        play = self.session.play
        if self.session.result:
            return
        notes = (options_wording.origin_note(play), opening_notice(play.facts))
        if any(notes):
            self.shell.notice(" ".join(filter(None, notes)))
        if self.state.no_checking:
            self.shell.say(self.wording.no_checking(self.state.no_checking))
        if self.puzzle.notes:
            self.shell.toast(self.tr("This puzzle has notes. F4 shows them."))

    def finished(self) -> None:
        if self.session.result and self.session.result.won:
            self.grid.celebrate()
        if self.typist.is_mid_syllable and self.grid.hasFocus():
            # The Enter that usually ends a word must not land on New game.
            for line in self.wording.result(self.session):
                self.shell.say(line)
        else:
            self.result.announce()

    def zoom(self, step: int) -> None:
        super().zoom(step)
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._arrange()
        self.take_up_preferences()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        arrange(self, self.banner, self.holder, self.panel)
