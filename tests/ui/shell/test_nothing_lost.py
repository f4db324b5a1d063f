"""Failures of the disk, the files and the program itself, in the real window."""

import json
import sqlite3
from contextlib import closing

import pytest

from qtpuzzles.core.paths import database_file, log_file, settings_file
from qtpuzzles.ui.feedback.crashes import CrashReporter
from tests.support.example import WITH_EXAMPLE
from tests.support.playing import make_a_move, win_by_keys
from tests.support.sessions import SMALL, begin, winning_moves

COLORS = ("colors", SMALL["colors"])


def test_play_goes_on_while_saving_fails_and_nothing_is_lost(launch, home):
    app = launch()
    app.shell.store.close()
    moved = home.rename(home.with_name("away"))
    home.write_text("a file where the folder should be")
    app.shell.introductions = False
    app.start("colors", **SMALL["colors"])
    make_a_move(app)
    assert "Can’t save games" in app.window.notices.texts["saving"]
    app.press("Ctrl+Q")
    assert app.dialog.windowTitle() == "Quit without saving?"
    app.press("Escape")
    make_a_move(app)
    home.unlink()
    moved.rename(home)
    app.qtbot.waitUntil(lambda: "saving" not in app.window.notices.texts, timeout=30_000)
    app.quit()
    assert len(launch().session.play.moves) == 2


def test_a_damaged_database_is_restored_with_a_message(launch):
    app = launch(COLORS)
    make_a_move(app)
    app.window.current.keeper.back_up()
    app.wait_for_workers()
    app.quit()
    database_file().write_bytes(b"rubbish" * 999)
    app = launch()
    assert "was restored" in app.window.notices.texts["recovery"]
    assert len(app.session.play.moves) == 1


def test_a_newer_database_is_left_untouched_with_a_message(launch, store):
    begin(store)
    store.close()
    with closing(sqlite3.connect(database_file())) as db:
        db.execute("PRAGMA user_version = 999")
    before = database_file().read_bytes()
    app = launch(COLORS)
    win_by_keys(app)
    app.window.current.keeper.back_up()
    assert "newer version" in app.window.notices.texts["saving"]
    app.quit()
    assert database_file().read_bytes() == before


def test_an_unreadable_save_hides_no_other(launch, store):
    sound, spoiled = begin(store, "words"), begin(store)
    store.set_current(spoiled.play.id)
    query = "UPDATE plays SET puzzle = '{', category = '[' WHERE id = ?"
    store.database.write(lambda db: db.execute(query, (spoiled.play.id,)))
    app = launch()
    assert "Can’t open that game" in app.window.notices.texts["game"]
    app.press("Ctrl+H", "Down", "Return")
    assert app.session.play.id == sound.play.id


@pytest.mark.parametrize(
    "content",
    [
        "\x00{",
        '{"theme": 3, "geometry": "?", "text_size": 7, "last_game": "chess", "lobby/words": []}',
        '{"lobby/words": {"language": [], "length": {}}, "lobby/colors": {"size": [], "mode": 1},'
        ' "lobby/crossword": {"lang": {}, "cells": [], "topic": 2}}',
    ],
)
def test_damaged_settings_fall_back_to_defaults(launch, home, content):
    home.mkdir()
    settings_file().write_text(content)
    app = launch()
    app.press("Return")
    app.wait_for_deal()
    assert app.session.game.id == "words"


def test_two_windows_lose_no_move_and_record_one_result(launch):
    first = launch(COLORS)
    make_a_move(first)
    second = launch()
    make_a_move(second)
    first.activate()
    assert first.session.play.moves == second.session.play.moves
    assert "another window" in first.spoken[-1]
    win_by_keys(first)
    second.activate()
    assert second.session.result == first.session.result
    assert [line.status for line in second.shell.store.history()] == ["won"]


@pytest.mark.parametrize(
    "daily", [("words", {"mode": "daily", "language": "en"}), ("colors", {"daily": "2026-12-11"})]
)
def test_two_windows_share_one_daily_game(set_today, launch, daily):
    first = launch(daily)
    make_a_move(first)
    second = launch(daily)
    assert second.session.play.moves == first.session.play.moves
    assert len(second.shell.store.history()) == 1


