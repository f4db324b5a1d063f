"""From a grid: the board, its tools and its panels, kept in step with one design."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.making.dense.draft import EMPTY_MARK
from qtpuzzles.games.crossword.making.dense.vocabulary import key_of
from qtpuzzles.games.crossword.making.editor import clueing, report
from qtpuzzles.games.crossword.making.editor.advice import lacks_blocks
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.report import REMARKS, Fault
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.feedback.dialogs import confirm
from qtpuzzles.ui.games.contract import Guide, Shell
from qtpuzzles.ui.games.crossword.making.from_grid.arrangement import Arrangement
from qtpuzzles.ui.games.crossword.making.from_grid.assistant import Assistant
from qtpuzzles.ui.games.crossword.making.from_grid.board import Board
from qtpuzzles.ui.games.crossword.making.from_grid.clues_panel import CluesPanel
from qtpuzzles.ui.games.crossword.making.from_grid.commands import GridCommands
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.filler import Filler
from qtpuzzles.ui.games.crossword.making.from_grid.grid_dialog import PATTERN, GridDialog
from qtpuzzles.ui.games.crossword.making.from_grid.narrator import Narrator
from qtpuzzles.ui.games.crossword.making.from_grid.panels import CLUES, REPORT, WORDS, Panels
from qtpuzzles.ui.games.crossword.making.from_grid.report_panel import ReportPanel
from qtpuzzles.ui.games.crossword.making.from_grid.toolbar import Toolbar
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.games.crossword.making.from_grid.words_dialog import WordsDialog
from qtpuzzles.ui.games.crossword.making.from_grid.words_panel import WordsPanel
from qtpuzzles.ui.games.crossword.making.pane import Pane
from qtpuzzles.ui.games.crossword.shortcuts import GridKeys

_USUAL_SIDE = 15


class GridPane(Pane[Design]):
    def __init__(self, shell: Shell, memory: Json) -> None:
        super().__init__(shell, memory)
        self._memory, self._is_shown = memory, False
        self._word_faults: tuple[Fault, ...] = ()
        self.faults: list[Fault] = []
        self._last_fault: Fault | None = None
        self.wording = EditorWording(self)
        self.editor = GridEditor(self.blank(), self)
        self.assistant = Assistant(shell, self)
        self.filler = Filler(self.editor, self.assistant, self.wording)
        self.narrator = Narrator(shell, self.editor, self.wording)
        self.board = Board(self.editor, self.wording)
        self.commands = commands = GridCommands(self, self, self.board)
        self.toolbar = Toolbar(commands, self.filler, self.wording)
        self.words = WordsPanel(self.wording, [commands.ban, commands.words])
        self.clues = CluesPanel(shell, self.editor, self.wording, commands.bank_clue)
        self.report = ReportPanel(self.wording)
        panels: dict[str, QWidget] = {WORDS: self.words, CLUES: self.clues, REPORT: self.report}
        self.panels = Panels(panels, memory.get("panel"))
        self._arrangement = Arrangement(self, self.board, self.toolbar, self.panels)
        self._connect()

    def _connect(self) -> None:
        editor, assistant = self.editor, self.assistant
        editor.edited.connect(self._edit)
        editor.moved.connect(self._moved)
        editor.refused.connect(lambda refusal: self.shell.warn(self.wording.why(refusal)))
        editor.typist.left.connect(lambda: self.open_panel(WORDS))
        self.board.entered.connect(self.narrator.say_place)
        self.filler.told.connect(self.tell)
        assistant.words_changed.connect(self._words_changed)
        assistant.list_unreadable.connect(self._list_unreadable)
        assistant.advised.connect(self._advised)
        assistant.refined.connect(lambda: self._show_words(stay=True))
        assistant.busy_changed.connect(lambda: self.toolbar.show_busy(assistant.is_busy))
        self.panels.changed.connect(self._show_panels)
        self.words.list.chosen.connect(self._take_word)
        self.words.list.pointed.connect(self._show_board)
        self.words.list.installEventFilter(self)
        self.clues.written.connect(self.edited)
        self.report.list.pointed.connect(lambda: self._point_at(self.report.list.key))
        self.report.list.chosen.connect(self._mend)

    @property
    def design(self) -> Design:
        return self.editor.design

    @property
    def entry(self) -> int | None:
        return self.editor.place.entry

    # What the workshop asks

    def blank(self) -> Design:
        return Design.blank(_USUAL_SIDE, _USUAL_SIDE, self.shell.puzzle_language)

    def parse(self, stored: Json) -> Design:
        return Design.from_json(stored)

    def stored(self, document: Design) -> Json:
        return document.to_json()

    def puzzle(self, document: Design) -> Puzzle:
        return clueing.finished_puzzle(document)

    def explain(self, refusal: Refusal) -> str:
        return self.wording.why(refusal)

    def areas(self) -> list[QWidget]:
        return [self.board, self.toolbar, *self.panels.panels.values()]

    def menu_actions(self) -> list[QAction | None]:
        return self.commands.menu()

    def guide(self) -> Guide:
        return self.wording.guide()

    def memory(self) -> Json:
        cursor = [self.editor.place.cell, self.editor.navigator.direction(self.editor.place)]
        return {"panel": self.panels.chosen, "cursor": cursor}

    def retire(self) -> None:
        self.assistant.retire()

    def show_document(self, document: Design) -> None:
        old, is_first, self._is_shown = self.design, not self._is_shown, True
        if is_first or old._replace(clues=()) != document._replace(clues=()):
            self.assistant.stop()
            self.toolbar.status.setText(self._tip(document))
        if old.slots() != document.slots():
            self._word_faults = ()
        self.editor.show_design(document)
        self.assistant.use_language(document.language)
        self.toolbar.show_design(document)
        self._find_faults()
        cell, direction = self._memory.get("cursor", (0, ""))
        if is_first and cell < len(document.marks):
            self.editor.go(cell, direction)
        self._show_place()

    def when_ready(self, act: Callable[[], object]) -> None:
        doubtful = sum(fault.kind in ("missing", "changed") for fault in self.faults)
        if EMPTY_MARK in self.design.marks or not doubtful:
            act()
            return
        text = self.tr("%n clue(s) missing or written for another answer.", "", doubtful)
        confirm(self, self.tr("Some clues aren’t finished"), text, self.tr("Continue"), act)

    # What the commands ask

    def tell(self, text: str) -> None:
        self.narrator.hush()
        self.toolbar.status.setText(text)
        (self.shell.say if self.toolbar.status.isVisible() else self.shell.toast)(text)

    def set_up_grid(self) -> None:
        def take() -> None:
            self._edit(dialog.design())
            self.board.setFocus()
            if dialog.start.value == PATTERN:
                self.filler.suggest_blocks()

        dialog = GridDialog(self, self.design, self.wording)
        dialog.accepted.connect(take)
        dialog.open()

    def set_up_words(self) -> None:
        WordsDialog(self, self.shell, self.assistant, self.wording).open()

    def open_panel(self, name: str) -> None:
        if name != REPORT and self.entry is None:
            self.editor.grid.step_clue(1)
        self.narrator.hush()
        self.panels.open(name)
        if name == CLUES:
            self.clues.write()

    def ban(self) -> None:
        """The candidate under the cursor, or else the answer in the grid."""
        is_candidate = self.words.list.hasFocus()
        word = self.words.list.key if is_candidate else self._letters()
        if not word or EMPTY_MARK in word:
            self.shell.warn(self.tr("First select a word in the grid or the list."))
            return
        terms = self.assistant.terms
        self.assistant.set_terms(terms._replace(banned=(*terms.banned, key_of(word))))
        self.shell.toast(
            self.tr("{word} is banned. You can allow it again in Word list.").format(word=word)
        )
        if not is_candidate and not self.design.penciled.isdisjoint(self.editor.grid.selection):
            if EMPTY_MARK in self.design.marks:
                self._edit(self.design.without_pencil(self.editor.grid.selection))
            else:
                self.filler.fill()

    def offer_bank_clue(self) -> None:
        lexicon, entry = self.assistant.lexicon, self.entry
        texts = clueing.bank_clues_for(self._letters(), lexicon.vocabulary) if lexicon else []
        if entry is None or not texts:
            self.shell.warn(self.tr("There’s no built-in clue for this answer."))
            return
        clue = clueing.entry_clues(self.design)[entry]
        number = (texts.index(clue.text) + 1) % len(texts) if clue and clue.text in texts else 0
        self.panels.tabs.set_value(CLUES)
        self.edited.emit(clueing.with_clue(self.design, entry, texts[number]), "")
        counted = self.tr("Built-in clue {number} of {count}")
        self.toolbar.status.setText(counted.format(number=number + 1, count=len(texts)))
        self.shell.say(texts[number])

    def go_to_fault(self) -> None:
        faults = [fault for fault in self.faults if fault.kind not in REMARKS]
        if not faults:
            self.tell(self.tr("Nothing to fix."))
            return
        last = self._last_fault
        fault = self._last_fault = faults[
            (faults.index(last) + 1) % len(faults) if last in faults else 0
        ]
        self._point_at(fault)
        self.tell(f"{self.wording.fault_place(self.design, fault)}: {self.wording.fault(fault)}")

    def go_to_tightest(self) -> None:
        advice = self.assistant.advice
        if advice and advice.tightest is not None:
            self.editor.enter(advice.tightest)
        else:
            self.shell.warn(self.tr("Every entry has a word."))

    def read_entry(self) -> None:
        self.narrator.read(self.faults, self.words.summary)

    # Edits

    def _edit(self, design: Design, said: str = "") -> None:
        self.edited.emit(self._clued(clueing.settled(clueing.renumbered(self.design, design))), "")
        self.shell.say(said)
        self._show_place()

    def _clued(self, design: Design) -> Design:
        lexicon = self.assistant.lexicon
        if lexicon is None or lexicon.vocabulary.language != design.language:
            return design
        return clueing.with_bank_clues(design, lexicon.vocabulary)

    def _take_word(self, letters: str) -> None:
        # Rows that were listed for an earlier position may still be in view.
        if self.entry is not None and self.assistant.advice is not None:
            self._edit(self.design.with_word(self.design.slots()[self.entry], letters))
            self.board.setFocus()

    def _point_at(self, fault: Fault) -> None:
        direction = "" if fault.entry is None else self.design.slots()[fault.entry].direction
        self.editor.go(fault.cell, direction)

    def _mend(self, fault: Fault) -> None:
        self._point_at(fault)
        if fault.kind in report.CLUE_FAULTS:
            self.open_panel(CLUES)
        else:
            self.board.setFocus()

    def _letters(self) -> str:
        return (
            EMPTY_MARK if self.entry is None else self.design.text(self.design.slots()[self.entry])
        )

    # Showing

    def _moved(self) -> None:
        self._show_place()
        if self.board.view.hasFocus():
            self.narrator.say_move()

    def _show_place(self) -> None:
        self.assistant.ask(self.design, self.entry)
        self._show_board()
        self._show_panels()

    def _show_board(self) -> None:
        slots, listed = self.design.slots(), self.words.list
        stuck = (f.entry for f in self._word_faults if f.kind == "unfillable")
        cells = {cell for entry in stuck if entry is not None for cell in slots[entry].cells}
        word = listed.key if listed.hasFocus() and self.assistant.advice else None
        self.board.refresh(cells, dict(zip(self.editor.grid.selection, word or "", strict=False)))

    def _show_panels(self) -> None:
        if self.panels.shows(CLUES):
            self.clues.refresh(self.faults)
        if self.panels.shows(REPORT):
            self.report.show_design(self.design, self.faults)

    def _show_words(self, *, stay: bool) -> None:
        if advice := self.assistant.advice:
            listed, before = self.words.list, self.words.list.key
            self.words.show_advice(self.design, self.entry, advice, stay=stay)
            if listed.hasFocus():
                self._show_board()
                if listed.rows and listed.key != before:
                    self.shell.say(listed.rows[listed.currentIndex().row()].spoken)

    def _find_faults(self) -> None:
        self.faults = report.faults(self.design, self._word_faults)
        self.panels.count_faults(sum(fault.kind not in REMARKS for fault in self.faults))

    def _advised(self) -> None:
        self._words_changed()
        self._show_words(stay=self.words.list.hasFocus())
        if (advice := self.assistant.advice) and advice.faults != self._word_faults:
            self._word_faults = advice.faults
            self._find_faults()
            self._show_board()
            self._show_panels()
        if self.board.view.hasFocus():
            self.narrator.say_advice(self._word_faults, self.words.summary)

    def _words_changed(self) -> None:
        if self.assistant.lexicon is None:
            self.words.show_loading()
        elif (clued := self._clued(self.design)) != self.design:
            self.amended.emit(clued)

    def _list_unreadable(self, error: Exception) -> None:
        text = self.tr(
            "Couldn’t load your word list, so you’re using only the built-in words. {cause}"
        )
        self.shell.notice(text.format(cause=self.wording.why(error)), "word list")

    def _tip(self, design: Design) -> str:
        if lacks_blocks(design):
            return self.tr(
                "Type your theme answers. A period adds a block, and Space switches direction."
            )
        if EMPTY_MARK in design.marks:
            return self.tr(
                "Enter picks from the words that fit. Shift+arrows select a part to fill."
            )
        text = self.tr("The grid is full. Write a clue with {clue}, or play it with {play}.")
        return text.format(clue=GridKeys.CLUE.mention(), play=GridKeys.PLAY.mention())

    # Keys and size

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.assistant.is_busy:
            self.filler.stop()
        elif not self.board.view.hasFocus():
            self.board.setFocus()
        elif self.editor.selected:
            self.editor.grid.go(self.editor.place)
        else:
            self.toolbar.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._show_board()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrangement.fit()


PANE = GridPane
