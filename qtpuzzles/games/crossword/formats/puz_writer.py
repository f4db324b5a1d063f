"""Writing .puz through puzpy, and listing what the format cannot hold."""

from collections.abc import Sequence
from typing import Any

import puz

from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, Progress, Written
from qtpuzzles.games.crossword.formats.credits import notes_with_credits
from qtpuzzles.games.crossword.formats.puz_reader import PENCILLED, clue_order
from qtpuzzles.games.crossword.formats.text import clue_with_length, is_utf8, printable
from qtpuzzles.games.crossword.puzzle import VOID, WHITE, Entry, Puzzle
from qtpuzzles.lexicon.folding import fold

_MAX_REBUSES = 255
_MAX_SECTION = 0xFFFF


def write(puzzle: Puzzle, progress: Progress = UNTOUCHED) -> Written:
    clues, renumbered, unplaced = _fit_clues(puzzle)
    left_over = "\n".join(f"{e.direction} {e.label}".strip() + f": {_clue(e)}" for e in unplaced)
    notes = "\n\n".join(filter(None, (puzzle.notes, left_over)))
    notes = notes_with_credits(puzzle._replace(notes=notes, entries=renumbered + unplaced))
    texts = [printable(t) for t in (puzzle.title, puzzle.author, puzzle.copyright, notes, *clues)]
    letters = {i: cell.given for i, cell in enumerate(puzzle.cells) if cell.given}
    letters |= progress.letters

    file = puz.Puzzle(_version([*texts, *(c.solution for c in puzzle.cells), *letters.values()]))
    file.width, file.height = puzzle.width, puzzle.height
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    holds_solution = _put_solution(file, puzzle)
    holds_fill = _put_fill(file, puzzle, letters)
    _put_marks(file, puzzle, progress)
    if progress.elapsed_ms >= 1000:
        file.extensions[puz.Extensions.Timer] = f"{progress.elapsed_ms // 1000},1".encode()

    lost = {
        "bars": any(cell.bars for cell in puzzle.cells),
        "voids": any(cell.kind == VOID for cell in puzzle.cells),
        "shading": any(cell.shade for cell in puzzle.cells),
        "given": any(cell.given for cell in puzzle.cells),
        "numbering": not set(renumbered) <= set(puzzle.entries),
        "unplaced": bool(unplaced),
        "styles": any(entry.styles for entry in puzzle.entries),
        "links": any(entry.continued for entry in puzzle.entries),
        "rebuses": not (holds_solution and holds_fill),
        "alternatives": any(cell.alternatives for cell in puzzle.cells),
        "about": bool(puzzle.about) or any(entry.explanation for entry in puzzle.entries),
        "language": bool(puzzle.language),
        "syllables": puzzle.cell_kind == "syllables",
    }
    return Written(file.tobytes(), tuple(loss for loss, happened in lost.items() if happened))


def _version(texts: Sequence[str]) -> str:
    """Every program reads 1.3, but only 2.0 holds text beyond Latin-1."""
    text = " ".join(texts)
    if text.isascii():
        return "1.3"
    return "2.0" if max(text) > "\xff" or is_utf8(text.encode("latin-1")) else "1.3"


def _clue(entry: Entry) -> str:
    says_more = entry.enumeration != str(len(entry.cells))
    return (clue_with_length(entry) if says_more else entry.clue).replace("\n", " ")


def _fit_clues(puzzle: Puzzle) -> tuple[list[str], tuple[Entry, ...], tuple[Entry, ...]]:
    """A clue for each run between blocks; the entries as so numbered; those that fit no run."""
    slots = clue_order(puzzle.width, [cell.kind == WHITE for cell in puzzle.cells])
    slot_at = {(slot.direction, cell): i for i, slot in enumerate(slots) for cell in slot.cells}
    sharing: list[list[Entry]] = [[] for _ in slots]
    renumbered, unplaced = [], []
    for entry in puzzle.entries:
        homes = {slot_at.get((entry.direction, cell)) for cell in entry.cells}
        home = homes.pop() if len(homes) == 1 else None
        if home is None:
            unplaced.append(entry)
        else:
            sharing[home].append(entry)
            renumbered.append(entry._replace(label=str(slots[home].number)))
    clues = [
        " / ".join(_clue(entry) for entry in sorted(entries, key=lambda e: e.cells)) or "-"
        for entries in sharing
    ]
    return clues, tuple(renumbered), tuple(unplaced)


def _grid_letter(file: Any, text: str) -> str:
    """The one byte that stands for a cell's text in a grid."""
    choices = (text[:1], fold(text)[:1], "X")
    return next(c for c in choices if c not in "-.:" and len(file.encode(c)) == 1)


def _put_solution(file: Any, puzzle: Puzzle) -> bool:
    """False if some rebus had to be cut to its first letter."""
    is_known = any(cell.solution for cell in puzzle.cells)
    if puzzle.lock is not None:
        file.solution_state, file.scrambled_cksum = puz.SolutionState.Locked, puzzle.lock
    elif not is_known:
        file.solution_state = puz.SolutionState.NotProvided
    squares: dict[str, list[int]] = {}
    for index, cell in enumerate(puzzle.cells):
        if cell.kind != WHITE:
            file.solution += puz.BLACKSQUARE
        elif not cell.solution:
            file.solution += puz.BLANKSQUARE if is_known else "X"
        else:
            file.solution += _grid_letter(file, cell.solution)
            if cell.solution != file.solution[-1]:
                rebus = cell.solution if puzzle.lock is None else cell.solution[1:]
                squares.setdefault(rebus or cell.solution, []).append(index)
    held = [rebus for rebus in squares if ";" not in rebus][:_MAX_REBUSES]
    for rebus in held:
        file.rebus().add_rebus_squares(squares[rebus], rebus)
    return len(held) == len(squares)


def _put_fill(file: Any, puzzle: Puzzle, letters: dict[int, str]) -> bool:
    """False if the player's rebuses had to be cut to their first letters."""
    rebuses = [""] * len(puzzle.cells)
    for index, cell in enumerate(puzzle.cells):
        if cell.kind != WHITE:
            file.fill += puz.BLACKSQUARE
        elif text := letters.get(index):
            file.fill += _grid_letter(file, text)
            rebuses[index] = "" if text == file.fill[-1] else text
        else:
            file.fill += puz.BLANKSQUARE
    # The rebus helper writes the player's rebuses only when the solution has some too.
    file.rebus().save()
    del file.helpers["rebus"]
    section = b"".join(map(file.encode_zstring, rebuses))
    if len(section) > _MAX_SECTION:
        return False
    if any(rebuses):
        file.extensions[puz.Extensions.RebusFill] = section
    return True


def _put_marks(file: Any, puzzle: Puzzle, progress: Progress) -> None:
    has_circles = any(cell.circled for cell in puzzle.cells)
    marks = bytes(
        puz.GridMarkup.Circled * (cell.circled or (bool(cell.shade) and not has_circles))
        | puz.GridMarkup.Revealed * (bool(cell.given) or index in progress.revealed)
        | PENCILLED * (index in progress.pencilled)
        if cell.kind == WHITE
        else 0
        for index, cell in enumerate(puzzle.cells)
    )
    if any(marks):
        file.extensions[puz.Extensions.Markup] = marks
