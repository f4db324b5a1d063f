"""The words that a constructor fills from: the bank, and a ``WORD;SCORE`` list of their own.

Each language has one list, kept as a copy in the user's folder so that the original may move.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import LARGEST_SIDE, Terms, allowed_words
from qtpuzzles.games.crossword.making.dense.draft_files import MOST_LIST_BYTES, with_scored_words
from qtpuzzles.games.crossword.making.dense.vocabulary import Vocabulary, bank_vocabulary
from qtpuzzles.games.crossword.making.editor.design import SMALLEST_SIDE
from qtpuzzles.games.crossword.making.lists.decoding import decoded
from qtpuzzles.lexicon.bank import ORDINARY_SCORE
from qtpuzzles.lexicon.folding import cell_alphabet, cell_letters

MOST_LIST_WORDS = 1_000_000

_MOST_TITLE_LINES = 3
_LINE = re.compile(
    r'"?([^;\t\d#"][^;\t\d"]*?)"?\s*(?:[;\t, ]+"?(-?\d{1,9})(?:\.\d+)?"?\s*(?:[;\t,].*)?|[;\t,]*)'
)


class Lexicon:
    """Building one takes seconds for a long list. After that, nothing asked of it is slow."""

    def __init__(self, vocabulary: Vocabulary, work: Work, list_name: str = "") -> None:
        self.vocabulary, self.list_name = vocabulary, list_name
        self._scores: dict[int, bytes] = {}
        self._by_score: dict[int, list[tuple[int, int]]] = {}
        for length in range(SMALLEST_SIDE, LARGEST_SIDE + 1):
            work.check()
            vocabulary.index[length]
            vocabulary.place("A" * length)
            scores = bytes(min(traits.score, 100) for traits in vocabulary.traits[length])
            self._scores[length] = scores
            self._by_score[length] = [
                (score, int(scores[::-1].translate(b"0" * score + b"1" + b"0" * (255 - score)), 2))
                for score in sorted(set(scores), reverse=True)
            ]
        self._allowed: tuple[Terms | None, dict[int, int]] = None, {}

    def allowed(self, terms: Terms) -> dict[int, int]:
        """For each length, the words that the terms let be chosen."""
        known, words = self._allowed
        if known != terms:
            self._allowed = _, words = terms, allowed_words(self.vocabulary, terms)
        return words

    def best_first(self, length: int, words: int) -> Iterator[tuple[int, int]]:
        """The score of each of these words, and its place in the index."""
        for score, scored in self._by_score[length]:
            digits, place = bin(words & scored)[:1:-1], -1
            while (place := digits.find("1", place + 1)) >= 0:
                yield score, place


class Added(NamedTuple):
    lexicon: Lexicon
    skipped: int
    """Lines that are no word, or a word that no grid could hold."""
    first_skipped: int


def list_file(language: str) -> Path:
    return database_file().parent / "word-lists" / f"{language}.txt"


def bank_lexicon(language: str, work: Work) -> Lexicon:
    return Lexicon(bank_vocabulary(language), work)


def kept_lexicon(language: str, work: Work) -> Lexicon:
    """With the list that was added last. Raises OSError or Refusal if it cannot be read."""
    name, _, text = _text(list_file(language)).partition("\n")
    return Lexicon(with_scored_words(text, language, work), work, plain_line(name) or "…")


def add_list(path: Path, language: str, work: Work) -> Added:
    """Keep a list in place of the last, which stays if this one raises OSError or Refusal."""
    text, alphabet = _text(path), cell_alphabet(language)
    lines: list[str] = []
    skipped: list[int] = []
    unscored: list[int] = []
    for number, line in enumerate(text.splitlines(), start=1):
        work.check()
        if not (line := line.strip().strip(";,")) or line.startswith("#"):
            continue
        found = _LINE.fullmatch(line) if len(line) <= 1000 else None
        letters = cell_letters(found[1], language) if found else ""
        if found and SMALLEST_SIDE <= len(letters) <= LARGEST_SIDE and not letters.strip(alphabet):
            if not found[2] and len(unscored) == len(lines):
                unscored.append(number)
            lines.append(f"{found[1]};{found[2] or ORDINARY_SCORE}")
        else:
            skipped.append(number)
        if len(lines) > MOST_LIST_WORDS:
            raise Refusal("scored-list-too-long", most=MOST_LIST_WORDS)
    if len(unscored) < len(lines) and len(unscored) <= _MOST_TITLE_LINES:
        lines, skipped = lines[len(unscored) :], sorted(skipped + unscored)
    if len(lines) <= len(skipped):
        raise Refusal("not-a-scored-list")
    name, words = plain_line(path.name), "\n".join(lines)
    kept = f"{name}\n{words}".encode(errors="replace")
    _check_size(kept)
    lexicon = Lexicon(with_scored_words(words, language, work), work, name)
    list_file(language).parent.mkdir(parents=True, exist_ok=True)
    write_whole(list_file(language), kept)
    return Added(lexicon, len(skipped), skipped[0] if skipped else 0)


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_LIST_BYTES + 1)
    _check_size(data)
    return decoded(data)


def _check_size(data: bytes) -> None:
    if len(data) > MOST_LIST_BYTES:
        raise Refusal("scored-list-too-large", megabytes=MOST_LIST_BYTES // 2**20)
