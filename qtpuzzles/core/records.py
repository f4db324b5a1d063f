"""What is stored about one attempt at one puzzle."""

import json
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from qtpuzzles.core.game import Json

_FIELD_TYPES: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("id", "game", "title"), str),
    **dict.fromkeys(("rules_version", "elapsed_ms", "revision", "can_retry"), int),
    **dict.fromkeys(("puzzle", "origin", "facts", "category", "view", "help"), dict),
    **dict.fromkeys(("moves", "undone"), list),
    **dict.fromkeys(("created_at", "updated_at"), (int, float)),
    **dict.fromkeys(("day", "retry_of"), (str, type(None))),
}


def category_key(category: Json) -> str:
    """One spelling for each category, so that the database can group by it."""
    return json.dumps(category, sort_keys=True, separators=(",", ":"))


class Result(NamedTuple):
    """The first outcome of a play. It never changes."""

    won: bool
    score: int | None
    moves: int
    """How many moves were scored. Any after them are practice."""
    elapsed_ms: int
    helped: bool
    finished_at: float


@dataclass
class Play:
    id: str
    game: str
    rules_version: int
    puzzle: Json
    origin: Json
    facts: Json
    title: str
    day: str | None
    can_retry: bool
    retry_of: str | None
    """The first try at the same puzzle."""
    created_at: float
    updated_at: float
    category: Json = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)
    view: Json = field(default_factory=dict)
    """The cursor or a half-typed guess: saved, but outside undo."""
    help: dict[str, int] = field(default_factory=dict)
    """How often each kind of help was used, outside undo too."""
    elapsed_ms: int = 0
    revision: int = 0
    """Raised by each stored move; 0 until the play is first stored."""
    result: Result | None = None

    @property
    def first_try(self) -> str:
        return self.retry_of or self.id


def checked(play: Play) -> Play:
    """For a play read from a file. Raises ValueError if a field is not of its kind."""
    numbers = play.result._replace(score=play.result.score or 0) if play.result else ()
    fields_fit = all(isinstance(getattr(play, name), kind) for name, kind in _FIELD_TYPES.items())
    if not fields_fit or not all(isinstance(number, int | float) for number in numbers):
        raise ValueError(play.id)
    if play.day:
        date.fromisoformat(play.day)
    return play


class HistoryLine(NamedTuple):
    id: str
    game: str
    status: str
    """``playing``, ``saved``, ``won`` or ``lost``."""
    moves: int
    category: str
    title: str
    is_retry: bool
    helped: bool
    elapsed_ms: int
    updated_at: float
