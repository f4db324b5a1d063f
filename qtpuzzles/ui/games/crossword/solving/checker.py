"""Checking and revealing, and the marks that checking leaves."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.feedback.speech import sentences
from qtpuzzles.ui.games.crossword.controller import GridController
from qtpuzzles.ui.games.crossword.typist import Typist
from qtpuzzles.ui.games.crossword.wording import Wording
from qtpuzzles.ui.games.page import Page

_MOST_NAMED = 4


class Checker(QObject):
    """A mark is kept with the text it was made on: retyping lifts it, and undo brings it back."""

    def __init__(self, page: Page[State], grid: GridController, typist: Typist) -> None:
        super().__init__(page)
        self._page, self._grid, self._typist = page, grid, typist
        self.checks_as_you_type = False
        self._count: tuple[tuple[str, ...], int] = ((), 0)

    @property
    def is_automatic(self) -> bool:
        return self.checks_as_you_type and not self._grid.state.no_checking

    def wrong_cells(self) -> set[int]:
        page, state = self._page, self._grid.state
        marks: dict[str, str] = page.view("wrong", {})
        wrong = {c for c in state.to_fill if marks.get(str(c)) == state.fill[c]} if marks else set()
        if self.is_automatic:
            wrong |= set(self._mistakes(state.to_fill)).difference(self._typist.unsettled())
        return wrong

    def count_automatic(self) -> bool:
        """Record checking as you type as help, before it tells anything. False if overtaken."""
        page = self._page
        is_new = self.is_automatic and "auto-check" not in page.session.play.help
        return page.use_help("auto-check") if is_new and not page.session.result else True

    def check(self, cells: Sequence[int]) -> None:
        page, state = self._page, self._grid.state
        if not any(state.fill[cell] and state.is_editable(cell) for cell in cells):
            page.shell.toast(self.tr("There’s nothing to check."))
            return
        wrong = {str(cell): state.fill[cell] for cell in self._mistakes(cells)}
        page.set_view(wrong=page.view("wrong", {}) | wrong)
        if page.use_help("check"):
            page.refresh()
            page.shell.toast(self.count_text(len(wrong)))
            page.shell.sounds.play("error" if wrong else "word")
            self._say_which({int(cell) for cell in wrong})

    def _say_which(self, wrong: set[int]) -> None:
        """By entry, so that each can be found: the one in hand, then those that run its way."""
        state, navigator, place = self._grid.state, self._grid.navigator, self._grid.place
        entries, wording, way = state.puzzle.entries, Wording(), navigator.direction(place)
        order = sorted(
            range(len(entries)), key=lambda e: (e != place.entry, entries[e].direction != way)
        )
        lines: list[str] = []
        for entry in order:
            cells = navigator.cells(entry)
            if len(lines) < _MOST_NAMED and (found := [c for c in cells if c in wrong]):
                wrong = wrong.difference(found)
                places = (
                    f"{wording.place_in_entry(state, cells.index(c))}, {state.fill[c]}"
                    for c in found
                )
                #: Spoken of an entry none of whose cells is right.
                listed = self.tr("all wrong") if len(found) == len(cells) else "; ".join(places)
                lines.append(f"{wording.entry_name(entries[entry])}: {listed}")
        #: Spoken after a list of wrong cells that is cut short.
        rest = self.tr("And %n more cell(s).", "", len(wrong)) if wrong and lines else ""
        self._page.shell.say(sentences(*lines, rest))

    def count(self) -> None:
        """How many cells are wrong, but not which. It is a check like any other."""
        page, state = self._page, self._grid.state
        if not any(state.fill[cell] and state.is_editable(cell) for cell in state.to_fill):
            page.shell.toast(self.tr("There’s nothing to check."))
        elif self.counted() is not None or page.use_help("check"):
            self._count = state.fill, len(self._mistakes(state.to_fill))
            page.refresh()
            page.shell.toast(self.count_text(self._count[1]))

    def counted(self) -> int | None:
        """The count that was asked for, for as long as no letter changes."""
        fill, count = self._count
        return count if fill == self._grid.state.fill else None

    def count_text(self, count: int) -> str:
        return self.tr("%n wrong cell(s).", "", count) if count else self.tr("No mistakes.")

    def go_to_wrong(self, step: int) -> None:
        wrong, before = self.wrong_cells(), self._grid.place
        if not wrong:
            self._page.shell.toast(self.tr("No cell is marked as wrong."))
            return
        self._grid.go_among(wrong, step)
        if self._grid.place == before:
            self._page.shell.toast(self.tr("No other cell is marked as wrong."))

    def reveal(self, cells: Sequence[int]) -> None:
        page, state = self._page, self._grid.state
        known = [c for c in cells if state.is_editable(c) and state.puzzle.cells[c].solution]
        # A rebus that is right by its first letter still has the rest to show.
        needed = [c for c in known if not 0 < len(state.accepted(c)) <= len(state.fill[c])]
        if not known:
            page.shell.toast(self.tr("There’s nothing to reveal."))
        elif not needed:
            self.check(known)
        elif (
            page.use_help("reveal")
            and page.play(moves.reveal(needed))
            and not self._grid.state.outcome
        ):
            shown = Wording().letters(self._grid.state, cells)
            #: Spoken. {letters} is the text of each cell, between commas.
            page.shell.say(self.tr("Revealed: {letters}").format(letters=shown))

    def erase_wrong(self) -> None:
        if wrong := self.wrong_cells():
            self._grid.write(dict.fromkeys(wrong, ""))
            self._page.shell.toast(self.tr("Erased %n cell(s).", "", len(wrong)))
        else:
            self._page.shell.toast(self.tr("No cell is marked as wrong."))

    def _mistakes(self, cells: Sequence[int]) -> list[int]:
        state = self._grid.state
        filled = (cell for cell in cells if state.fill[cell])
        return [cell for cell in filled if not state.is_right(cell) and state.is_editable(cell)]
