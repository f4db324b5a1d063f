import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest

from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.puzzle import Arrow, ClueCell
from qtpuzzles.ui.games.crossword.shades import Light
from tests.support.crossword_samples import locked_puz_bytes
from tests.support.crossword_window import cell_name, shown, sit, where
from tests.support.solving import drawn, ring, with_entry

WRONG = moves.write({0: "B", 1: "A", 2: "T", 3: "O", 5: "X", 6: "W", 7: "E"})
"""All of the ring but its last cell, with three mistakes."""
LARGE = drawn(*["A" * 21] * 21)


def box(app, widget):
    return QRect(widget.mapTo(app.window, QPoint()), widget.size())


def banner(app):
    return app.page.banner.text.document.toPlainText()


def test_pause_hides_the_puzzle_stops_the_clock_and_takes_no_move(app):
    page = sit(app, ring())
    app.type("c")
    before = box(app, page.grid)
    app.press("F9")
    assert not any(each.isVisible() for each in (page.grid, page.banner, *page.panel.lists))
    assert not app.session.clock_is_running
    assert app.spoken[-1].startswith("Paused. 0:0")
    said = len(app.spoken)
    app.type("a")
    app.press("Ctrl+J", "Ctrl+Z", "F3", "F6", "Ins", "Ctrl+G")
    assert (shown(app), len(app.spoken), app.dialog) == ("C__/_#_/___", said, None)
    app.press("Return")
    assert (app.focused, box(app, page.grid)) == (page.grid, before)
    assert app.session.clock_is_running


def test_a_paused_game_is_still_paused_on_coming_back(launch):
    app = launch()
    sit(app, ring()).clock.click()
    app.quit()
    app = launch()
    assert not app.page.grid.isVisible()
    assert not app.session.clock_is_running
    app.press("Esc")
    assert app.session.clock_is_running


def test_giving_up_ends_a_pause(app):
    page = sit(app, ring())
    app.press("F9")
    page.play(GIVE_UP)
    assert page.grid.isVisible()
    assert app.focused is page.result.again


def test_a_full_grid_tells_how_many_cells_are_wrong_then_which_then_goes_to_each(app):
    page = app.open_puzzle("crossword", ring().to_json(), WRONG, moves.write({8: "Y"}))
    assert page.status.news == "The grid is full, but something is wrong."
    assert not app.session.play.help
    page.status.button.click()
    assert page.status.news == app.spoken[-1] == "3 wrong cells."
    assert app.session.play.help == {"check": 1}
    assert not any(look.is_wrong for look in page.model.looks)
    page.status.button.click()
    assert page.status.news == "3 cells marked as wrong."
    visited = []
    for key in ("F8", "F8", "F8", "Shift+F8"):
        app.press(key)
        visited.append(page.grid.cell)
    assert visited == [5, 7, 0, 7]
    app.type("a")
    assert page.status.news == "2 cells marked as wrong."


def test_a_count_is_not_kept_up_for_free(app):
    page = app.open_puzzle("crossword", ring().to_json(), WRONG)
    app.press("Ctrl+4")
    assert page.status.news == "3 wrong cells."
    app.type("c")
    app.press("F8")
    assert (page.status.news, app.spoken[-1]) == ("", "No cell is marked as wrong.")


def test_a_scrambled_file_says_that_it_is_wrong_and_knows_when_it_is_right(app):
    locked = read_bytes(locked_puz_bytes(1234)).puzzle
    page = app.open_puzzle("crossword", locked.to_json(), moves.write(dict(enumerate("BATO OWET"))))
    assert "doesn’t match" in page.status.news
    app.type("c")
    assert page.result.headline.text() == "Solved!"


@pytest.mark.parametrize("size", [(640, 360), (480, 720), (1100, 760)])
def test_no_message_and_no_result_moves_the_grid(launch, qtbot, size):
    app = launch(size=size)
    page = app.open_puzzle("crossword", ring().to_json(), WRONG)
    parts = page.grid, page.banner, page.answer, page.panel.lists[0]
    before = [box(app, part) for part in parts]
    app.shell.notice("Something that takes a good many words to say. " * 3)
    page.play(moves.write({8: "Y"}))
    for keys in ((), ("Ctrl+4",), ("Ctrl+3",)):
        app.press(*keys)
        app.settle()
        assert [box(app, part) for part in parts] == before
    notice = box(app, app.window.notices)
    assert notice.height() > 20
    assert app.window.rect().contains(notice)
    assert not any(notice.intersects(each) for each in before[:2])
    page.play(GIVE_UP)
    app.settle()
    assert page.result.isVisible()
    assert box(app, page.grid) == before[0]
    app.window.show_screen("preferences")
    qtbot.waitUntil(
        lambda: box(app, app.window.notices).bottom() < box(app, app.window.shown).top()
    )
    assert app.window.notices.width() == app.window.width()


