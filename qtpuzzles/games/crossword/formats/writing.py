"""Saving a crossword in the format that a file's extension names."""

from pathlib import Path

from qtpuzzles.core.files import write_whole
from qtpuzzles.games.crossword.formats import ipuz_writer, puz_writer
from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, Progress
from qtpuzzles.games.crossword.puzzle import Puzzle

WRITERS = {".ipuz": ipuz_writer.write, ".puz": puz_writer.write}


def write_file(path: Path, puzzle: Puzzle, progress: Progress = UNTOUCHED) -> tuple[str, ...]:
    """Returns what the format could not hold."""
    data, losses = WRITERS[path.suffix.lower()](puzzle, progress)
    write_whole(path, data)
    return losses
