"""What a game of Words can be asked to be."""

import datetime
from dataclasses import dataclass

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.options import Options, as_day, one_of, option
from qtpuzzles.games.words.rules import DAILY_LENGTH, MODES, RULES, TRIES
from qtpuzzles.lexicon.wordlists import LENGTHS


@dataclass(frozen=True)
class WordsOptions(Options):
    mode: str = option("unlimited", one_of(MODES))
    language: str = option("", one_of(LANGUAGES))
    rule: str = option("normal", one_of(RULES))
    length: int = option(DAILY_LENGTH, one_of(LENGTHS))
    boards: int = option(1, one_of(TRIES))
    date: datetime.date | None = option(None, as_day)
    """Of a daily or past word. Without it, today's."""
    code: str = option("", str)
    """Of a challenge."""
