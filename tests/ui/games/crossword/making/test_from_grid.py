import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from qtpuzzles.core.library import Library
from qtpuzzles.games.crossword.making.editor import lexicon as lexicons
from qtpuzzles.games.crossword.making.editor.clueing import finished_puzzle
from qtpuzzles.ui.games.crossword.making.from_grid import filler
from qtpuzzles.ui.games.crossword.printing.grid import spared_blocks
from tests.support.driver import PATIENCE_MS
from tests.support.grid_editor import design_of, lexicon_of

WORDS = "ABC:60 DEF GHI ADG BEH CFI ABX:70 DEY GHZ XYZ ABQ:99"
OPEN = "AB.\n...\n..."


@pytest.fixture
def small_bank(monkeypatch):
    monkeypatch.setattr(lexicons, "bank_lexicon", lambda *_: lexicon_of(WORDS))


@pytest.fixture
def pane(app, small_bank):
    return open_grid(app, OPEN)


def wait(app):
    app.wait_for_workers()
    return app.window.shown.pane


def open_grid(app, text=""):
    app.shell.screen_requested.emit("make", {"kind": "grid"})
    wait(app)
    if text:
        QApplication.clipboard().setText(text)
        app.press("Ctrl+V")
    return wait(app)


def press(app, *keys):
    for key in keys:
        app.press(key)
        app.wait_for_workers()


def words(pane):
    return [row.key for row in pane.words.list.rows]


def clues(pane):
    return [row.detail for row in pane.clues.list.rows]


def test_a_mini_is_built_from_blank_reopened_and_solved(launch):
    app = launch()
    app.press("Ctrl+M", "Tab", "Return")
    pane = wait(app)
    app.press("Ctrl+G", *["Left"] * 4, "Return")
    app.type("..")
    press(app, "Ctrl+F", "F2")
    app.type("My own")
    made, item = pane.design, app.window.shown.item.id
    assert (made.rows()[0][:2], made.rows()[4][3:], made.marks.count(".")) == ("##", "##", 0)
    app.quit()
    app = launch()
    app.shell.screen_requested.emit("make", {"item": item})
    assert wait(app).design == made
    press(app, "F5")
    puzzle = app.session.state.puzzle
    assert puzzle.entries[0].clue == "My own"
    assert all(entry.clue for entry in puzzle.entries)
    for row in made.rows():
        app.type(row.strip("#"))
        app.press("Tab")
    assert app.session.result.won


def test_a_made_grid_travels_in_export_all_data(launch, small_bank, tmp_path, monkeypatch):
    app = launch()
    pane = open_grid(app, OPEN)
    press(app, "Ctrl+F")
    made, item, path = pane.design, app.window.shown.item.id, tmp_path / "all.json"
    app.window.files.export_data()
    app.settle()
    app.choose_file(path)
    app.quit()
    monkeypatch.setenv("QTPUZZLES_HOME", str(tmp_path / "other"))
    app = launch()
    app.window.files.import_data()
    app.settle()
    app.choose_file(next(tmp_path.glob("all*")))
    assert Library(app.shell.store).load(item).puzzle
    app.shell.screen_requested.emit("make", {"item": item})
    assert wait(app).design == made


def test_letters_and_blocks_are_typed_as_one_line(app, small_bank):
    pane = open_grid(app, ".......\n" * 3)
    for _ in range(2):
        pane.editor.go(0)
        app.type("abc.def")
        assert pane.design.rows() == ["ABC#DEF", ".......", "...#..."]
    app.press("Left", "Left", "Left", "Backspace")
    assert pane.design.rows() == ["ABC.DEF", ".......", "......."]
    app.press("Ctrl+Z")
    app.type("x")
    assert (pane.design.rows()[::2], pane.editor.place.cell) == (["ABCXDEF", "......."], 4)
    app.press("Ctrl+U", "Space")
    app.type(".z*7")
    assert pane.design.rows() == ["ABCX#EF", "....Z..", "......."]
    assert pane.design.circled == {18}
    assert "Each cell takes one letter from the puzzle’s language." in app.spoken


def test_an_answer_that_is_too_long_does_not_eat_its_last_letter(app, pane):
    app.type("defg")
    assert pane.design.rows()[0] == "DEF"
    assert "That was the entry’s last cell." in app.spoken
    app.press("Backspace")
    app.type("y")
    assert pane.design.rows()[0] == "DEY"


