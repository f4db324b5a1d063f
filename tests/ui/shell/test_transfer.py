"""Export and import in the real window."""

import threading

import pytest
from PySide6.QtWidgets import QLabel

from qtpuzzles.core import transfer
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.work import Work
from qtpuzzles.ui.games.crossword.printing import printout
from qtpuzzles.ui.games.crossword.wording import Wording
from tests.support.crossword_samples import ipuz_bytes
from tests.support.exports import copies, won_record, write_export
from tests.support.sessions import begin, win


@pytest.fixture
def export(tmp_path):
    return write_export(tmp_path / "all.qtpuzzles", copies(won_record(tmp_path), 120))


@pytest.fixture
def halfway(app, export, monkeypatch, qtbot):
    """An import that waits after its first 50 games, until the event is set or it is canceled."""
    go_on, report = threading.Event(), Work.report

    def report_and_wait(work, stage, fraction=None):
        report(work, stage, fraction)
        while fraction and not go_on.wait(0.005):
            work.check()

    monkeypatch.setattr(Work, "report", report_and_wait)
    app.window.files.import_from(export)
    bar = app.window.files.bar
    qtbot.waitUntil(lambda: bar.isVisible() and bar.meter.value() == 42, timeout=60_000)
    yield go_on
    go_on.set()


def test_an_import_shows_progress_and_goes_on_if_quitting_is_declined(app, halfway, export):
    assert "Importing all.qtpuzzles…" in app.spoken
    app.window.files.import_from(export)
    assert app.spoken[-1] == "Wait for the other file to finish."
    app.press("Ctrl+Q")
    assert "The games added so far will stay" in app.dialog.text.text()
    app.press("Escape")
    halfway.set()
    app.wait_for_workers()
    assert app.spoken[-1] == "Added 120 games." and not app.window.files.bar.isVisible()
    assert app.window.close()


def test_quitting_in_the_middle_of_an_import_keeps_what_came_in(app, halfway, store):
    app.press("Ctrl+Q")
    assert app.window.isVisible()
    app.dialog.accept()
    assert not app.window.isVisible() and len(store.history()) == 50


def test_an_import_is_stopped_by_keyboard_and_taken_up_again(app, halfway, export):
    assert "Stop" in app.tab_stops()
    app.window.files.bar.stop.setFocus()
    app.press("Space")
    app.wait_for_workers()
    assert "Import the file again" in app.spoken[-1]
    assert app.window.shown.isAncestorOf(app.focused)
    halfway.set()
    app.window.files.import_from(export)
    app.wait_for_workers()
    assert app.spoken[-1] == "Added 70 games."


def test_an_import_that_the_disk_stops_says_how_far_it_got(app, export, monkeypatch):
    merge_all = transfer._merge_all

    def fill_up(batch, games, db):
        if batch[0][0].id != "copy-0":
            db.execute("PRAGMA max_page_count = 1")
        return merge_all(batch, games, db)

    monkeypatch.setattr(transfer, "_merge_all", fill_up)
    app.window.files.import_from(export)
    app.wait_for_workers()
    assert "stopped after 50 games: database or disk is full" in app.spoken[-1]


def test_an_import_names_what_it_left_out(app, tmp_path):
    records = copies(won_record(tmp_path), 3)
    records[1] |= {"title": "Sunday", "elapsed_ms": 2**70}
    app.window.show_screen("history")
    app.window.files.import_from(write_export(tmp_path / "all", [*records, "{"]))
    app.wait_for_workers()
    assert app.window.notices.texts["transfer"] == (
        "Added 2 games. Skipped 2 damaged games: Colors · Sunday; Unreadable game"
    )
    assert len(app.window.shown.model.lines) == 2


def test_an_export_names_what_it_left_out_and_spares_the_database(launch, store, tmp_path):
    begin(store, "words"), begin(store, "colors")
    store.database.write(lambda db: db.execute("UPDATE plays SET moves = '[' WHERE game = 'words'"))
    app = launch()
    for path, told in (
        (database_file(), "qtpuzzles keeps its own data in games.sqlite. Choose another name."),
        (tmp_path / "all", "Exported 1 game. Skipped 1 damaged game: Words"),
    ):
        app.window.files.export_to(path)
        app.wait_for_workers()
        assert app.window.notices.texts["transfer"] == told


def test_the_game_in_hand_gives_way_to_its_win_from_elsewhere(app, tmp_path):
    won = won_record(tmp_path, "words")
    app.open_puzzle("words", won["puzzle"], "MOIST")
    app.window.files.import_from(
        write_export(tmp_path / "all", [won | {"id": app.session.play.id}])
    )
    app.wait_for_workers()
    assert app.page.session.result.won and app.spoken[-1] == "Added 1 game."
    assert {line.is_retry for line in app.shell.store.history()} == {False, True}


def test_a_clean_solve_does_not_list_the_checks_of_another_attempt(app, store):
    session = begin(store, "crossword")
    win(session)
    session.play.help["check"] = 2
    assert not any("Checked" in line for line in Wording().result(session))


def test_direction_overrides_reach_neither_the_title_bar_nor_history(app, tmp_path):
    path = tmp_path / "ring.ipuz"
    path.write_bytes(ipuz_bytes(title="Ri\u202eng \u2067two"))
    app.start("crossword", file=str(path))
    assert any(text.text().startswith("Ring two") for text in app.window.findChildren(QLabel))
    assert printout.title(app.page.puzzle) == "Ring two"
    app.window.show_screen("history")
    assert "Ring two" in app.window.shown.model.row_name(0)
