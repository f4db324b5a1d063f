"""Crosswords, with a letter or a syllable in each cell."""

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Game
from qtpuzzles.games.crossword.formats import OWN_SUFFIXES, SHARED_SUFFIXES
from qtpuzzles.games.crossword.rules import CrosswordRules

CROSSWORD = Daily("crossword", lambda day, language: {"lang": language, "daily": day.isoformat()})
MINI = Daily(
    "mini",
    lambda day, language: CROSSWORD.options(day, language) | {"style": "mini"},
    key_prefix="mini",
)
GAME = Game(
    id="crossword",
    rules={1: CrosswordRules(1), 2: CrosswordRules(2)},
    tags=("words", "knowledge"),
    related=("words", "colors"),
    dailies=(MINI, CROSSWORD),
    has_undo=True,
    file_types=OWN_SUFFIXES + SHARED_SUFFIXES,
)
