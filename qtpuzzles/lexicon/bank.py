"""The clued words: one tab-separated file a language, in resources/banks."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.folding import fold

COLUMNS = ("word", "syllables", "rarity", "topic", "definition", "quiz")
RARITIES = ("common", "normal", "rare")
TOPICS = (
    "everyday",
    "science",
    "history",
    "technology",
    "old words",
    "culture",
    "geography",
    "current affairs",
)
SYLLABLE_LANGUAGES = ("es", "pt")
LONGEST_CLUE = 90
SMALLEST_BANK = 4000


class BankWord(NamedTuple):
    word: str
    """With its accents."""
    syllables: tuple[str, ...]
    """Empty in English."""
    rarity: str
    topic: str
    definition: str
    quiz: str
    """Empty if the word has no quiz clue."""


def parse_bank(text: str, language: str) -> dict[str, BankWord]:
    """The words of a bank file, under their folded spelling."""
    bank = {}
    for number, line in enumerate(text.splitlines()[1:], start=2):
        if not line.strip():
            continue
        word, syllables, rarity, topic, definition, quiz, *_ = line.split("\t") + [""] * 5
        if rarity not in RARITIES or topic not in TOPICS or not definition:
            raise Refusal("damaged-resource", name=f"banks/{language}.tsv, line {number}")
        parts = tuple(syllables.split("-")) if syllables else ()
        bank[fold(word, language)] = BankWord(word, parts, rarity, topic, definition, quiz)
    return bank


@lru_cache(maxsize=1)
def load_bank(language: str) -> Mapping[str, BankWord]:
    return parse_bank(resource("banks", f"{language}.tsv").read_text(encoding="utf-8"), language)
