"""A game's options: JSON where they are stored or sent, and a frozen dataclass where used."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, TypeVar

from qtpuzzles.core import clock
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.seeds import SEED_LIMIT

Value = TypeVar("Value")
Own = TypeVar("Own", bound="Options")


def option(default: Value, read: Callable[[Any], Value]) -> Value:
    """A field of Options. ``read`` raises ValueError for what it cannot take."""
    return field(default=default, metadata={"read": read})


def one_of(choices: Collection[Value]) -> Callable[[Any], Value]:
    def read(value: Any) -> Value:
        return [*choices][[*choices].index(value)]

    return read


def as_seed(value: object) -> int:
    if not isinstance(value, int) or not 0 <= value < SEED_LIMIT:
        raise ValueError(value)
    return value


def as_day(value: object) -> date | None:
    """An ISO date, or true for today."""
    if isinstance(value, bool):
        return clock.today() if value else None
    return date.fromisoformat(str(value))


@dataclass(frozen=True)
class Options:
    seed: int | None = option(None, as_seed)

    @classmethod
    def parse(cls: type[Own], values: Json, *, lenient: bool = False) -> Own:
        """A bad value raises Refusal or, if lenient, gives way to its default."""
        read = {}
        for each in fields(cls):
            if (value := values.get(each.name)) is not None:
                try:
                    read[each.name] = each.metadata["read"](value)
                except ValueError:
                    if not lenient:
                        raise Refusal("bad-option", name=each.name, value=value) from None
        return cls(**read)
