"""Reading Across Lite's .puz through puzpy, as leniently as is safe."""

import copy
import re
import struct
from collections.abc import Callable
from typing import Any

import puz

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats.contents import (
    MAX_CLUES,
    MAX_NOTES,
    MAX_TEXT,
    Contents,
    Progress,
    check_limit,
    check_size,
    damaged,
    without_placeholder,
)
from qtpuzzles.games.crossword.formats.text import (
    TextReader,
    checked_cell_text,
    is_utf8,
    windows_text,
)
from qtpuzzles.games.crossword.grid import Slot, numbered_slots
from qtpuzzles.games.crossword.puzzle import ACROSS, BLOCK, WHITE, Cell, Entry, Puzzle

PENCILLED = 0x08
"""A markup bit that Across Lite sets and puzpy has no name for."""

_MARK = b"ACROSS&DOWN\0"
_HEADER = struct.Struct(puz.HEADER_FORMAT)
_SECTION = struct.Struct(puz.EXTENSION_HEADER_FORMAT)
_SECTION_NAMES = [section.value for section in puz.Extensions]

Decode = Callable[[str], str]


class _RawFile(puz.Puzzle):  # type: ignore[misc]
    """Reads each byte as one character whatever the version says, since it often says wrong."""

    def version_tuple(self) -> tuple[int, ...]:
        return (1, 2) if b"1.0" <= self.version <= b"1.2" else (1, 4)


def clue_order(width: int, white: list[bool]) -> list[Slot]:
    """A .puz file has no numbers: its clues follow the slots in this order."""
    return sorted(numbered_slots(width, white), key=lambda slot: slot.number)


def recognizes(data: bytes) -> bool:
    is_cut_in_mark = len(data) > 3 and _MARK.startswith(data[2:])
    # An archive may hold a .puz file as it is, mark and all.
    return (_MARK in data or is_cut_in_mark) and not data.startswith(b"PK\3\4")


def read(data: bytes) -> Contents:
    file, notices = _load(_whole_part(data))
    decode = _decoder(file)
    marks = _grid_section(file, puz.Extensions.Markup)
    cells = _cells(file, marks, decode)
    slots = clue_order(file.width, [cell.kind == WHITE for cell in cells])
    for slot in slots:
        cells[slot.cells[0]] = cells[slot.cells[0]]._replace(label=str(slot.number))
    texts = TextReader(is_html=False)
    entries = _entries(slots, [decode(clue) for clue in file.clues], texts)
    if len(entries) > len(slots):
        notices.append("extra-clues")
    if file.puzzletype == puz.PuzzleType.Diagramless:
        notices.append("diagramless")
    is_locked = file.is_solution_locked()
    puzzle = Puzzle(
        file.width,
        file.height,
        tuple(cells) if is_locked else without_placeholder(cells),
        tuple(sorted(entries, key=lambda entry: entry.direction != ACROSS)),
        title=texts.plain(decode(file.title)),
        author=texts.plain(decode(file.author)),
        copyright=texts.plain(decode(file.copyright)),
        notes=texts.plain(decode(file.notes), MAX_NOTES),
        lock=file.scrambled_cksum if is_locked else None,
    )
    return Contents(puzzle, _progress(file, marks, decode), tuple(notices))


def _whole_part(data: bytes) -> bytes:
    """The puzzle without the bytes around it. puzpy loads a cut-off file as if it were whole."""
    if _MARK not in data:
        raise Refusal("file-cut-off")
    start = data.index(puz.ACROSSDOWN) - 2
    if start < 0:
        raise damaged("header")
    data = data[start:]
    if len(data) < _HEADER.size:
        raise Refusal("file-cut-off")
    width, height, clue_count = _HEADER.unpack_from(data)[8:11]
    check_size(width, height)
    check_limit("clues", clue_count, MAX_CLUES)
    text_start = end = _HEADER.size + 2 * width * height
    for _ in range(3 + clue_count):
        end = data.find(b"\0", end) + 1
        if not end:
            raise Refusal("file-cut-off")
    notes_end = data.find(b"\0", end)
    if notes_end < 0 and data[end:].strip():
        raise Refusal("file-cut-off")
    check_limit("text", max(end, notes_end) - text_start, MAX_TEXT)
    # Some programs leave out the notes altogether.
    return data[:end] + b"\0" if notes_end < 0 else data[: _sections_end(data, notes_end + 1)]


def _sections_end(data: bytes, end: int) -> int:
    for _ in range(32):
        name = data[end : end + 4]
        is_known = bool(name) and any(known.startswith(name) for known in _SECTION_NAMES)
        length = int.from_bytes(data[end + 4 : end + 6], "little")
        is_whole = end + _SECTION.size + length <= len(data)
        if is_known and not is_whole:
            raise Refusal("file-cut-off")
        if not is_whole or not name.isalnum():
            break
        end += _SECTION.size + length + 1
    return end


