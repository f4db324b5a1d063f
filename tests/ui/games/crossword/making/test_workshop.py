import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.library import Library
from qtpuzzles.ui.games.crossword.making.start import Start
from qtpuzzles.ui.kit.layouts import Scroller
from tests.support.driver import PATIENCE_MS
from tests.support.library import make, titles
from tests.support.make_window import ANIMALS, open_list, pane, paste, placed, rows, wait


def made(app):
    library = Library(app.shell.store)
    return [library.load(each.id) for each in library.last_made(9)]


def give_title(app, title):
    app.window.shown.details.boxes["title"].setFocus()
    app.type(title)


def test_looking_in_leaves_nothing_behind(app):
    open_list(app)
    app.press("F5")
    assert "at least two words" in app.window.toast.text()
    app.press("Esc")
    assert (app.window.screen_name, made(app)) == ("today", [])


def test_every_key_is_saved_and_the_puzzle_reopens_as_it_was(launch):
    app = launch()
    open_list(app, ANIMALS)
    give_title(app, "Pets")
    app.press("Tab")
    app.type("Ana")
    app.press("Tab")
    app.type("Use a pencil")
    app.press("F6", "Right")
    app.type("Half ty")
    (item,) = made(app)
    assert (item.title, item.author, item.puzzle["notes"]) == ("Pets", "Ana", "Use a pencil")
    assert "Half ty" in [entry["clue"] for entry in item.puzzle["entries"]]
    before = rows(app), placed(app)
    app.quit()
    app = launch()
    app.press("Ctrl+M")
    while app.focused.text() != "Pets":
        app.press("Tab")
    app.press("Return")
    wait(app)
    assert (rows(app), placed(app)) == before
    assert made(app) == [item]


def test_a_new_puzzle_starts_with_the_last_author(app):
    open_list(app)
    app.window.shown.details.boxes["author"].setFocus()
    app.type("Ana")
    app.press("Ctrl+Shift+N", "Return")
    assert app.window.shown.project[1:] == ("", "Ana", "")


def test_one_history_holds_the_details_and_the_list_through_a_change_of_theme(app):
    open_list(app, ANIMALS)
    layout = placed(app)
    give_title(app, "Pets")
    app.window.rebuild()
    wait(app)
    app.window.shown.details.boxes["title"].setFocus()
    app.press("Ctrl+Z")
    assert (app.focused.text(), len(rows(app)), made(app)[0].title) == ("", 5, "")
    app.press("Ctrl+Z")
    assert (rows(app), made(app)[0].puzzle) == ([], None)
    app.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    wait(app)
    assert (placed(app), made(app)[0].title) == (layout, "Pets")


def test_play_waits_for_the_word_just_typed(app):
    open_list(app, "Pets\n\n" + ANIMALS)
    pane(app).table.go_to(6, 0)
    app.type("rat")
    app.press("F5")
    app.qtbot.waitUntil(lambda: app.page is not None)
    puzzle = app.session.state.puzzle
    assert (puzzle.title, len(puzzle.entries)) == ("Pets", 6)
    app.press("Ctrl+W")
    assert len(rows(app)) == 7


def test_pasting_on_the_start_begins_a_list(app):
    QApplication.clipboard().setText(ANIMALS)
    app.press("Ctrl+M", "Ctrl+V")
    wait(app)
    assert len(placed(app)) == 5


def test_a_failed_save_is_told_and_the_next_edit_makes_up_for_it(app, monkeypatch):
    def fail(*_):
        raise StoreError("disk full")

    with monkeypatch.context() as patched:
        patched.setattr(Library, "save", fail)
        open_list(app, ANIMALS)
        assert "disk full" in app.window.notices.texts["make"]
    give_title(app, "P")
    assert len(made(app)[0].puzzle["entries"]) == 5
    assert "make" not in app.window.notices.texts


