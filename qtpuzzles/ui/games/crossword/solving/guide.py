"""The rules and keys that F1 shows."""

from PySide6.QtCore import QObject

from qtpuzzles.ui.games.contract import Guide
from qtpuzzles.ui.kit.widgets import key_text


class CrosswordGuide(QObject):
    def rules(self) -> list[str]:
        return [
            self.tr(
                "Fill the grid with the answers to the clues. Type cell by cell, or type a whole "
                "answer in the answer box. Accents do not count, but in Spanish Ñ is not N."
            ),
            self.tr(
                "In a syllable crossword each cell holds a syllable. Type the word and it is split "
                "for you; Space forces a break, and Insert edits a single cell."
            ),
            self.tr(
                "In an arrow grid the clues are in the cells, and an arrow shows where each answer "
                "begins. Click a clue to go to its answer."
            ),
            self.tr(
                "A wrong cell is struck through, a revealed one has a corner mark, a given one "
                "is underlined, and pencil is thin and slanted. Checking or revealing makes it "
                "a solve with help."
            ),
        ]

    def keys(self) -> list[tuple[str, str]]:
        def named(*keys: str) -> str:
            return ", ".join(map(key_text, keys))

        return [
            #: The arrow keys.
            (self.tr("Arrows"), self.tr("Move; an arrow across the entry turns")),
            (named("Tab", "Shift+Tab"), self.tr("Next and previous clue")),
            (named("PgDown", "PgUp"), self.tr("The same, without skipping finished clues")),
            (named("Space"), self.tr("Turn, or what you chose in Preferences")),
            (named("Enter"), self.tr("Answer box, or what you chose in Preferences")),
            (named("Backspace", "Del"), self.tr("Erase backwards, or in place")),
            (named("Home", "End"), self.tr("First and last cell of the entry")),
            (named("Ins"), self.tr("Several letters in one cell")),
            (named("Ctrl+1", "Ctrl+2", "Ctrl+3"), self.tr("Check the cell, word or grid")),
            (named("Ctrl+J", "Ctrl+Shift+J"), self.tr("Reveal the cell or word")),
            (named("Ctrl+4"), self.tr("Count the wrong cells, without showing which")),
            (named("F8", "Shift+F8"), self.tr("Next and previous wrong cell, after a check")),
            (named("F9"), self.tr("Pause, and resume")),
            (self.tr("Semicolon"), self.tr("Ñ, in a Spanish puzzle")),
            (named("F6", "Esc"), self.tr("Leave the grid, and come back")),
            (named("Ctrl+F", "F2"), self.tr("In the Library: search, or edit a puzzle you made")),
            (named("Del", "Ctrl+Z"), self.tr("In the Library: delete, or undo that")),
        ]


def crossword_guide() -> Guide:
    guide = CrosswordGuide()
    return Guide(guide.rules(), guide.keys())
