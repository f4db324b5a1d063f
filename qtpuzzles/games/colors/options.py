"""What a game of Colors can be asked to be."""

from dataclasses import dataclass
from datetime import date

from qtpuzzles.core.options import Options, as_day, one_of, option
from qtpuzzles.games.colors.rules import DEFAULTS, DIFFICULTIES, MODES, SIZES


@dataclass(frozen=True)
class ColorsOptions(Options):
    """A date or a code names a whole board, and the rest then count for nothing."""

    size: int = option(DEFAULTS["size"], one_of(SIZES))
    difficulty: str = option(DEFAULTS["difficulty"], one_of(DIFFICULTIES))
    mode: str = option(DEFAULTS["mode"], one_of(MODES))
    daily: date | None = option(None, as_day)
    code: str | None = option(None, str)
