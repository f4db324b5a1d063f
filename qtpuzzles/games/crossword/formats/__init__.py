"""Crossword files. The readers and writers load only when a file is used."""

from pathlib import Path

from qtpuzzles.core.game import Deal, Json
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.puzzle import Puzzle


def ipuz_document(puzzle: Puzzle) -> Json:
    from qtpuzzles.games.crossword.formats.ipuz_writer import document

    return document(puzzle)


def deal_file(path: Path | str, work: Work) -> Deal:
    """The puzzle in a file, with its saved progress. Raises Refusal, naming the cause."""
    from qtpuzzles.games.crossword.formats.reading import deal

    return deal(Path(path), work)
