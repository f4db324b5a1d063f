import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageRanges, QPainter
from PySide6.QtPrintSupport import QPrinter

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.puzzle import VOID, WHITE, Arrow, ClueCell
from qtpuzzles.ui.games.crossword.printing import grid as print_grid
from qtpuzzles.ui.games.crossword.printing import pages, pictures
from qtpuzzles.ui.games.crossword.printing import paper as print_paper
from qtpuzzles.ui.games.crossword.printing.printer import chosen_pages
from qtpuzzles.ui.games.crossword.printing.printout import Printout, different_layouts
from qtpuzzles.ui.games.crossword.printing.text import Paragraph
from tests.support.crossword_samples import CREDITED, RING, SYLLABLES, crossword
from tests.support.pdfs import pages_of
from tests.support.solving import with_cell, with_entry


def large(side):
    rows = [["A" if (x + 2 * y) % 6 else "#" for x in range(side)] for y in range(side)]
    return crossword(rows, title="A long title " * 30, author="The desk", notes="A theme")


class Sheets:
    """A saved PDF, and the text that was drawn in it."""

    def __init__(self):
        self.lines, self.cells, self.boxes, self.grids, self.sizes = [], [], [], [], []
        self.type_sizes = []


@pytest.fixture
def pdf(qapp, monkeypatch):
    def save(puzzle, letters=(), *, solution=False, paper="a4", **looks):
        sheets = Sheets()
        draw, draw_text, draw_grid = Paragraph.draw, print_grid.draw_text, pages.draw_grid

        def paragraph(self, painter, x, top, lines=None):
            sheets.lines.append(self._layout.text())
            sheets.type_sizes.append(self.size)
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


