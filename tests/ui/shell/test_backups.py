"""Backups, recovery and locks, in the real window."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtGui import QAccessible

from qtpuzzles.core import backups
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.paths import database_file
from tests.support.playing import make_a_move
from tests.support.saves import add_games, back_up, destroy_game, numbers_in
from tests.support.sessions import SMALL

COLORS = ("colors", SMALL["colors"])


def test_a_backup_is_made_at_quit_only_if_something_changed(launch, home):
    app = launch(COLORS)
    make_a_move(app)
    app.quit()
    (made,) = (home / "backups").iterdir()
    launch().quit()
    assert list((home / "backups").iterdir()) == [made]


def test_an_empty_start_beside_backups_offers_to_restore(launch):
    app = launch(COLORS)
    make_a_move(app)
    app.quit()
    database_file().unlink()
    for answer in ("Escape", "Return"):
        app.quit()
        app = launch()
        app.wait_for_workers()
        assert "has 1 game that you’re missing" in app.dialog.text.text()
        app.press(answer)
        app.wait_for_workers()
    assert app.spoken[-1] == "Restored 1 game."
    assert len(app.page.session.play.moves) == 1


def test_games_that_were_declined_can_be_restored_from_the_menu(launch, store):
    add_games(store, 1, 2)
    back_up()
    store.close()
    database_file().unlink()
    app = launch(COLORS)
    app.wait_for_workers()
    app.press("Escape")
    make_a_move(app)
    app.press("Ctrl+H", "Alt+G", "B")
    app.wait_for_workers()
    app.press("Return")
    app.wait_for_workers()
    assert len(app.window.shown.model.lines) == 3
    app.press("Alt+G", "B")
    app.wait_for_workers()
    assert app.dialog is None and "every game in the backups" in app.spoken[-1]


def test_a_lock_on_the_draft_rolls_nothing_back(launch, store, monkeypatch):
    add_games(store, 1)
    back_up(0)
    add_games(store, *range(2, 7))
    connect, opened = sqlite3.connect, []

    def lock_the_finished_draft(address, **options):
        if "draft-" in str(address):
            opened.append(address)
            if len(opened) == 2:
                raise sqlite3.OperationalError("database is locked")
        return connect(address, **options)

    monkeypatch.setattr(sqlite3, "connect", lock_the_finished_draft)
    app = launch()
    app.window.current.keeper.back_up()
    app.wait_for_workers()
    assert len(opened) == 2 and len(backups.listed(database_file(), 0)) == 1
    assert numbers_in(app.shell.store) == [1, 2, 3, 4, 5, 6] and not app.window.notices.texts


def test_damage_that_a_backup_finds_is_mended_and_the_games_are_counted(launch, store):
    add_games(store, 1)
    back_up(0)
    add_games(store, *range(2, 7))
    store.close()
    destroy_game(4)
    app = launch()
    app.window.current.keeper.back_up()
    app.wait_for_workers()
    assert "Restored 5 games. Couldn’t recover 1 game." in app.window.notices.texts["recovery"]


def test_play_goes_on_under_a_notice_while_another_program_holds_the_lock(launch):
    app = launch(COLORS)
    assert app.shell.store.database.lock_wait_s <= 0.1
    with closing(sqlite3.connect(database_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        make_a_move(app)
        make_a_move(app)
        assert "saving is on hold" in app.window.notices.texts["saving"]
    app.window.current.keeper.save_again()
    assert not app.window.notices.texts
    assert len(app.shell.store.load(app.session.play.id).moves) == 2


@pytest.mark.parametrize("keys", ["Ctrl+H", "Ctrl+T", "Return"])
def test_a_read_that_fails_is_not_taken_for_no_games(launch, store, monkeypatch, keys):
    def fail(_):
        raise StoreError("disk I/O error")

    add_games(store, 1)
    app = launch()
    if keys == "Return":
        app.press("Ctrl+H")
    monkeypatch.setattr(app.shell.store.database, "read", fail)
    app.press(keys)
    if keys == "Return":
        said = app.window.notices.texts["game"]
    else:
        shown = app.focused if keys == "Ctrl+H" else app.window.shown.part
        said = QAccessible.queryAccessibleInterface(shown).text(QAccessible.Name)
    assert "Can’t read your saved games" in said and "disk I/O error" in said
