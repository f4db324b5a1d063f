"""The rows of a list in text, whatever separates its fields."""

import csv
import html
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.lists.spelling import LIST_MARK, bare_word, is_word, unmarked

MOST_ROWS = 5000

_SAMPLE_LINES = 120
_SEPARATORS = "\t;,|"
# Between word and clue in a list typed as prose: "cat: a pet", "cat - a pet".
_PROSE_SEPARATOR = re.compile(
    r"\s*[:=]\s*|\s+[-–—]\s+|(?<=[^\W\d])(?:[-–]\s+|—\s*)|(?<=[^\s.)•*-])  +(?![\s:=–—-])"
)
_ANKI_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.IGNORECASE
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
_ANKI_MEDIA = re.compile(r"\[sound:[^\]]*\]|\[anki:[^\]]*\]")
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_LONGEST_SEPARATOR = 12
_SHARED_BY = 0.8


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


class Table(NamedTuple):
    rows: list[Row]
    separator: str = "\t"
    """Empty in a list typed as prose. Cells that were never in one line count as tabbed."""
    sheet: str = ""
    """Its name, if the workbook has others with something in them."""


def table_of(text: str) -> Table:
    """The rows that are not blank, split by whichever separator makes most sense of them."""
    declared = ""
    if excel := _EXCEL_SEPARATOR_LINE.match(text):
        declared, text = excel[1], text[excel.end() - 1 :]
    lines = _cards(text.split("\n"))
    settings = _take_anki_settings(lines)
    if named := settings.get("separator"):
        declared = _ANKI_SEPARATORS.get(named.strip().lower(), named[0])
    split, separator = (partial(_csv_rows, declared), declared) if declared else _best_split(lines)
    rows = within_limit(split(lines))
    return Table([_as_anki_shows(row, settings) for row in rows] if settings else rows, separator)


def within_limit(rows: Iterator[Row]) -> list[Row]:
    kept = []
    for row in rows:
        if row.says_something:
            kept.append(row)
        if len(kept) > MOST_ROWS:
            raise Refusal("list-too-long", most=MOST_ROWS)
    return kept


def _cards(lines: list[str]) -> list[str]:
    """Quizlet can put every card in one line, with a separator of the user's between them."""
    written = [line for line in lines if line.strip()]
    if len(written) == 1:
        marks = dict.fromkeys(re.findall(r"\t|[^\w\s]+", written[0][:400]))
        # The first mark follows the first word, so it is not the one that ends a card.
        inner, *others = marks or [""]
        for outer in others:
            cards = [card for card in written[0].split(outer) if card.strip()]
            if len(cards) > 2 and all(inner in card for card in cards):
                return cards
    return lines


def _take_anki_settings(lines: list[str]) -> dict[str, str]:
    """Their lines are left blank, so that the others keep their numbers."""
    settings = {}
    for number, line in enumerate(lines):
        if found := _ANKI_SETTING.fullmatch(line):
            settings[found[1].lower()], lines[number] = found[2], ""
    return settings


def _as_anki_shows(row: Row, settings: dict[str, str]) -> Row:
    hidden = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    fields = [_ANKI_MEDIA.sub("", f) for n, f in enumerate(row.fields, 1) if str(n) not in hidden]
    if settings.get("html", "").strip().lower() == "true":
        spaced = (re.sub(r"(?i)</?(br|div|p|li)\b[^<>]*>", " ", field) for field in fields)
        fields = [html.unescape(re.sub(r"<[^<>]*>", "", field)) for field in spaced]
    return Row(row.line, fields)


_Split = Callable[[Sequence[str]], Iterator[Row]]


def _best_split(lines: list[str]) -> tuple[_Split, str]:
    sample = [line[:1000] for line in lines if line.strip()][:_SAMPLE_LINES]
    splits: list[tuple[_Split, str]] = [(partial(_csv_rows, each), each) for each in _SEPARATORS]
    prose = (partial(_split_rows, _PROSE_SEPARATOR), "")
    splits.append(prose)
    if shared := _shared_separator(sample):
        own = (partial(_split_rows, re.compile(re.escape(shared))), "")
        # Of "::" or "=>", the usual separators would take only a part.
        splits.insert(0 if len(shared) > 1 else len(splits), own)
    return max(splits, key=lambda split: _sense(list(split[0](sample))))


def _shared_separator(lines: list[str]) -> str:
    """The longest mark that stands between a word and some more text in nearly every line."""
    lines = [LIST_MARK.sub("", line.strip()) for line in lines]
    if len(lines) < 2:
        return ""
    model = lines[len(lines) // 2][:80]
    pieces = {
        model[start : start + length]
        for start in range(1, len(model))
        for length in range(1, _LONGEST_SEPARATOR + 1)
    }
    marks = sorted(filter(_could_separate, pieces), key=lambda mark: (-len(mark), mark))
    for mark in marks:
        parts = [line.partition(mark) for line in lines]
        clues = [clue.strip() for word, _, clue in parts if clue and bare_word(word.strip())]
        # "alto/a" and "well-known" are words, though every line may be like them.
        like_clues = [c for c in clues if len(c) > 2 and (mark != "-" or not c.isalpha())]
        if len(clues) >= _SHARED_BY * len(lines) and len(like_clues) >= len(clues) / 2:
            return mark
    return ""


def _could_separate(piece: str) -> bool:
    if piece in (" means ", " significa "):
        return True
    if piece.isalnum():
        return len(piece) > 2 and (piece.isupper() or piece.isdecimal() or len(set(piece)) == 1)
    is_marked = not any(end.isalnum() or end.isspace() for end in (piece[0], piece[-1]))
    return is_marked and not set(piece) & set("\"'’()") and piece.strip(_SEPARATORS + " ") != ""


def _split_rows(separator: re.Pattern[str], lines: Sequence[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        yield Row(number, separator.split(LIST_MARK.sub("", line.lstrip()), maxsplit=1))


def _csv_rows(separator: str, lines: Sequence[str]) -> Iterator[Row]:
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
        yield row
        line += used


def _sense(rows: list[Row]) -> tuple[int, int, int]:
    """How many rows open with a word or its number, or failing that hold one; and have a clue."""
    score = clued = parted = 0
    for row in rows:
        if "\t" in "".join(row.fields[:1]).strip():
            continue
        texts = [text for text in row.texts if not text.isdecimal()]
        short = [_is_short_word(text) for text in texts]
        score += 2 if short[:1] == [True] else any(short)
        clued += any(short) and len(texts) > 1
        parted += len(row.texts) > 1
    return score + clued, clued, parted


def _is_short_word(text: str) -> bool:
    word = unmarked(text)
    return is_word(word) and word.count(" ") < 3