@contextmanager
def write_lock(app):
    app.shell.store.database.write(lambda _: None)
    with closing(sqlite3.connect(app.shell.store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_puzzle_left_unsaved_waits_in_make_and_is_saved_once_when_it_can_be(app):
    with write_lock(app):
        open_list(app, ANIMALS)
        app.window.go_to("today")
        app.press("Ctrl+M")
        (waiting,) = [b for b in app.window.findChildren(QPushButton) if b.text() == "Untitled"]
        assert waiting.accessibleDescription().endswith("Not saved")
        waiting.click()
        wait(app)
        assert len(rows(app)) == 5
        app.window.go_to("today")
    app.qtbot.waitUntil(lambda: "make" not in app.window.notices.texts, timeout=PATIENCE_MS)
    (item,) = made(app)
    assert len(item.puzzle["entries"]) == 5


@pytest.mark.parametrize("has_left", [False, True])
def test_quitting_asks_while_a_puzzle_is_unsaved(app, has_left):
    with write_lock(app):
        open_list(app, ANIMALS)
        if has_left:
            app.window.go_to("today")
        assert not app.window.close()
        assert app.dialog.windowTitle().startswith("Quit without saving?")
        app.dialog.reject()
    assert app.window.close()
    assert len(made(app)) == 1


@pytest.mark.parametrize("leave", [lambda w: w.go_to("library"), lambda w: w.close()])
def test_leaving_before_the_grid_has_caught_up_keeps_the_latest_words_playable(app, leave):
    listed = open_list(app, ANIMALS)
    listed.model.written.emit(5, 0, "rooster")
    # As it would be found after a kill.
    assert made(app)[0].puzzle is None
    leave(app.window)
    assert len(made(app)[0].puzzle["entries"]) == 6


@pytest.mark.parametrize("value", ["x'ff00'", "'text'", "9e999"])
def test_a_row_with_values_of_the_wrong_type_is_still_listed(app, value):
    make(app.shell.store, "Spoiled")
    columns = ("title", "author", "source", "date", "width", "added_at", "updated_at", "play_id")
    change = "UPDATE library SET " + ", ".join(f"{name} = {value}" for name in columns)
    app.shell.store.database.write(lambda db: db.execute(change))
    make(app.shell.store, "Sound")
    app.window.go_to("library")
    app.wait_for_workers()
    app.window.grab()
    assert len(titles(app.shell.store)) == 2
    app.press("Ctrl+M")
    assert "Sound" in [each.text() for each in app.window.findChildren(QPushButton)]


def test_half_a_character_in_an_imported_title_does_not_stop_saving(app):
    open_list(app, ANIMALS)
    app.press("Esc")
    (item,) = made(app)
    Library(app.shell.store).save(replace(item, document=item.document | {"title": "Pets\ud800"}))
    app.shell.screen_requested.emit("make", {"item": item.id})
    paste(app, "rooster\tIt crows\ngoat\tIt bleats")
    assert made(app)[0].title == "Pets"


@pytest.mark.parametrize("damage", [{"rows": 7}, {"seed": float("inf")}])
def test_a_damaged_puzzle_is_named_and_left_as_it_is(app, damage):
    open_list(app, ANIMALS)
    app.press("Esc")
    (item,) = made(app)
    damaged = item.document | {"document": item.document["document"] | damage}
    item = Library(app.shell.store).save(replace(item, document=damaged))
    app.shell.screen_requested.emit("make", {"item": item.id})
    assert isinstance(app.window.shown, Start)
    assert "Can’t edit that puzzle" in app.window.notices.texts["game"]
    assert made(app) == [item]


def test_tab_reaches_everything_by_name_and_the_guide_lists_the_keys(app):
    open_list(app, "el año\tyear\nla mano\thand\nel tic\ttick")
    names = app.tab_stops()
    assert all(names)
    assert {"Title", "Words and clues", "Swap columns", "Grid", "Shuffle", "Play"} <= set(names)
    app.press("F1")
    guide = app.focused.toPlainText()
    assert all(key in guide for key in ("Ctrl+Z", "F5", "F7", "Ctrl+U"))


def test_nothing_is_cut_off_in_the_smallest_window_with_the_largest_text(launch):
    app = launch(language="pt", size=(640, 360), text_size=200)
    open_list(app, "el año\tyear\tx\nla mano\thand\ty\nel tic\ttick\tz\nr2\t\t")
    scroller = app.window.shown.findChild(Scroller)
    assert app.window.width() == 640
    assert scroller.horizontalScrollBar().maximum() == 0


def test_a_made_puzzle_travels_in_an_export_of_all_data(app, cli, tmp_path, monkeypatch):
    open_list(app, "Pets\n\n" + ANIMALS)
    (item,) = made(app)
    app.quit()
    assert cli("export", tmp_path / "all").status == 0
    monkeypatch.setenv("QTPUZZLES_HOME", str(tmp_path / "elsewhere"))
    assert cli("import", tmp_path / "all").status == 0
    assert [each["title"] for each in cli("crossword", "library").json] == [item.title]
