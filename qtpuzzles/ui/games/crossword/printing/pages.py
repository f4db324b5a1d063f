"""Composing a printout: a sheet for each layout, then each one's key, or a single picture.

Pages hold laid-out text, so they are drawn on the thread that composed them.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPainter

from qtpuzzles.games.crossword.formats.contents import has_solution
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.crossword import arrow_art
from qtpuzzles.ui.games.crossword.printing import clues, furniture, layout
from qtpuzzles.ui.games.crossword.printing.furniture import Band
from qtpuzzles.ui.games.crossword.printing.grid import GridLook, draw_grid, pen
from qtpuzzles.ui.games.crossword.printing.printout import (
    Printout,
    bank_words,
    byline,
    instructions,
    one_line,
    title,
    word_bank_title,
)
from qtpuzzles.ui.games.crossword.printing.text import Paragraph, Placed

Page = list[Callable[[QPainter], None]]

_MARGIN = 32
_PICTURE_MARGIN = 20
_FOOT_GAP = 12
_TINY_CLUE = 0.1
"""As a share of its cell."""


class _Type(NamedTuple):
    title: float
    body: float
    byline: float


_USUAL, _LARGE = _Type(19, 10.5, 9), _Type(26, layout.LARGE_SIZES[-1], 14)


class Part(NamedTuple):
    """One layout's sheet or key, which starts a page."""

    printout: Printout
    is_key: bool
    version: int = 0
    """From 1, where there are several."""


def parts(printout: Printout) -> list[Part]:
    """The sheets come first, so that a stack can be handed out with no key in it."""
    puzzles = (printout.puzzle, *printout.other_layouts)
    has_key = printout.with_solution and has_solution(printout.puzzle)
    kinds = [False] * (printout.with_puzzle or not has_key) + [True] * has_key
    return [
        Part(printout._replace(puzzle=puzzle), is_key, number if len(puzzles) > 1 else 0)
        for is_key in kinds
        for number, puzzle in enumerate(puzzles, 1)
    ]


