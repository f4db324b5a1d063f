"""Writing .ipuz as plain JSON. What the format has no field for goes under ``qtpuzzles:``."""

import json
from collections.abc import Sequence
from typing import Any

from qtpuzzles import __version__
from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.formats import ipuz_arrows
from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, Progress, Written, has_solution
from qtpuzzles.games.crossword.formats.credits import notes_with_credits
from qtpuzzles.games.crossword.formats.ipuz_clues import Runs
from qtpuzzles.games.crossword.formats.text import to_html
from qtpuzzles.games.crossword.puzzle import ACROSS, BLOCK, DOWN, VOID, WHITE, Cell, Entry, Puzzle
from qtpuzzles.games.crossword.references import see_clue


def write(puzzle: Puzzle, progress: Progress = UNTOUCHED) -> Written:
    text = json.dumps(ipuz_document(puzzle, progress), ensure_ascii=False) + "\n"
    return Written(text.encode(), () if puzzle.lock is None else ("locked-solution",))


def ipuz_document(puzzle: Puzzle, progress: Progress = UNTOUCHED) -> Json:
    texts = {
        "title": puzzle.title,
        "author": puzzle.author,
        "copyright": puzzle.copyright,
        "notes": notes_with_credits(puzzle),
        "difficulty": "" if puzzle.difficulty in ("imported", "own") else puzzle.difficulty,
        **dict(puzzle.about),
    }
    used = {*progress.letters.values(), *(cell.solution for cell in puzzle.cells)}
    block = next(mark for mark in ("#", "block") if mark not in used)

    def rows(values: Sequence[Any]) -> list[list[Any]]:
        marks = {BLOCK: block, VOID: None}
        flat = [marks.get(cell.kind, v) for cell, v in zip(puzzle.cells, values, strict=True)]
        return [flat[start : start + puzzle.width] for start in range(0, len(flat), puzzle.width)]

    written: Json = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "origin": f"qtpuzzles {__version__}",
        **{name: to_html(text) for name, text in texts.items() if text},
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        "block": block,
        "empty": 0,
        "puzzle": rows([_square(cell) for cell in puzzle.cells]),
    }
    if has_solution(puzzle):
        written["solution"] = rows([_solution(cell) for cell in puzzle.cells])
    written["clues"] = _clue_lists(puzzle)
    if any(entry.enumeration for entry in puzzle.entries):
        written["showenumerations"] = True
    if not any(entry.cells for entry in puzzle.entries):
        written["fakeclues"] = True
    if puzzle.language:
        written |= {"qtpuzzles:language": puzzle.language, "qtpuzzles:cells": puzzle.cell_kind}
    if puzzle.style:
        written["qtpuzzles:style"] = puzzle.style
    if puzzle.clue_cells:
        written[ipuz_arrows.FIELD] = ipuz_arrows.written_clue_cells(puzzle)
    if progress.letters or progress.elapsed_ms:
        saved = [progress.letters.get(i, cell.given) for i, cell in enumerate(puzzle.cells)]
        written["saved"] = rows(saved)
        written["qtpuzzles:progress"] = {
            "pencilled": sorted(progress.pencilled),
            "revealed": sorted(progress.revealed),
            "elapsed_ms": progress.elapsed_ms,
        }
    return written


def _filled(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}


def _number(label: str) -> int | str:
    return int(label) if label.isascii() and label.isdecimal() and label[0] != "0" else label


def _solution(cell: Cell) -> Any:
    return [cell.solution, *cell.alternatives] if cell.alternatives else cell.solution or 0


def _square(cell: Cell) -> Any:
    label = _number(cell.label) or 0
    style = {"shapebg": cell.circled and "circle", "color": cell.shade[1:], "barred": cell.bars}
    extras = _filled({"style": _filled(style), "value": cell.given})
    return {"cell": label, **extras} if extras and cell.kind == WHITE else label


def _clue_lists(puzzle: Puzzle) -> dict[str, list[Json]]:
    runs = Runs(puzzle.width, puzzle.cells)
    implied = {
        part
        for head in puzzle.entries
        for part in head.continued
        if puzzle.entries[part].clue == see_clue(head, puzzle.language)
    }
    # Programs that read cells expect them on every clue or on none.
    lists_cells = any(
        e.cells and e.cells != runs.cells(e.direction, e.label) for e in puzzle.entries
    )
    lists: dict[str, list[Json]] = {ACROSS: [], DOWN: []}
    for index, entry in enumerate(puzzle.entries):
        if index not in implied:
            clue = _clue(puzzle, entry, lists_cells)
            lists.setdefault(_list_name(entry.direction), []).append(clue)
    return lists


def _list_name(direction: str) -> str:
    return direction if direction in (ACROSS, DOWN) else f"Clues:{to_html(direction)}"


def _clue(puzzle: Puzzle, entry: Entry, lists_cells: bool) -> Json:
    def places(indices: Sequence[int]) -> list[Json]:
        others = (puzzle.entries[index] for index in indices)
        return [{"direction": e.direction, "number": _number(e.label)} for e in others]

    cells = [[cell % puzzle.width + 1, cell // puzzle.width + 1] for cell in entry.cells]
    optional = {
        "cells": lists_cells and cells,
        "enumeration": to_html(entry.enumeration),
        "answer": to_html(entry.answer),
        "explanation": to_html(entry.explanation),
        "continued": places(entry.continued),
        "references": places([index for index in entry.linked if index not in entry.continued]),
        "qtpuzzles:source": entry.source,
        "qtpuzzles:bank_clue": to_html(entry.bank_clue),
        "qtpuzzles:link": entry.link,
        "qtpuzzles:licence": to_html(entry.licence),
    }
    clue = to_html(entry.clue, entry.styles)
    return {"number": _number(entry.label), "clue": clue, **_filled(optional)}
