from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QTextEdit

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats.reading import read_file
from qtpuzzles.games.crossword.puzzle import BLOCK, VOID, Cell
from qtpuzzles.ui.games.crossword.shades import Light, clue_paper_and_ink
from qtpuzzles.ui.games.crossword.tiles import CellLook, paper_and_ink
from qtpuzzles.ui.kit import board_view, theme
from tests.support.crossword_samples import ipuz_bytes, puz_file
from tests.support.crossword_window import cell_name, shown, sit, where
from tests.support.solving import drawn, ring, with_cell, with_entry


def banner(app):
    return app.page.banner.text.document.toPlainText()


def box(app, widget):
    return QRect(widget.mapTo(app.window, QPoint()), widget.size())


def test_entering_an_entry_speaks_all_of_it_and_moving_inside_only_the_cell(app):
    sit(app, ring())
    app.type("c")
    app.press("Right")
    app.type("t")
    app.press("Tab", "Shift+Tab")
    assert app.spoken[-1] == "1 Across. Clue 1A. 3 letters. C, blank, T."
    app.spoken.clear()
    app.press("Home", "Right")
    assert app.spoken == []
    assert cell_name(app, app.page.grid.cell) == "blank"


def test_a_screen_reader_going_down_finds_only_the_cell(app, qtbot, monkeypatch):
    grid = sit(app, ring()).grid
    monkeypatch.setattr(board_view, "QAccessible", SimpleNamespace(isActive=lambda: True))
    app.press("Down")
    QTest.keyClick(grid, Qt.Key.Key_Down)
    assert [cell_name(app, cell) for cell in (0, 3, 4, 5)] == ["blank", "blank", "", ""]
    assert grid.selectedIndexes() == [grid.currentIndex()]
    qtbot.waitUntil(lambda: cell_name(app, 4) == "block")


def test_the_entry_and_its_crossing_are_lit_in_the_grid_and_both_lists(app):
    page = sit(app, ring())
    app.type("cat")
    lights = [look.light for look in page.model.looks]
    assert lights[:3] == [Light.ACTIVE, Light.ACTIVE, Light.CURSOR]
    assert lights[3:] == [Light.NONE, Light.NONE, Light.CROSSING] * 2
    across, down = (clues.clues.marks for clues in page.panel.lists)
    assert across == [(Light.ACTIVE, True), (Light.NONE, False)]
    assert down == [(Light.NONE, False), (Light.CROSSING, False)]
    assert banner(app) == "1 Across · 3 letters\nClue 1A"


def test_a_linked_clue_lights_the_entry_it_names(app):
    page = sit(app, with_entry(ring(), 0, linked=(1,)))
    assert page.model.looks[7].light == page.panel.lists[0].clues.marks[1][0] == Light.LINKED


def test_the_rest_of_an_answer_shows_the_clue_it_belongs_to(app):
    puzzle = with_entry(ring(), 0, linked=(1,), continued=(1,))
    sit(app, with_entry(puzzle, 1, clue="See 1"))
    app.press("Tab")
    assert banner(app).endswith("See 1: Clue 1A")


def test_models_are_sound(app, qtmodeltester):
    page = sit(app, ring())
    for model in (page.model, page.panel.lists[0].clues):
        qtmodeltester.check(model)


def test_markup_in_a_clue_is_only_its_styles(app):
    clue = 'An <img src="x.png"> & <a href="x">co</a>'
    page = sit(app, with_entry(ring(), 0, clue=clue, styles=((0, 2, "i"),)))
    assert banner(app).endswith(clue)
    document = page.banner.text.document
    assert document.find("An").charFormat().fontItalic()
    assert not document.find("img").charFormat().fontItalic()


def test_a_long_clue_does_not_move_the_grid_and_can_be_read_whole(app):
    page = sit(app, with_entry(ring(), 1, clue="A very long clue. " * 60))
    before = box(app, page.grid)
    app.press("Tab")
    assert box(app, page.grid) == before
    text = page.banner.text
    assert text.height() >= int(text.document.size().height()) > page.banner.height()


def test_a_model_clue_is_marked_and_one_key_shows_the_banks(app):
    sit(app, with_entry(ring(), 0, clue="Purrer", source="model", bank_clue="Pet"))
    assert banner(app) == "1 Across · 3 letters · ✦ Model-written clue\nPurrer"
    app.press("F2")
    assert banner(app) == "1 Across · 3 letters\nPet"
    assert app.spoken[-1] == "1 Across. Pet. 3 letters."
    app.press("F2")
    assert banner(app).endswith("Purrer")


