"""The rules and keys that F1 shows."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from qtpuzzles.ui.games.contract import Guide
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys, LibraryKeys
from qtpuzzles.ui.kit.shortcuts import key_text, keys_of


class CrosswordGuide(QObject):
    def rules(self) -> list[str]:
        return [
            self.tr(
                "Fill the grid with the answers to the clues. Type cell by cell, or type a whole "
                "answer in the answer box. Accents don’t matter, but in Spanish, Ñ is its own "
                "letter."
            ),
            self.tr(
                "In a syllable crossword, each cell holds a syllable. Type the word and it’s "
                "split for you. Space forces a break, and {key} edits a single cell."
            ).format(key=CrosswordKeys.REBUS.mention()),
            self.tr(
                "In an arrow grid the clues are in the cells, and an arrow shows where each answer "
                "begins. Click a clue to go to its answer."
            ),
            self.tr(
                "Wrong cells are crossed out, revealed cells have a corner mark, given letters "
                "are underlined, and penciled letters are thin and slanted. If you check or "
                "reveal, the puzzle counts as solved with help."
            ),
        ]

    def keys(self) -> list[tuple[str, str]]:
        def named(*keys: str | QKeySequence) -> str:
            return ", ".join(map(key_text, keys))

        return [
            #: The arrow keys.
            (self.tr("Arrow keys"), self.tr("Move, or switch between Across and Down")),
            (named("Tab", "Shift+Tab"), self.tr("Next and previous clue")),
            (named("PgDown", "PgUp"), self.tr("The same, without skipping finished clues")),
            (named("Space"), self.tr("Switch direction (change this in Preferences)")),
            (named("Enter"), self.tr("Answer box (change this in Preferences)")),
            (named("Backspace", "Del"), self.tr("Erase backward, or erase this cell")),
            (named("Home", "End"), self.tr("First and last cell of the word")),
            (keys_of(CrosswordKeys.REBUS), self.tr("Several letters in one cell")),
            (
                keys_of(
                    CrosswordKeys.CHECK_CELL, CrosswordKeys.CHECK_WORD, CrosswordKeys.CHECK_GRID
                ),
                self.tr("Check the cell, word or grid"),
            ),
            (
                keys_of(CrosswordKeys.REVEAL_CELL, CrosswordKeys.REVEAL_WORD),
                self.tr("Reveal the cell or word"),
            ),
            (
                keys_of(CrosswordKeys.COUNT_WRONG),
                self.tr("Count the wrong cells, without showing which"),
            ),
            (
                keys_of(CrosswordKeys.NEXT_WRONG, CrosswordKeys.PREVIOUS_WRONG),
                self.tr("Next and previous wrong cell, after a check"),
            ),
            (keys_of(CrosswordKeys.PAUSE), self.tr("Pause or resume")),
            (self.tr("Semicolon"), self.tr("Ñ, in a Spanish puzzle")),
            (
                named(*CrosswordKeys.AREA.shortcuts()[:1], "Esc"),
                self.tr("Leave the grid, or come back"),
            ),
            (
                keys_of(LibraryKeys.SEARCH, LibraryKeys.EDIT),
                self.tr("In the Library: search, or edit a puzzle you made"),
            ),
            (
                keys_of(LibraryKeys.DELETE, LibraryKeys.UNDO),
                self.tr("In the Library: delete, or undo a delete"),
            ),
        ]


def crossword_guide() -> Guide:
    guide = CrosswordGuide()
    return Guide(guide.rules(), guide.keys())
