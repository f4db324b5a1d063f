"""The day's crossword: the same for everyone who has the same bank."""

from datetime import date

from qtpuzzles.core.seeds import SEED_LIMIT, digest

DIFFICULTY = "medium"


def daily_seed(day: date) -> int:
    return digest("crossword", "daily", day.isoformat()) % SEED_LIMIT