def test_an_exception_is_logged_and_shown_plainly(launch):
    app = launch(COLORS)
    make_a_move(app)
    reporter = CrashReporter(app.window)
    for _ in range(2):
        reporter.report(ValueError, ValueError("<b>odd</b>"), None)
    app.settle()
    assert app.dialog.text.text().endswith("ValueError: <b>odd</b>")
    assert "ValueError: <b>odd</b>" in log_file().read_text(encoding="utf-8")
    app.press("Return")
    assert app.dialog is None
    make_a_move(app)


def test_all_data_is_exported_and_imported_from_the_menu(launch, tmp_path, monkeypatch):
    app = launch(COLORS)
    make_a_move(app)
    path = tmp_path / "all.qtpuzzles"

    def choose(app, letter):
        app.press("Alt+G", letter)
        app.choose_file(path)
        return app.spoken[-1]

    assert choose(app, "E") == "Exported 1 game."
    app.quit()
    monkeypatch.setenv("QTPUZZLES_HOME", str(tmp_path / "elsewhere"))
    app = launch()
    assert [choose(app, "I"), choose(app, "I")] == ["Added 1 game.", "Added 0 games."]


def test_the_game_last_played_opens_at_launch_whatever_another_window_did(launch):
    first = launch(COLORS)
    make_a_move(first)
    second = launch(("words", SMALL["words"]))
    win_by_keys(second)
    second.quit()
    first.activate()
    make_a_move(first)
    played = first.session.play.id
    first.quit()
    assert launch().session.play.id == played


@pytest.mark.parametrize(
    "damage",
    [
        "view = '[]'",
        "origin = 'null'",
        "elapsed_ms = 'x'",
        "updated_at = 'x'",
        "category = CAST(x'ff' AS TEXT), title = CAST(x'ff' AS TEXT)",
        "title = x'00', view = '0'",
    ],
)
def test_a_save_with_a_spoiled_field_bars_neither_the_launch_nor_history(launch, store, damage):
    sound, spoiled = begin(store, "words"), begin(store)
    store.set_current(spoiled.play.id)
    query = f"UPDATE plays SET {damage} WHERE id = ?"
    store.database.write(lambda db: db.execute(query, (spoiled.play.id,)))
    app = launch()
    assert "Can’t open that game" in app.window.notices.texts["game"]
    app.press("Ctrl+H")
    app.window.grab()
    app.press("Down", "Return")
    assert app.session.play.id == sound.play.id


def spoil(store, session, column, changes):
    value = json.dumps(getattr(session.play, column) | changes)
    query = f"UPDATE plays SET {column} = ? WHERE id = ?"
    store.database.write(lambda db: db.execute(query, (value, session.play.id)))
    store.set_current(session.play.id)


def begun(store, game):
    session = begin(store, game, **({"boards": 2} if game == "words" else {}))
    session.move(winning_moves(session)[0])
    return session


def test_an_unknown_value_in_the_category_is_mended_with_a_message(launch, store):
    session = begun(store, "words")
    spoil(store, session, "category", {"rule": "x"})
    app = launch()
    assert "couldn’t be read" in app.window.notices.texts["category"]
    assert app.page.session.play.moves == session.play.moves
    assert app.session.play.category == session.play.category


@pytest.mark.parametrize("game", WITH_EXAMPLE)
@pytest.mark.parametrize("column", ["category", "origin", "facts", "view", "help"])
@pytest.mark.parametrize("junk", ["x", [[]], -1e30])
def test_whatever_a_save_holds_the_window_opens_and_keeps_it(launch, store, game, column, junk):
    session = begun(store, game)
    names = "par", "online", "remarks", "warnings", "cell", "caret", "wrong", "hint", "zoom"
    spoil(store, session, column, dict.fromkeys([*getattr(session.play, column), *names], junk))
    app = launch()
    app.wait_for_workers()
    app.window.grab()
    assert app.page or "Can’t open that game" in app.window.notices.texts["game"]
    app.quit()
    assert store.revision(session.play.id) == session.play.revision


def test_a_setting_that_cannot_be_encoded_is_named(launch):
    app = launch(geometry="\ud800")
    assert app.window.notices.texts["settings"].endswith(": geometry")


def test_a_bad_setting_is_named_when_a_later_screen_asks_for_it(launch):
    app = launch(**{"library/order": "by smell"})
    app.window.go_to("library")
    app.wait_for_workers()
    assert app.window.notices.texts["settings"].endswith(": library/order")
