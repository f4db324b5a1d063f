import sqlite3
from contextlib import closing

import pytest
from sessions import begin, reopen

from qtpuzzles.core import backups
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.store import RECENT_KEPT
from qtpuzzles.core.work import Work

RUBBISH = b"not a database " * 1000


def test_a_newer_database_is_left_untouched(store):
    begin(store)
    store.close()
    with closing(sqlite3.connect(database_file())) as db:
        db.execute("PRAGMA user_version = 999")
    before = database_file().read_bytes()
    store.database.on_recovery = pytest.fail
    session = begin(store)
    session.move("1")
    assert session.save_error.newer and session.play.moves == ["1"]
    assert database_file().read_bytes() == before


def test_a_damaged_database_is_set_aside_and_the_latest_sound_backup_restored(store):
    session = begin(store)
    for move in "123":
        session.move(move)
        assert backups.back_up(database_file(), Work())
    store.close()
    database_file().write_bytes(RUBBISH)
    max(database_file().parent.glob("backups/*")).write_bytes(RUBBISH)
    recoveries = []
    store.database.on_recovery = recoveries.append
    assert store.load(session.play.id).moves == ["1", "2"]
    assert [each.set_aside.read_bytes() for each in recoveries] == [RUBBISH]
    session.move("0")
    assert reopen(store, session.play.id).play.moves == ["1", "2", "3", "0"]


def test_a_damaged_database_stays_in_place_when_nobody_can_be_told(store, home):
    home.mkdir()
    database_file().write_bytes(RUBBISH)
    with pytest.raises(StoreError):
        store.history()
    assert database_file().read_bytes() == RUBBISH


def test_only_a_few_backups_are_kept(store):
    begin(store)
    assert backups.is_due(database_file())
    for _ in range(backups.KEPT + 2):
        backups.back_up(database_file(), Work())
    assert len(list(database_file().parent.glob("backups/*"))) == backups.KEPT
    assert not backups.is_due(database_file())


def test_saving_resumes_when_the_folder_can_be_made(store, home):
    home.write_text("a file where the folder should be")
    session = begin(store)
    session.move("1")
    assert session.save_error
    home.unlink()
    session.move("2")
    assert session.save_error is None
    assert store.load(session.play.id).moves == ["1", "2"]


def test_recent_answers_keep_their_order_and_their_number(store):
    answers = [f"W{number}" for number in range(RECENT_KEPT + 5)]
    store.remember("words", {"en": answers, "es": ["UNO"]})
    store.remember("words", {"en": ["W10"]})
    kept = [answer for answer in answers[5:] if answer != "W10"]
    assert store.recent("words") == {"en": [*kept, "W10"], "es": ["UNO"]}


def test_a_database_cut_to_nothing_is_damaged_rather_than_new(store):
    session = begin(store)
    backups.back_up(database_file(), Work())
    store.close()
    database_file().write_bytes(b"")
    recoveries = []
    store.database.on_recovery = recoveries.append
    assert [line.id for line in store.history()] == [session.play.id]
    assert recoveries[0].backup_time
