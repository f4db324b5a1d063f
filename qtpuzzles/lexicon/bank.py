"""The clued answers: one tab-separated file a language, in resources/banks."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.folding import folded_lines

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

_SPACE = ord(" ")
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
    def has_quiz(self) -> bool:
        return " quiz: " in self.written_clues

    @property
    def is_phrase(self) -> bool:
        return " " in self.word

    def with_clues(self, clues: Iterable[BankClue]) -> "BankWord":
        labels = {parts: label for label, parts in _LABELS.items()}
        ordered = sorted(clues, key=lambda clue: CLUE_LEVELS.index(clue.level))
        fields = (f"{labels[clue.level, clue.kind]}: {clue.text}" for clue in ordered)
        return self._replace(written_clues="\t".join(fields))


class Traits(NamedTuple):
    """What a generator chooses an answer by. Many answers share each."""

    rarity: str
    topic: str
    score: int
    glue: bool
    is_phrase: bool


class Bank(Mapping[str, BankWord]):
    """The answers of a bank file, under their letters as they lie in a grid.

    Every line is checked at once, but kept as it is until its answer is asked for.
    """

    def __init__(self, lines: Iterable[bytes], language: str) -> None:
        self.traits: list[Traits] = []
        """In the order of the file."""
        self._lines: list[bytes] = []
        known: tuple[dict[bytes, Traits], ...] = {}, {}
        words = bytearray()
        for number, line in enumerate(islice(lines, 1, None), start=2):
            try:
                word, _, fields = line[: line.index(b"\tplain")].split(b"\t", 2)
                alike = known[_SPACE in word]
                if fields not in alike:
                    alike[fields] = _traits(fields, _SPACE in word)
            except ValueError:
                if not line.strip():
                    continue
                name = f"banks/{language}.tsv, line {number}"
                raise Refusal("damaged-resource", name=name) from None
            self.traits.append(alike[fields])
            self._lines.append(line)
            words += word + b"\n"
        self.spellings = words.decode(errors="replace")
        """A line each, in the order of the file."""
        keys = folded_lines(self.spellings, language)
        self._places = dict(zip(keys, range(len(self._lines)), strict=True))

    def __getitem__(self, key: str) -> BankWord:
        place = self._places[key]
        line = self._lines[place].decode(errors="replace").rstrip("\r\n")
        word, syllables, _, _, _, _, clues = line.split("\t", 6)
        rarity, topic, score, glue, _ = self.traits[place]
        parts = tuple(syllables.split("-")) if syllables else ()
        return BankWord(word, parts, rarity, topic, score, glue, clues)

    def has_sly_clue(self, key: str) -> bool:
        """Without parsing its line."""
        return b"\tsly" in self._lines[self._places[key]]

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def _traits(fields: bytes, is_phrase: bool) -> Traits:
    rarity, topic, score, glue = fields.decode().split("\t")
    if not (rarity in RARITIES and topic in TOPICS and score.isdecimal() and glue in ("", "glue")):
        raise ValueError(fields)
    return Traits(rarity, topic, int(score), bool(glue), is_phrase)


def parse_bank(text: str, language: str) -> dict[str, BankWord]:
    """A bank that can be edited."""
    return dict(Bank(text.encode().splitlines(), language))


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
def load_bank(language: str) -> Bank:
    with resource("banks", f"{language}.tsv").open("rb") as file:
        return Bank(file, language)
