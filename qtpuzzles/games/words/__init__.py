"""Words: find a hidden word from the hints that each guess earns."""

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Game
from qtpuzzles.games.words.rules import WordsRules

WORD = Daily(
    "word", lambda day, language: {"mode": "daily", "language": language, "date": day.isoformat()}
)
GAME = Game(
    id="words",
    rules={1: WordsRules()},
    tags=("words", "daily", "quick"),
    related=("crossword", "colors"),
    dailies=(WORD,),
)
