import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.library import Library
from qtpuzzles.ui.games.crossword.library import folder as watching
from tests.support.driver import PATIENCE_MS
from tests.support.drops import drop
from tests.support.library import add, corrected_clues, make, titles, write_puzzle

# Qt 6.9 has only the constructor that later versions deprecate.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def app(launch, tmp_path):
    """On the Library, which lists Cherry, Árbol and Banana."""
    app = launch()
    app.shell.introductions = False
    about = {
        "Banana": ("Zoe", "01/05/2024"),
        "Árbol": ("Íñigo", ""),
        "Cherry": ("Al", "2023-06-07"),
    }
    for title, (author, date) in about.items():
        add(app.shell.store, write_puzzle(tmp_path / "in", title, author=author, date=date))
    show(app)
    return app


def show(app):
    app.press("Ctrl+B")
    app.wait_for_workers()
    return app.window.shown


def rows(app):
    model = app.window.shown.model
    return [model.row_name(row) for row in range(model.rowCount())]


def shown(app):
    return [row.split(",")[0] for row in rows(app)]


def letters(app):
    return "".join(app.session.state.fill)


def solve(app):
    app.page.play('write [[0,"C"],[1,"A"],[2,"T"],[3,"O"],[5,"O"],[6,"W"],[7,"E"],[8,"T"]]')
    app.settle()


def notices(app):
    return " ".join(app.window.notices.texts.values())


def pick(app, opener, title):
    opener.click()
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(each for each in menu.actions() if each.text().startswith(title)))
    app.press("Return")


def answer(app, title):
    next(each for each in app.dialog.findChildren(QPushButton) if each.text() == title).click()
    app.wait_for_workers()


def test_an_empty_library_says_how_to_fill_it(launch):
    app = launch()
    show(app)
    assert "Drop .puz" in app.focused.accessibleName()
    assert "Add puzzles…" in app.tab_stops()


def test_every_filter_is_in_view_in_the_smallest_window_with_the_largest_text(launch):
    app = launch(language="pt", size=(640, 360), text_size=200)
    make(app.shell.store, "Um")
    segments = show(app).filter
    assert segments.rect().contains(segments.button("finished").geometry())


def test_each_row_tells_its_puzzle_and_how_far_it_has_got(app, qtmodeltester):
    assert rows(app)[0] == "Cherry, Not started, Al, Cherry.ipuz, Jun 7, 2023, 3×3"
    app.press("Return")
    app.type("ca")
    app.session.play.elapsed_ms = 65_000
    screen = show(app)
    assert rows(app)[0].startswith("Cherry, 25% filled, 1:05, Al")
    app.press("Down", "Return")
    solve(app)
    screen = show(app)
    assert rows(app)[1].startswith("Árbol, Solved")
    qtmodeltester.check(screen.model)
    screen.filter.chosen_button.setFocus()
    for expected in ("Banana", "Cherry", "Árbol"):
        app.press("Right")
        assert shown(app) == [expected]


def test_typing_searches_whatever_the_case_and_accents(app):
    app.type("inigo")
    assert (shown(app), app.spoken[-1]) == (["Árbol"], "1 of 3 puzzles")
    app.press("Down")
    assert app.focused is app.window.shown.list
    app.press("Esc")
    app.type("3x3 2024")
    assert shown(app) == ["Banana"]
    app.type("z!")
    assert "No puzzles match" in app.window.shown.empty.accessibleName()
    app.press("Backspace", "Backspace", "Return", "Return")
    assert app.session.play.title == "Banana"


@pytest.mark.parametrize(
    ("order", "initials"),
    [("title", "ÁBC"), ("author", "CÁB"), ("newest", "BCÁ"), ("oldest", "CBÁ")],
)
def test_the_order_is_remembered(app, order, initials):
    app.window.shown.order.set_value(order)
    app.press("Ctrl+T")
    show(app)
    assert "".join(title[0] for title in shown(app)) == initials


