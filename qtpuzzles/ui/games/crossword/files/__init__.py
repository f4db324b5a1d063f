"""The crossword's commands to export, print and save a PDF."""

from PySide6.QtGui import QAction

from qtpuzzles.games import daily_behind
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys
from qtpuzzles.ui.games.dailies import daily_title
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.widgets import action


def file_actions(page: Page[State]) -> list[QAction | None]:
    return [
        action(page, CrosswordKeys.EXPORT, lambda: _ask(page, "export")),
        action(page, CrosswordKeys.PDF, lambda: _ask(page, "pdf")),
        action(page, CrosswordKeys.PRINT, lambda: _ask(page, "print")),
    ]


def _ask(page: Page[State], purpose: str) -> None:
    # The writers and the page layout load only when they are wanted.
    from qtpuzzles.games.crossword.formats.contents import Progress
    from qtpuzzles.ui.games.crossword.files.dialogs import ExportDialog

    state = page.session.state
    cells = state.puzzle.cells
    letters = {i: text for i, text in enumerate(state.fill) if text and not cells[i].given}
    progress = Progress(letters, state.pencilled, state.revealed, page.session.elapsed_ms)
    puzzle = state.puzzle
    if (daily := daily_behind(page.session.play)) and not puzzle.title:
        # On paper or in a file, nothing else tells one day's from another's.
        puzzle = puzzle._replace(title=f"{daily_title(daily)} {daily.day.isoformat()}")
    ExportDialog(page, page.shell, puzzle, purpose, progress=progress).open()
