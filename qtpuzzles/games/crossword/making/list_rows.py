"""The rows of a word list, whatever its encoding and whatever separates its fields."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from qtpuzzles.core.game import Refusal

LARGEST_FILE = 256_000
MOST_WORDS = 500

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_SEPARATORS = "\t;,|"
# Between word and clue in a list typed as prose: "cat: a pet", "cat - a pet".
_PROSE_SEPARATOR = re.compile(
    r"\s*[:=]\s*|\s+[-–—]\s+|(?<=[^\W\d])(?:[-–]\s+|—\s*)|(?<=[^\s.)•*-])  +(?![\s:=–—-])"
)
_ANKI_SETTING = re.compile(r"^#(separator|html|\w+ column):.*", re.MULTILINE)
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
LIST_MARK = re.compile(r"^(\d+(?:\.-|[.)-])|[-*•])\s+")
_TRIMMINGS = re.compile(r"^[¿¡]|[.!?*]$| \([^()]*\)$")
_WORD = re.compile(r"[^\W\d_]+(?:(?:[ '’-]|\. ?)[^\W\d_]+)*")
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff\x1a]")


class Row(NamedTuple):
    line: int
    fields: list[str]
    """As they stand in the file, spaces included."""

    def text(self, column: int) -> str:
        return " ".join("".join(self.fields[column : column + 1]).split())

    @property
    def texts(self) -> list[str]:
        return [text for text in map(self.text, range(len(self.fields))) if text]

    @property
    def says_something(self) -> bool:
        """False for a blank row or a ruled line."""
        return any(map(str.isalnum, "".join(self.fields)))


def is_word(text: str) -> bool:
    return bool(_WORD.fullmatch(text))


def unmarked(text: str) -> str:
    """Without the number, the punctuation or the note in brackets that a listed word may have."""
    return _TRIMMINGS.sub("", LIST_MARK.sub("", text))


def read_rows(data: bytes) -> tuple[list[Row], str]:
    """The rows and their separator, which is empty in a list typed as prose."""
    if len(data) > LARGEST_FILE and not data.startswith(_DOCUMENTS):
        raise Refusal("list-too-long", most=MOST_WORDS)
    rows, separator = _table(decoded(data))
    if len(rows) > MOST_WORDS:
        raise Refusal("list-too-long", most=MOST_WORDS)
    return rows, separator


def decoded(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise Refusal("list-not-text")
    try:
        text = _text_of(data)
    except UnicodeDecodeError:
        raise Refusal("list-not-text") from None
    text = re.sub("\r+\n?", "\n", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise Refusal("list-not-text")
    return text


def _text_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data.count(0) > len(data) // 4:
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    # Line by line, since two lists joined into one may differ.
    return "".join(map(_line_of, data.splitlines(keepends=True)))


def _line_of(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _table(text: str) -> tuple[list[Row], str]:
    """The rows that are not blank, split by whichever separator makes most sense of them."""
    separators = _SEPARATORS
    if declared := _EXCEL_SEPARATOR_LINE.match(text):
        separators, text = declared[1], text[declared.end() - 1 :]
    lines = _ANKI_SETTING.sub("", text).split("\n")
    readings = [(_csv_rows(lines, separator), separator) for separator in separators]
    prose = (Row(n, _PROSE_SEPARATOR.split(line, maxsplit=1)) for n, line in enumerate(lines, 1))
    readings.append(([row for row in prose if row.says_something], ""))
    return max(readings, key=lambda reading: _sense(reading[0]))


def _csv_rows(lines: Sequence[str], separator: str) -> list[Row]:
    rows = []
    line = 0
    while line < len(lines):
        reader = csv.reader(
            (f"{lines[n]}\n" for n in range(line, len(lines))), delimiter=separator, strict=True
        )
        try:
            row, used = Row(line + 1, next(reader)), reader.line_num
        except csv.Error:
            # Typed by hand: its quotation marks are part of the clue.
            row, used = Row(line + 1, lines[line].split(separator)), 1
        if row.says_something:
            rows.append(row)
        line += used
        if len(rows) > MOST_WORDS:
            break
    return rows


def _sense(rows: list[Row]) -> tuple[int, int]:
    """How many rows open with a word or its number, or failing that hold one; and have a clue."""
    score = clued = 0
    for row in rows:
        texts = [unmarked(text) for text in row.texts if not text.isdecimal()]
        short = [is_word(text) and text.count(" ") < 3 for text in texts]
        score += 2 if short[:1] == [True] else any(short)
        clued += any(short) and len(texts) > 1
    return score + clued, clued
