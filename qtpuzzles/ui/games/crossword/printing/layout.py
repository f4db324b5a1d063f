"""Choosing the type size, the columns and the size of the grid that fill one page best."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, product
from typing import NamedTuple

from PySide6.QtCore import QRectF

from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.crossword.printing.text import Column, Paragraph, Placed, pour

Sections = Callable[[float, float], list[list[Paragraph]]]
"""The clue lists, set at a type size for a column width."""

_GUTTER = 11
_SIZES = (12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5)
_SMALLEST_CELL = 13
_MOST_CLUES_PER_PAGE = 400


class Layout(NamedTuple):
    grid: QRectF
    text: list[Placed]


class _Plan(NamedTuple):
    size: float
    columns: int
    cell: float
    spanned: int
    """The columns that the grid stands over; 0 centres it above one list a column."""


def roomy_cell(puzzle: Puzzle) -> float:
    return 58 if puzzle.cell_kind == "syllables" else 50


def centred_grid(puzzle: Puzzle, area: QRectF, cell: float) -> QRectF:
    cell = min(cell, area.width() / puzzle.width, area.height() / puzzle.height)
    width = cell * puzzle.width
    return QRectF(area.center().x() - width / 2, area.top(), width, cell * puzzle.height)


def lay_out(puzzle: Puzzle, sections: Sections, area: QRectF, later_pages: QRectF) -> Layout:
    """One page if it can be read; otherwise the grid has the first, and the clues go on."""
    sections = cache(sections)
    if len(puzzle.entries) <= _MOST_CLUES_PER_PAGE:
        for plan in sorted(_plans(puzzle, area), key=lambda plan: -_comfort(puzzle, plan)):
            lists = sections(plan.size, _column_width(area, plan.columns))
            arrange = _around_grid if plan.spanned else _under_grid
            if layout := arrange(puzzle, plan, lists, area):
                return layout
    grid = centred_grid(puzzle, area, roomy_cell(puzzle))

    def columns() -> Iterator[Column]:
        yield from _columns(_below(grid, area), 3)
        for page in count(1):
            yield from _columns(later_pages, 3, page)

    paragraphs = [p for section in sections(9, _column_width(area, 3)) for p in section]
    return Layout(grid, pour(paragraphs, columns()) or [])


def _plans(puzzle: Puzzle, area: QRectF) -> Iterator[_Plan]:
    def plan(size: float, columns: int, width: float, spanned: int) -> _Plan:
        cell = min(roomy_cell(puzzle), width / puzzle.width, area.height() * 0.8 / puzzle.height)
        return _Plan(size, columns, cell, spanned)

    for size, share in product(_SIZES[:6], (0.9, 0.8, 0.7, 0.6)):
        yield plan(size, 2, area.width() * share, 0)
    for size, columns in product(_SIZES, (3, 4, 5, 6)):
        width = _column_width(area, columns)
        for spanned in range(columns // 2, columns + 1):
            wrapped = plan(size, columns, spanned * (width + _GUTTER) - _GUTTER, spanned)
            if width >= 11.5 * size and wrapped.cell >= _SMALLEST_CELL:
                yield wrapped


def _comfort(puzzle: Puzzle, plan: _Plan) -> float:
    """Both small type and small cells hurt, and each stops mattering once it is ample."""
    ample = 35 if puzzle.cell_kind == "syllables" else 26
    reading = min(plan.size - 5, 5 + (plan.size - 10) / 4)
    writing = min(plan.cell - 9, ample - 9 + (plan.cell - ample) / 5)
    return reading * writing * (1 if plan.spanned else 1.2) - plan.columns / 100


def _column_width(area: QRectF, columns: int) -> float:
    return (area.width() - _GUTTER * (columns - 1)) / columns


def _columns(area: QRectF, columns: int, page: int = 0) -> list[Column]:
    width = _column_width(area, columns)
    lefts = (area.x() + index * (width + _GUTTER) for index in range(columns))
    return [Column(page, QRectF(left, area.y(), width, area.height())) for left in lefts]


def _below(grid: QRectF, area: QRectF, gap: float = _GUTTER) -> QRectF:
    return area.adjusted(0, grid.height() + gap, 0, 0)


def _under_grid(
    puzzle: Puzzle, plan: _Plan, lists: list[list[Paragraph]], area: QRectF
) -> Layout | None:
    grid = centred_grid(puzzle, area, plan.cell)
    left, right = _columns(_below(grid, area, 22), 2)
    first = pour(lists[0], [left])
    others = pour([p for section in lists[1:] for p in section], [right])
    return None if first is None or others is None else Layout(grid, first + others)


def _around_grid(
    puzzle: Puzzle, plan: _Plan, lists: list[list[Paragraph]], area: QRectF
) -> Layout | None:
    beside = plan.columns - plan.spanned
    left = beside * (_column_width(area, plan.columns) + _GUTTER)
    grid = centred_grid(puzzle, area.adjusted(left, 0, 0, 0), plan.cell)
    paragraphs = [paragraph for section in lists for paragraph in section]

    def poured(spare: float) -> list[Placed] | None:
        shorter = area.adjusted(0, 0, 0, -spare)
        tall = _columns(shorter, plan.columns)[:beside]
        return pour(paragraphs, tall + _columns(_below(grid, shorter), plan.columns)[beside:])

    text = poured(0)
    if text is None:
        return None
    # Level the columns by raising their feet for as long as the clues still fit.
    for spare in range(4, int(area.height() - grid.height()), 4):
        if (levelled := poured(spare)) is None:
            break
        text = levelled
    return Layout(grid, text)
