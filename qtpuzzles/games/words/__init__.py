"""Words: find a hidden word from the hints that each guess earns."""

from datetime import date

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Game, Json
from qtpuzzles.games.words.rules import WordsRules


def _of_day(day: date, language: str) -> Json:
    return {"mode": "daily", "language": language, "date": day.isoformat()}


WORD = Daily("word", _of_day)
DUET = Daily("duet", lambda *day: _of_day(*day) | {"boards": 2}, key_prefix="duet")
QUARTET = Daily("quartet", lambda *day: _of_day(*day) | {"boards": 4}, key_prefix="quartet")
DAILIES = {1: WORD, 2: DUET, 4: QUARTET}
"""By number of boards."""
GAME = Game(
    id="words",
    rules={1: WordsRules()},
    tags=("words", "daily", "quick"),
    related=("crossword", "colors"),
    dailies=tuple(DAILIES.values()),
)
