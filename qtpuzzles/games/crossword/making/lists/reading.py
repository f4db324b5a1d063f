"""Reading a list: which of its rows and columns hold the title, the words and the clues."""

import re
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.making.lists import headings
from qtpuzzles.games.crossword.making.lists.decoding import NOT_TEXT, decoded, tidied
from qtpuzzles.games.crossword.making.lists.documents import ZIP_MARK, table_of_document
from qtpuzzles.games.crossword.making.lists.reshaping import as_word_and_clue
from qtpuzzles.games.crossword.making.lists.rows import Row, Table, table_of
from qtpuzzles.games.crossword.making.lists.spelling import (
    LIST_MARK,
    bare_word,
    is_word,
    unmarked,
)
from qtpuzzles.games.crossword.making.lists.word_list import (
    HEADER,
    HEADING,
    TITLE,
    ListRow,
    WordList,
)

FILE_TYPES = (".csv", ".tsv", ".txt", ".xlsx", ".ods", ".docx", ".dict")
LARGEST_TEXT_MB = 2
LARGEST_DOCUMENT_MB = 20

_MOST_COLUMNS = len(ascii_uppercase)
_OTHER_SEPARATOR = re.compile(r"\s*[\t;|]\s*|,\s*(?![\s-])|\s*[:=]\s+|\s+[-–—]\s+")


class Reading(NamedTuple):
    title: str
    words: WordList
    guesses: list[Json]
    """How the list was understood, each as a ``remark``."""


def remark(reason: str, line: int, text: str) -> Json:
    """Line 0 stands for the whole list."""
    return {"reason": reason, "line": line, "text": text}


def read_file(path: Path, language: str = "") -> Reading:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_DOCUMENT_MB * 1_000_000 + 1)
    except OSError as error:
        raise Refusal("list-unreadable", name=path.name, cause=error.strerror) from error
    return read_bytes(data, language)


def read_bytes(data: bytes, language: str = "") -> Reading:
    """Under a header that names languages, this one's column holds the words."""
    if data.startswith(ZIP_MARK):
        _refuse_over(len(data), LARGEST_DOCUMENT_MB)
        return _read(table_of_document(data), language)
    if not data.startswith(NOT_TEXT):
        _refuse_over(len(data), LARGEST_TEXT_MB)
    return _read(table_of(decoded(data)), language)


def read_text(text: str, language: str = "") -> Reading:
    _refuse_over(len(text), LARGEST_TEXT_MB)
    return _read(table_of(re.sub("[\x00-\x08\x0e-\x1f]", "", tidied(text))), language)


def _refuse_over(size: int, megabytes: int) -> None:
    if size > megabytes * 1_000_000:
        raise Refusal("list-too-large", most=megabytes)


def _read(table: Table, language: str) -> Reading:
    guesses = [remark("sheet", 0, table.sheet)] if table.sheet else []
    rows, split = as_word_and_clue(table)
    if split:
        guesses.append(remark(split, 0, ""))
    separator = "\t" if split else table.separator
    header: Row | None = None
    if headed := headings.header_of(rows, language):
        header, columns = headed
        above, rows = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
        rows = [row for row in rows if row.texts != header.texts]
        is_doubtful = False
    else:
        count, is_doubtful = headings.count_above(rows)
        above, rows = rows[:count], rows[count:]
        columns = headings.likely_columns(rows)
    if not header and _are_scored(rows, separator):
        columns = (0, 2)
        guesses.append(remark("scores", 0, ""))
    spills = _clues_spill(rows, header, columns, separator)
    order = _column_order([*rows, header] if header else rows, columns, spills)
    listed = [_listed(row, order, separator if spills else None) for row in rows]
    title_row = headings.title_among(above)
    title = ", ".join(title_row.texts).lstrip("# ") if title_row else ""
    aside = [_set_aside(row, TITLE if row is title_row else HEADING) for row in above]
    for row, kept in zip(above, aside, strict=True):
        reason = "above-header" if headings.is_entry(row) else kept.aside
        is_unsure = is_doubtful and row is title_row
        guesses.append(remark("taken-as-title" if is_unsure else reason, row.line, kept.word))
    if header:
        aside.append(_listed(header, order, None)._replace(aside=HEADER))
        guesses.append(remark(HEADER, header.line, header.text(columns[0])))
    elif listed:
        guesses += _doubt_of_columns(listed, order)
    names = tuple((header and header.text(c)) or ascii_uppercase[c % _MOST_COLUMNS] for c in order)
    return Reading(title, WordList((*aside, *listed), names, split), guesses)


def _are_scored(rows: list[Row], separator: str) -> bool:
    """A constructor's "WORD;50". In "uno;1" and "dos;2" the numbers are the clues."""
    scores = [row.text(1) for row in rows if row.text(1)]
    if separator != ";" or not scores or not all(map(str.isdecimal, scores)):
        return False
    return len(set(scores)) < len(scores) or all(row.text(0).isupper() for row in rows)


def _clues_spill(
    rows: list[Row], header: Row | None, columns: tuple[int, int], separator: str
) -> bool:
    """A clue typed with a bare comma runs into the next columns, unless they are columns indeed."""
    word_column, clue_column = columns
    if clue_column < word_column or separator == "\t":
        return False
    if header:
        return not "".join(header.fields[clue_column + 1 :]).strip()
    beside = ["".join(row.fields[clue_column + 1 :]) for row in rows if row.text(clue_column)]
    return any(text.startswith(" ") for text in beside) or not all(map(str.strip, beside))


def _column_order(rows: list[Row], columns: tuple[int, int], spills: bool) -> list[int]:
    """The file's column for each of a row's cells."""
    filled = {c for row in rows for c, field in enumerate(row.fields) if field.strip()}
    others = [c for c in sorted(filled) if c not in columns and not (spills and c > columns[1])]
    return [*columns, *others][:_MOST_COLUMNS]


def _listed(row: Row, order: list[int], spilled_at: str | None) -> ListRow:
    word, clue, *others = map(row.text, order)
    if spilled_at is not None:
        parts = filter(str.strip, row.fields[order[1] :])
        clue = " ".join(spilled_at.join(parts).split())
    # One line may use another separator than the rest.
    if not clue or not bare_word(word):
        first, *rest = _OTHER_SEPARATOR.split("".join(row.fields[order[0] :][:1]).strip(), 1)
        if rest and bare_word(first):
            word, clue = first, f"{spilled_at or ','} ".join(filter(None, (rest[0], clue)))
    # A CSV reader keeps the quotation marks of a field that opens with a space.
    clue = clue[1:-1] if re.fullmatch('"[^"]*"', clue) else " ".join(clue.split())
    return ListRow((LIST_MARK.sub("", word), clue, *others), line=row.line)


def _set_aside(row: Row, why: str) -> ListRow:
    first, *rest = row.texts
    return ListRow((first, " ".join(rest)), why, row.line)


def _doubt_of_columns(rows: list[ListRow], order: list[int]) -> list[Json]:
    first = rows[0]
    doubts = []
    if order[1] < order[0]:
        # Short clues that come first could be the words.
        are_short = all(is_word(unmarked(row.clue)) and row.clue.count(" ") < 2 for row in rows)
        doubts.append(remark("second-column" if are_short else "columns", first.line, first.word))
    unused = ((row, cell) for row in rows for cell in row.cells[2:] if re.search(r"[^\W\d]", cell))
    if found := next(unused, None):
        doubts.append(remark("more-columns", found[0].line, found[1]))
    return doubts
