"""The edits that are made to a list's rows. Each returns another list."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.making.lists.decoding import tidied
from qtpuzzles.games.crossword.making.lists.rows import MOST_ROWS
from qtpuzzles.games.crossword.making.lists.word_list import CLUE, LEFT_OUT, ListRow, WordList


def _with_rows(words: WordList, rows: Iterable[ListRow]) -> WordList:
    kept = list(rows)
    while kept and not any(kept[-1].cells):
        kept.pop()
    if len(kept) > MOST_ROWS:
        raise Refusal("list-too-long", most=MOST_ROWS)
    return (
        replace(words, rows=tuple(kept)) if kept else replace(words, rows=(), columns=(), split="")
    )


def written(words: WordList, row: int, column: int, text: str) -> WordList:
    """The row may be the one after the last."""
    rows = [*words.rows, *[ListRow()] * (row + 1 - len(words.rows))]
    rows[row] = rows[row].with_cell(column, plain_line(tidied(text)))
    return _with_rows(words, rows)


def pasted_in_place(words: WordList, row: int, column: int, text: str) -> WordList | None:
    """One word over another, or clues beside words that have none. None for anything else."""
    lines = tidied(text).strip().split("\n")
    room = len(words.rows) - row if column == CLUE else min(len(words.rows) - row, 1)
    if "\t" in text.strip() or not lines[0] or len(lines) > room:
        return None
    rows = list(words.rows)
    if len(lines) > 1 and any(each.clue for each in rows[row : row + len(lines)]):
        return None
    for number, line in enumerate(lines, row):
        rows[number] = rows[number].with_cell(column, plain_line(line))
    return _with_rows(words, rows)


def extended(words: WordList, added: WordList) -> WordList:
    """Another file's further columns would not match this one's, so only a first keeps them."""
    if not words.rows:
        return replace(words, rows=added.rows, columns=added.columns, split=added.split)
    more = (row._replace(cells=row.cells[:2]) for row in added.rows)
    return replace(_with_rows(words, (*words.rows, *more)), split="")


def without_rows(words: WordList, rows: Collection[int]) -> WordList:
    return _with_rows(words, (row for n, row in enumerate(words.rows) if n not in rows))


def without_clues(words: WordList, rows: Collection[int]) -> WordList:
    numbered = enumerate(words.rows)
    return _with_rows(words, (row.with_cell(CLUE, "") if n in rows else row for n, row in numbered))


def with_aside_switched(words: WordList, rows: Collection[int]) -> WordList:
    aside = "" if any(words.rows[row].aside for row in rows) else LEFT_OUT
    numbered = enumerate(words.rows)
    return _with_rows(
        words, (row._replace(aside=aside) if n in rows else row for n, row in numbered)
    )
