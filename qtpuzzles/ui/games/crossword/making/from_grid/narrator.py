"""What a screen reader is told of the grid, beyond the name of the cell under the cursor."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.editor.clueing import entry_clues
from qtpuzzles.games.crossword.making.editor.report import Fault
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.kit.timers import one_shot

_PAUSE_MS = 700


class Narrator(QObject):
    def __init__(self, shell: Shell, editor: GridEditor, wording: EditorWording) -> None:
        super().__init__(editor)
        self._shell, self._editor, self._wording = shell, editor, wording
        self._named: Slot | None = None
        self._advised: Slot | None = None
        self._stuck: set[tuple[int, ...]] = set()
        self._summary = ""
        self._pause = one_shot(self, _PAUSE_MS, lambda: shell.say(self._summary, brief=""))
        editor.moved.connect(self._pause.stop)
        editor.edited.connect(self._pause.stop)
        editor.blocks_changed.connect(self._say_blocks)
        editor.typist.replaced.connect(shell.say_replaced)
        editor.typist.erased_in_place.connect(lambda: shell.say(self.tr("Erased")))

    def say_place(self) -> None:
        self._named = None
        self.say_move()

    def say_move(self) -> None:
        """Blocks are placed by row and column, so those are always said."""
        editor, wording, slot = self._editor, self._wording, self._slot()
        parts = [wording.position(editor.design, editor.place.cell)]
        if selected := editor.selected:
            parts.append(self.tr("%n cell(s) selected", "", len(selected)))
        elif slot and slot != self._named:
            parts.append(wording.slot(editor.design, slot))
        self._named = slot
        self._shell.speaker.say(". ".join(parts), passing=True)

    def say_advice(self, faults: Sequence[Fault], summary: str) -> None:
        """The entries that have just become unfillable, and a new entry's words."""
        slots, slot = self._editor.design.slots(), self._slot()
        stuck = [slots[f.entry] for f in faults if f.kind == "unfillable" and f.entry is not None]
        if new := [each for each in stuck if each.cells not in self._stuck]:
            self._shell.say(self._wording.unfillable(new))
        elif self._stuck and not stuck:
            self._shell.say(self.tr("Every entry has words again"))
        elif slot != self._advised and not self._editor.selected:
            # Later, so that it neither replaces the entry's name nor follows every arrow.
            self._summary = summary
            self._pause.start()
        self._stuck, self._advised = {each.cells for each in stuck}, slot

    def hush(self) -> None:
        self._pause.stop()

    def read(self, faults: Sequence[Fault], summary: str) -> None:
        design, place, wording = self._editor.design, self._editor.place, self._wording
        parts = [wording.position(design, place.cell)]
        if place.entry is not None:
            slot, clue = design.slots()[place.entry], entry_clues(design)[place.entry]
            parts += (wording.slot(design, slot), clue.text if clue else "", summary)
            parts += (wording.fault(fault) for fault in faults if fault.entry == place.entry)
        self.hush()
        for part in parts:
            self._shell.say(part)

    def _slot(self) -> Slot | None:
        entry = self._editor.place.entry
        return None if entry is None else self._editor.design.slots()[entry]

    def _say_blocks(self, cells: list[int], blocked: bool) -> None:
        self._shell.say(self._wording.blocks(self._editor.design, cells, blocked=blocked))
