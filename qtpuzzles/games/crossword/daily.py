"""The day's Crossword and Mini: what each weekday brings, and how a date is made into one."""

from datetime import date

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Json
from qtpuzzles.core.seeds import SEED_LIMIT, digest
from qtpuzzles.games.crossword import MINI
from qtpuzzles.games.crossword.making.dense import styles
from qtpuzzles.games.crossword.making.dense.styles import ARROW, MIDI, NEWSPAPER

_WEEKEND = ((NEWSPAPER, "hard"), (NEWSPAPER, "expert"), (NEWSPAPER, "expert"))
_ENGLISH_WEEK = ((MIDI, "easy"), (MIDI, "medium"), (MIDI, "hard"), (NEWSPAPER, "medium"), *_WEEKEND)
_ARROW_WEEK = ((MIDI, "easy"), (ARROW, "easy"), (MIDI, "medium"), (ARROW, "medium"), *_WEEKEND)
_MINI_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def day_options(daily: Daily, day: date, language: str) -> Json:
    """The options of a free game like that day's: its ``style`` and ``difficulty``."""
    if daily is MINI:
        style, difficulty = styles.MINI, _MINI_WEEK[day.weekday()]
    else:
        style, difficulty = (_ENGLISH_WEEK if language == "en" else _ARROW_WEEK)[day.weekday()]
    return {"lang": language, "style": style, "difficulty": difficulty}


def day_seed(daily: Daily, day: date) -> int:
    return digest(daily.id, "daily", day.isoformat()) % SEED_LIMIT