def test_a_source_is_shown_without_giving_the_answer_away(app):
    link = "https://en.wikipedia.org/wiki/Cat"
    puzzle = with_entry(drawn("CAT"), 0, source="wikipedia", link=link, licence="CC BY-SA 4.0")
    page = sit(app, puzzle)
    assert "· en.wikipedia.org · CC BY-SA 4.0" in banner(app)
    app.type("cat")
    assert link in banner(app)
    assert "href" not in page.banner.text.document.toHtml().split("<body")[1]


def test_notes_and_credits_are_plain_text(app):
    sit(app, ring(notes="<b>Mind</b> the ring", author="A & B", about=(("date", "1913"),)))
    assert "This puzzle has notes. Read them with F4." in app.spoken
    app.press("F4")
    text = app.dialog.findChild(QTextEdit).toPlainText()
    assert text == "A & B\nDate: 1913\n\n<b>Mind</b> the ring"


def test_a_file_shows_its_given_letters_and_progress_and_resumes(app, tmp_path):
    given, begun = tmp_path / "given.ipuz", tmp_path / "begun.puz"
    grid = [[{"cell": 1, "value": "C"}, 0, 2], [0, "#", 0], [3, 0, 0]]
    given.write_bytes(ipuz_bytes(puzzle=grid))
    begun.write_bytes(puz_file(fill="----.-WE-").tobytes())
    app.start("crossword", file=str(given))
    assert cell_name(app, 0) == "C, given"
    app.type("ca")
    app.start("crossword", file=str(begun))
    assert shown(app) == "___/_#_/WE_"
    app.start("crossword", file=str(given))
    assert (shown(app), where(app)) == ("CA_/_#_/___", (2, "1A"))


def test_a_bar_is_drawn_on_both_its_cells(app):
    page = sit(app, with_cell(with_cell(ring(), 0, bars="B"), 2, bars="R"))
    assert [look.cell.bars for look in page.model.looks[:4]] == ["B", "", "R", "T"]


@pytest.mark.parametrize("name", theme.THEMES)
def test_every_kind_of_cell_differs_in_gray(launch, name):
    app = launch(theme=name)
    tiles, plain = sit(app, ring()).grid.tiles, CellLook(Cell(), "A")
    marks = ("is_wrong", "is_revealed", "is_pencilled")
    cells = (Cell(given="A"), Cell(circled=True), Cell(bars="R"), Cell(shade="#c0c0c0"))
    looks = [
        *(plain, plain._replace(light=Light.ACTIVE), plain._replace(light=Light.LINKED)),
        *(plain._replace(**{mark: True}) for mark in marks),
        *(plain._replace(cell=cell) for cell in cells),
        *(CellLook(Cell(kind), "") for kind in (BLOCK, VOID)),
    ]

    def gray(look):
        image = QImage(40, 40, QImage.Format.Format_RGB32)
        image.fill(QColor(theme.current().window))
        with QPainter(image) as painter:
            tiles.draw(painter, QRectF(image.rect()), look)
        image = image.convertToFormat(QImage.Format.Format_Grayscale8)
        return bytes(image.constBits())

    for first, second in combinations(map(gray, looks), 2):
        assert sum(abs(a - b) > 8 for a, b in zip(first, second, strict=True)) >= 8


def luminance(color):
    channels = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.getRgbF()
    )
    return sum(c * weight for c, weight in zip(channels, (0.2126, 0.7152, 0.0722), strict=False))


@pytest.mark.parametrize("name", theme.THEMES)
def test_letters_are_readable_on_any_shade(monkeypatch, name):
    monkeypatch.setattr(theme, "current", lambda: theme.THEMES[name])
    for shade in ("", "#000000", "#fefefe", "#0000ff", "#ffff00", "#808080"):
        for light in Light:
            low, high = sorted(
                map(luminance, paper_and_ink(CellLook(Cell(shade=shade), "A", light)))
            )
            assert (high + 0.05) / (low + 0.05) >= 4.5, (shade, light)


