"""The clues as the player is to see them, which is not always as the puzzle has them."""

from qtpuzzles.games.crossword.cursor import Navigator
from qtpuzzles.games.crossword.formats.text import clue_with_length
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle
from qtpuzzles.games.crossword.references import with_references
from qtpuzzles.games.crossword.rules import State


class Clues:
    def __init__(self, puzzle: Puzzle, navigator: Navigator, *, built_in: bool) -> None:
        """``built_in`` puts the bank's clues back in place of a model's."""
        self._navigator = navigator
        entries = [_built_in(e) if built_in and e.bank_clue else e for e in puzzle.entries]
        # Found afresh, since a save holds only the references that its release could read.
        self.puzzle = puzzle._replace(entries=with_references(entries))

    def in_full(self, entry: int, state: State) -> Entry:
        """An entry that says only "See 1" borrows the clue it points to."""
        own, head = self.puzzle.entries[entry], self._navigator.head(entry)
        if head is not None:
            pointer = own.clue.removesuffix(".")
            own = own._replace(clue=f"{pointer}: {clue_with_length(self.puzzle.entries[head])}")
        return own._replace(explanation=self.explanation(entry, state))

    def explanation(self, entry: int, state: State) -> str:
        """Empty until the whole answer is right, or the game is over."""
        entries, head = self.puzzle.entries, self._navigator.head(entry)
        text = entries[entry].explanation or ("" if head is None else entries[head].explanation)
        if not text or state.outcome:
            return text
        cells = [place.cell for place in self._navigator.path(entry)]
        is_solved = cells and not state.no_checking and all(map(state.is_right, cells))
        return text if is_solved else ""

    def listed(self, *, is_over: bool) -> list[Entry]:
        """Explanations join the lists only at the end, since they would move the clues about."""
        entries = [e if is_over else e._replace(explanation="") for e in self.puzzle.entries]
        # An arrow grid shows no numbers.
        return [e._replace(label="") for e in entries] if self.puzzle.clue_cells else entries


def _built_in(entry: Entry) -> Entry:
    return entry._replace(clue=entry.bank_clue, styles=(), source="", link="", licence="")
