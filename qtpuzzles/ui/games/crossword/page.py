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
from qtpuzzles.ui.games.crossword import list_wording
from qtpuzzles.ui.games.crossword.board import GridModel, GridView, entry_lights
from qtpuzzles.ui.games.crossword.cell_editor import CellEditor, LetterBox
from qtpuzzles.ui.games.crossword.controller import GridController
from qtpuzzles.ui.games.crossword.files.wording import opening_notice
from qtpuzzles.ui.games.crossword.shades import Light
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys
from qtpuzzles.ui.games.crossword.solving.answer_box import AnswerBox
from qtpuzzles.ui.games.crossword.solving.arrangement import Room, arrange
from qtpuzzles.ui.games.crossword.solving.banner import Banner
from qtpuzzles.ui.games.crossword.solving.checker import Checker
from qtpuzzles.ui.games.crossword.solving.clue_shelf import ClueShelf
from qtpuzzles.ui.games.crossword.solving.clues import Clues
from qtpuzzles.ui.games.crossword.solving.commands import PuzzleCommands
from qtpuzzles.ui.games.crossword.solving.panel import Panel
from qtpuzzles.ui.games.crossword.solving.pause import PauseCover
from qtpuzzles.ui.games.crossword.solving.preferences import read_preferences
from qtpuzzles.ui.games.crossword.solving.standing import Standing
from qtpuzzles.ui.games.crossword.solving.timer_button import TimerButton
from qtpuzzles.ui.games.crossword.solving.tool_strip import ToolStrip
from qtpuzzles.ui.games.crossword.typist import Typist, differs
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.kit.board_view import BoardHolder
from qtpuzzles.ui.kit.shortcuts import key_text

