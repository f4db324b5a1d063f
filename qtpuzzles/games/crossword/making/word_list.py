"""Reading a list of words and clues, however a spreadsheet or a text editor saved it."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.lexicon.folding import fold, folded_words

LARGEST_FILE = 256_000
MOST_WORDS = 500

_SEPARATORS = "\t;,|"
# Between word and clue in a list typed as prose: "cat: a pet", "cat - a pet".
_PROSE_SEPARATOR = re.compile(
    r"\s*[:=]\s*|\s+[-–—]\s+|(?<=[^\W\d])(?:[-–]\s+|—\s*)|(?<=[^\s.)•*-])  +(?![\s:=–—-])"
)
_ANKI_SETTING = re.compile(r"^#(separator|html|\w+ column):.*", re.MULTILINE)
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d+(?:\.-|[.)-])|[-*•])\s+")
_TRIMMINGS = re.compile(r"^[¿¡]|[.!?*]$| \([^()]*\)$")
_WORD = re.compile(r"[^\W\d_]+(?:(?:[ '’-]|\. ?)[^\W\d_]+)*")
_MISSED_SEPARATOR = re.compile(r"\s*[^\W\d_]+[\t;,|]\s*\S")
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff\x1a]")
_WORD_HEADING = re.compile(
    "(WORD|ANSWER|TERM|SOLUTION|PALABRA|RESPUESTA|TERMINO|PALAVRA|RESPOSTA|TERMO)S?"
    "|VOCABULARY|VOCABULARIO|SOLUCION|SOLUCAO"
)
_LANGUAGE_NAME = "ENGLISH|SPANISH|PORTUGUESE|FRENCH|INGLES|ESPANOL|ESPANHOL|PORTUGUES|FRANCES"
# These name a column only beside a heading for the clues.
_LIKELY_WORD_HEADING = re.compile(f"NAME|NOMBRE|NOME|CONCEPTO?|CONCEITO|FRONT|{_LANGUAGE_NAME}")
_CLUE_HEADING = re.compile(
    "(CLUE|HINT|DEFINITION|MEANING|QUESTION|DESCRIPTION|PISTA|SIGNIFICADO|PREGUNTA|DICA|PERGUNTA)S?"
    "|DEFINICION(ES)?|DESCRIPCION|DEFINICAO|DEFINICOES|DESCRICAO"
)
_LIKELY_CLUE_HEADING = re.compile(
    "TRANSLATION|TRADUCCION|TRADUCAO|BACK|DEF|(EXAMPLE )?SENTENCE|EXAMPLE|EJEMPLO|EXEMPLO|FRASE"
    f"|ENUNCIADO|{_LANGUAGE_NAME}"
)


class OwnWord(NamedTuple):
    line: int
    word: str
    clue: str
    """Empty if the list gives none."""


class WordList(NamedTuple):
    title: str
    words: list[OwnWord]
    remarks: list[Json]
    """What the player should be told about a line: ``reason``, ``line`` and ``text``."""


class _Row(NamedTuple):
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


def remark(reason: str, line: int, text: str) -> Json:
    return {"reason": reason, "line": line, "text": text}


def read_word_list(path: Path) -> WordList:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("list-unreadable", name=path.name, cause=error.strerror) from error
    return parse_word_list(data)


def parse_word_list(data: bytes) -> WordList:
    """Raises Refusal, with the line where it can, if the list could mean two things."""
    rows, separator = _table(_decoded(data))
    if len(rows) > MOST_WORDS:
        raise Refusal("list-too-long", most=MOST_WORDS)
    header, columns = _header(rows)
    if header:
        above, rows = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
        remarks = [remark("above-header", r.line, r.texts[0]) for r in above if _is_entry(r)]
    else:
        _refuse_unseparated(rows)
        above, rows, remarks = _split_title(rows)
        columns = _columns(rows)
        remarks += _doubt_of_columns(rows, *columns)
    rows = [row for row in rows if not header or row.texts != header.texts]
    words = []
    for word in _words(rows, header, columns, separator):
        if _is_word(word.word):
            words.append(word)
        else:
            remarks.append(remark("not-a-word", word.line, word.word or word.clue))
    title = ", ".join(above[0].texts).lstrip("# ") if above else ""
    return WordList(title, words, remarks)


def _decoded(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise Refusal("list-not-text")
    if len(data) > LARGEST_FILE:
        raise Refusal("list-too-long", most=MOST_WORDS)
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


def _is_word(text: str) -> bool:
    return bool(_WORD.fullmatch(text))


def _unmarked(text: str) -> str:
    """Without the number, the punctuation or the note in brackets that a listed word may have."""
    return _TRIMMINGS.sub("", _LIST_MARK.sub("", text))


def _is_single_word(text: str) -> bool:
    word = _unmarked(text)
    return _is_word(word) and " " not in word


def _is_entry(row: _Row) -> bool:
    return len(row.texts) > 1 and _is_single_word(row.texts[0])


def _table(text: str) -> tuple[list[_Row], str]:
    """The rows that are not blank, split by whichever separator makes most sense of them."""
    separators = _SEPARATORS
    if declared := _EXCEL_SEPARATOR_LINE.match(text):
        separators, text = declared[1], text[declared.end() - 1 :]
    lines = _ANKI_SETTING.sub("", text).split("\n")
    readings = [(_csv_rows(lines, separator), separator) for separator in separators]
    prose = (_Row(n, _PROSE_SEPARATOR.split(line, maxsplit=1)) for n, line in enumerate(lines, 1))
    readings.append(([row for row in prose if row.says_something], ""))
    return max(readings, key=lambda reading: _sense(reading[0]))


def _csv_rows(lines: Sequence[str], separator: str) -> list[_Row]:
    rows = []
    line = 0
    while line < len(lines):
        reader = csv.reader(
            (f"{lines[n]}\n" for n in range(line, len(lines))), delimiter=separator, strict=True
        )
        try:
            row, used = _Row(line + 1, next(reader)), reader.line_num
        except csv.Error:
            # Typed by hand: its quotation marks are part of the clue.
            row, used = _Row(line + 1, lines[line].split(separator)), 1
        if row.says_something:
            rows.append(row)
        line += used
        if len(rows) > MOST_WORDS:
            break
    return rows


def _sense(rows: list[_Row]) -> tuple[int, int]:
    """How many rows open with a word or its number, or failing that hold one; and have a clue."""
    score = clued = 0
    for row in rows:
        texts = [_unmarked(text) for text in row.texts if not text.isdecimal()]
        short = [_is_word(text) and text.count(" ") < 3 for text in texts]
        score += 2 if short[:1] == [True] else any(short)
        clued += any(short) and len(texts) > 1
    return score + clued, clued


def _header(rows: list[_Row]) -> tuple[_Row | None, tuple[int, int]]:
    """The header and its columns. A heading may be a word of the list, so its place counts too."""
    for index, row in enumerate(rows[:10]):
        above, below = rows[:index], rows[index + 1 :]
        is_first = not any(map(_is_entry, above))
        if len(row.texts) == 1:
            is_first &= not any(_is_single_word(each.texts[0]) for each in above)
        columns = _headed_columns(row)
        is_plain = len(row.texts) > 1 and any(_is_clue_heading(t) for t in row.texts)
        if columns and (is_first or is_plain):
            return row, columns
        # The words' column is often named after their subject, as in "Animal, Clue".
        if is_first and is_plain:
            word, clue = _columns(below)
            if _is_clue_heading(row.text(clue)) and not _is_clue_heading(row.text(word)):
                return row, (word, clue)
    return None, (0, 1)


def _is_clue_heading(text: str) -> bool:
    return bool(_CLUE_HEADING.fullmatch(fold(_unmarked(text))))


def _headed_columns(row: _Row) -> tuple[int, int] | None:
    """If the row is a header, the columns that it gives to the words and to the clues."""
    headings = [folded_words(_unmarked(row.text(column))) for column in range(len(row.fields))]

    def named(sure: re.Pattern[str], likely: re.Pattern[str]) -> list[int]:
        short = [(column, words) for column, words in enumerate(headings) if len(words) <= 2]
        return [
            *(column for column, words in short if any(map(sure.fullmatch, words))),
            *(column for column, words in short if likely.fullmatch(" ".join(words))),
        ]

    words, clues = (
        named(_WORD_HEADING, _LIKELY_WORD_HEADING),
        named(_CLUE_HEADING, _LIKELY_CLUE_HEADING),
    )
    if len(row.texts) == 1 and row.line <= 3 and _WORD_HEADING.fullmatch(fold(row.texts[0])):
        return words[0], words[0] + 1
    return next(((word, clue) for word in words for clue in clues if word != clue), None)


def _refuse_unseparated(rows: list[_Row]) -> None:
    """With only spaces in them, long lines could be phrases, or words and their clues."""
    unseparated = [row for row in rows if len(row.texts) == 1]
    lines = ((row, _unmarked(row.texts[0])) for row in unseparated)
    long = [row for row, text in lines if text.count(" ") > (1 if _is_word(text) else 0)]
    if len(long) > max(1, len(rows) / 2):
        raise Refusal("list-no-separator", line=long[0].line)


def _split_title(rows: list[_Row]) -> tuple[list[_Row], list[_Row], list[Json]]:
    """The title rows and the rest. A doubtful first row is decided, and remarked on."""
    if len(rows) < 3 or len(rows[0].texts) > 1:
        return [], rows, []
    for count in (2, 3):
        heading, rest = rows[:count], rows[count:]
        is_apart = len(rest) > 1 and rest[0].line - heading[-1].line > rest[1].line - rest[0].line
        is_bare = all(len(row.texts) == 1 and " " in row.texts[0] for row in heading)
        if is_apart and is_bare and len(rest[0].texts) > 1:
            return heading, rest, []
    first, *rest = rows
    text = _LIST_MARK.sub("", first.texts[0])
    if all(len(row.texts) == 1 for row in rows):
        stands_out = text.count(" ") > max(row.texts[0].count(" ") for row in rest)
    else:
        stands_out = " " in text or all(len(row.texts) > 1 for row in rest)
        stands_out &= not text.islower()
    set_apart = rest[0].line - first.line > rest[1].line - rest[0].line
    if not _is_word(_unmarked(text)) or set_apart or text.count(" ") > 2:
        return [first], rest, []
    if stands_out:
        return [first], rest, [remark("taken-as-title", first.line, text)]
    return [], rows, []


def _words(
    rows: list[_Row], header: _Row | None, columns: tuple[int, int], separator: str
) -> list[OwnWord]:
    word_column, clue_column = columns
    # A clue typed with a bare comma spills into the next columns, unless a heading claims them.
    last = not header or not "".join(header.fields[clue_column + 1 :]).strip()
    spills = last and clue_column > word_column
    if spills and not header:
        _refuse_third_column(rows, clue_column, separator)
    words = []
    for row in rows:
        word, clue = _unmarked(row.text(word_column)), row.text(clue_column)
        if spills:
            parts = filter(str.strip, row.fields[clue_column:])
            clue = " ".join(separator.join(parts).split())
        if _MISSED_SEPARATOR.match("".join(row.fields[word_column : word_column + 1])):
            raise Refusal("list-separator", line=row.line)
        words.append(OwnWord(row.line, word, _unquoted(clue)))
    return words


def _refuse_third_column(rows: list[_Row], clue_column: int, separator: str) -> None:
    """More text beside every clue is a column, and nothing says which of the two is the clue."""
    clued = [row for row in rows if row.text(clue_column)]
    beside = ["".join(row.fields[clue_column + 1 :]) for row in clued]
    typed = separator != "\t" and any(text.startswith(" ") for text in beside)
    if clued and all(map(str.strip, beside)) and not typed:
        raise Refusal("list-columns", line=clued[0].line)
    bare = [row for row in rows if len(row.texts) > 2 and all(map(_is_single_word, row.texts))]
    if len(bare) > len(rows) / 2:
        raise Refusal("list-columns", line=bare[0].line)


def _unquoted(clue: str) -> str:
    """A CSV reader keeps the quotation marks of a field that opens with a space."""
    return clue[1:-1] if re.fullmatch('"[^"]*"', clue) else clue


def _doubt_of_columns(rows: list[_Row], word_column: int, clue_column: int) -> list[Json]:
    """Short clues that come first could be the words, as in "la manzana, apple"."""
    clues = [_unmarked(row.text(clue_column)) for row in rows]
    if clue_column < word_column and all(_is_word(c) and c.count(" ") < 2 for c in clues):
        return [remark("second-column", rows[0].line, rows[0].text(word_column))]
    return []


def _columns(rows: list[_Row]) -> tuple[int, int]:
    """The columns of the words and of the clues, judged by what they hold."""
    width = max((len(row.fields) for row in rows), default=0)
    texts = [[row.text(column) for row in rows] for column in range(width)]
    used = [column for column in range(width) if any(map(folded_words, texts[column]))]
    if len(used) < 2:
        return (used[0], used[0] + 1) if used else (0, 1)
    first, second = used[:2]
    single = [sum(map(_is_single_word, texts[column])) for column in (first, second)]
    return (second, first) if single[1] > 2 * single[0] + 1 else (first, second)
