"""The day's crossword: the same for everyone who has the same bank."""

from datetime import date

from qtpuzzles.core.seeds import SEED_LIMIT, digest

DIFFICULTY = "medium"


def daily_key(language: str, day: date) -> str:
    return f"daily:{language}:{day.isoformat()}"


def daily_seed(day: date) -> int:
    return digest("crossword", "daily", day.isoformat()) % SEED_LIMIT
