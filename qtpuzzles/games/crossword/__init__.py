"""Crosswords, with a letter or a syllable in each cell."""

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Game
from qtpuzzles.games.crossword.rules import CrosswordRules

CROSSWORD = Daily("crossword", lambda day, language: {"lang": language, "daily": day.isoformat()})
GAME = Game(
    id="crossword",
    rules={1: CrosswordRules()},
    tags=("words", "knowledge"),
    related=("words", "colors"),
    dailies=(CROSSWORD,),
    has_undo=True,
    file_types=(".puz", ".ipuz"),
)
