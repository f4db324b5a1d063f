import re
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from qtpuzzles.games.crossword.puzzle import VOID
from qtpuzzles.ui.games.crossword.printing import grid as print_grid
from qtpuzzles.ui.games.crossword.printing import pages
from qtpuzzles.ui.games.crossword.printing import paper as print_paper
from qtpuzzles.ui.games.crossword.printing.printout import Printout
from qtpuzzles.ui.games.crossword.printing.text import Paragraph
from tests.support.crossword_samples import CREDITED, RING, SYLLABLES, crossword
from tests.support.solving import with_cell, with_entry


def large(side):
    rows = [["A" if (x + 2 * y) % 6 else "#" for x in range(side)] for y in range(side)]
    return crossword(rows, title="A long title " * 30, author="The desk", notes="A theme")


class Sheets:
    """A saved PDF, and the text that was drawn in it."""

    def __init__(self):
        self.lines, self.cells, self.boxes, self.grids, self.sizes = [], [], [], [], []


@pytest.fixture
def pdf(qapp, monkeypatch):
    def save(puzzle, letters=(), *, solution=False, paper="a4", **looks):
        sheets = Sheets()
        draw, draw_text, draw_grid = Paragraph.draw, print_grid.draw_text, pages.draw_grid

        def paragraph(self, painter, x, top, lines=None):
            sheets.lines.append(self._layout.text())
            height = len(self.lines if lines is None else lines) * self.line_height
            sheets.boxes.append(QRectF(x, top, self.width, height).adjusted(0.1, 0.1, -0.1, -0.1))
            draw(self, painter, x, top, lines)

        def cell(painter, x, baseline, text, *rest, **named):
            sheets.cells += [text] if text.isalpha() else []
            draw_text(painter, x, baseline, text, *rest, **named)

        def grid(painter, area, *rest):
            sheets.grids.append(area)
            draw_grid(painter, area, *rest)

        with monkeypatch.context() as patch:
            patch.setattr(Paragraph, "draw", paragraph)
            patch.setattr(print_grid, "draw_text", cell)
            patch.setattr(pages, "draw_grid", grid)
            sheets.data = print_paper.pdf(Printout(puzzle, dict(letters), solution, **looks), paper)
        boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", sheets.data)
        sheets.sizes = [tuple(map(int, box)) for box in boxes]
        return sheets

    return save


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("side", [8, 15, 21])
def test_the_grid_and_every_clue_share_one_page_without_touching(pdf, side, paper, size):
    puzzle = large(side)
    sheets = pdf(puzzle, paper=paper)
    assert sheets.sizes == [size]
    assert {entry.clue for entry in puzzle.entries} <= set(sheets.lines)
    boxes = sheets.boxes + sheets.grids
    assert all(QRectF(30, 30, size[0] - 60, size[1] - 60).contains(box) for box in boxes)
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def test_clues_too_many_for_a_page_go_on_and_none_is_lost(pdf):
    puzzle = large(45)
    sheets = pdf(puzzle)
    assert len(sheets.sizes) > 1
    assert {entry.clue for entry in puzzle.entries} <= set(sheets.lines)


def test_only_given_and_chosen_letters_show_until_the_solution_page(pdf):
    puzzle = with_cell(SYLLABLES, 0, given="CA")
    blank = pdf(puzzle)
    assert blank.cells == ["CA"]
    assert "Write one syllable in each cell." in blank.lines
    both = pdf(puzzle, {1: "XO"}, solution=True)
    assert len(both.sizes) == 2
    assert both.cells == ["CA", "XO", "CA", "BA", "ÑA", "MI", "ME", "NO", "TA"]


def test_a_scrambled_solution_gets_no_page(pdf):
    assert len(pdf(RING._replace(lock=1), solution=True).sizes) == 1


def test_a_clues_link_and_licence_are_printed(pdf):
    lines = pdf(CREDITED).lines
    assert "en.wikipedia.org, CC BY-SA 4.0: 3 Across" in lines
    assert "3 Across: https://en.wikipedia.org/wiki/Wet" in lines


def test_a_linked_clue_names_its_parts_and_markup_stays_text(pdf):
    puzzle = with_entry(RING, 0, clue="<b>x</b>", continued=(3, 1), enumeration="3,3,3")
    assert "+ 2 Down + 3 <b>x</b> (3,3,3)" in pdf(puzzle).lines


@pytest.mark.parametrize(
    ("fields", "point"),
    [
        ({"bars": "R"}, (97, 70)),
        ({"shade": "#ff0000"}, (50, 50)),
        ({"circled": True}, (85, 84)),
        ({"kind": VOID}, (0, 50)),
    ],
)
def test_a_cells_style_is_drawn(qapp, fields, point):
    def colour(puzzle):
        image = QImage(300, 300, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            print_grid.draw_grid(painter, QRectF(image.rect()), puzzle, {})
        return image.pixel(*point)

    assert colour(with_cell(RING, 0, **fields)) != colour(RING)


@pytest.mark.parametrize(
    ("rows", "colour"),
    [
        (["CAT#", "O###", "WET#", "####"], "#ffffff"),
        (["CAT#", "O#O#", "WET#", "####"], "#000000"),
        (["CAT#", "O##A", "A##O", "#TAC"], "#000000"),
    ],
)
def test_a_word_lists_grid_from_a_file_is_printed_without_needless_blocks(qapp, rows, colour):
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        print_grid.draw_grid(painter, QRectF(image.rect()), crossword(rows), {})
    assert image.pixelColor(150, 150).name() == colour
