"""The contract between the shell and a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from qtpuzzles.core.daily import Daily

Json = dict[str, Any]
Recent = Mapping[str, Sequence[str]]
"""Answers lately seen on this device, oldest first, under scopes that each game names."""

State = TypeVar("State")

GIVE_UP = "give-up"
"""The one move that every game accepts. It ends an unfinished game as a loss."""


class Refusal(Exception):
    """Why a move, an option or a file is not accepted. The interface words it."""

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


@dataclass(frozen=True)
class Outcome:
    won: bool
    score: int | None = None
    """Tries or moves taken, for the charts. None where the time is the score."""
    drawn: bool = False
    """Neither won nor lost. It ends a streak as a loss does."""


class Rules(Protocol[State]):
    """Pure rules: no file, clock, random source or dictionary, so that saves replay for ever."""

    def start(self, puzzle: Json) -> State:
        """The opening state. Raises on a puzzle that is not well formed."""

    def apply(self, state: State, move: str) -> State:
        """The state after a move. Raises Refusal if it is not allowed."""

    def outcome(self, state: State) -> Outcome | None: ...

    def category(self, state: State) -> Json:
        """The few flat values that statistics keep apart, such as size and mode."""


@dataclass(frozen=True)
class Game:
    id: str
    rules: Mapping[int, Rules[Any]]
    """Every released rules version. New games use the highest."""
    tags: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    """Games to suggest after this one, the best first."""
    dailies: tuple[Daily, ...] = ()
    par: Callable[[Json], int | None] | None = None
    """Reads the score to aim for from a play's facts, if the game has such a thing."""
    has_undo: bool = False
    undo_is_help: bool = False
    file_types: tuple[str, ...] = ()
    """Extensions that the game opens when dealt the options ``{"file": path}``."""


@dataclass(frozen=True)
class Deal:
    """A puzzle ready to play, however it was made."""

    game: str
    puzzle: Json
    origin: Json = field(default_factory=dict)
    """Options, seed and generator version. Never needed for replay."""
    facts: Json = field(default_factory=dict)
    """What is known about the puzzle but is no part of its rules. More may arrive later."""
    key: str | None = None
    """Names a puzzle that is played once, such as a daily one: dealing it again resumes it."""
    day: str | None = None
    """The ISO date whose streak this play counts toward. A daily's follows from its key."""
    title: str = ""
    can_retry: bool = True
    seen: Recent = field(default_factory=dict)
    """Answers to add to the device's recent ones."""
    moves: tuple[str, ...] = ()
    """Progress that came with an imported puzzle."""
    elapsed_ms: int = 0
    play_id: str | None = None
    """The play to resume or begin, where the library knows it better than the key does."""