def printable_area(paper: QPageLayout) -> QRectF:
    """The paper within our margins and the device's, whose corner is the painter's origin."""
    reachable = QRectF(paper.paintRectPoints())
    wanted = QRectF(paper.fullRectPoints()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    return wanted.intersected(reachable).translated(-reachable.topLeft())


def compose(part: Part, area: QRectF) -> list[Page]:
    sheet, printout = _Sheet(part, area), part.printout
    puzzle = printout.puzzle
    sheet.furnish(area.height())
    found, large = None, printout.large_print
    if part.is_key and _lists_clues(printout):
        found = layout.one_page(puzzle, sheet.sections, sheet.area, large=large)
    elif not part.is_key and (_lists_clues(printout) or sheet.passages):
        found = layout.lay_out(puzzle, sheet.sections, sheet.area, area, large=large)
    return sheet.pages(found or layout.grid_alone(puzzle, sheet.area), area.bottom())


def compose_picture(printout: Printout) -> tuple[QSizeF, Page]:
    """The first part alone, as tall as it needs to be."""
    part, puzzle = parts(printout)[0], printout.puzzle
    width = layout.picture_width(puzzle, grid_only=printout.grid_only)
    margin = 3 if printout.grid_only else _PICTURE_MARGIN
    sheet = _Sheet(part, QRectF(margin, margin, width, layout.ENDLESS))
    if not printout.grid_only:
        sheet.furnish(layout.ENDLESS)
    has_text = _lists_clues(printout) and not printout.grid_only
    found = layout.endless(puzzle, sheet.sections if has_text else None, sheet.area)
    bottom = max([found.grid.bottom(), *(placed.bottom for placed in found.text)])
    bottom += sum(band.height + _FOOT_GAP for band in sheet.foot)
    return QSizeF(width + 2 * margin, bottom + margin), sheet.pages(found, bottom)[0]


def draw_page(painter: QPainter, page: Page) -> None:
    """The painter counts in points."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for mark in page:
        painter.setPen(pen(0.6))
        mark(painter)


def _lists_clues(printout: Printout) -> bool:
    """An arrow grid holds its own, unless they are wanted larger or are too small to read."""
    puzzle = printout.puzzle
    if not puzzle.clue_cells or printout.large_print:
        return True
    if max(puzzle.width, puzzle.height * 0.75) > layout.WIDEST_ARROW_GRID:
        return True
    cells = arrow_art.clues_by_cell(puzzle).values()
    return any(arrow_art.set_clues(texts, puzzle.language).size < _TINY_CLUE for texts in cells)


class _Sheet:
    """A first page as it fills from its top and its foot. What is too long follows the clues."""

    def __init__(self, part: Part, area: QRectF) -> None:
        self._part, self._puzzle = part, part.printout.puzzle
        self._type = _LARGE if part.printout.large_print else _USUAL
        self._full, self._head = area, list[Band]()
        self.area = QRectF(area)
        """What is left for the grid and the clues."""
        self.foot: list[Band] = []
        self.passages: list[tuple[str, str]] = []

    def furnish(self, page_height: float) -> None:
        printout, width, sizes = self._part.printout, self.area.width(), self._type
        if printout.name_line and not self._part.is_key:
            self._add_to_head(furniture.name_line(width, sizes.body))
        self._add_to_head(furniture.heading(self._title(), self._version(), width, sizes.title))
        if credit := byline(self._puzzle):
            self._add_to_head(furniture.text_band(Paragraph(credit, sizes.byline, width), 0))
        if not self._part.is_key:
            self._add_instructions(page_height / (5 if printout.large_print else 8))
            self._add_word_bank(page_height / 4)
        self._add_credits(page_height / 4)
        self.area.setTop(self.area.top() + 12)

    def sections(self, size: float, width: float) -> list[list[Paragraph]]:
        if self._part.is_key:
            return clues.answer_sections(self._puzzle, size, width)
        listed = self._puzzle
        if not _lists_clues(self._part.printout):
            listed = listed._replace(entries=())
        return clues.clue_sections(listed, self.passages, size, width)

    def pages(self, found: layout.Layout, bottom: float) -> list[Page]:
        pages: list[Page] = [[] for _ in range(max((p.page for p in found.text), default=0) + 1)]
        top = self._full.top()
        for band in self._head:
            pages[0].append(partial(_draw_band, band, self._full.x(), top))
            top += band.height
        pages[0].append(partial(self._draw_grid, found.grid))
        for placed in found.text:
            pages[placed.page].append(partial(_draw_placed, placed))
        # The foot follows the clues closely, rather than sink to the end of a half-empty page.
        used = max([found.grid.bottom(), *(p.bottom for p in found.text if not p.page)])
        top = min(used + 8, bottom - sum(band.height + _FOOT_GAP for band in self.foot))
        for band in self.foot:
            pages[0].append(partial(_draw_band, band, self._full.x(), top + _FOOT_GAP))
            top += band.height + _FOOT_GAP
        for number, page in enumerate(pages[1:], 2):
            page.append(partial(self._draw_running_head, number))
        return pages

    def _title(self) -> str:
        if not self._part.is_key:
            return title(self._puzzle)
        heading = QCoreApplication.translate("Printout", "Answer key: {title}")
        return one_line(heading.format(title=title(self._puzzle)))

    def _version(self) -> str:
        #: Tells apart the layouts of one word list.
        text = QCoreApplication.translate("Printout", "Version {number}")
        return text.format(number=self._part.version) if self._part.version else ""

    def _add_to_head(self, band: Band) -> None:
        self._head.append(band)
        self.area.setTop(self.area.top() + band.height)

    def _add_to_foot(self, band: Band) -> None:
        self.foot.append(band)
        self.area.setBottom(self.area.bottom() - band.height - _FOOT_GAP)

    def _add_instructions(self, most: float) -> None:
        text = instructions(self._puzzle)
        paragraph = Paragraph(text, self._type.body, self.area.width())
        if paragraph.height > most:
            self.passages.append((QCoreApplication.translate("Printout", "Notes"), text))
        elif text:
            self._add_to_head(Band(6, lambda *_: None))
            self._add_to_head(furniture.text_band(paragraph, 0))

    def _add_word_bank(self, most: float) -> None:
        printout = self._part.printout
        if words := bank_words(self._puzzle) if printout.word_bank else []:
            usual = (11, 10, 9, 8) if len(words) <= 30 else (9, 8)
            for size in (self._type.body,) if printout.large_print else usual:
                if (band := furniture.word_bank(words, self.area.width(), size)).height <= most:
                    self._add_to_foot(band)
                    return
            self.passages.append((word_bank_title(), "\u00a0· ".join(words)))

    def _add_credits(self, most: float) -> None:
        if sources := clues.sources(self._puzzle):
            links = clues.links(self._puzzle)
            if (band := furniture.credits(sources, links, self.area.width())).height <= most:
                self._add_to_foot(band)
            else:
                heading = QCoreApplication.translate("Printout", "Sources")
                self.passages.append((heading, f"{sources}\n{links}"))

    def _draw_grid(self, area: QRectF, painter: QPainter) -> None:
        printout = self._part.printout
        letters = _solution(self._puzzle) if self._part.is_key else printout.letters
        look = GridLook(printout.saves_ink, printout.large_print, _lists_clues(printout))
        draw_grid(painter, area, self._puzzle, letters, look)

    def _draw_running_head(self, number: int, painter: QPainter) -> None:
        """So that a loose second page finds its first."""
        words = (self._title()[:60], self._version(), str(number))
        line = Paragraph("  ·  ".join(filter(None, words)), self._type.byline, self._full.width())
        line.draw(painter, self._full.x(), self._full.top(), range(1))


def _solution(puzzle: Puzzle) -> dict[int, str]:
    return {index: cell.solution for index, cell in enumerate(puzzle.cells)}


def _draw_band(band: Band, x: float, top: float, painter: QPainter) -> None:
    band.draw(painter, x, top)


def _draw_placed(placed: Placed, painter: QPainter) -> None:
    placed.paragraph.draw(painter, placed.x, placed.top, placed.lines)
    if placed.paragraph.is_heading:
        rule = placed.bottom + 1
        painter.drawLine(QLineF(placed.x, rule, placed.x + placed.paragraph.width, rule))