def test_deleting_can_be_undone_with_the_letters(app):
    app.press("Return")
    app.type("c")
    show(app)
    app.press("Shift+Down", "Del")
    assert shown(app) == titles(app.shell.store) == ["Banana"]
    app.press("Del")
    assert app.focused is app.window.shown.empty
    app.press("Ctrl+Z", "Ctrl+Z", "Return")
    assert (titles(app.shell.store), letters(app)) == (["Banana", "Cherry", "Árbol"], "C")


def test_starting_again_keeps_the_first_result(app, tmp_path):
    app.press("Return")
    solve(app)
    first = app.session.play.id
    pick(app, show(app).more, "Start over")
    assert (app.session.play.retry_of, letters(app)) == (first, "")
    app.type("c")
    app.start("crossword", file=str(tmp_path / "in" / "Banana.ipuz"))
    app.start("crossword", file=str(tmp_path / "in" / "Cherry.ipuz"))
    assert letters(app) == "C" and app.shell.store.load(first).result.won


def test_going_on_to_the_next_unsolved(app):
    make(app.shell.store, "Draft", playable=False)
    app.press("Down", "Return")
    for following in ("Banana", "Cherry"):
        solve(app)
        assert app.focused.text() == "Next unsolved"
        app.press("Return")
        assert app.session.play.title == following
    solve(app)
    assert app.focused.text() == "New game"
    app.press("Ctrl+Shift+N")
    assert app.spoken[-1] == "No other puzzles are left to solve."


def test_a_made_puzzle_is_played_or_goes_to_its_editor(app):
    draft, ready = make(app.shell.store, "Draft", playable=False), make(app.shell.store, "Ready")
    app.press("Ctrl+T")
    screen, asked = show(app), []
    app.shell.screen_requested.disconnect()
    app.shell.screen_requested.connect(lambda *request: asked.append(request))
    assert rows(app)[1] == "Draft, Draft, Made here, 3×3"
    screen.list.setCurrentIndex(screen.model.index(1))
    app.press("Return", "Up", "F2", "Return")
    assert asked == [("make", {"item": draft.id}), ("make", {"item": ready.id})]
    assert app.session.play.title == "Ready"


def test_an_opened_file_stays_though_nothing_was_entered_and_the_file_goes(app, tmp_path):
    path = write_puzzle(tmp_path, "Glanced at")
    app.start("crossword", file=str(path))
    app.press("Ctrl+L")
    path.unlink()
    show(app)
    app.press("Home", "Return")
    assert app.session.play.title == "Glanced at"


def test_an_entry_that_is_not_begun_opens_as_the_copy_that_was_chosen(app, tmp_path):
    app.start("crossword", file=str(write_puzzle(tmp_path, "Cherry", notes="Only in this copy")))
    assert app.session.state.puzzle.notes == "Only in this copy"
    assert len(titles(app.shell.store)) == 3


def test_many_files_are_added_and_one_that_fails_is_named(app, tmp_path):
    paths = [write_puzzle(tmp_path / "more", title) for title in ("Date", "Cherry", "Elder")]
    paths[2].write_text("{")
    app.press("Ctrl+T")
    drop(app, *paths)
    assert app.window.shown.adding.isVisible()
    app.wait_for_workers()
    assert shown(app) == ["Date", "Cherry", "Árbol", "Banana"]
    assert not app.window.shown.adding.isVisible()
    for part in ("Added 1 puzzle.", "1 puzzle was already", "Elder.ipuz is incomplete"):
        assert part in notices(app)


def test_adding_can_be_stopped_and_taken_up_again(app, tmp_path):
    folder = tmp_path / "many"
    for number in range(60):
        write_puzzle(folder, f"No. {number}")
    drop(app, folder)
    app.window.shown.adding.button.click()
    app.wait_for_workers()
    assert len(titles(app.shell.store)) < 63 and not app.window.shown.adding.isVisible()
    drop(app, folder)
    app.wait_for_workers()
    assert len(shown(app)) == 63


def test_the_dialog_takes_many_files_and_remembers_its_folder(app, tmp_path):
    paths = [write_puzzle(tmp_path / "más", title) for title in ("Date", "Elder")]
    pick(app, app.window.shown.add, "Add files")
    app.dialog.setDirectory(str(paths[0].parent))
    app.choose_file('"Date.ipuz" "Elder.ipuz"')
    assert shown(app)[:2] == ["Elder", "Date"]
    app.press("Ctrl+O")
    assert app.dialog.directory().dirName() == "más"


