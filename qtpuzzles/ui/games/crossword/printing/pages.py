"""The pages of a printout: grid and clues on one page, the solution on another."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPainter

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.formats.contents import has_solution
from qtpuzzles.games.crossword.formats.text import clue_with_length
from qtpuzzles.games.crossword.puzzle import Entry, Puzzle
from qtpuzzles.ui.games.crossword.printing.grid import INK, draw_grid, pen
from qtpuzzles.ui.games.crossword.printing.layout import centred_grid, lay_out, roomy_cell
from qtpuzzles.ui.games.crossword.printing.text import Paragraph, Placed, text_width
from qtpuzzles.ui.games.crossword.wording import Wording

_MARGIN = 32
_LONGEST_HEADING = 200
_LONGEST_LABEL = 7


class Printout(NamedTuple):
    puzzle: Puzzle
    letters: Mapping[int, str]
    with_solution: bool = False


def untitled() -> str:
    return QCoreApplication.translate("Printout", "Crossword")


def title(puzzle: Puzzle) -> str:
    return _one_line(puzzle.title) or untitled()


def paint(device: QPagedPaintDevice, printout: Printout) -> None:
    """Safe off the GUI thread."""
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("printer-failed")
    try:
        resolution = device.logicalDpiX()
        painter.scale(resolution / 72, device.logicalDpiY() / 72)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        page = _printable_area(device)
        _puzzle_pages(painter, device, page, printout)
        if printout.with_solution and has_solution(printout.puzzle):
            device.newPage()
            _solution_page(painter, page, printout.puzzle)
    finally:
        painter.end()


def _printable_area(device: QPagedPaintDevice) -> QRectF:
    """The paper within our margins and the device's, whose corner is the painter's origin."""
    layout = device.pageLayout()
    reachable = QRectF(layout.paintRectPoints())
    wanted = QRectF(layout.fullRectPoints()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    return wanted.intersected(reachable).translated(-reachable.topLeft())


def _puzzle_pages(
    painter: QPainter, device: QPagedPaintDevice, page: QRectF, printout: Printout
) -> None:
    puzzle = printout.puzzle
    area = _draw_heading(painter, page, title(puzzle), puzzle)
    after_clues = []
    text = _notes(puzzle)
    notes = Paragraph(text, 9, page.width(), ((0, len(text), "i"),))
    if notes.height > page.height() / 8:
        after_clues.append((QCoreApplication.translate("Printout", "Notes"), text))
    elif text:
        notes.draw(painter, area.x(), area.top() - 4)
        area.setTop(area.top() + notes.height + 6)
    if sources := _sources(puzzle):
        credit = Paragraph(sources, 8, page.width())
        links = Paragraph(_links(puzzle), 6.5, page.width(), breaks_anywhere=True)
        if credit.height + links.height > page.height() / 4:
            heading = QCoreApplication.translate("Printout", "Sources")
            after_clues.append((heading, f"{sources}\n{_links(puzzle)}"))
        else:
            area = _draw_credits(painter, area, credit, links)
    layout = lay_out(puzzle, partial(_sections, puzzle, after_clues), area, page)
    draw_grid(painter, layout.grid, puzzle, printout.letters)
    for number, on_page in groupby(layout.text, key=lambda placed: placed.page):
        if number:
            device.newPage()
        for placed in on_page:
            _draw_placed(painter, placed)


def _notes(puzzle: Puzzle) -> str:
    lines = puzzle.notes.splitlines()
    if puzzle.cell_kind == "syllables":
        lines.insert(0, QCoreApplication.translate("Printout", "Write one syllable in each cell."))
    return "\n".join(filter(str.strip, lines))


def _solution_page(painter: QPainter, page: QRectF, puzzle: Puzzle) -> None:
    heading = QCoreApplication.translate("Printout", "Solution: {title}")
    area = _draw_heading(painter, page, heading.format(title=title(puzzle)), puzzle)
    solution = {index: cell.solution for index, cell in enumerate(puzzle.cells)}
    draw_grid(painter, centred_grid(puzzle, area, roomy_cell(puzzle)), puzzle, solution)


def _one_line(text: str) -> str:
    text = plain_line(text)
    return text if len(text) <= _LONGEST_HEADING else text[:_LONGEST_HEADING] + "…"


def _draw_heading(painter: QPainter, page: QRectF, heading: str, puzzle: Puzzle) -> QRectF:
    """Returns the rest of the page."""
    painter.setPen(INK)
    name = Paragraph(
        _one_line(heading), 17 if len(heading) < 55 else 12, page.width(), is_heading=True
    )
    name.draw(painter, page.x(), page.top())
    top = page.top() + name.height + 1
    if credit := "  ·  ".join(
        _one_line(text) for text in (puzzle.author, puzzle.copyright) if text
    ):
        byline = Paragraph(credit, 8.5, page.width())
        byline.draw(painter, page.x(), top)
        top += byline.height
    return page.adjusted(0, top + 12 - page.top(), 0, 0)


def _draw_credits(painter: QPainter, area: QRectF, credit: Paragraph, links: Paragraph) -> QRectF:
    """The links stand on their heads, as in a newspaper, since they often spell an answer."""
    top = area.bottom() - links.height - credit.height - 2
    painter.setPen(pen(0.3))
    painter.drawLine(QLineF(area.left(), top - 4, area.right(), top - 4))
    credit.draw(painter, area.x(), top)
    painter.save()
    painter.translate(area.bottomRight())
    painter.rotate(180)
    links.draw(painter, 0, 0)
    painter.restore()
    return area.adjusted(0, 0, 0, top - 12 - area.bottom())


def _draw_placed(painter: QPainter, placed: Placed) -> None:
    painter.setPen(pen(0.6))
    placed.paragraph.draw(painter, placed.x, placed.top, placed.lines)
    if placed.paragraph.is_heading:
        rule = placed.bottom + 1
        painter.drawLine(QLineF(placed.x, rule, placed.x + placed.paragraph.width, rule))


def _continuation(puzzle: Puzzle, entry: Entry) -> str:
    """Paper cannot highlight where a long answer goes on, so its parts are named in order."""
    parts = (puzzle.entries[index] for index in entry.continued)
    return "".join(
        f"+ {p.label if p.direction == entry.direction else Wording().entry_name(p)} "
        for p in parts
    )


def _sources(puzzle: Puzzle) -> str:
    """Each site and licence, with the clues that come from it."""
    clues: dict[str, list[str]] = {}
    for entry in puzzle.entries:
        site = re.sub(r"^https?://([^/?#]*).*", r"\1", entry.link)
        if source := ", ".join(filter(None, (site, entry.licence))):
            clues.setdefault(source, []).append(Wording().entry_name(entry))
    return "\n".join(f"{source}: {', '.join(names)}" for source, names in clues.items())


def _links(puzzle: Puzzle) -> str:
    return "\n".join(f"{Wording().entry_name(e)}: {e.link}" for e in puzzle.entries if e.link)


def _sections(
    puzzle: Puzzle, passages: list[tuple[str, str]], size: float, width: float
) -> list[list[Paragraph]]:
    labels = [entry.label for entry in puzzle.entries if 0 < len(entry.label) <= _LONGEST_LABEL]
    widest = max((text_width(label, size, bold=True) for label in set(labels)), default=0)
    indent = max(widest, size * 0.4) + size * 0.55

    def heading(text: str) -> Paragraph:
        return Paragraph(_one_line(text), size * 1.1, width, is_heading=True)

    def clue(entry: Entry) -> Paragraph:
        label = entry.label or "•"
        lead = _continuation(puzzle, entry)
        if len(label) > _LONGEST_LABEL:
            lead, label = f"{label} {lead}", ""
        shift = len(lead)
        styles = ((0, shift, "b"), *((a + shift, b + shift, look) for a, b, look in entry.styles))
        text = lead + clue_with_length(entry)
        return Paragraph(text, size, width, styles, label=label, indent=indent)

    lists: dict[str, list[Paragraph]] = {}
    for entry in puzzle.entries:
        if entry.direction not in lists:
            lists[entry.direction] = [heading(Wording().list_title(entry.direction))]
        lists[entry.direction].append(clue(entry))
    others = [[heading(name), Paragraph(text, size, width)] for name, text in passages]
    return [*lists.values(), *others]
