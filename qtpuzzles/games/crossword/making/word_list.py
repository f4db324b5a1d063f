"""Reading a player's list: which of its rows and columns hold the title, words and clues."""

import re
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.making.list_rows import (
    LARGEST_FILE,
    LIST_MARK,
    Row,
    is_word,
    read_rows,
    unmarked,
)
from qtpuzzles.lexicon.folding import fold, folded_words

_MISSED_SEPARATOR = re.compile(r"\s*[^\W\d_]+[\t;,|]\s*\S")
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
    rows, separator = read_rows(data)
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
        if is_word(word.word):
            words.append(word)
        else:
            remarks.append(remark("not-a-word", word.line, word.word or word.clue))
    title = ", ".join(above[0].texts).lstrip("# ") if above else ""
    return WordList(title, words, remarks)


def _is_single_word(text: str) -> bool:
    word = unmarked(text)
    return is_word(word) and " " not in word


def _is_entry(row: Row) -> bool:
    return len(row.texts) > 1 and _is_single_word(row.texts[0])


def _header(rows: list[Row]) -> tuple[Row | None, tuple[int, int]]:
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
    return bool(_CLUE_HEADING.fullmatch(fold(unmarked(text))))


def _headed_columns(row: Row) -> tuple[int, int] | None:
    """If the row is a header, the columns that it gives to the words and to the clues."""
    headings = [folded_words(unmarked(row.text(column))) for column in range(len(row.fields))]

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


def _refuse_unseparated(rows: list[Row]) -> None:
    """With only spaces in them, long lines could be phrases, or words and their clues."""
    unseparated = [row for row in rows if len(row.texts) == 1]
    lines = ((row, unmarked(row.texts[0])) for row in unseparated)
    long = [row for row, text in lines if text.count(" ") > (1 if is_word(text) else 0)]
    if len(long) > max(1, len(rows) / 2):
        raise Refusal("list-no-separator", line=long[0].line)


def _split_title(rows: list[Row]) -> tuple[list[Row], list[Row], list[Json]]:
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
    text = LIST_MARK.sub("", first.texts[0])
    if all(len(row.texts) == 1 for row in rows):
        stands_out = text.count(" ") > max(row.texts[0].count(" ") for row in rest)
    else:
        stands_out = " " in text or all(len(row.texts) > 1 for row in rest)
        stands_out &= not text.islower()
    set_apart = rest[0].line - first.line > rest[1].line - rest[0].line
    if not is_word(unmarked(text)) or set_apart or text.count(" ") > 2:
        return [first], rest, []
    if stands_out:
        return [first], rest, [remark("taken-as-title", first.line, text)]
    return [], rows, []


def _words(
    rows: list[Row], header: Row | None, columns: tuple[int, int], separator: str
) -> list[OwnWord]:
    word_column, clue_column = columns
    # A clue typed with a bare comma spills into the next columns, unless a heading claims them.
    last = not header or not "".join(header.fields[clue_column + 1 :]).strip()
    spills = last and clue_column > word_column
    if spills and not header:
        _refuse_third_column(rows, clue_column, separator)
    words = []
    for row in rows:
        word, clue = unmarked(row.text(word_column)), row.text(clue_column)
        if spills:
            parts = filter(str.strip, row.fields[clue_column:])
            clue = " ".join(separator.join(parts).split())
        if _MISSED_SEPARATOR.match("".join(row.fields[word_column : word_column + 1])):
            raise Refusal("list-separator", line=row.line)
        words.append(OwnWord(row.line, word, _unquoted(clue)))
    return words


def _refuse_third_column(rows: list[Row], clue_column: int, separator: str) -> None:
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


def _doubt_of_columns(rows: list[Row], word_column: int, clue_column: int) -> list[Json]:
    """Short clues that come first could be the words, as in "la manzana, apple"."""
    clues = [unmarked(row.text(clue_column)) for row in rows]
    if clue_column < word_column and all(is_word(c) and c.count(" ") < 2 for c in clues):
        return [remark("second-column", rows[0].line, rows[0].text(word_column))]
    return []


def _columns(rows: list[Row]) -> tuple[int, int]:
    """The columns of the words and of the clues, judged by what they hold."""
    width = max((len(row.fields) for row in rows), default=0)
    texts = [[row.text(column) for row in rows] for column in range(width)]
    used = [column for column in range(width) if any(map(folded_words, texts[column]))]
    if len(used) < 2:
        return (used[0], used[0] + 1) if used else (0, 1)
    first, second = used[:2]
    single = [sum(map(_is_single_word, texts[column])) for column in (first, second)]
    return (second, first) if single[1] > 2 * single[0] + 1 else (first, second)