@pytest.mark.parametrize("by_opening", [True, False])
def test_a_corrected_clue_is_an_update_that_keeps_the_letters_and_time(app, tmp_path, by_opening):
    app.press("Return")
    app.type("ca")
    app.session.play.elapsed_ms = 65_000
    path = write_puzzle(tmp_path, "Cherry", clues=corrected_clues("Mended"))
    if not by_opening:
        show(app)
    drop(app, path)
    app.wait_for_workers()
    if not by_opening:
        assert rows(app)[0].startswith("Cherry, Correction")
        app.window.shown.offer.button.click()
        app.settle()
    assert "1 clue changed" in app.dialog.text.text()
    app.press("Return")
    if not by_opening:
        app.window.show_screen("game")
    for again in (path, tmp_path / "in" / "Cherry.ipuz", path):
        assert (letters(app), app.page.session.state.puzzle.entries[0].clue) == ("CA", "Mended")
        assert app.session.elapsed_ms >= 65_000 and not app.dialog
        app.start("crossword", file=str(again))
    assert titles(app.shell.store) == ["Banana", "Cherry", "Árbol"]
    assert not any("another window" in text for text in app.spoken)


def test_a_correction_can_be_put_off_or_kept_beside_the_other(app, tmp_path):
    app.press("Return")
    app.type("ca")
    path = str(write_puzzle(tmp_path, "Cherry", clues=corrected_clues("Mended")))
    for choice, expected in (("Cancel", "CA"), ("Keep both", "")):
        app.start("crossword", file=path)
        answer(app, choice)
        assert letters(app) == expected
    assert not show(app).offer.isVisible() and shown(app).count("Cherry") == 2


@pytest.fixture
def watched(app, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "SOON_MS", 30)
    folder = write_puzzle(tmp_path / "watched", "Date").parent
    pick(app, app.window.shown.add, "Watch a folder")
    app.choose_file(folder)
    assert shown(app)[0] == "Date" and "Watching watched" in app.window.shown.count.text()
    return folder


def until(app, is_so):
    app.qtbot.waitUntil(is_so, timeout=PATIENCE_MS)


def test_new_files_appear_by_themselves_but_not_one_that_was_deleted(app, watched):
    app.press("Home", "Del")
    write_puzzle(watched, "Date", "again.ipuz")
    path = write_puzzle(watched, "Elder")
    whole = path.read_bytes()
    path.write_bytes(whole[:50])
    until(app, lambda: "Elder.ipuz is incomplete" in notices(app))
    path.write_bytes(whole)
    until(app, lambda: "Elder" in shown(app))
    assert (shown(app), notices(app)) == (["Elder", "Cherry", "Árbol", "Banana"], "")


def test_a_missing_folder_is_named_costs_nothing_and_is_watched_again(app, watched, launch):
    app.quit()
    away = watched.rename(watched.with_name("away"))
    app = launch()
    until(app, lambda: f"Can’t find the folder {watched}" in notices(app))
    assert "Date" in titles(app.shell.store)
    write_puzzle(away, "Elder")
    away.rename(watched)
    until(app, lambda: app.spoken[-1] == "1 new puzzle in the Library.")
    assert notices(app) == ""
    pick(app, show(app).add, "Stop watching")
    assert app.shell.store.watched_folder() is None and "Elder" in shown(app)


def test_a_damaged_item_or_a_failing_disk_is_told(app, monkeypatch):
    query = "UPDATE library SET contents = 'x' WHERE title = 'Cherry'"
    app.shell.store.database.write(lambda db: db.execute(query))
    app.press("Return")
    assert "That puzzle is damaged" in notices(app)

    def fail(*_):
        raise StoreError("disk is full")

    monkeypatch.setattr(Library, "delete", fail)
    app.press("Del")
    assert "disk is full" in notices(app) and len(shown(app)) == 3
