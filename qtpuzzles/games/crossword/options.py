"""What a crossword can be asked to be."""

from dataclasses import dataclass
from datetime import date

from qtpuzzles.core.languages import LANGUAGES, system_language
from qtpuzzles.core.options import Options, as_day, one_of, option
from qtpuzzles.games.crossword.making.dense.styles import CLASSIC, STYLES
from qtpuzzles.games.crossword.making.levels import CELL_KINDS, DIFFICULTIES, LETTERS
from qtpuzzles.lexicon.bank import TOPICS


@dataclass(frozen=True)
class CrosswordOptions(Options):
    lang: str = option("", one_of(LANGUAGES))
    style: str = option(CLASSIC, one_of(STYLES))
    difficulty: str = option(DIFFICULTIES[0], one_of(DIFFICULTIES))
    cells: str = option(LETTERS, one_of(CELL_KINDS))
    topic: str = option("", one_of(("", *TOPICS)))
    daily: date | None = option(None, as_day)
    words: str = option("", str)
    """The path of a word list to make it from."""
    keep_articles: bool = option(False, bool)
    title: str = option("", str)
    file: str = option("", str)
    """The path of a puzzle to open."""

    @property
    def language(self) -> str:
        return self.lang or system_language()
