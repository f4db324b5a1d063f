from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtpuzzles.lexicon.bank import load_bank
from qtpuzzles.ui.kit.board_view import NAME_ROLE
from tests.support.list_files import xlsx
from tests.support.make_window import ANIMALS, open_list, pane, paste, placed, rows, wait


def heard(app):
    return app.focused.currentIndex().data(NAME_ROLE)


def test_the_grid_follows_as_words_are_typed(app, qtmodeltester):
    listed = open_list(app)
    qtmodeltester.check(listed.model)
    qtmodeltester.check(listed.preview.board.board_model)
    app.type("tiger")
    app.press("Tab")
    app.type("Big striped cat")
    app.press("Return")
    app.type("sea otter")
    wait(app)
    assert listed.table.is_editing
    assert rows(app) == [("tiger", "Big striped cat"), ("sea otter", "")]
    assert sorted(placed(app)) == ["SEAOTTER", "TIGER"]
    app.press("Ctrl+Z")
    assert rows(app) == [("tiger", "Big striped cat")]
    assert app.focused is listed.table


def test_a_dead_key_can_begin_a_word(app):
    open_list(app)
    composed = QInputMethodEvent()
    composed.setCommitString("á")
    QApplication.sendEvent(app.focused, composed)
    app.type("rbol")
    assert rows(app) == [("árbol", "")]


def test_escape_gives_up_the_edit_and_not_the_screen(app):
    open_list(app, ANIMALS)
    before = placed(app)
    app.type("hippopotamus")
    wait(app)
    app.press("Esc")
    wait(app)
    assert (rows(app)[0], placed(app)) == (("tiger", "Striped cat"), before)
    app.press("Ctrl+Z")
    assert rows(app) == []


def test_half_typed_words_leave_no_mark_on_the_grid(app):
    open_list(app, ANIMALS).table.go_to(5, 0)
    layouts = []
    for pieces in (["antelope"], ["an", "tel", "ope"]):
        for piece in pieces:
            app.type(piece)
            wait(app)
        layouts.append(placed(app))
        app.press("Ctrl+Z")
        wait(app)
    assert layouts[0] == layouts[1] and len(layouts[0]) == 6


def test_a_bad_row_is_marked_found_and_mended(app):
    listed = open_list(app, ANIMALS + "\nr4t\tRodent\ntiger\tAgain")
    assert (len(placed(app)), listed.problems.text()) == (5, "2 rows to fix")
    assert "2 rows to fix" in app.spoken
    app.press("F3")
    assert heard(app) == "r4t. Left out: words can only have letters."
    app.type("rat")
    app.press("F3")
    assert "already in the list" in heard(app)
    app.press("Delete")
    wait(app)
    assert (len(rows(app)), len(placed(app)), listed.problems.isVisible()) == (6, 6, False)


def test_each_guess_shows_and_can_be_changed(app):
    listed = open_list(
        app, "La casa\nPalabra\tPista\nla cocina\tkitchen\nel baño\tbath\nel año\tyear"
    )
    guesses = listed.guesses
    assert (app.window.shown.project.title, guesses.language.value) == ("La casa", "es")
    assert [listed.review.reason(row) for row in (0, 1)] == ["title", "header"]
    assert sorted(placed(app)) == ["AÑO", "BAÑO", "COCINA"]
    guesses.articles.click()
    listed.table.go_to(1, 0)
    app.press("Ctrl+U")
    wait(app)
    assert sorted(placed(app)) == ["ELAÑO", "ELBAÑO", "LACOCINA", "PALABRA"]
    guesses.swap.click()
    wait(app)
    assert sorted(placed(app)) == ["BATH", "KITCHEN", "PISTA", "YEAR"]
    guesses.language.set_value("pt")
    paste(app, ANIMALS)
    assert listed.words.language == "pt"


def test_a_third_column_can_be_the_clues(app):
    listed = open_list(app, "tiger\tStriped\ttigre\notter\tSwims\tnutria")
    listed.guesses.others.click()
    app.press("Down", "Return")
    assert rows(app) == [("tiger", "tigre"), ("otter", "nutria")]


def test_lines_that_were_split_can_be_made_whole(app):
    listed = open_list(app, "beat around the bush\nonce in a blue moon\ncall it a day")
    assert rows(app)[0] == ("beat", "around the bush")
    listed.guesses.unsplit.click()
    assert rows(app)[0] == ("beat around the bush", "")


