"""The clued answers: one tab-separated file a language, in resources/banks."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.folding import folded_letters

COLUMNS = ("word", "syllables", "rarity", "topic", "score", "glue", "clues")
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
PLAIN, SIDEWAYS, SLY = CLUE_LEVELS = ("plain", "sideways", "sly")
SYLLABLE_LANGUAGES = ("es", "pt")
LONGEST_CLUE = 80
SMALLEST_BANK = 4000
ORDINARY_SCORE = 50
"""Of 100. A lively answer has 60 or more, and an obscure one under 40."""

_LABELS = {
    f"{level}{mark}": (level, kind)
    for level in CLUE_LEVELS
    for mark, kind in (("", "definition"), (" quiz", "quiz"))
}


class BankClue(NamedTuple):
    text: str
    level: str = PLAIN
    kind: str = "definition"
    """Or ``quiz``, for general knowledge."""


class BankWord(NamedTuple):
    word: str
    """With its accents, and a phrase with its spaces."""
    syllables: tuple[str, ...]
    """Empty in English, and for phrases and glue."""
    rarity: str
    topic: str
    score: int
    glue: bool
    """An abbreviation, symbol, fragment or foreign word, or a name known mainly from crosswords."""
    written_clues: str
    """As in the file. They are parsed on demand, since a grid uses few of them."""

    @property
    def clues(self) -> list[BankClue]:
        fields = (field.partition(": ") for field in self.written_clues.split("\t"))
        try:
            return [BankClue(text, *_LABELS[label]) for label, _, text in fields]
        except KeyError:
            raise Refusal("damaged-resource", name=f"banks, the clues of {self.word}") from None

    @property
    def definition(self) -> str:
        """The clue that best says what it means."""
        plain = (clue for clue in self.clues if clue.level == PLAIN)
        return min(plain, key=lambda clue: ("___" in clue.text, clue.kind == "quiz")).text

    @property
    def is_phrase(self) -> bool:
        return " " in self.word

    def with_clues(self, clues: Iterable[BankClue]) -> "BankWord":
        labels = {parts: label for label, parts in _LABELS.items()}
        ordered = sorted(clues, key=lambda clue: CLUE_LEVELS.index(clue.level))
        fields = (f"{labels[clue.level, clue.kind]}: {clue.text}" for clue in ordered)
        return self._replace(written_clues="\t".join(fields))


def parse_bank(text: str, language: str) -> dict[str, BankWord]:
    """The answers of a bank file, under their letters as they lie in a grid."""
    bank = {}
    for number, line in enumerate(text.splitlines()[1:], start=2):
        if not line.strip():
            continue
        word, syllables, rarity, topic, score, glue, clues, *_ = line.split("\t", 6) + [""] * 6
        if not (
            rarity in RARITIES
            and topic in TOPICS
            and score.isdecimal()
            and glue in ("", "glue")
            and clues.startswith(("plain: ", "plain quiz: "))
        ):
            raise Refusal("damaged-resource", name=f"banks/{language}.tsv, line {number}")
        parts = tuple(syllables.split("-")) if syllables else ()
        entry = BankWord(word, parts, rarity, topic, int(score), bool(glue), clues)
        bank[folded_letters(word, language)] = entry
    return bank


def bank_text(entries: Iterable[BankWord]) -> str:
    """What ``parse_bank`` reads."""
    rows = (
        (
            entry.word,
            "-".join(entry.syllables),
            entry.rarity,
            entry.topic,
            str(entry.score),
            "glue" if entry.glue else "",
            entry.written_clues,
        )
        for entry in entries
    )
    return "".join("\t".join(row) + "\n" for row in (COLUMNS, *rows))


@lru_cache(maxsize=1)
def load_bank(language: str) -> Mapping[str, BankWord]:
    return parse_bank(resource("banks", f"{language}.tsv").read_text(encoding="utf-8"), language)