@pytest.mark.parametrize(
    ("size", "in_view"),
    [((1366, 700), [True, True]), ((860, 700), [True, True]), ((640, 360), [False, True])],
)
def test_both_lists_are_in_view_where_there_is_room(launch, size, in_view):
    app = launch(size=size)
    page = sit(app, LARGE)
    app.press("Down")
    assert [clues.isVisible() for clues in page.panel.lists] == in_view
    assert all(tab.isVisible() for tab in page.panel.tabs.values())
    assert not page.grid.verticalScrollBar().isVisible()
    assert app.window.size().toTuple() == size


@pytest.mark.parametrize(("puzzle", "share"), [(LARGE, 0.8), (drawn(*["AAAAA"] * 5), 0.6)])
def test_the_grid_and_its_clues_use_a_large_screen(launch, puzzle, share):
    app = launch(size=(3840, 2100))
    page = sit(app, puzzle)
    clues = page.panel.lists[0]
    assert page.grid.height() >= share * page.height()
    assert clues.sizeHintForRow(0) >= 2 * app.window.fontMetrics().height()


def test_an_explanation_shows_once_its_answer_is_right(app):
    page = sit(app, with_entry(ring(), 0, explanation="<b>TAC</b> backwards"))
    app.type("cab")
    app.press("F3")
    assert "TAC" not in banner(app) + app.spoken[-1]
    app.type("t")
    assert banner(app).endswith("Clue 1A — <b>TAC</b> backwards")
    assert app.spoken[-1] == "<b>TAC</b> backwards"
    assert not page.panel.lists[0].clues.entries[0].explanation
    page.play(GIVE_UP)
    assert page.panel.lists[0].clues.entries[0].explanation


def test_a_save_from_before_a_form_of_reference_was_known_lights_it_too(app):
    page = sit(app, with_entry(ring(), 0, clue="With 3a, a path"))
    assert [look.light for look in page.model.looks[6:]] == [Light.LINKED] * 3
    assert [look.outline for look in page.model.looks[6:]] == ["TBL", "TB", "TRB"]


def test_underline_strike_through_and_word_breaks_show(app):
    styles = ((0, 4, "u"), (5, 7, "s"))
    page = sit(app, with_entry(ring(), 0, styles=styles, enumeration="1-2"))
    document = page.banner.text.document
    assert document.find("Clue").charFormat().fontUnderline()
    assert document.find("1A").charFormat().fontStrikeOut()
    assert [look.trim.breaks for look in page.model.looks[:3]] == [
        (("R", True),),
        (("L", True),),
        (),
    ]


@pytest.fixture
def arrows():
    """Its entries are 2 and 3 Across, then 1 Down."""
    cells = (
        ClueCell(0, (Arrow(2, "right-down"), Arrow(0, "down-right"))),
        ClueCell(6, (Arrow(1, "right"),)),
    )
    return drawn("#S#", "SOL", "#LA", language="es", style="arrow", clue_cells=cells)._replace(
        entries=drawn("#S#", "SOL", "#LA").entries[:3]
    )


def test_an_arrow_grid_holds_its_clues_and_a_click_on_one_goes_to_its_answer(app, arrows):
    page = sit(app, arrows)
    down, across = (arrows.entries[index].clue for index in (2, 0))
    assert cell_name(app, 0) == f"clue: {down}; {across}"
    assert page.model.looks[0].clue_lights == (Light.NONE, Light.ACTIVE)
    assert [arrow.way for arrow in page.model.looks[1].trim.arrows] == ["right-down"]
    assert banner(app) == f"Across · 3 letters\n{across}"
    QTest.mouseClick(page.grid.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 10))
    assert where(app) == (1, "1D")
    assert app.spoken[-1] == f"1 Down. {down}. 3 letters."
    assert page.model.looks[0].clue_lights == (Light.ACTIVE, Light.NONE)


def test_the_built_in_clues_come_back_in_the_cells_too(app, arrows):
    page = sit(app, with_entry(arrows, 1, clue="Nota", source="model", bank_clue="Artículo"))
    app.press("F2")
    assert page.model.looks[6].trim.clues == ("Artículo",)


@pytest.mark.parametrize("style", ["u", "s"])
def test_a_list_draws_underline_and_strike_through(app, style):
    def inked(styles):
        clues = sit(app, with_entry(ring(), 1, clue="i   i   i", styles=styles)).panel.lists[0]
        row = clues.viewport().grab(clues.visualRect(clues.clues.index(1))).toImage()
        points = ((x, y) for x in range(row.width()) for y in range(row.height()))
        return sum(row.pixelColor(*point).value() < 170 for point in points)

    assert inked(((0, 9, style),)) > inked(((0, 0, style),)) + 8
