"""Lists that do not come as a word and its clue a row, made to."""

import re

from qtpuzzles.games.crossword.making.lists import headings
from qtpuzzles.games.crossword.making.lists.rows import Row, Table, within_limit
from qtpuzzles.games.crossword.making.lists.spelling import (
    LIST_MARK,
    articles_in,
    bare_word,
    is_word,
)
from qtpuzzles.games.crossword.making.lists.word_list import CELL_A_LINE, FIRST_WORD

# What a dictionary puts in brackets is no clue.
_BRACKETED_CLUE = re.compile(
    r"([^()]+) \((?!(?:noun|verb|ad[jv]\w*|fem|masc)\)|\w{1,5}\.\))(.{3,})\)"
)


def as_word_and_clue(table: Table) -> tuple[list[Row], str]:
    """The rows of a list that is no table, as a table; and how its clues were found."""
    rows = table.rows
    if _is_run_of_words(table):
        return within_limit(Row(row.line, [text]) for row in rows for text in row.texts), ""
    if _is_two_abreast(rows):
        halves = (Row(row.line, row.fields[n : n + 2]) for n in (0, 2) for row in rows)
        return within_limit(halves), ""
    # A comma in a clue or two does not make a table of them.
    if len(rows) < 2 or sum(len(row.texts) > 1 for row in rows) * 2 > len(rows):
        return rows, ""
    lines = [Row(row.line, [(table.separator or ": ").join(row.fields)]) for row in rows]
    if bracketed := _with_bracketed_clues(lines):
        return bracketed, ""
    if paired := _paired(lines):
        return paired, CELL_A_LINE
    has_clues = any(map(headings.is_entry, rows))
    if not has_clues and not headings.headed_columns(lines[0]) and _open_with_answers(lines):
        return [Row(r.line, LIST_MARK.sub("", r.text(0)).split(" ", 1)) for r in lines], FIRST_WORD
    return rows, ""


def _is_run_of_words(table: Table) -> bool:
    """As in "cat, dog, horse", on one line or several."""
    rows = table.rows
    is_typed = table.separator in (",", ";") and all(
        field.startswith(" ") for row in rows for field in row.fields[1:] if field
    )
    if not rows or not (is_typed or len(rows) == 1) or headings.headed_columns(rows[0]):
        return False
    texts = [text for row in rows for text in row.texts]
    singles = sum(map(headings.is_single_word, texts))
    return len(texts) > 2.4 * len(rows) and singles >= 0.8 * len(texts)


def _paired(lines: list[Row]) -> list[Row]:
    """A table that was pasted a cell a line, perhaps under a title. Empty if it is not one."""
    start = len(lines) % 2
    words, clues = lines[start::2], lines[start + 1 :: 2]
    pairs = [Row(w.line, [w.text(0), c.text(0)]) for w, c in zip(words, clues, strict=True)]
    if len(pairs) < 2:
        return []
    longer = sum(
        bool(word := bare_word(pair.text(0))) and pair.text(1).count(" ") > word.count(" ")
        for pair in pairs
    )
    is_table = headings.headed_columns(pairs[0]) or longer >= max(3, 0.75 * len(pairs))
    return [*lines[:start], *pairs] if is_table else []


def _open_with_answers(lines: list[Row]) -> bool:
    """Whether the lines read as a word and then its clue, rather than as phrases."""
    texts = [LIST_MARK.sub("", line.text(0)) for line in lines]
    if articles_in(texts)[1] * 2 > len(texts):
        return False

    def has_clue(text: str) -> bool:
        word, _, rest = text.partition(" ")
        starts_anew = (word.islower() and rest[:1].isupper()) or (
            word.isupper() and not rest.isupper()
        )
        is_sentence = rest.count(" ") > 1 or rest.endswith(".")
        return is_word(word) and bool(rest) and (starts_anew or is_sentence)

    return sum(map(has_clue, texts)) > max(1, len(texts) / 2)


def _is_two_abreast(rows: list[Row]) -> bool:
    """Word, clue, word, clue: the header comes twice, or only the words are single words."""
    wide = [row.texts for row in rows if len(row.texts) == 4 == len(row.fields)]
    if len(wide) * 2 <= len(rows):
        return False
    singles = [sum(headings.is_single_word(texts[n]) for texts in wide) for n in range(4)]
    return wide[0][:2] == wide[0][2:] or min(singles[::2]) > 2 * max(singles[1::2])


def _with_bracketed_clues(lines: list[Row]) -> list[Row]:
    """As in "gato (cat)". Empty unless most lines are so."""
    found = [_BRACKETED_CLUE.fullmatch(line.text(0)) for line in lines]
    if sum(map(bool, found)) * 2 <= len(lines):
        return []
    pairs = zip(lines, found, strict=True)
    return [Row(row.line, list(parts.groups())) if parts else row for row, parts in pairs]
