"""Autofill and suggested blocks: starting them, stopping them, and saying how they went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.editor.autofill import autofilled, refilled
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.patterns import Suggestion, suggested
from qtpuzzles.ui.games.crossword.making.from_grid.assistant import Assistant
from qtpuzzles.ui.games.crossword.making.from_grid.editing import GridEditor
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording


class Filler(QObject):
    told = Signal(str)
    """What is going on, or how it ended."""

    def __init__(self, editor: GridEditor, assistant: Assistant, wording: EditorWording) -> None:
        super().__init__(editor)
        self._editor, self._assistant, self._wording = editor, assistant, wording

    def fill(self) -> None:
        self._start(autofilled)

    def fill_again(self) -> None:
        self._start(refilled)

    def suggest_blocks(self) -> None:
        self._assistant.run(partial(suggested, self._editor.design), self._blocked, self._refused)
        self.told.emit(self.tr("Looking for a pattern… Press Esc to stop."))

    def stop(self) -> None:
        if self._assistant.is_busy:
            self._assistant.stop()
            self.told.emit(self.tr("Stopped."))

    def _start(self, fill: Callable[..., Design]) -> None:
        job = partial(fill, self._editor.design, set(self._editor.selected) or None)
        self._assistant.run(job, self._filled, self._refused)
        self.told.emit(self.tr("Filling… Press Esc to stop."))

    def _filled(self, filled: Design) -> None:
        self._take(filled)
        self.told.emit(self.tr("Filled in pencil. Type over it, try again, or undo."))

    def _blocked(self, suggestion: Suggestion) -> None:
        self._take(suggestion.design)
        if self._editor.place.entry is None:
            self._editor.grid.step_clue(1)
        proven = self.tr("This pattern can be filled. Ask again for another.")
        doubtful = self.tr("Haven’t found a fill for this pattern yet. Ask again for another.")
        self.told.emit(proven if suggestion.is_proven else doubtful)

    def _take(self, result: Design) -> None:
        # Clues may have been written meanwhile. Any change to the cells would have stopped the job.
        design = self._editor.design
        changed = design.with_marks(dict(enumerate(result.marks)))
        self._editor.edited.emit(changed._replace(penciled=result.penciled), "")

    def _refused(self, error: Exception) -> None:
        if isinstance(error, Refusal) and "number" in error.details and not self._editor.selected:
            names = [(slot.direction, slot.number) for slot in self._editor.design.slots()]
            self._editor.enter(names.index((error.details["direction"], error.details["number"])))
        self.told.emit(self._wording.why(error))
