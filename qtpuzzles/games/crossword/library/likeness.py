"""Whether two files hold one puzzle, or one is a correction of the other."""

import re
import unicodedata
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core.seeds import digest
from qtpuzzles.games.crossword.formats.contents import has_solution
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle

_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")
# What one format writes in a clue's text, another keeps apart from it.
_TRIMMINGS = re.compile(r"</?[a-z]{1,10}(?:\s[^<>=]*=[^<>]*)?>|\([0-9][0-9, '.-]*\)\s*$")


class Fingerprint(NamedTuple):
    answers: str
    clues: str
    title: str


def _bare(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return " ".join(_TRIMMINGS.sub("", text).split())


def _clue(entry: Entry) -> str:
    return f"{entry.cells[:2]} {_bare(entry.clue)}"


def fingerprint(puzzle: Puzzle) -> Fingerprint:
    grid = (f"{cell.kind} {cell.solution} {cell.given}" for cell in puzzle.cells)
    clues = digest(*sorted(map(_clue, puzzle.entries)))
    # Many puzzles with no solution share one pattern of blocks.
    is_told = has_solution(puzzle) or puzzle.lock is not None
    answers = digest(puzzle.width, *grid, "" if is_told else clues)
    title = " ".join(re.findall(r"\w+", puzzle.title.casefold()))
    return Fingerprint(f"{answers:016x}", f"{clues:016x}", title)


def remember(db: Connection, item_id: str, mark: Fingerprint) -> None:
    db.execute("INSERT OR REPLACE INTO fingerprints VALUES (?, ?, ?, ?)", (item_id, *mark))


def with_same_answers(db: Connection, mark: Fingerprint) -> list[tuple[str, bool]]:
    """The items under this title, each with whether its clues are the same too.

    One format's title may add the newspaper and the day to another's, or be missing.
    """
    query = """
        SELECT id, clues = :clues FROM fingerprints WHERE answers = :answers AND (
            '' IN (title, :title) OR instr(' ' || title || ' ', ' ' || :title || ' ')
            OR instr(' ' || :title || ' ', ' ' || title || ' '))
        ORDER BY clues = :clues DESC, rowid LIMIT 5"""
    return [(item_id, bool(same)) for item_id, same in db.execute(query, mark._asdict())]


def changed_entries(old: Puzzle, new: Puzzle) -> list[Entry]:
    """Those of the new puzzle whose clue the old one lacks."""
    known = set(map(_clue, old.entries))
    return [entry for entry in new.entries if _clue(entry) not in known]


def is_correction(old: Puzzle, new: Puzzle) -> bool:
    """An easy and a hard set of clues for one grid are two puzzles."""
    return 2 * len(changed_entries(old, new)) <= len(new.entries)