_SMALLEST_CELL = 12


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
        self._shown_entry = self.place.entry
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
        way_out = CrosswordKeys.AREA.key_text() or key_text("Esc")
        self.grid.setAccessibleDescription(self.tr("{key} leaves the grid.").format(key=way_out))
        self.holder = BoardHolder(self.grid, _SMALLEST_CELL)
        self.banner = Banner(self.commands.previous, self.commands.following)
        self.result = ResultCard(self.session.play, self.shell)
        self.clock = TimerButton(self.session, lambda: self.preferences.show_timer)
        self.clock.setToolTip(CrosswordKeys.PAUSE.tip())
        self.answer = AnswerBox(self.puzzle.language)
        self.answer.setText(self.view("draft", ""))
        self.shelf = ClueShelf(self.navigator.lists, self.spoken_entry)
        self.panel = Panel(self.result, self.answer, self.shelf)
        self.standing = Standing(self, self.commands, self.checker)
        self.status, self.cover = self.standing.line, PauseCover()
        tools = ToolStrip(self.commands.tools(), self.clock)
        self._room = Room(tools, self.banner, self.holder, self.panel, self.status)
        # This is the Tab order too. Tab stays in the grid, so all else must come round first.
        for part in (self.holder, self.panel, self.status, self.banner, tools, self.cover):
            part.setParent(self)
        self.cell_editor = CellEditor(self.controller, self.grid, self)

    def _connect(self) -> None:
        grid, answer, controller, commands = self.grid, self.answer, self.controller, self.commands
        controller.moved.connect(self._cursor_moved)
        self.typist.paused.connect(self.refresh)
        self.typist.left.connect(self.next_area)
        self.typist.rebus_requested.connect(self.edit_cell)
        self.typist.replaced.connect(self.shell.say_replaced)
        self.typist.refused.connect(self.refused)
        self.typist.erased_in_place.connect(self._say_cell)
        commands.area_requested.connect(self.next_area)
        commands.grid_requested.connect(grid.setFocus)
        commands.pause_requested.connect(self.toggle_pause)
        commands.enye_requested.connect(self._type_enye)
        commands.repeat_requested.connect(self._repeat_entry)
        commands.edit_requested.connect(self.edit_cell)
        commands.bank_clues_switched.connect(self.use_bank_clues)
        commands.entry_chosen.connect(self.choose_entry)
        commands.checking_changed.connect(self.take_up_preferences)
        grid.on_key = self.typist.press
        grid.typed.connect(self.typist.type)
        grid.cell_clicked.connect(controller.click)
        grid.clue_clicked.connect(controller.enter)
        grid.entered.connect(self._say_entry)
        grid.selectionModel().currentChanged.connect(self._follow_grid)
        answer.answered.connect(self._lay_answer)
        answer.stepped.connect(controller.step_clue)
        answer.left.connect(grid.setFocus)
        answer.textChanged.connect(lambda text: self.set_view(draft=text))
        self.shelf.faced.connect(controller.face)
        self.clock.clicked.connect(self.toggle_pause)
        self.cover.resumed.connect(self.toggle_pause)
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

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.clues.puzzle.entries

    def spoken_entry(self, entry: int) -> str:
        in_full = self.clues.in_full(entry, self.state)
        return self.wording.entry(self.state, in_full, self.navigator.cells(entry))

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
        move, entry, before = self._writing(texts), self._shown_entry, self.state
        if not (self.checker.count_automatic() and self.play(move, **self._cursor_view())):
            return False
        if self.checker.is_automatic and any(self.model.looks[cell].is_wrong for cell in texts):
            #: Spoken after a wrong letter is typed.
            self.shell.speaker.say(self.tr("Wrong"), first=True)
            self.shell.sounds.play("error")
        elif self._has_filled_a_word(before, texts):
            self.shell.sounds.play("word")
        if entry is not None and not self.clues.explanation(entry, before):
            self.shell.say(self.clues.explanation(entry, self.state))
        return True

    def _has_filled_a_word(self, before: State, cells: Mapping[int, str]) -> bool:
        """Right or wrong, or the cue would be a check. A full grid has a cue of its own."""
        navigator, state = self.navigator, self.state
        return not state.is_full and any(
            navigator.is_full(entry, state) and not navigator.is_full(entry, before)
            for entry in range(len(self.entries) if self.shell.sounds.is_audible else 0)
            if any(cell in cells for cell in navigator.cells(entry))
        )

    def edit_cell(self) -> None:
        if self.state.is_editable(self.place.cell):
            self.cell_editor.open()
        else:
            self.shell.toast(self.tr("You can’t change this cell."))

    def _type_enye(self) -> None:
        box = self.focusWidget()
        if isinstance(box, LetterBox):
            box.insert("ñ")
        else:
            self.typist.type("ñ")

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
        for cell, text in reversed(texts.items()):
            if differs(self.state.fill[cell], text, self.puzzle.language):
                self.shell.say_replaced(self.state.fill[cell], text)
        skip = self.preferences.skip_finished
        self.answer.clear()
        self.controller.write(
            texts, lambda state: navigator.next_clue(place, 1, state, skip_full=skip)
        )

    def undo(self) -> None:
        before = self.state
        if not self.is_paused:
            super().undo()
            self.controller.go_to_change(before)

    def redo(self) -> None:
        before = self.state
        if self.session.can_redo and not self.is_paused:
            #: Spoken after Redo.
            self.shell.say(self.tr("Redone"))
            super().redo()
            self.controller.go_to_change(before)

    # Pausing

    @property
    def is_paused(self) -> bool:
        return self.view("paused", False) and not self.session.result

    def toggle_pause(self) -> None:
        self.cell_editor.finish()
        self.set_view(paused=not self.is_paused)
        self.session.run_clock(not self.is_paused)
        if self.save():
            self.refresh()
            self.focus_target().setFocus()
            self.shell.say(self.cover.spoken() if self.is_paused else "")

    def _show_pause(self) -> None:
        is_paused = self.is_paused
        if is_paused:
            elapsed_ms = self.session.elapsed_ms if self.preferences.show_timer else None
            self.cover.describe(self.state, elapsed_ms)
        self.cover.setVisible(is_paused)
        for part in self._room:
            part.setVisible(not is_paused)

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
        self.clues = Clues(self.puzzle, self.navigator, built_in=self.view("bank_clues", False))
        self.model.set_puzzle(self.clues.puzzle)
        listed = self.clues.listed(is_over=self.session.result is not None)
        for clues in self.panel.lists:
            clues.set_entries(listed)

    def refresh(self) -> None:
        state, place, navigator = self.state, self.place, self.navigator
        # Once the grid is full, the clues are there to be read again.
        dims = not (self.session.result or state.is_full)
        lights = entry_lights(self.clues.puzzle, navigator, place)
        lit = {cell: light for e, light in lights.items() for cell in navigator.cells(e)}
        wrong = self.checker.wrong_cells()
        self.model.show_state(state, lit | {place.cell: Light.CURSOR}, wrong, lights)
        self.grid.show_entry(navigator.cells(place.entry), place.cell)

        def is_done(entry: int) -> bool:
            is_full = dims and navigator.is_full(entry, state)
            return is_full and wrong.isdisjoint(navigator.cells(entry))

        for clues in self.panel.lists:
            clues.show_marks(lights, is_done)
        self._show_entry(place)
        self.standing.refresh(wrong, is_unsettled=bool(self.typist.unsettled()))
        self._show_pause()
        self.commands.refresh()
        self._show_result()
        self.clock.tick()

    def _show_entry(self, place: Cursor) -> None:
        if place.entry is None:
            self.banner.show_clue(self.tr("This cell has no clue"), "", "")
            self.answer.offer("")
        else:
            entry = self.clues.in_full(place.entry, self.state)
            name, cells = self.wording.entry_name(entry), self.navigator.chain(place.entry)
            # An arrow grid shows no numbers.
            title = self.wording.list_title(entry.direction) if self.puzzle.clue_cells else name
            length = self.wording.length(len(cells), self.puzzle.cell_kind)
            remark = self.wording.remark(entry, self.state, cells)
            clue = to_html(clue_with_length(entry), entry.styles)
            caption = " · ".join(filter(None, (title, length)))
            self.banner.show_clue(caption, remark, clue, entry.explanation)
            self.answer.offer(name)
            self.shelf.show_direction(entry.direction)
        if place.entry != self._shown_entry:
            self._shown_entry = place.entry
            self.answer.clear()
            # A list reads out its own rows.
            if not any(clues.hasFocus() for clues in self.panel.lists):
                self._say_entry()

    def _say_entry(self) -> None:
        if (entry := self.place.entry) is not None:
            in_full, cells = self.clues.in_full(entry, self.state), self.navigator.cells(entry)
            brief = self.wording.brief_entry(self.state, in_full, cells)
            self.shell.say(self.spoken_entry(entry), brief=brief)

    def _repeat_entry(self) -> None:
        if self.place.entry is not None:
            self.shell.toast(self.spoken_entry(self.place.entry))

    def _say_cell(self, cell: int) -> None:
        self.shell.say(self.model.cell_name(cell))

    def _show_result(self) -> None:
        if (result := self.session.result) and self.result.isHidden():
            self.result.present(result.won, *self.wording.result(self.session))
            self.panel.typing.hide()
            if any(entry.explanation for entry in self.entries):
                self._show_clues()
            self._arrange()

    # What the window asks for

    def focus_target(self) -> QWidget:
        if self.is_paused:
            return self.cover.resume
        return self.result.again if self.session.result else self.grid

    def message_area(self) -> QWidget:
        return self.panel

    def menu_actions(self) -> list[QAction | None]:
        return self.commands.menu()

    def whereabouts(self) -> list[str]:
        if self.is_paused:
            return [self.cover.spoken()]
        (cell, entry), texts = self.place, [self.wording.share_filled(self.state)]
        if entry is not None:
            texts.append(self.spoken_entry(entry))
            if cell in (cells := self.navigator.cells(entry)):
                texts.append(
                    self.wording.place_in_entry(self.state, cells.index(cell)).capitalize()
                )
        return texts

    def opened(self) -> None:
        play = self.session.play
        if self.session.result:
            return
        notes = (list_wording.origin_note(play), opening_notice(play.facts))
        if any(notes):
            self.shell.notice(" ".join(filter(None, notes)))
        if self.state.no_checking:
            self.shell.say(self.wording.no_checking(self.state.no_checking))
        if self.puzzle.notes:
            text = self.tr("This puzzle has notes. Read them with {key}.")
            self.shell.toast(text.format(key=CrosswordKeys.NOTES.mention()))

    def finished(self) -> None:
        if self.session.result and self.session.result.won:
            self.grid.celebrate()
        if self.typist.is_mid_syllable and self.grid.hasFocus():
            # The Enter that usually ends a word must not land on New game.
            for line in self.wording.result(self.session):
                self.shell.say(line)
        else:
            self.result.announce()

    def retire(self) -> None:
        self.cell_editor.finish()
        super().retire()

    def zoom(self, step: int) -> None:
        super().zoom(step)
        self._arrange()
        self.grid.show_entry(self.navigator.cells(self.place.entry), self.place.cell)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._arrange()
        self.take_up_preferences()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        arrange(self, self._room, has_clue_cells=bool(self.puzzle.clue_cells))
        self.cover.setGeometry(self.rect())
        self.cell_editor.follow_cell()


PAGE = CrosswordPage
