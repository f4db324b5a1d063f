"""The pane that ties a list's table, its guesses and its grid together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QMenu, QSizePolicy, QWidget

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.seeds import new_seed
from qtpuzzles.games.crossword.making.lists import arranging, editing
from qtpuzzles.games.crossword.making.lists.bank_help import offered_clues
from qtpuzzles.games.crossword.making.lists.own import puzzle_of
from qtpuzzles.games.crossword.making.lists.placing import Place
from qtpuzzles.games.crossword.making.lists.reading import Reading
from qtpuzzles.games.crossword.making.lists.review import Review
from qtpuzzles.games.crossword.making.lists.word_list import CLUE, WORD, WordList
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import list_wording
from qtpuzzles.ui.games.crossword.making.from_list.commands import ListCommands
from qtpuzzles.ui.games.crossword.making.from_list.follower import GridFollower
from qtpuzzles.ui.games.crossword.making.from_list.guesses import Guesses
from qtpuzzles.ui.games.crossword.making.from_list.intake import TOPIC, Intake
from qtpuzzles.ui.games.crossword.making.from_list.model import ListModel
from qtpuzzles.ui.games.crossword.making.from_list.preview import GridPreview
from qtpuzzles.ui.games.crossword.making.from_list.table import ListTable
from qtpuzzles.ui.games.crossword.making.kinds import may_be_a_list
from qtpuzzles.ui.games.crossword.making.pane import Layouts, Pane
from qtpuzzles.ui.games.crossword.shortcuts import ListKeys
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import ToolButton, button, column, frame, row

_NARROWEST_ABREAST = 600


class ListPane(Pane[WordList]):
    """Its memory may hold a ``file`` to open, a ``language`` for it, or ``paste``."""

    def __init__(self, shell: Shell, memory: Json) -> None:
        super().__init__(shell, memory)
        self.words = WordList()
        self._language = memory.get("language") or shell.puzzle_language
        self._cell = tuple(memory.get("cell", ()))
        self._edits = 0
        """Counts the times that a cell was opened. The keys typed in one are undone together."""
        self._before = self.words
        """The list as it was when a cell was last opened."""
        self._waiting: Callable[[], object] | None = None
        self._tells_of_grid = False
        self.commands = ListCommands(self)
        self.model = ListModel(list_wording.row_notes(ListKeys.ASIDE.mention()))
        self.table, self.guesses = ListTable(self.model), Guesses()
        self.preview = GridPreview(shell, self.commands.of_grid)
        self.problems = button("", self._go_to_problem, "quiet", "warning")
        self.intake, self.follower = Intake(self, shell), GridFollower(self, shell.workers)
        self._arrange()
        self._connect_commands()
        self._connect_parts()
        if memory.get("paste"):
            QTimer.singleShot(0, self, self.intake.paste)
        elif memory.get("files"):
            QTimer.singleShot(0, self, lambda: self.take_files([*map(Path, memory["files"])]))

    @property
    def review(self) -> Review:
        return self.model.review

    def blank(self) -> WordList:
        return WordList(language=self._language, seed=new_seed())

    def parse(self, stored: Json) -> WordList:
        return WordList.from_json(stored)

    def stored(self, document: WordList) -> Json:
        return document.to_json()

    def puzzle(self, document: WordList) -> Puzzle:
        # A grid that lacks the latest words must never be the one that the Library plays.
        if len(document.usable) > 1 and not arranging.is_laid(document):
            raise Refusal("list-no-crossing")
        return puzzle_of(document)

    def explain(self, refusal: Refusal) -> str:
        return list_wording.explain(refusal) or refusal.reason

    def areas(self) -> list[QWidget]:
        return [self.table, self.preview.board]

    def layouts(self, document: WordList) -> Layouts:
        variants = arranging.Variants(document)
        return lambda number, work: puzzle_of(variants.get(number, work))

    def when_ready(self, act: Callable[[], object]) -> None:
        self.table.stop_editing()
        self._waiting = act
        self._act_if_ready()

    def menu_actions(self) -> list[QAction | None]:
        return self.commands.menu()

    def memory(self) -> Json:
        return {"cell": self.table.place}

    def retire(self) -> None:
        self.table.stop_editing()
        self._waiting, self._tells_of_grid = None, False
        self.follower.finish()
        self.shell.notice("", TOPIC)

    def show_document(self, document: WordList) -> None:
        # An undo under an open cell would leave it holding what has just been undone.
        if document.rows != self.words.rows:
            self.table.stop_editing()
        self.words = document
        self.intake.language = document.language if document.is_language_chosen else ""
        is_typing = self.table.is_editing
        before = self._before if is_typing and self.table.place[1] == WORD else None
        self.follower.follow(document, is_typing=is_typing, before=before)
        review = Review(document, is_settled=self.follower.is_settled)
        self.table.show_review(review)
        self.guesses.show_words(document)
        self.preview.show_review(review)
        self.problems.setText(self.tr("%n row(s) to fix", "", len(review.problems)))
        self.problems.setVisible(bool(review.problems))
        if self._cell:
            self.table.go_to(*self._cell)
            self._cell = ()

    def _arrange(self) -> None:
        commands = self.commands
        sources = (ToolButton(each, with_text=True) for each in (commands.paste, commands.open))
        self.table.setMinimumHeight(theme.px(150))
        left = column(Flow(*sources, self.problems, spacing=2), self.table, self.guesses, spacing=6)
        left.setStretchFactor(self.table, 1)
        self._halves = frame(left, ""), self.preview
        self._box = row(*self._halves, spacing=18)
        for half in self._halves:
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._box.setStretchFactor(half, 1)
        self.setLayout(self._box)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.addActions([commands.paste, *commands.of_rows, commands.move, commands.pin])

    def _connect_commands(self) -> None:
        commands = self.commands
        for command, act in (
            (commands.paste, self.intake.paste),
            (commands.open, self.intake.choose_file),
            (commands.problem, self._go_to_problem),
            (commands.clues, self._ask_for_clues),
            (commands.aside, self._set_aside),
            (commands.remove, self._remove_rows),
            (commands.shuffle, lambda: self.follower.change(arranging.shuffled)),
            (commands.move, lambda: self.when_ready(self._move)),
            (commands.pin, self._pin),
        ):
            command.triggered.connect(self.table.stop_editing)
            command.triggered.connect(lambda _=False, act=act: act())

    def _connect_parts(self) -> None:
        table, mover = self.table, self.preview.mover
        self.model.written.connect(self._write)
        table.delegate.opened.connect(self._note_opening)
        table.paste_requested.connect(self._paste)
        table.erase_requested.connect(self._erase)
        table.row_chosen.connect(mover.choose_row)
        mover.row_chosen.connect(lambda row: table.go_to(row, WORD))
        mover.changed.connect(self._offer_commands)
        mover.dropped.connect(self._drop)
        self.guesses.changed.connect(self._edit_and_tell)
        self.preview.loose_chosen.connect(
            lambda loose: self._edit_and_tell(replace(self.words, loose=loose))
        )
        self.intake.arrived.connect(self._take)
        self.intake.ended.connect(self._act_if_ready)
        self.follower.caught_up.connect(lambda words: self._laid(words, is_edit=False))
        self.follower.changed.connect(lambda words: self._laid(words, is_edit=True))

    def _offer_commands(self) -> None:
        commands, chosen, row = self.commands, self.preview.mover.chosen, self.table.place[0]
        commands.shuffle.setEnabled(len(self.words.usable) > 1)
        commands.move.setEnabled(bool(self.review.letters(row)))
        commands.clues.setEnabled(bool(self.review.letters(row)))
        commands.pin.setEnabled(chosen is not None)
        commands.pin.setChecked(bool(chosen and chosen.is_pinned))

    # The table

    def _edit(self, words: WordList) -> None:
        self.edited.emit(words, "")

    def _edit_and_tell(self, words: WordList) -> None:
        self._tells_of_grid = True
        self._edit(words)

    def _note_opening(self) -> None:
        self._edits, self._before = self._edits + 1, self.words

    def _write(self, row: int, column: int, text: str) -> None:
        try:
            self.words = editing.written(self.words, row, column, text)
        except Refusal as refusal:
            self.shell.toast(self.explain(refusal))
        if self.words.rows == self._before.rows:
            self.words = self._before
        self.edited.emit(self.words, f"cell {self._edits}")

    def _paste(self) -> None:
        """Over a word or down the clues, text goes where the cursor is. A list goes at the end."""
        text, (row, column) = QApplication.clipboard().text(), self.table.place
        if pasted := editing.pasted_in_place(self.words, row, column, text):
            self._edit(pasted)
        else:
            self.intake.paste()

    def _take(self, reading: Reading) -> None:
        self.table.stop_editing()
        try:
            words = editing.extended(self.words, reading.words)
        except Refusal as refusal:
            self.shell.notice(self.explain(refusal), TOPIC)
            return
        self._edit_and_tell(words)
        if reading.title:
            self.titled.emit(reading.title)
        added = [n for n, row in enumerate(reading.words.rows) if not row.aside]
        self.table.go_to(len(words.rows) - len(reading.words.rows) + min(added, default=0), WORD)
        self.table.setFocus()
        self.shell.say(self.tr("Added %n row(s)", "", len(added)))

    def _erase(self) -> None:
        """A clue is emptied, and a word takes its row with it."""
        chosen = self.table.chosen_cells()
        if any(column == WORD for _, column in chosen):
            self._remove_rows()
        else:
            self._edit(editing.without_clues(self.words, {row for row, _ in chosen}))

    def _chosen_rows(self) -> set[int]:
        return {row for row, _ in self.table.chosen_cells() if row < len(self.words.rows)}

    def _remove_rows(self) -> None:
        if rows := self._chosen_rows():
            self._edit(editing.without_rows(self.words, rows))
            self.table.go_to(min(rows), WORD)
            self.shell.say(self.tr("Deleted %n row(s)", "", len(rows)))

    def _set_aside(self) -> None:
        self._edit_and_tell(editing.with_aside_switched(self.words, self._chosen_rows()))

    def _go_to_problem(self) -> None:
        problems, row = self.review.problems, self.table.place[0]
        if not problems:
            self.shell.toast(self.tr("All rows look good."))
            return
        row = next((each for each in problems if each > row), problems[0])
        self.table.go_to(row, CLUE if self.review.reason(row) == "anagram" else WORD)
        self.table.setFocus()

    def _ask_for_clues(self) -> None:
        row, words = self.table.place[0], self.words
        spelling = self.review.spelling(row)

        def offer(clues: list[str]) -> None:
            if self.words.rows != words.rows:
                return
            if not clues:
                self.shell.toast(self.tr("There’s no built-in clue for this word."))
                return
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            for clue in clues:
                menu.addAction(clue.replace("&", "&&"), partial(self._choose_clue, row, clue))
            corner = self.table.visualRect(self.model.index(row, CLUE)).bottomLeft()
            menu.popup(self.table.viewport().mapToGlobal(corner))
            menu.setActiveAction(menu.actions()[0])

        self.shell.workers.start(
            lambda _: offered_clues(spelling, words.language), offer, owner=self
        )

    def _choose_clue(self, row: int, clue: str) -> None:
        self._edit(editing.written(self.words, row, CLUE, clue))

    # The grid

    def _move(self) -> None:
        mover = self.preview.mover
        mover.drop() if mover.lifted else mover.lift()

    def _drop(self, place: Place) -> None:
        self.follower.change(lambda words, work: arranging.moved(words, place, work))

    def _pin(self) -> None:
        if chosen := self.preview.mover.chosen:
            self._edit(self.words.with_pin(chosen.letters, not chosen.is_pinned))
            self.shell.say(self.tr("Unpinned") if chosen.is_pinned else self.tr("Pinned"))

    def _laid(self, words: WordList, *, is_edit: bool) -> None:
        if words == self.words:
            self.show_document(words)
        elif is_edit:
            self._edit(words)
        else:
            self.amended.emit(words)
        if is_edit or self._tells_of_grid:
            self._tells_of_grid = False
            self.shell.say(self.preview.summary.text())
            self.shell.say(self.preview.remarks.text())
            self.shell.say(self.problems.text() if self.review.problems else "")
        self._act_if_ready()

    def _act_if_ready(self) -> None:
        if self._waiting and not (self.follower.is_busy or self.intake.waiting):
            act, self._waiting = self._waiting, None
            act()

    # Events

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow, direction = self.width() < theme.px(_NARROWEST_ABREAST), QBoxLayout.Direction
        self._box.setDirection(direction.TopToBottom if is_narrow else direction.LeftToRight)
        self.preview.setMinimumHeight(min(theme.px(340), self.width()) * is_narrow)

    def take_files(self, paths: list[Path]) -> bool:
        if not all(map(may_be_a_list, paths)):
            return False
        for path in paths:
            self.intake.open(path)
        return True


PANE = ListPane