def test_the_mouse_sets_blocks_and_selects(app, pane):
    view = pane.board.view

    def click(cell, *how):
        spot = view.visualRect(pane.board.model.index_of(cell)).center()
        QTest.mouseClick(view.viewport(), *how, pos=spot)

    click(2, Qt.MouseButton.RightButton)
    assert pane.design.rows() == ["AB#", "...", "#.."]
    click(4, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    assert pane.editor.selected == [1, 2, 4, 5]


def test_a_word_is_previewed_chosen_and_undone(app, pane):
    QAbstractItemModelTester(pane.words.list.model(), pane)
    assert words(pane) == ["ABX", "ABC"]
    app.qtbot.waitUntil(lambda: all(r.icon for r in pane.words.list.rows), timeout=PATIENCE_MS)
    app.press("Return", "Down")
    assert (pane.board.model.looks[2].text, pane.design.marks[2]) == ("C", ".")
    press(app, "Return")
    assert (pane.design.rows()[0], app.focused) == ("ABC", pane.board.view)
    press(app, "Tab")
    assert words(pane) == ["DEF"]
    app.qtbot.waitUntil(lambda: "fits" in app.spoken[-1], timeout=PATIENCE_MS)
    assert app.spoken[-2:] == ["Row 2, column 1. 4 Across. 3 letters", "1 word fits: DEF"]
    press(app, "Ctrl+Z")
    assert pane.design.rows()[0] == "AB."


def test_an_unfillable_entry_is_marked_spoken_and_blamed(app, pane):
    app.press("End")
    app.type("q")
    wait(app)
    assert "No word fits 3 Down" in app.spoken
    assert [cell for cell, look in enumerate(pane.board.model.looks) if look.is_wrong] == [5, 8]
    assert pane.board.model.cell_name(5) == "blank, can’t be filled"
    press(app, "Ctrl+F")
    assert pane.toolbar.status.text().startswith("Can’t fill the grid because of 3 Down")
    assert pane.editor.place.cell == 5
    press(app, "Ctrl+Z")
    assert not any(look.is_wrong for look in pane.board.model.looks)


def test_autofill_of_a_selection_and_of_all_is_tried_again_and_undone(app, pane):
    press(app, "Down", "Shift+Right", "Ctrl+F")
    assert pane.design.rows() == ["AB.", "DE.", "..."]
    press(app, "Escape", "Ctrl+F")
    first = pane.design.marks
    press(app, "Ctrl+Shift+F")
    assert {first, pane.design.marks} == {"ABCDEFGHI", "ABXDEYGHZ"}
    press(app, "Ctrl+J")
    assert pane.design.marks == first
    press(app, *["Ctrl+Z"] * 3)
    assert pane.design.rows() == ["AB.", "DE.", "..."]


@pytest.mark.parametrize("key", ["Escape", "Delete"])
def test_autofill_stops_when_asked_or_when_the_grid_changes(app, pane, monkeypatch, key):
    threads = []

    def endless(design, *rest):
        threads.append(threading.current_thread())
        rest[-1].canceled.wait(PATIENCE_MS / 1000)
        return design.with_marks({8: "Z"})

    monkeypatch.setattr(filler, "autofilled", endless)
    app.press("Ctrl+F")
    assert pane.toolbar.fill.text() == "Stop"
    press(app, key)
    assert (pane.toolbar.fill.text(), pane.design.marks[8]) == ("Autofill", ".")
    assert threads != [threading.main_thread()]


def test_clues_are_written_in_a_run_and_checked_before_play(app, pane):
    press(app, "End", "X", "Ctrl+F", "F2")
    assert clues(pane)[:2] == ["XBA one", "YED one"]
    app.type("First")
    app.press("Return", "F9", "Down")
    app.type("See 9-Down")
    assert clues(pane)[:3] == ["First", "YED two", "See 9-Down"]
    assert "refers to 9" in pane.clues.caption.text()
    app.press("Ctrl+Z")
    assert clues(pane)[2] == "ZHG one"
    press(app, "Up", "Up", "Escape", "End", "C", "Ctrl+F")
    assert [(fault.kind, fault.entry) for fault in pane.faults] == [("changed", 0), ("changed", 1)]
    press(app, "F5")
    assert app.dialog.text.text().startswith("2 clues are missing")
    press(app, "Escape", "F4", "Tab", "Return", "Return", "Return")
    assert (pane.faults, clues(pane)[0]) == ([], "First")


def test_the_report_counts_and_leads_to_each_fault(app, small_bank):
    pane = open_grid(app, "#..\n...\n..#")
    press(app, "F4")
    assert app.focused.accessibleName().startswith("Words: 6. Blocks (22%): 2.")
    shorts = [row.aside for row in pane.report.list.rows if row.detail == "Only two letters"]
    assert shorts == ["1 Across", "4 Across", "2 Down", "3 Down"]
    visited = set()
    for _ in range(len(pane.faults)):
        press(app, "F8")
        visited.add(pane.entry)
    assert visited == {fault.entry for fault in pane.faults}


def test_a_list_a_score_and_a_ban_survive_a_restart(launch, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("QZJA;90\nQZJE;80\nQZJI;70\nQZJO;20\n4;4\n")
    app = launch()
    pane = open_grid(app, "QZJ.\n####")
    press(app, "Ctrl+Shift+J", "Return")
    app.choose_file(path)
    assert any("Lines skipped in mine.txt: 1" in said for said in app.spoken)
    app.dialog.lowest.setValue(30)
    press(app, "Escape", "Return", "Down", "Ctrl+J")
    assert (words(pane), pane.words.list.key) == (["QZJA", "QZJI"], "QZJI")
    app.quit()
    path.unlink()
    lexicons.list_file("en").touch()
    app = launch()
    pane = open_grid(app, "QZJ.\n####")
    assert words(pane) == ["QZJA", "QZJI"]
    press(app, "Ctrl+Shift+J")
    app.dialog.remove.click()
    press(app, "Escape")
    assert words(pane) == []


def test_an_unreadable_list_is_reported_and_the_bank_serves(app, small_bank):
    lexicons.list_file("en").mkdir(parents=True)
    assert words(open_grid(app, OPEN)) == ["ABX", "ABC"]
    assert any(said.startswith("Couldn’t load your word list") for said in app.spoken)


def test_a_grid_begins_from_a_pattern_in_another_language(app):
    pane = open_grid(app)
    app.press("Ctrl+G")
    dialog = app.dialog
    dialog.sides[0].setValue(8)
    dialog.sides[1].setValue(7)
    dialog.language.set_value("es")
    dialog.start.set_value("pattern")
    press(app, "Return")
    assert (pane.design.width, pane.design.height, pane.design.language) == (8, 7, "es")
    assert "#" in pane.design.marks
    app.type(";")
    assert "Ñ" in pane.design.marks


def test_a_bad_paste_changes_nothing(app, pane):
    before = pane.design
    for text, said in (("ab\nabc", "Row 2 has 3 cells"), ("abcd", "That has 4 letters")):
        QApplication.clipboard().setText(text)
        press(app, "Ctrl+V")
        assert any(each.startswith(said) for each in app.spoken)
    assert pane.design == before


def test_every_control_has_a_name_and_every_key_one_meaning(app, pane):
    app.window.resize(1900, 1000)
    press(app, "Escape")
    names = []
    while app.focused is not pane.board.view and len(names) < 40:
        names.append(app.focused.accessibleName() or app.focused.text() or app.focused.toolTip())
        app.press("Tab")
    assert all(names)
    assert {"Rotational symmetry", "Words that fit", "Things to look at", "Clues"} <= set(names)
    actions = [each for each in app.window.findChildren(QAction) if each.isEnabled()]
    keys = [key.toString() for each in actions for key in set(each.shortcuts())]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_the_guide_has_the_editors_keys(app, pane):
    app.press("F1")
    text = app.focused.toPlainText()
    assert "Add or remove a block" in text
    assert "Set up the grid" in text


def test_the_cursor_stays_in_view_in_the_smallest_window(launch):
    app = launch(size=(640, 360))
    view = open_grid(app).board.view
    for key in ("Down", "Up"):
        app.press(*[key] * 14)
        assert (
            view.viewport().visibleRegion().contains(view.visualRect(view.currentIndex()).center())
        )


@pytest.mark.parametrize(
    "rows", [("#ABC", "DEFG", "HIJK"), ("ABCDE", "F#G#H", "IJKLM", "N#O#P", "QRSTU")]
)
def test_a_made_grid_is_printed_with_all_its_blocks(rows):
    assert spared_blocks(finished_puzzle(design_of(*rows))) == set()