def _load(data: bytes) -> tuple[Any, list[str]]:
    file = _RawFile()
    try:
        file.load(data)
    except puz.PuzzleFormatError:
        # Everything is read by now, and only a checksum can have failed.
        overall, _, header, masked = _HEADER.unpack_from(data)[:4]
        differences = (masked ^ file.magic_cksum()).to_bytes(8, "little")
        header_differs, solution_differs = any(differences[0::4]), any(differences[1::4])
        writer_is_careful = header == file.header_cksum() and not header_differs
        if writer_is_careful and solution_differs and overall != file.global_cksum():
            raise damaged("solution") from None
        return file, [] if _is_sound_but_for_notes(file, data) else ["checksum"]
    return file, []


def _is_sound_but_for_notes(file: Any, data: bytes) -> bool:
    """Writers differ on whether a checksum covers the notes, whatever version they state."""
    overall, _, header, masked = _HEADER.unpack_from(data)[:4]
    variant, sums = copy.copy(file), []
    for version in (b"1.2", b"1.4"):
        variant.version = version
        sums.append((variant.global_cksum(), variant.magic_cksum()))
    sections = (
        _SECTION.pack(name, len(body), puz.data_cksum(body)) + body
        for name, body in file.extensions.items()
    )
    return (
        header == file.header_cksum()
        and any(overall == each for each, _ in sums)
        and any(masked == each for _, each in sums)
        and all(section in data for section in sections)
    )


def _decoder(file: Any) -> Decode:
    texts = [file.title, file.author, file.copyright, file.notes, *file.clues]
    rebus_table = file.extensions.get(puz.Extensions.RebusSolutions, b"")
    prefers_utf8 = file.version >= b"2" or is_utf8(" ".join(texts).encode("latin-1") + rebus_table)

    def decode(raw: str) -> str:
        data = raw.encode("latin-1")
        return data.decode("utf-8") if prefers_utf8 and is_utf8(data) else windows_text(data)

    return decode


def _grid_section(file: Any, name: bytes) -> bytes:
    size = file.width * file.height
    section: bytes = file.extensions.get(name) or bytes(size)
    if len(section) != size:
        raise damaged("grid")
    return section


def _cells(file: Any, marks: bytes, decode: Decode) -> list[Cell]:
    table = file.extensions.get(puz.Extensions.RebusSolutions, b"").decode("latin-1")
    rebuses = {key.strip().lstrip("0"): text for key, text in puz.parse_dict(table).items()}
    keys = _grid_section(file, puz.Extensions.Rebus)
    cells = []
    for letter, key, mark in zip(file.solution, keys, marks, strict=True):
        if puz.is_blacksquare(letter):
            cells.append(Cell(BLOCK))
            continue
        solution = "" if letter == puz.BLANKSQUARE else checked_cell_text(decode(letter))
        if key:
            rebus = rebuses.get(str(key - 1).lstrip("0"))
            if rebus is None:
                raise damaged("rebus")
            prefix = solution if file.is_solution_locked() else ""
            solution = prefix + checked_cell_text(decode(rebus)) or solution
        if file.solution_state == puz.SolutionState.NotProvided:
            solution = ""
        cells.append(Cell(solution=solution, circled=bool(mark & puz.GridMarkup.Circled)))
    return cells


def _entries(slots: list[Slot], clues: list[str], texts: TextReader) -> list[Entry]:
    if not slots or not clues:
        raise Refusal("file-without-clues")
    if len(clues) < len(slots):
        raise Refusal("file-lacks-clues", clues=len(clues), entries=len(slots))
    placed = [
        Entry(slot.direction, str(slot.number), slot.cells, *texts.styled(clue))
        for slot, clue in zip(slots, clues, strict=False)
    ]
    extra = [Entry(ACROSS, "", (), *texts.styled(clue)) for clue in clues[len(slots) :]]
    return placed + [entry for entry in extra if entry.clue]


def _progress(file: Any, marks: bytes, decode: Decode) -> Progress:
    letters = {i: c for i, c in enumerate(file.fill) if c not in "-.:"}
    rebuses = file.extensions.get(puz.Extensions.RebusFill, b"").decode("latin-1").split("\0")
    letters |= {i: text for i, text in enumerate(rebuses[: len(marks)]) if text}
    timer = re.match(rb"(\d{1,8}),", file.extensions.get(puz.Extensions.Timer, b""))
    return Progress(
        {index: checked_cell_text(decode(text)) for index, text in letters.items()},
        frozenset(i for i, mark in enumerate(marks) if mark & PENCILLED),
        frozenset(i for i, mark in enumerate(marks) if mark & puz.GridMarkup.Revealed),
        int(timer[1]) * 1000 if timer else 0,
    )
