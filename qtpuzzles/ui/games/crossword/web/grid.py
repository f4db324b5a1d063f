"""The grid as HTML. What is drawn in a cell is a small SVG, a hundred units square."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF

from qtpuzzles.games.crossword.breaks import Break, word_breaks
from qtpuzzles.games.crossword.puzzle import VOID, WHITE, Cell, Puzzle
from qtpuzzles.ui.games.crossword import arrow_art
from qtpuzzles.ui.games.crossword.printing.grid import paper_color, spared_blocks
from qtpuzzles.ui.games.crossword.printing.text import text_width
from qtpuzzles.ui.games.crossword.web.markup import Markup, tag

_BOX = QRectF(0, 0, 100, 100)
_EDGES = {"T": "M0 0H100", "R": "M100 0V100", "B": "M0 100H100", "L": "M0 0V100"}
_HYPHENS = {"T": "M50 0v11", "R": "M100 50h-11", "B": "M50 100v-11", "L": "M0 50h11"}
_BEADS = {"T": "M20 0H81", "R": "M100 20V81", "B": "M20 100H81", "L": "M0 20V81"}
_WIDEST_LINE = 91


def grid_markup(puzzle: Puzzle, name: str) -> Markup:
    clues, arrows = arrow_art.clues_by_cell(puzzle), arrow_art.arrows_by_cell(puzzle)
    breaks, spared = word_breaks(puzzle), spared_blocks(puzzle)

    def square(index: int) -> Markup:
        cell = puzzle.cells[index]
        if index in clues:
            return _cell("clue-cell", _drawing(_clues(clues[index], puzzle.language)))
        if cell.kind != WHITE:
            return _cell(VOID if index in spared else cell.kind)
        marks = _marks(cell, breaks.get(index, ()), arrows.get(index, ()))
        return _cell(
            "white given" if cell.given else "white",
            _drawing(marks),
            tag("span", cell.label, class_="number") if cell.label and not clues else "",
            tag("span", cell.given, class_="letter"),
            style=f"--shade:{paper_color(cell).name()}" if cell.shade else None,
        )

    rows = (
        tag("div", *map(square, range(start, start + puzzle.width)), role="row")
        for start in range(0, len(puzzle.cells), puzzle.width)
    )
    return tag("div", *rows, id="grid", role="grid", aria_label=name, translate="no")


def _cell(kind: str, *contents: str, style: str | None = None) -> Markup:
    return tag("div", *contents, class_=f"cell {kind}", role="gridcell", style=style)


def _drawing(shapes: Iterable[Markup]) -> str:
    drawn = list(shapes)
    return tag("svg", *drawn, viewBox="0 0 100 100", aria_hidden="true") if drawn else ""


def _marks(
    cell: Cell, breaks: Iterable[Break], arrows: Iterable[arrow_art.ArrowMark]
) -> Iterator[Markup]:
    if cell.circled:
        yield tag("circle", cx=50, cy=50, r=48, class_="ring")
    for side in cell.bars:
        yield tag("path", d=_EDGES[side], class_="bar")
    for side, is_hyphen in breaks:
        path, look = (_HYPHENS, "hyphen") if is_hyphen else (_BEADS, "beads")
        yield tag("path", d=path[side], class_=look)
    for mark in arrows:
        shaft, head = arrow_art.arrow_points(_BOX, mark)
        if shaft:
            yield tag("polyline", points=_points(shaft), class_="shaft")
        yield tag("polygon", points=_points(head))


def _points(points: Iterable[QPointF]) -> str:
    return " ".join(f"{point.x():.1f},{point.y():.1f}" for point in points)


def _clues(texts: Sequence[str], language: str) -> Iterator[Markup]:
    """Each line is given its length, so that it fits in whatever typeface the browser has."""
    setting = arrow_art.set_clues(texts, language)
    size = setting.size * _BOX.height()
    for lines, box in zip(setting.lines, arrow_art.clue_boxes(_BOX, texts, language), strict=True):
        widths = [text_width(line, size) for line in lines]
        squeeze = min(1, _WIDEST_LINE / max(*widths, 1))
        leading = min(size * 1.06, box.height() * 0.94 / len(lines))
        top = box.center().y() - leading * (len(lines) - 1) / 2 + size * 0.32
        written = (
            tag(
                "text",
                line,
                x=50,
                y=f"{top + row * leading:.1f}",
                textLength=f"{width * squeeze:.1f}",
                lengthAdjust="spacingAndGlyphs",
            )
            for row, (line, width) in enumerate(zip(lines, widths, strict=True))
        )
        ground = tag("rect", y=f"{box.y():.1f}", width=100, height=f"{box.height():.1f}")
        yield tag("g", ground, *written, font_size=f"{size:.1f}")