def test_a_narrow_window_stacks_grid_clue_and_answer_box(launch):
    app = launch(size=(480, 720))
    page = sit(app, ring())
    grid, clue, answer = (box(app, part) for part in (page.grid, page.banner, page.answer))
    assert grid.bottom() < clue.top() < clue.bottom() < answer.top()
    assert app.window.rect().contains(answer)


def test_a_large_grid_fits_a_laptop_and_zoom_follows_the_cursor(launch):
    app = launch(size=(1366, 700))
    grid = sit(app, drawn(*["A" * 21] * 21)).grid
    fitted = grid.side
    assert 22 <= fitted <= grid.viewport().height() / 21
    app.press("Ctrl+=", "Ctrl+=", "Ctrl+=", "End", "Down", "End")
    assert grid.side >= 1.9 * fitted
    assert grid.cell == 440
    assert grid.viewport().rect().contains(grid.visualRect(grid.currentIndex()))


def open_apart(app, path):
    """Some of these files differ from one another by a clue, and so pass for corrections."""
    app.start("crossword", file=str(path))
    if app.dialog:
        next(b for b in app.dialog.findChildren(QPushButton) if b.text() == "Keep both").click()
        app.wait_for_workers()
    return app.page


def test_other_programs_files_are_played_to_the_end(app, corpus):
    played = 0
    for path in sorted((corpus / "crosswords").glob("*/*puz")):
        try:
            read_file(path)
        except Refusal:
            continue
        page = open_apart(app, path)
        if not app.session.result:
            app.press("Tab", "Down", "Right", "Shift+Tab", "Space", "End", "Backspace")
            app.type("q")
            page.controller.write(
                {c: page.puzzle.cells[c].solution or "A" for c in page.state.to_fill}
            )
        assert app.session.result or page.state.no_checking, path.name
        played += 1
    assert played > 20


def test_another_programs_rebus_and_extra_list_play(app, corpus):
    folder = corpus / "crosswords" / "kotwords"
    page = app.start("crossword", file=str(folder / "test.puz"))
    page.grid.set_cell(12)
    app.press("Ctrl+J")
    assert page.model.looks[12].text == "XYZ"
    page = open_apart(app, folder / "test-diagonal.ipuz")
    assert [clues.accessibleName() for clues in page.panel.lists] == ["Across", "Down", "Southeast"]
    lit = [cell for cell in range(5) if page.model.looks[cell].light >= Light.ACTIVE]
    assert lit == [0, 1, 2, 3]


def test_the_cursor_shows_without_color_while_the_answer_box_has_the_focus(app):
    page = sit(app, ring())
    app.press("F6")
    image = page.grid.viewport().grab().toImage()

    def dark_pixels(cell):
        area = page.grid.visualRect(page.model.index_of(cell))
        rows = range(area.center().y(), area.bottom())
        points = ((x, y) for x in range(area.left(), area.right()) for y in rows)
        return sum(image.pixelColor(*point).value() < 90 for point in points)

    assert dark_pixels(0) > dark_pixels(1) + page.grid.side


def test_a_clue_is_repainted_past_its_edges_for_screens_scaled_by_a_fraction(app):
    clues, painted = sit(app, ring()).panel.lists[0], []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    app.settle()
    watcher = Watcher()
    clues.viewport().installEventFilter(watcher)
    clues.show_marks({}, lambda _: False)
    app.qtbot.waitUntil(lambda: bool(painted))
    clues.viewport().removeEventFilter(watcher)
    assert painted[0].bottom() > clues.visualRect(clues.clues.index(0)).bottom()


@pytest.mark.parametrize("name", theme.THEMES)
def test_cells_stand_out_from_blocks(monkeypatch, name):
    monkeypatch.setattr(theme, "current", lambda: theme.THEMES[name])
    block = luminance(paper_and_ink(CellLook(Cell(BLOCK), ""))[0])
    for light in Light:
        cell = luminance(paper_and_ink(CellLook(Cell(), "", light))[0])
        assert (cell + 0.05) / (block + 0.05) >= (7 if "contrast" in name else 3), light


@pytest.mark.parametrize("name", theme.THEMES)
def test_a_clue_in_a_cell_is_readable(monkeypatch, name):
    monkeypatch.setattr(theme, "current", lambda: theme.THEMES[name])
    for light in (Light.NONE, Light.CROSSING, Light.LINKED, Light.ACTIVE):
        low, high = sorted(map(luminance, clue_paper_and_ink(light)))
        assert (high + 0.05) / (low + 0.05) >= 4.5, light
