"""Opening a crossword file. Its content tells its format, whatever its name says."""

import stat
from importlib import import_module
from pathlib import Path
from types import ModuleType

from qtpuzzles.core.game import Deal, Refusal
from qtpuzzles.core.seeds import digest
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.formats import FORMATS, Format
from qtpuzzles.games.crossword.formats.contents import (
    MAX_BYTES,
    Contents,
    Progress,
    check_limit,
    playable_progress,
)
from qtpuzzles.games.crossword.formats.credits import with_credits_from_notes
from qtpuzzles.games.crossword.formats.foreign import refusal_of
from qtpuzzles.games.crossword.formats.text import OPENING_BYTES
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.games.crossword.references import with_references


def read_bytes(data: bytes) -> Contents:
    check_limit("megabytes", -(-len(data) // 2**20), MAX_BYTES // 2**20)
    contents = _read(data)
    puzzle = with_credits_from_notes(contents.puzzle)
    puzzle = puzzle._replace(entries=with_references(puzzle.entries))
    return Contents(puzzle, playable_progress(puzzle, contents.progress), contents.notices)


def _reader(kind: Format) -> ModuleType:
    return import_module(f"{__package__}.{kind.reader}")


def _read(data: bytes) -> Contents:
    for each in FORMATS:
        reader = _reader(each)
        if reader.recognizes(data):
            contents: Contents = reader.read(data)
            return contents
    raise refusal_of(data)


def is_crossword(path: Path) -> bool:
    """For a .txt or an .xml that was merely found, and may well be something else."""
    try:
        data = _data(path, OPENING_BYTES)
    except Refusal:
        return False
    readers = (_reader(each) for each in FORMATS if each.shared_suffixes)
    is_unread = refusal_of(data).reason == "file-other-format"
    return is_unread or any(reader.recognizes(data) for reader in readers)


def read_file(path: Path) -> Contents:
    """Every refusal carries the file's ``name``."""
    try:
        return read_bytes(_data(path))
    except Refusal as refusal:
        raise Refusal(refusal.reason, **refusal.details, name=shown_name(path.name)) from None


def shown_name(name: str) -> str:
    """A file's name may hold bytes that are no text, and could not be saved or shown."""
    return name.encode(errors="replace").decode()


def _data(path: Path, most: int = MAX_BYTES + 1) -> bytes:
    try:
        # Reading a pipe or a device might never end.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refusal("file-not-a-file")
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise Refusal("file-missing") from None
    except OSError as error:
        raise Refusal("file-unreadable", cause=error.strerror or str(error)) from None


def deal_file(path: Path, work: Work) -> Deal:
    """The puzzle in a file, with its saved progress. Raises Refusal, naming the cause."""
    work.check()
    puzzle, progress, notices = read_file(path)
    work.check()
    return Deal(
        "crossword",
        puzzle.to_json(),
        origin={"options": {"file": shown_name(str(path))}},
        facts={"notices": list(notices)} if notices else {},
        key=_key(puzzle),
        title=puzzle.title or shown_name(path.stem),
        moves=_moves(progress),
        elapsed_ms=progress.elapsed_ms,
    )


def _key(puzzle: Puzzle) -> str:
    """Made of what any release would read alike, so that the file resumes after an upgrade too."""
    grid = (f"{cell.kind} {cell.solution} {cell.given}" for cell in puzzle.cells)
    clues = sorted(entry.clue for entry in puzzle.entries)
    return f"file:{digest(puzzle.width, puzzle.title, *grid, *clues):016x}"


def _moves(progress: Progress) -> tuple[str, ...]:
    pencil = {cell: progress.letters[cell] for cell in sorted(progress.pencilled)}
    marked = progress.pencilled | progress.revealed
    ink = {cell: text for cell, text in progress.letters.items() if cell not in marked}
    played = (
        moves.reveal(sorted(progress.revealed)) if progress.revealed else "",
        moves.write(pencil, pencil=True) if pencil else "",
        moves.write(ink) if ink else "",
    )
    return tuple(filter(None, played))
