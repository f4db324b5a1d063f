"""Crosswords, with a letter or a syllable in each cell."""

from qtpuzzles.core.game import Game
from qtpuzzles.games.crossword.rules import CrosswordRules

GAME = Game(
    id="crossword",
    rules={1: CrosswordRules()},
    tags=("words", "knowledge"),
    related=("words", "colors"),
    has_undo=True,
    file_types=(".puz", ".ipuz"),
)
