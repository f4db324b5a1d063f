"""The grid editor's actions, for its menu, its tools and the guide."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.dense.draft_files import MOST_GRID_BYTES, parse_draft
from qtpuzzles.games.crossword.making.editor.design import FREE, SYMMETRIES, Design
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.filler import Filler
from qtpuzzles.ui.games.crossword.making.from_grid.panels import CLUES, REPORT, WORDS
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.games.crossword.shortcuts import GridKeys
from qtpuzzles.ui.kit.shortcuts import Command
from qtpuzzles.ui.kit.widgets import action


class PaneCommands(Protocol):
    """What the actions ask of the pane."""

    editor: GridEditor
    filler: Filler
    wording: EditorWording

    def set_up_grid(self) -> None: ...
    def set_up_words(self) -> None: ...
    def open_panel(self, name: str) -> None: ...
    def ban(self) -> None: ...
    def offer_bank_clue(self) -> None: ...
    def go_to_fault(self) -> None: ...
    def go_to_tightest(self) -> None: ...
    def read_entry(self) -> None: ...
    def tell(self, text: str) -> None: ...


class GridCommands(QObject):
    def __init__(self, pane: PaneCommands, owner: QWidget, board: QWidget) -> None:
        super().__init__(owner)
        self._pane, self._editor, self._owner, self._board = pane, pane.editor, owner, board
        self._make_shaping(pane)
        self._make_filling(pane)
        self._make_moving(pane)

    def _make_shaping(self, pane: PaneCommands) -> None:
        made, editor = self._made, self._editor
        self.setup = made(GridKeys.SET_UP, pane.set_up_grid, "grid")
        self.block = made(GridKeys.BLOCK, editor.toggle_blocks, icon="block")
        if not GridKeys.BLOCK.shortcuts():
            self.block.setToolTip(f"{self.block.text()} ( . )")
        self.symmetry = made(GridKeys.SYMMETRY, self._next_symmetry)
        self.suggest = made(GridKeys.SUGGEST, pane.filler.suggest_blocks, "wand")
        self.circle = made(GridKeys.CIRCLE, editor.toggle_circles)
        self.clipboard = [
            made(GridKeys.SELECT_ALL, self._select_all),
            made(GridKeys.COPY, self._copy),
            made(GridKeys.PASTE, self._paste),
        ]
        for each in self.clipboard:
            self._owner.removeAction(each)
            self._board.addAction(each)
            each.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _make_filling(self, pane: PaneCommands) -> None:
        made, editor = self._made, self._editor
        self.fill = made(GridKeys.FILL, pane.filler.fill)
        self.again = made(GridKeys.FILL_AGAIN, pane.filler.fill_again, "again")
        self.erasing = [
            made(GridKeys.INK, self._ink),
            made(GridKeys.RUB_OUT, self._rub_out),
            made(GridKeys.ERASE, lambda: editor.erase(editor.target)),
        ]
        self.ban = made(GridKeys.BAN, pane.ban, "ban")
        self.words = made(GridKeys.WORD_LIST, pane.set_up_words, "list")

    def _make_moving(self, pane: PaneCommands) -> None:
        made = self._made
        self.panels = [
            made(GridKeys.WORDS, partial(pane.open_panel, WORDS)),
            made(GridKeys.CLUE, partial(pane.open_panel, CLUES)),
            made(GridKeys.REPORT, partial(pane.open_panel, REPORT)),
        ]
        self.bank_clue = made(GridKeys.BANK_CLUE, pane.offer_bank_clue, "again")
        self.fault = made(GridKeys.PROBLEM, pane.go_to_fault)
        self.tightest = made(GridKeys.TIGHTEST, pane.go_to_tightest)
        self.read = made(GridKeys.READ_ENTRY, pane.read_entry)

    def menu(self) -> list[QAction | None]:
        return [
            *(self.setup, self.symmetry, self.suggest, self.block, self.circle, None),
            *(self.fill, self.again, *self.erasing, self.ban, self.words, None),
            *(*self.panels, self.bank_clue, self.tightest, self.fault, self.read, None),
            *self.clipboard,
        ]

    def _made(self, command: Command, act: Callable[[], object], icon: str = "") -> QAction:
        made = action(self._owner, command, act, icon=icon)
        self._owner.addAction(made)
        return made

    def _next_symmetry(self) -> None:
        design = self._editor.design
        # Off comes first, since that is the change that is wanted most.
        symmetry = SYMMETRIES[SYMMETRIES.index(design.symmetry) - 1]
        self._editor.edited.emit(design._replace(symmetry=symmetry), "")
        self._pane.tell(self._pane.wording.symmetries()[symmetry])

    def _ink(self) -> None:
        self._editor.edited.emit(self._editor.design.inked(self._editor.target), "")
        self._pane.tell(self.tr("Kept. Autofill won’t change these letters."))

    def _rub_out(self) -> None:
        self._editor.edited.emit(self._editor.design.without_pencil(), self.tr("Erased"))

    def _select_all(self) -> None:
        self._editor.select(len(self._editor.design.marks) - 1, 0)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText("\n".join(self._editor.design.rows()) + "\n")
        self._pane.tell(self.tr("Grid copied as text."))

    def _paste(self) -> None:
        text, design = (
            QGuiApplication.clipboard().text()[:MOST_GRID_BYTES].strip(),
            self._editor.design,
        )
        if len(text.splitlines()) <= 1:
            self._editor.write_text(text)
            return
        try:
            width, marks = parse_draft(text, design.language)
            pasted = Design.blank(width, len(marks) // width, design.language, FREE)
        except Refusal as refusal:
            self._editor.refused.emit(refusal)
            return
        pasted = pasted._replace(marks=marks).with_own_symmetry().with_clues_of(design)
        self._editor.edited.emit(pasted, self.tr("Grid pasted"))