def test_an_empty_clue_offers_the_banks(app):
    banked = next(each for each in load_bank("en").values() if len(each.clues) > 1)
    listed = open_list(app, f"{banked.word}\n{banked.word}zq")
    app.press("Right")
    assert heard(app).startswith(banked.definition)
    assert listed.review.reason(1) == "anagram"
    app.press("F4")
    wait(app)
    offers = [each.text() for each in QApplication.activePopupWidget().actions()]
    assert set(offers) == {clue.text for clue in banked.clues}
    app.press("Down", "Return")
    assert rows(app)[0][1] == offers[1]


def test_clues_are_pasted_beside_their_words_and_rows_are_copied(app):
    open_list(app, "tiger\notter")
    app.press("Right")
    paste(app, "Striped\r\nSwims\r\n")
    app.press("Ctrl+A", "Ctrl+X")
    assert (rows(app), QApplication.clipboard().text()) == ([], "tiger\tStriped\notter\tSwims")


def test_a_file_is_added_and_one_that_is_refused_costs_nothing(app, tmp_path):
    open_list(app, ANIMALS)
    (tmp_path / "more.xlsx").write_bytes(xlsx([("rat", "Rodent"), ("goat", "Climbs")]))
    (tmp_path / "list.txt").write_bytes(b"%PDF-1.7")
    for name in ("more.xlsx", "list.txt"):
        app.press("Ctrl+I")
        app.choose_file(tmp_path / name)
        wait(app)
    assert len(placed(app)) == 7
    assert "can’t be used as a word list" in app.window.notices.texts["list"]


def test_a_pinned_word_stays_through_a_shuffle_which_can_be_undone(app):
    open_list(app, ANIMALS)
    app.press("F9")
    before = placed(app)
    assert heard(app).endswith("pinned")
    app.press("F7")
    wait(app)
    assert placed(app) != before and placed(app)["TIGER"] == before["TIGER"]
    app.press("Ctrl+Z")
    wait(app)
    assert placed(app) == before


def test_a_word_is_chosen_moved_and_turned_by_keys(app):
    listed = open_list(app, ANIMALS)
    app.press("F6", "Right")
    start = listed.preview.mover.chosen
    assert start.letters != "TIGER" and heard(app).startswith(start.letters.lower())
    app.press("Return", "Down", "Esc")
    assert (app.window.screen_name, placed(app)[start.letters]) == ("make", start)
    app.press("Return", "Down", "Left", "Space", "Return")
    wait(app)
    assert placed(app)[start.letters][1:5] == (
        start.row + 1,
        start.column - 1,
        not start.is_down,
        True,
    )
    assert len(placed(app)) == 5


def test_the_next_crossing_is_one_key_away_and_a_pin_is_not_run_over(app):
    listed = open_list(app, "tiger\tCat\ntest\tExam")
    app.press("F9", "Down")
    wait(app)
    app.press("F8", "N")
    assert heard(app).endswith("It crosses tiger.")
    assert listed.preview.mover.lifted != placed(app)["TEST"]
    before = placed(app)
    app.press("Up" if before["TIGER"].is_down else "Left")
    assert heard(app).endswith("A pinned word is in the way.")
    app.press("Return")
    wait(app)
    assert placed(app) == before


def test_a_word_is_dragged(app):
    board = open_list(app, ANIMALS).preview.board
    start, spot = placed(app)["TIGER"], board.visualRect(board.currentIndex()).center()
    QTest.mousePress(board.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    spot.setX(spot.x() + board.side)
    QTest.mouseMove(board.viewport(), spot)
    QTest.mouseRelease(board.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    wait(app)
    assert placed(app)["TIGER"] == start._replace(column=start.column + 1, is_pinned=True)


def test_a_word_that_crosses_nothing_is_named_and_can_be_joined(app):
    preview = open_list(app, "tiger\tCat\notter\tSwims\ncalm\tStill").preview
    assert preview.remarks.text() == "Not crossing any other word: calm."
    preview.loose.chosen_button.setFocus()
    app.press("Right")
    wait(app)
    assert (len(placed(app)), pane(app).review.reason(2)) == (3, "apart")
    app.press("Right")
    wait(app)
    assert len(placed(app)) == 4 and preview.remarks.text().startswith("Added to join")
