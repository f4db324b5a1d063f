"""The commands of the crossword, the Library and Make."""

from PySide6.QtGui import QKeySequence

from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit.shortcuts import QT_TRANSLATE_NOOP, Command

_Key = QKeySequence.StandardKey


class CrosswordKeys(WindowKeys):
    id, heading = "crossword", QT_TRANSLATE_NOOP("CrosswordKeys", "Crossword")

    CHECK_CELL = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Check cell"), "Ctrl+1")
    CHECK_WORD = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Check word"), "Ctrl+2")
    CHECK_GRID = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Check grid"), "Ctrl+3")
    COUNT_WRONG = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Count wrong cells"), "Ctrl+4")
    CHECK_AS_YOU_TYPE = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Check as you type"))
    NEXT_WRONG = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Next wrong cell"), "F8")
    PREVIOUS_WRONG = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Previous wrong cell"), "Shift+F8")
    ERASE_WRONG = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Erase wrong cells"))
    REVEAL_CELL = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Reveal cell"), "Ctrl+J")
    REVEAL_WORD = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Reveal word"), "Ctrl+Shift+J")
    REVEAL_GRID = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Reveal grid…"))
    UNLOCK = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Unlock…"))
    FINISH = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Mark as finished"))
    #: A switch: letters typed while it is on are tentative.
    PENCIL = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Pencil"), "Ctrl+D")
    REBUS = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Enter a rebus"), "Ins", "Ctrl+I")
    ENYE = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Type Ñ"))
    CLEAR_WORD = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Clear word"))
    CLEAR_GRID = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Clear grid"))
    NEXT_CLUE = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Next clue"))
    PREVIOUS_CLUE = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Previous clue"))
    GO_TO = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Go to number…"), "Ctrl+G")
    READ_CLUE = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Read the clue"), "F3")
    AREA = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Leave or enter the grid"), "F6")
    BANK_CLUES = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Built-in clues"), "F2")
    NOTES = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Notes"), "F4")
    PAUSE = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Pause"), "F9", "Pause")
    TIMER = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Show the timer"))
    NEXT_UNSOLVED = Command(
        QT_TRANSLATE_NOOP("CrosswordKeys", "Next unsolved in the Library"), "Ctrl+Shift+N"
    )
    EXPORT = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Export…"))
    PDF = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Save as PDF…"))
    PRINT = Command(QT_TRANSLATE_NOOP("CrosswordKeys", "Print…"), _Key.Print)


class LibraryKeys(WindowKeys):
    id, heading = "library", QT_TRANSLATE_NOOP("LibraryKeys", "Library")

    #: A verb: opens the chosen puzzle.
    OPEN = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Open"))
    START_AGAIN = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Start over"))
    EDIT = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Edit"), "F2")
    DELETE = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Delete"), _Key.Delete, "Ctrl+Backspace")
    SEARCH = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Search"), _Key.Find)
    NEXT_UNSOLVED = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Next unsolved"), "Ctrl+Shift+N")
    ADD_FILES = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Add files…"))
    ADD_FOLDER = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Add a folder…"))
    WATCH = Command(QT_TRANSLATE_NOOP("LibraryKeys", "Watch a folder…"))


class MakeKeys(WindowKeys):
    id, heading = "make", QT_TRANSLATE_NOOP("MakeKeys", "Make")

    PLAY = Command(QT_TRANSLATE_NOOP("MakeKeys", "Play"), "F5")
    WORKSHEET = Command(QT_TRANSLATE_NOOP("MakeKeys", "Worksheet…"), _Key.Print)
    EXPORT = Command(QT_TRANSLATE_NOOP("MakeKeys", "Export…"), "Ctrl+E")
    NEXT_AREA = Command(QT_TRANSLATE_NOOP("MakeKeys", "Go to the next part"), "F6")
    PREVIOUS_AREA = Command(QT_TRANSLATE_NOOP("MakeKeys", "Go to the previous part"), "Shift+F6")
    ANOTHER = Command(QT_TRANSLATE_NOOP("MakeKeys", "Make another puzzle"), "Ctrl+Shift+N")


