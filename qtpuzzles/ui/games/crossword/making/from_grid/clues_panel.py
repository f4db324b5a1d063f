"""Every entry with its clue, and the box in which the current one is written."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.crossword.making.editor.clueing import LONGEST_CLUE, entry_clues, with_clue
from qtpuzzles.games.crossword.making.editor.report import CLUE_FAULTS, Fault
from qtpuzzles.ui.feedback.speech import with_blanks
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.details import ProjectBox
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.rows import Row, RowList
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording, shown
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, ToolButton, column, label, row

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _ClueBox(ProjectBox):
    stepped = Signal(int)
    confirmed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        elif event.key() in ENTER_KEYS:
            self.confirmed.emit()
        else:
            super().keyPressEvent(event)


class CluesPanel(QWidget):
    written = Signal(object, str)
    """As a pane's ``edited``."""

    def __init__(
        self, shell: Shell, editor: GridEditor, wording: EditorWording, another: QAction
    ) -> None:
        super().__init__()
        self._shell, self._editor, self._wording = shell, editor, wording
        self._faults: Sequence[Fault] = ()
        self._entry: int | None = None
        self.list = RowList(self.tr("Clues"), 2, shows_cursor=True)
        self.caption, self.box = label("", "small"), _ClueBox()
        self.box.setMaxLength(LONGEST_CLUE)
        self.box.setPlaceholderText(self.tr("Write a clue, then press Enter"))
        self.caption.setAccessibleName(" ")
        tool = ToolButton(another)
        top = row(self.caption, tool, spacing=0)
        top.setStretch(0, 1)
        layout = column(top, self.box, self.list, spacing=2)
        layout.insertSpacing(2, 4)
        self.setLayout(layout)
        self.setFocusProxy(self.box)
        # Tab enters the panel at its proxy, and would skip whatever came before that.
        self.setTabOrder(self.box, tool)
        self.setTabOrder(tool, self.list)
        self.list.chosen.connect(self.write)
        self.list.pointed.connect(lambda: editor.enter(self.list.key))
        self.box.textEdited.connect(self._take)
        self.box.stepped.connect(self._step)
        self.box.confirmed.connect(self._confirm)

    def write(self) -> None:
        (self.list if self._entry is None else self.box).setFocus()
        self.box.selectAll()

    def refresh(self, faults: Sequence[Fault]) -> None:
        design, entry, self._faults = self._editor.design, self._editor.place.entry, faults
        wording, slots, clues = self._wording, design.slots(), entry_clues(design)
        wrong = {f.entry: wording.fault(f) for f in reversed(faults) if f.kind in CLUE_FAULTS}
        rows, texts = [], [clue.text if clue else "" for clue in clues]
        for number, (slot, text) in enumerate(zip(slots, texts, strict=True)):
            letters, name, fault = design.text(slot), wording.slot_name(slot), wrong.get(number, "")
            spoken = ". ".join(
                filter(None, (name, wording.spelled(letters), with_blanks(text), fault))
            )
            detail = text.strip() or fault
            rows.append(Row(number, shown(letters), name, spoken, detail, "warning" * bool(fault)))
        self.list.show_rows(rows, self.list.key if entry is None else entry)
        is_other, self._entry = entry != self._entry, entry
        self.box.setReadOnly(entry is None)
        if entry is None:
            self.caption.setText(self.tr("Move to an entry to write its clue."))
            self.box.setAccessibleName(self.caption.text())
            self.box.clear()
            return
        clue, current = clues[entry], rows[entry]
        remark = wrong.get(entry, self.tr("Built-in clue") if clue and not clue.is_own else "")
        self.caption.setText(" · ".join(filter(None, (current.aside, current.title, remark))))
        answer = wording.spelled(design.text(slots[entry]))
        name = self.tr("Clue for {entry}").format(entry=current.aside)
        self.box.setAccessibleName(". ".join(filter(None, (name, answer))))
        if is_other or self.box.text() != texts[entry]:
            self.box.setText(texts[entry])
            if self.box.hasFocus():
                self.box.selectAll()
            else:
                self.box.setCursorPosition(0)

    def _take(self, text: str) -> None:
        if (entry := self._entry) is not None:
            self.written.emit(with_clue(self._editor.design, entry, text), f"clue {entry}")

    def _confirm(self) -> None:
        """Enter also says that a clue still suits an answer that has changed."""
        if any((fault.kind, fault.entry) == ("changed", self._entry) for fault in self._faults):
            self._take(self.box.text())
        self._step(1)

    def _step(self, step: int) -> None:
        entry = 0 if self._entry is None else (self._entry + step) % len(self.list.rows)
        self._editor.enter(entry)
        self._shell.say(self.list.rows[entry].spoken)
