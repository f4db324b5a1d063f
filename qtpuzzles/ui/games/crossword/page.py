"""The screen of one crossword."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.session import Session
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.answers import lay_answer
from qtpuzzles.games.crossword.cursor import Cursor
from qtpuzzles.games.crossword.formats.text import clue_with_length, to_html
from qtpuzzles.games.crossword.puzzle import Entry
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.lexicon.bank import SYLLABLE_LANGUAGES, load_bank
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import options_wording
from qtpuzzles.ui.games.crossword.board import GridModel, GridView, entry_lights
from qtpuzzles.ui.games.crossword.controller import GridController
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
from qtpuzzles.ui.kit.board_view import BoardHolder

_SMALLEST_CELL, _LARGEST_CELL = 14, 84


class CrosswordPage(Page[State]):
    def __init__(self, session: Session[State], shell: Shell) -> None:
        super().__init__(session, shell)
        self.puzzle = puzzle = session.state.puzzle
        self.is_syllabic = puzzle.cell_kind == "syllables"
        self.preferences, self.wording = read_preferences(shell.settings), Wording(self)
        self.controller = GridController(self, self.preferences, self)
        self.navigator, self.typist = self.controller.navigator, Typist(self.controller)
        self.checker = Checker(self, self.controller, self.typist)
        self.checker.checks_as_you_type = self.preferences.check_as_you_type
        self.commands = PuzzleCommands(self, self.controller, self.checker)
        entry = self.view("entry", -1)
        stored = Cursor(self.view("cell", -1), None if entry < 0 else entry)
        if self.navigator.is_valid(stored):
            self.controller.place = stored
        self._shown_entry, self._is_stuck = self.place.entry, session.state.is_full
        self._build()
        self._connect()
        self._show_clues()
        if self.is_syllabic and puzzle.language in SYLLABLE_LANGUAGES:
            # Splitting a word looks it up, and the first key must not wait for the bank.
            self.in_background(
                lambda _: load_bank(puzzle.language), lambda _: None, for_any_position=True
            )
        if "online" in session.play.origin:
            from qtpuzzles.ui.games.crossword.online.dealing import tell_once

            tell_once(self)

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
        grid, answer, controller, commands = self.grid, self.answer, self.controller, self.commands
        controller.moved.connect(self._cursor_moved)
        self.typist.paused.connect(self.refresh)
        self.typist.left.connect(self.next_area)
        self.typist.refused.connect(self.refused)
        self.typist.erased_in_place.connect(self._say_cell)
        commands.area_requested.connect(self.next_area)
        commands.repeat_requested.connect(self._repeat_entry)
        commands.edit_requested.connect(self.edit_cell)
        commands.bank_clues_switched.connect(self.use_bank_clues)
        commands.entry_chosen.connect(self.choose_entry)
        commands.checking_changed.connect(self.take_up_preferences)
        grid.on_key = self.typist.press
        grid.typed.connect(self.typist.type)
        grid.cell_clicked.connect(controller.click)
        grid.entered.connect(self._say_entry)
        grid.selectionModel().currentChanged.connect(self._follow_grid)
        answer.answered.connect(self._lay_answer)
        answer.cell_edited.connect(self._write_cell)
        answer.stepped.connect(controller.step_clue)
        answer.left.connect(grid.setFocus)
        answer.textChanged.connect(
            lambda text: self.set_view(draft="" if answer.is_for_cell else text)
        )
        self.panel.faced.connect(controller.face)
        self.clock.clicked.connect(self.commands.timer.trigger)
        for clues in self.panel.lists:
            clues.browsed.connect(controller.enter)
            clues.chosen.connect(self.choose_entry)
            clues.typed.connect(self.typist.type)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def place(self) -> Cursor:
        """Where the cursor is."""
        return self.controller.place

    def spoken_entry(self, entry: int) -> str:
        return self.wording.entry(self.state, self._in_full(entry), self.navigator.cells(entry))

    def _in_full(self, entry: int) -> Entry:
        """An entry that says only "See 1" borrows the clue it points to."""
        own, head = self.entries[entry], self.navigator.head(entry)
        if head is None:
            return own
        return own._replace(clue=f"{own.clue}: {clue_with_length(self.entries[head])}")

    # Moving about

    def _cursor_view(self) -> Json:
        cell, entry = self.place
        return {"cell": cell, "entry": -1 if entry is None else entry}

    def _cursor_moved(self) -> None:
        self.set_view(**self._cursor_view())
        self.refresh()

    def choose_entry(self, entry: int) -> None:
        self.controller.enter(entry)
        self.grid.setFocus()

    def next_area(self) -> None:
        outside = self.result.again if self.session.result else self.answer
        (outside if self.grid.hasFocus() else self.grid).setFocus()

    def _follow_grid(self) -> None:
        self.controller.follow_focus(self.grid.cell)

    # Writing

    @property
    def is_read_only(self) -> bool:
        return self.session.result is not None

    def _writing(self, texts: Mapping[int, str]) -> str:
        return moves.write(texts, pencil=self.view("pencil", False))

    def preview(self, texts: Mapping[int, str]) -> State:
        return self.session.rules.apply(self.state, self._writing(texts))

    def commit(self, texts: Mapping[int, str]) -> bool:
        move = self._writing(texts)
        if not (self.checker.count_automatic() and self.play(move, **self._cursor_view())):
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
        self.controller.write({place.cell: text}, lambda _: self.navigator.along(place, 1))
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
        self.controller.write(
            texts, lambda state: navigator.next_clue(place, 1, state, skip_full=skip)
        )

    def undo(self) -> None:
        before = self.state
        super().undo()
        self.controller.go_to_change(before)

    def redo(self) -> None:
        before = self.state
        if self.session.can_redo:
            #: Spoken after Redo.
            self.shell.say(self.tr("Redone"))
        super().redo()
        self.controller.go_to_change(before)

    # Showing

    def take_up_preferences(self) -> None:
        self.preferences = self.controller.style = read_preferences(self.shell.settings)
        self.checker.checks_as_you_type = self.preferences.check_as_you_type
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

    def _repeat_entry(self) -> None:
        if self.place.entry is not None:
            self.shell.toast(self.spoken_entry(self.place.entry))

    def _say_cell(self, cell: int) -> None:
        self.shell.say(self.model.cell_name(cell))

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


PAGE = CrosswordPage