class ListKeys(MakeKeys):
    id, heading = "make.list", QT_TRANSLATE_NOOP("ListKeys", "Make, from a list")

    PASTE = Command(QT_TRANSLATE_NOOP("ListKeys", "Paste a list"), _Key.Paste)
    OPEN = Command(QT_TRANSLATE_NOOP("ListKeys", "Open a list…"), "Ctrl+I")
    PROBLEM = Command(QT_TRANSLATE_NOOP("ListKeys", "Go to the next row to fix"), "F3")
    CLUES = Command(QT_TRANSLATE_NOOP("ListKeys", "Choose a built-in clue…"), "F4")
    ASIDE = Command(QT_TRANSLATE_NOOP("ListKeys", "Leave out, or use as a word"), "Ctrl+U")
    REMOVE = Command(QT_TRANSLATE_NOOP("ListKeys", "Delete the row"), "Ctrl+Shift+K")
    SHUFFLE = Command(QT_TRANSLATE_NOOP("ListKeys", "Shuffle"), "F7")
    #: A verb: to move a word of the grid.
    MOVE = Command(QT_TRANSLATE_NOOP("ListKeys", "Move"), "F8")
    #: A verb: to keep a word of the grid where it is.
    PIN = Command(QT_TRANSLATE_NOOP("ListKeys", "Pin"), "F9")


class GridKeys(MakeKeys):
    id, heading = "make.grid", QT_TRANSLATE_NOOP("GridKeys", "Make, from a grid")

    SET_UP = Command(QT_TRANSLATE_NOOP("GridKeys", "Set up the grid…"), "Ctrl+G")
    SYMMETRY = Command(QT_TRANSLATE_NOOP("GridKeys", "Change symmetry"), "Ctrl+U")
    SUGGEST = Command(QT_TRANSLATE_NOOP("GridKeys", "Suggest blocks"), "Ctrl+Shift+B")
    BLOCK = Command(QT_TRANSLATE_NOOP("GridKeys", "Block"))
    CIRCLE = Command(QT_TRANSLATE_NOOP("GridKeys", "Circle"))
    FILL = Command(QT_TRANSLATE_NOOP("GridKeys", "Autofill"), "Ctrl+F")
    FILL_AGAIN = Command(QT_TRANSLATE_NOOP("GridKeys", "Try another fill"), "Ctrl+Shift+F")
    INK = Command(QT_TRANSLATE_NOOP("GridKeys", "Keep the penciled letters here"), "Ctrl+I")
    RUB_OUT = Command(QT_TRANSLATE_NOOP("GridKeys", "Erase all penciled letters"), "Ctrl+Shift+D")
    ERASE = Command(QT_TRANSLATE_NOOP("GridKeys", "Erase here"), "Ctrl+D")
    BAN = Command(QT_TRANSLATE_NOOP("GridKeys", "Ban this word"), "Ctrl+J")
    WORD_LIST = Command(QT_TRANSLATE_NOOP("GridKeys", "Word list…"), "Ctrl+Shift+J")
    WORDS = Command(QT_TRANSLATE_NOOP("GridKeys", "Choose a word"), "F7")
    CLUE = Command(QT_TRANSLATE_NOOP("GridKeys", "Write the clue"), "F2")
    REPORT = Command(QT_TRANSLATE_NOOP("GridKeys", "Read the report"), "F4")
    BANK_CLUE = Command(QT_TRANSLATE_NOOP("GridKeys", "Another built-in clue"), "F9")
    TIGHTEST = Command(
        QT_TRANSLATE_NOOP("GridKeys", "Go to the entry with the fewest words"), "Shift+F7"
    )
    PROBLEM = Command(QT_TRANSLATE_NOOP("GridKeys", "Go to the next problem"), "F8")
    READ_ENTRY = Command(QT_TRANSLATE_NOOP("GridKeys", "Read the entry"), "F3")
    SELECT_ALL = Command(QT_TRANSLATE_NOOP("GridKeys", "Select all"), _Key.SelectAll)
    COPY = Command(QT_TRANSLATE_NOOP("GridKeys", "Copy the grid as text"), _Key.Copy)
    PASTE = Command(QT_TRANSLATE_NOOP("GridKeys", "Paste a word or a grid"), _Key.Paste)
