"""The dialog with a puzzle's notes, credits and the sources of its clues."""

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.formats.credits import notes_with_credits
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.widgets import text_reader


def has_notes(puzzle: Puzzle) -> bool:
    return bool(puzzle.author or puzzle.copyright or puzzle.about or notes_with_credits(puzzle))


def _details(puzzle: Puzzle) -> list[str]:
    titles = {
        "editor": QCoreApplication.translate("Notes", "Editor"),
        "publisher": QCoreApplication.translate("Notes", "Publisher"),
        #: The newspaper or magazine that the puzzle appeared in.
        "publication": QCoreApplication.translate("Notes", "Publication"),
        "date": QCoreApplication.translate("Notes", "Date"),
        "difficulty": QCoreApplication.translate("Notes", "Difficulty"),
        #: A web address.
        "url": QCoreApplication.translate("Notes", "Address"),
    }
    return [f"{titles[name]}: {text}" for name, text in puzzle.about if name in titles]


def show_notes(page: Page[State]) -> None:
    puzzle, title = (
        page.session.state.puzzle,
        QCoreApplication.translate("Notes", "Notes and credits"),
    )
    credits = (plain_line(puzzle.title), puzzle.author, puzzle.copyright, *_details(puzzle))
    # An explanation is meant for after the solve.
    explanation = dict(puzzle.about).get("explanation", "") if page.session.result else ""
    passages = ("\n".join(filter(None, credits)), notes_with_credits(puzzle), explanation)
    reader = text_reader(title)
    reader.setPlainText("\n\n".join(filter(None, passages)))
    reader.setMinimumHeight(min(theme.px(240), page.height() // 2))
    Dialog(page, title, "", reader, width=520).open()
    reader.setFocus()
