"""What is stored about one attempt at one puzzle."""

import json
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from qtpuzzles.core.game import Json

_NUMBER_LIMIT = 2**53
DRAW = 0.5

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
    drawn: bool = False

    @property
    def points(self) -> float:
        """As the store's ``won`` column holds it."""
        return DRAW if self.drawn else self.won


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
    """For a play read from a file. Raises ValueError unless it can be stored and listed."""
    if not all(isinstance(getattr(play, name), kind) for name, kind in _FIELD_TYPES.items()):
        raise ValueError(play.id)
    numbers: list[object] = [play.rules_version, play.revision, play.can_retry, *play.help.values()]
    numbers += play.created_at, play.updated_at, play.elapsed_ms
    if result := play.result:
        numbers += result._replace(score=0 if result.score is None else result.score)
    numbers_fit = all(isinstance(n, int | float) and abs(n) < _NUMBER_LIMIT for n in numbers)
    if not numbers_fit or not all(isinstance(move, str) for move in play.moves + play.undone):
        raise ValueError(play.id)
    # JSON can spell half a character, which the database cannot hold.
    f"{play.id}{play.game}{play.title}{play.retry_of}".encode()
    if play.day:
        date.fromisoformat(play.day)
    return play


class HistoryLine(NamedTuple):
    id: str
    game: str
    status: str
    """``playing``, ``saved``, ``won``, ``drawn`` or ``lost``."""
    moves: int
    category: str
    title: str
    is_retry: bool
    helped: bool
    elapsed_ms: int
    updated_at: float
