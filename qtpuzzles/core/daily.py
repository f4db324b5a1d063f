"""Puzzles that are the same for everyone whose calendar shows the same date."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

DAY_ZERO = date(2026, 12, 1)


@dataclass(frozen=True)
class Daily:
    id: str
    options: Callable[[date, str], dict[str, Any]]
    """What deals the puzzle of a date and a language."""
    has_language: bool = True
    key_prefix: str = "daily"
    """Tells a game's dailies apart in the store, so it never changes."""

    def key(self, day: date, language: str = "") -> str:
        """Names a day's one attempt, whether it is played on the day or later."""
        scope = f"{self.key_prefix}:{language}" if self.has_language else self.key_prefix
        return f"{scope}:{day.isoformat()}"

    def day_of(self, key: str) -> date | None:
        """The date in one of this daily's keys."""
        scope, _, text = key.rpartition(":")
        prefix = scope.rpartition(":")[0] if self.has_language else scope
        try:
            return date.fromisoformat(text) if prefix == self.key_prefix else None
        except ValueError:
            return None


def day_number(day: date) -> int:
    """Counted in calendar days, so that neither clock changes nor time zones can shift it."""
    return (day - DAY_ZERO).days


def due_time(day: date) -> float:
    """A daily counts if it is finished before this: the end of the next day, where we are now."""
    return datetime.combine(day + timedelta(days=2), time()).timestamp()


def until_tomorrow(now: datetime) -> timedelta:
    """Real time to the next local midnight, on a day of 23 or 25 hours too."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    return timedelta(seconds=midnight.timestamp() - now.timestamp())
