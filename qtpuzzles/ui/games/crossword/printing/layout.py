"""Choosing the type size, the columns and the size of the grid that fill one page best."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, count, product
from typing import NamedTuple

from PySide6.QtCore import QRectF

from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.crossword.printing.text import Column, Paragraph, Placed, pour

Sections = Callable[[float, float], list[list[Paragraph]]]
"""The clue lists, set at a type size for a column width."""

LARGE_SIZES = (18, 16)
WIDEST_ARROW_GRID = 17
"""In cells. Beyond it, the clues in them are too small to read on one page."""
ENDLESS = 1e7

_GUTTER = 11
_SIZES = (12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5)
_SMALLEST_CELL, _SMALLEST_LARGE_CELL = 13, 32
_RUNNING_HEAD = 30
_FEWEST_LINES = 6
_MOST_LINES_WHEN_NARROW = 1.2
_NARROWEST_PICTURE = 520
_MOST_CLUES_PER_PAGE = 400


class Layout(NamedTuple):
    grid: QRectF
    text: list[Placed]


class _Plan(NamedTuple):
    size: float
    columns: int
    cell: float
    spanned: int
    """The columns that the grid stands over; 0 centers it above two lists side by side."""


def roomy_cell(puzzle: Puzzle) -> float:
    return 58 if puzzle.cell_kind == "syllables" or puzzle.clue_cells else 50


def centered_grid(puzzle: Puzzle, area: QRectF, cell: float) -> QRectF:
    cell = min(cell, area.width() / puzzle.width, area.height() / puzzle.height)
    width = cell * puzzle.width
    return QRectF(area.center().x() - width / 2, area.top(), width, cell * puzzle.height)


def grid_alone(puzzle: Puzzle, area: QRectF) -> Layout:
    return Layout(centered_grid(puzzle, area, roomy_cell(puzzle)), [])


def one_page(puzzle: Puzzle, sections: Sections, area: QRectF, *, large: bool) -> Layout | None:
    """The most comfortable that fits, if any does."""
    if len(puzzle.entries) > _MOST_CLUES_PER_PAGE:
        return None
    sections = cache(sections)
    plans = _plans(puzzle, area, LARGE_SIZES if large else _SIZES)
    full = grid_alone(puzzle, area).grid.width() / puzzle.width
    least = min(_SMALLEST_LARGE_CELL, full) if large else 0
    for plan in sorted(plans, key=lambda plan: -_comfort(puzzle, plan)):
        if plan.cell >= (full if puzzle.clue_cells else least):
            arrange = _around_grid if plan.spanned else _under_grid
            if layout := arrange(puzzle, plan, sections, area):
                return layout
    return None


def lay_out(
    puzzle: Puzzle, sections: Sections, area: QRectF, later_pages: QRectF, *, large: bool
) -> Layout:
    """One page if it can be read; otherwise the grid has the first, and the clues go on."""
    if layout := one_page(puzzle, sections, area, large=large):
        return layout
    grid = grid_alone(puzzle, area).grid
    under, later = _below(grid, area, 22), later_pages.adjusted(0, _RUNNING_HEAD, 0, 0)

    def poured(size: float, across: int) -> list[Placed]:
        lists = sections(size, _column_width(area, across))
        if large and (apart := _side_by_side(lists, _columns(later, across, 1))):
            return apart
        first = _columns(under, across) if under.height() > size * _FEWEST_LINES else []
        others = (column for page in count(1) for column in _columns(later, across, page))
        return pour([p for section in lists for p in section], chain(first, others)) or []

    texts = [poured(size, 2) for size in LARGE_SIZES] if large else [poured(9, 3)]
    return Layout(grid, min(texts, key=lambda text: text[-1].page if text else 0))


def picture_width(puzzle: Puzzle, *, grid_only: bool) -> float:
    width = _picture_cell(puzzle) * puzzle.width
    return width if grid_only else max(width, _NARROWEST_PICTURE)


def endless(puzzle: Puzzle, sections: Sections | None, area: QRectF) -> Layout:
    """For a picture, which has no foot: the grid, and under it level columns."""
    grid = centered_grid(puzzle, area, _picture_cell(puzzle))
    if sections is None:
        return Layout(grid, [])
    under = _below(grid, area, 22)
    across = max(2, int(area.width() / 230)) if len(puzzle.entries) > 40 else 2
    lists = sections(11, _column_width(area, across))
    if across == 2:
        return Layout(grid, _side_by_side(lists, _columns(under, 2)) or [])
    paragraphs = [paragraph for section in lists for paragraph in section]
    return Layout(grid, _level_columns(paragraphs, under, across) or [])


def _picture_cell(puzzle: Puzzle) -> float:
    if puzzle.clue_cells:
        return roomy_cell(puzzle)
    least = 36 if puzzle.cell_kind == "syllables" else 26
    return max(
        least, min(roomy_cell(puzzle), _NARROWEST_PICTURE // max(puzzle.width, puzzle.height))
    )


def _plans(puzzle: Puzzle, area: QRectF, sizes: Sequence[float]) -> Iterator[_Plan]:
    def plan(size: float, columns: int, width: float, spanned: int, tallest: float = 0.8) -> _Plan:
        height = area.height() * tallest
        cell = min(roomy_cell(puzzle), width / puzzle.width, height / puzzle.height)
        return _Plan(size, columns, cell, spanned)

    for size, share, columns in product(sizes[:6], range(100, 45, -5), (2, 4)):
        over = plan(size, columns, area.width() * share / 100, 0, share / 120)
        if over.cell >= _SMALLEST_CELL:
            yield over
    for size, columns in product(sizes, (3, 4, 5, 6)):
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
    return (
        reading * writing * (1 if plan.spanned else 1.2 if plan.columns == 2 else 1.12)
        - plan.columns / 100
    )


def _column_width(area: QRectF, columns: int) -> float:
    return (area.width() - _GUTTER * (columns - 1)) / columns


def _columns(area: QRectF, columns: int, page: int = 0) -> list[Column]:
    width = _column_width(area, columns)
    lefts = (area.x() + index * (width + _GUTTER) for index in range(columns))
    return [Column(page, QRectF(left, area.y(), width, area.height())) for left in lefts]


def _below(grid: QRectF, area: QRectF, gap: float = _GUTTER) -> QRectF:
    return area.adjusted(0, grid.height() + gap, 0, 0)


def _under_grid(puzzle: Puzzle, plan: _Plan, sections: Sections, area: QRectF) -> Layout | None:
    grid = centered_grid(puzzle, area, plan.cell)
    halves = _columns(_below(grid, area, 18), 2)
    wide = sections(plan.size, _column_width(area, 2))
    if plan.columns == 2:
        text = _side_by_side(wide, halves)
        return None if text is None else Layout(grid, text)
    # Clues of a word or two, as in a vocabulary list, take two columns under each heading.
    narrow = sections(plan.size, _column_width(area, 4))
    lines = [len(paragraph.lines) for section in narrow for paragraph in section]
    if len(narrow) != 2 or sum(lines) > _MOST_LINES_WHEN_NARROW * len(lines):
        return None
    text = []
    for (heading, *_), (_, *clues), (_, half) in zip(wide, narrow, halves, strict=True):
        rest = half.adjusted(0, heading.height + heading.space_after, 0, 0)
        if (level := _level_columns(clues, rest, 2)) is None:
            return None
        text += [Placed(heading, heading.lines, 0, half.x(), half.top()), *level]
    return Layout(grid, text)


def _level_columns(paragraphs: list[Paragraph], area: QRectF, across: int) -> list[Placed] | None:
    height = sum(p.height + p.space_after for p in paragraphs) / across - paragraphs[0].space_after
    while height <= area.height():
        short = QRectF(area.x(), area.y(), area.width(), height)
        if text := pour(paragraphs, _columns(short, across)):
            return text
        height = height * 1.01 + 2
    return None


def _side_by_side(lists: list[list[Paragraph]], columns: list[Column]) -> list[Placed] | None:
    """The first list at the left, and the others at the right."""
    first = pour(lists[0], columns[:1]) if lists else []
    others = pour([p for section in lists[1:] for p in section], columns[1:])
    return None if first is None or others is None else first + others


def _around_grid(puzzle: Puzzle, plan: _Plan, sections: Sections, area: QRectF) -> Layout | None:
    lists = sections(plan.size, _column_width(area, plan.columns))
    beside = plan.columns - plan.spanned
    left = beside * (_column_width(area, plan.columns) + _GUTTER)
    grid = centered_grid(puzzle, area.adjusted(left, 0, 0, 0), plan.cell)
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
