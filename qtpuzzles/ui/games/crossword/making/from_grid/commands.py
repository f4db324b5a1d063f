"""The grid editor's actions, for its menu, its tools and the guide."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.dense.draft_files import MOST_GRID_BYTES, parse_draft
from qtpuzzles.games.crossword.making.editor.design import FREE, SYMMETRIES, Design
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.filler import Filler
from qtpuzzles.ui.games.crossword.making.from_grid.panels import CLUES, REPORT, WORDS
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.kit.widgets import Keys, action, key_text

_Key = QKeySequence.StandardKey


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
        self.setup = made("setup", self.tr("Set up the grid…"), pane.set_up_grid, "Ctrl+G", "grid")
        self.block = made("block", self.tr("Block"), editor.toggle_blocks, icon="block")
        self.block.setToolTip(f"{self.block.text()} ( . )")
        self.symmetry = made("symmetry", self.tr("Change symmetry"), self._next_symmetry, "Ctrl+U")
        self.suggest = made(
            "suggest", self.tr("Suggest blocks"), pane.filler.suggest_blocks, "Ctrl+Shift+B", "wand"
        )
        self.circle = made("circle", self.tr("Circle"), editor.toggle_circles)
        self.clipboard = [
            made("all", self.tr("Select all"), self._select_all, _Key.SelectAll),
            made("copy", self.tr("Copy the grid as text"), self._copy, _Key.Copy),
            made("paste", self.tr("Paste a word or a grid"), self._paste, _Key.Paste),
        ]
        for each in self.clipboard:
            self._owner.removeAction(each)
            self._board.addAction(each)
            each.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _make_filling(self, pane: PaneCommands) -> None:
        made, editor = self._made, self._editor
        self.fill = made("fill", self.tr("Autofill"), pane.filler.fill, "Ctrl+F")
        self.again = made(
            "again", self.tr("Try another fill"), pane.filler.fill_again, "Ctrl+Shift+F", "again"
        )
        self.erasing = [
            made("ink", self.tr("Keep the penciled letters here"), self._ink, "Ctrl+I"),
            made("rub", self.tr("Erase all penciled letters"), self._rub_out, "Ctrl+Shift+D"),
            made("erase", self.tr("Erase here"), lambda: editor.erase(editor.target), "Ctrl+D"),
        ]
        self.ban = made("ban", self.tr("Ban this word"), pane.ban, "Ctrl+J", "ban")
        self.words = made("list", self.tr("Word list…"), pane.set_up_words, "Ctrl+Shift+J", "list")

    def _make_moving(self, pane: PaneCommands) -> None:
        made = self._made
        self.panels = [
            made("words", self.tr("Choose a word"), partial(pane.open_panel, WORDS), "F7"),
            made("clues", self.tr("Write the clue"), partial(pane.open_panel, CLUES), "F2"),
            made("report", self.tr("Read the report"), partial(pane.open_panel, REPORT), "F4"),
        ]
        self.bank_clue = made(
            "bank", self.tr("Another built-in clue"), pane.offer_bank_clue, "F9", "again"
        )
        self.fault = made("fault", self.tr("Go to the next problem"), pane.go_to_fault, "F8")
        self.tightest = made(
            "tightest",
            self.tr("Go to the entry with the fewest words"),
            pane.go_to_tightest,
            "Shift+F7",
        )
        self.read = made("read", self.tr("Read the entry"), pane.read_entry, "F3")

    def menu(self) -> list[QAction | None]:
        return [
            *(self.setup, self.symmetry, self.suggest, self.block, self.circle, None),
            *(self.fill, self.again, *self.erasing, self.ban, self.words, None),
            *(*self.panels, self.bank_clue, self.tightest, self.fault, self.read, None),
            *self.clipboard,
        ]

    def _made(
        self, name: str, text: str, act: Callable[[], object], keys: Keys = "", icon: str = ""
    ) -> QAction:
        made = action(self._owner, text, act, *([keys] if keys else []), icon=icon)
        made.setObjectName(f"make.grid.{name}")
        made.setToolTip(f"{text.rstrip('…')} ({key_text(keys)})" if keys else text)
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
        self._pane.tell(self.tr("Kept. Autofill will not change these letters."))

    def _rub_out(self) -> None:
        self._editor.edited.emit(self._editor.design.without_pencil(), self.tr("Erased"))

    def _select_all(self) -> None:
        self._editor.select(len(self._editor.design.marks) - 1, 0)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText("\n".join(self._editor.design.rows()) + "\n")
        self._pane.tell(self.tr("The grid was copied as text."))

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
