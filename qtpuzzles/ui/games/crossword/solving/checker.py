"""Checking and revealing, and the marks that checking leaves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtpuzzles.games.crossword import moves

if TYPE_CHECKING:
    from qtpuzzles.ui.games.crossword.page import CrosswordPage


class Checker(QObject):
    """A mark is kept with the text it was made on: retyping lifts it, and undo brings it back."""

    def __init__(self, page: "CrosswordPage") -> None:
        super().__init__(page)
        self._page = page

    @property
    def is_automatic(self) -> bool:
        page = self._page
        return page.preferences.check_as_you_type and not page.state.no_checking

    def wrong_cells(self) -> set[int]:
        page, state = self._page, self._page.state
        marks: dict[str, str] = page.view("wrong", {})
        wrong = {c for c in state.to_fill if marks.get(str(c)) == state.fill[c]} if marks else set()
        if self.is_automatic:
            unfinished = page.place.cell if page.typist.is_mid_syllable else None
            wrong.update(cell for cell in self._mistakes(state.to_fill) if cell != unfinished)
        return wrong

    def count_automatic(self) -> bool:
        """Record checking as you type as help, before it tells anything. False if overtaken."""
        page = self._page
        is_new = self.is_automatic and "auto-check" not in page.session.play.help
        return page.use_help("auto-check") if is_new and not page.session.result else True

    def check(self, cells: Sequence[int]) -> None:
        page, state = self._page, self._page.state
        if not any(state.fill[cell] and state.is_editable(cell) for cell in cells):
            page.shell.toast(self.tr("There is nothing to check."))
            return
        wrong = {str(cell): state.fill[cell] for cell in self._mistakes(cells)}
        page.set_view(wrong=page.view("wrong", {}) | wrong)
        if page.use_help("check"):
            page.refresh()
            found = self.tr("%n wrong cell(s).", "", len(wrong))
            page.shell.toast(found if wrong else self.tr("No mistakes."))

    def reveal(self, cells: Sequence[int]) -> None:
        page, state = self._page, self._page.state
        known = [c for c in cells if state.is_editable(c) and state.puzzle.cells[c].solution]
        needed = [cell for cell in known if not state.is_right(cell)]
        if not known:
            page.shell.toast(self.tr("There is nothing to reveal."))
        elif not needed:
            self.check(known)
        elif page.use_help("reveal") and page.play(moves.reveal(needed)) and not page.state.outcome:
            shown = page.wording.letters(page.state, cells)
            #: Spoken. {letters} is the text of each cell, between commas.
            page.shell.say(self.tr("Revealed: {letters}").format(letters=shown))

    def erase_wrong(self) -> None:
        if wrong := self.wrong_cells():
            self._page.write(dict.fromkeys(wrong, ""))
            self._page.shell.toast(self.tr("Erased %n cell(s).", "", len(wrong)))
        else:
            self._page.shell.toast(self.tr("No cell is marked as wrong."))

    def _mistakes(self, cells: Sequence[int]) -> list[int]:
        state = self._page.state
        filled = (cell for cell in cells if state.fill[cell])
        return [cell for cell in filled if not state.is_right(cell) and state.is_editable(cell)]