def test_a_clues_link_and_license_are_printed(pdf):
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
    def color(puzzle):
        image = QImage(300, 300, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            print_grid.draw_grid(painter, QRectF(image.rect()), puzzle, {})
        return image.pixel(*point)

    assert color(with_cell(RING, 0, **fields)) != color(RING)


@pytest.mark.parametrize(
    ("rows", "color"),
    [
        (["CAT#", "O###", "WET#", "####"], "#ffffff"),
        (["CAT#", "O#O#", "WET#", "####"], "#000000"),
        (["CAT#", "O##A", "A##O", "#TAC"], "#000000"),
    ],
)
def test_a_word_lists_grid_from_a_file_is_printed_without_needless_blocks(qapp, rows, color):
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        print_grid.draw_grid(painter, QRectF(image.rect()), crossword(rows), {})
    assert image.pixelColor(150, 150).name() == color


WORDS = with_entry(crossword(["ÑU#", "A##", "NUZ"], language="es", title="Zoo"), 0, answer="ñu")
ARROW_GRID = crossword(["##", "SI"])._replace(clue_cells=(ClueCell(0, (Arrow(0, "down-right"),)),))


def test_a_worksheet_has_its_name_line_instructions_and_word_bank_and_the_key_has_none(pdf):
    puzzle = WORDS._replace(notes="Use a pencil.")
    sheet, key = pages_of(pdf(puzzle, solution=True, name_line=True, word_bank=True).data)
    for text in ("Name: Date:", "Use a pencil.", "Word bank NUZ ÑAN ñu"):
        assert (text in sheet, text in key) == (True, False)
    assert key.startswith("Answer key: Zoo")
    assert "1 ñu Hint 0 here" in key
    assert "Word bank" not in pages_of(pdf(puzzle).data)[0]


def test_a_word_bank_too_long_for_its_frame_follows_the_clues_whole(pdf):
    puzzle = large(45)
    names = (f"word{index:04}" for index in range(len(puzzle.entries)))
    entries = tuple(e._replace(answer=n) for e, n in zip(puzzle.entries, names, strict=True))
    text = " ".join(pages_of(pdf(puzzle._replace(entries=entries), word_bank=True).data))
    assert re.findall(r"word\d+", text) == [entry.answer for entry in entries]


def test_each_layout_has_a_numbered_sheet_and_the_keys_come_last(pdf):
    def heads(**looks):
        found = pages_of(pdf(WORDS, solution=True, other_layouts=(RING,), **looks).data)
        return [page[: page.index("Version") + 9] for page in found]

    keys = ["Answer key: Zoo Version 1", "Answer key: Ring Version 2"]
    assert heads() == ["Zoo Version 1", "Ring Version 2", *keys]
    assert heads(with_puzzle=False) == keys


def test_layouts_that_repeat_or_lose_a_word_are_passed_over():
    turned = crossword(["COW", "A#E", "TOT"])
    offered = [RING, RING, crossword(["CAT", "O##", "WET"]), turned]
    found = different_layouts(RING, lambda number, _: offered[number % 4], 5, Work())
    assert found == (turned,)


@pytest.mark.parametrize("side", [5, 15])
def test_large_print_sets_no_clue_under_sixteen_points(pdf, side):
    puzzle = large(side)
    sheets = pdf(puzzle, large_print=True, word_bank=True, name_line=True)
    sizes = dict(zip(sheets.lines, sheets.type_sizes, strict=True))
    assert min(sizes[entry.clue] for entry in puzzle.entries) >= 16
    assert (len(sheets.sizes) == 1) == (side == 5)


def test_an_arrow_grid_holds_its_clues_unless_they_need_a_list(pdf):
    assert pages_of(pdf(ARROW_GRID).data) == ["Crossword Hint 0 here"]
    assert "Across 1 Hint 0 here" in pages_of(pdf(ARROW_GRID, large_print=True).data)[0]
    wordy = with_entry(ARROW_GRID, 0, clue="Far too long for a cell " * 9)
    assert wordy.entries[0].clue in pdf(wordy).lines


def ink(puzzle, **looks):
    picture = QImage.fromData(pictures.png(Printout(puzzle, grid_only=True, **looks)))
    return sum(255 - b for b in bytes(picture.constBits())[1::4])


def test_ink_saving_blocks_take_under_a_quarter_of_the_ink_and_still_show(qapp):
    blank = ink(with_cell(RING, 4, kind=WHITE))
    assert 0 < ink(RING, saves_ink=True) - blank < (ink(RING) - blank) / 4


@pytest.mark.parametrize("enumeration", ["1,2", "1-2"])
def test_a_word_break_is_drawn(qapp, enumeration):
    assert ink(with_entry(RING, 0, enumeration=enumeration)) > ink(RING)


def svg_texts(printout):
    root = ElementTree.fromstring(pictures.svg(printout))
    assert {each.tag.partition("}")[2] for each in root.iter()}.isdisjoint({"script", "image"})
    return [each.text for each in root.iter() if each.tag.endswith(("}text", "}title"))]


def test_markup_stays_text_in_an_svg(qapp):
    hostile = '</text><script>x</script> font-family="a" &'
    puzzle = with_entry(RING._replace(title=hostile, notes="a\x01b"), 0, clue="<script></script>")
    texts = svg_texts(Printout(puzzle))
    assert (texts.count(hostile), "<script></script>" in texts) == (2, True)


def test_a_picture_has_the_whole_sheet_or_the_grid_alone(qapp):
    puzzle = large(45)
    assert {entry.clue for entry in puzzle.entries} <= set(svg_texts(Printout(puzzle)))
    key = Printout(SYLLABLES, with_solution=True, with_puzzle=False, grid_only=True)
    assert " ".join(t for t in svg_texts(key)[1:] if t.isalpha()) == "CA BA ÑA MI ME NO TA"
    assert svg_texts(Printout(ARROW_GRID))[2:] == ["Hint 0", "here"]


@pytest.mark.parametrize(
    ("ranges", "is_reversed", "collates", "wanted"),
    [
        ("", False, True, [0, 1, 2, 3] * 2),
        ("2-3", True, True, [2, 1, 2, 1]),
        ("1,4-9", False, False, [0, 0, 3, 3]),
    ],
)
def test_the_pages_order_and_copies_asked_for(
    qapp, tmp_path, monkeypatch, ranges, is_reversed, collates, wanted
):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    printer.setPageRanges(QPageRanges.fromString(ranges))
    printer.setPrintRange(QPrinter.PrintRange.PageRange)
    printer.setPageOrder(QPrinter.PageOrder(int(is_reversed)))
    printer.setCopyCount(2)
    printer.setCollateCopies(collates)
    assert chosen_pages(printer)(4) == wanted
