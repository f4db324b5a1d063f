from PySide6.QtCore import QObject

from qtpuzzles import games
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.rules import CrosswordRules
from qtpuzzles.ui.games.crossword.controller import GridController, TypingStyle
from qtpuzzles.ui.games.crossword.typist import Typist


class Letters(QObject):
    """Keeps a grid with no page and no session."""

    is_read_only, is_willing = False, True

    def __init__(self):
        super().__init__()
        deal = games.deal("crossword", {"lang": "en", "difficulty": "hard", "seed": 1}, {}, Work())
        self.state = CrosswordRules().start(deal.puzzle)

    def preview(self, texts):
        return CrosswordRules().apply(self.state, moves.write(texts))

    def commit(self, texts):
        self.state = self.preview(texts) if self.is_willing else self.state
        return self.is_willing


def test_typing_writes_and_moves_on_unless_the_write_fails(qapp):
    letters = Letters()
    grid = GridController(letters, TypingStyle(), letters)
    typist, cells = Typist(grid), grid.selection
    typist.type("q")
    assert (letters.state.fill[cells[0]], grid.place.cell) == ("Q", cells[1])
    letters.is_willing = False
    typist.type("z")
    assert (letters.state.fill[cells[1]], grid.place.cell) == ("", cells[1])
