"""Where a game meets the word lists. The rules never do, so old saves outlive any list."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.games.words.hints import Row, score
from qtpuzzles.games.words.rules import Board, WordsState, checked_key
from qtpuzzles.lexicon.bank import parse_bank
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import answers, spellings


def spelled(typed: str, language: str) -> str:
    """A dictionary word to use as an answer: as typed, if that spelling exists with accents."""
    found = list(spellings(typed, language))
    if not found:
        raise Refusal("not-a-word", word=typed)
    exact = unicodedata.normalize("NFC", typed).upper()
    if exact in found and exact != fold(exact, language):
        return exact
    return next((word for word in found if word in answers(language, len(word))), found[0])


def guess_move(state: WordsState, typed: str) -> str:
    """The move for what the player typed: the answer's spelling, else the commonest."""
    key = checked_key(typed, state.language, state.length)
    for board in state.boards:
        if board.key == key:
            return board.answer
    if word := next(spellings(key, state.language), None):
        return word
    raise Refusal("not-a-word", word=typed)


def fresh_guess_move(state: WordsState, typed: str) -> str:
    """Refuses a repeat too. The rules take one, since saved games may hold it."""
    move = guess_move(state, typed)
    key = fold(move, state.language)
    if any(row.key == key for board in state.boards for row in board.rows):
        raise Refusal("already-guessed", word=move)
    return move


def clue_of(answer: str, language: str) -> str:
    """Its crossword clue, if the bank has one for this very spelling: PAPA is not PAPÁ."""
    # One line is parsed, since the whole bank would stay in memory for the sake of one clue.
    with resource("banks", f"{language}.tsv").open(encoding="utf-8") as file:
        header, start = file.readline(), f"{answer.lower()}\t"
        line = next((line for line in file if line.startswith(start)), "")
    entries = parse_bank(header + line, language).values()
    return next((entry.definition for entry in entries if not entry.glue), "")


@lru_cache(maxsize=4)
def possible_answers(language: str, *hidden: str) -> dict[str, str]:
    """Keys and spellings of the answer list, joined by a game's answers if they are not on it."""
    return {fold(word, language): word for word in (*answers(language, len(hidden[0])), *hidden)}


def fitting(keys: Iterable[str], row: Row) -> list[str]:
    return [key for key in keys if score(row.key, key) == row.hints]


def words_left(board: Board, language: str) -> int:
    keys = list(possible_answers(language, board.answer))
    for row in board.rows:
        keys = fitting(keys, row)
    return len(keys)
