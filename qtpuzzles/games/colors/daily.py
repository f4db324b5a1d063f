"""The day's board: the same for everyone."""

from datetime import date

from qtpuzzles.core.seeds import SEED_LIMIT, digest


def daily_seed(day: date) -> int:
    return digest("colors", "daily", day.isoformat()) % SEED_LIMIT
