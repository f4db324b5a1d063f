import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from qtpuzzles.core import backups, sqlite_files
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.store import RECENT_KEPT, Store
from qtpuzzles.core.work import Work
from tests.support.sessions import begin, reopen

RUBBISH = b"not a database " * 1000


def test_a_newer_database_is_left_untouched(store):
    begin(store)
    store.close()
    with closing(sqlite3.connect(database_file())) as db:
        db.execute("PRAGMA user_version = 999")
    before = database_file().read_bytes()
    store.database.on_damage = lambda: pytest.fail("taken for damage")
    session = begin(store)
    session.move("1")
    assert session.save_error.newer and session.play.moves == ["1"]
    assert database_file().read_bytes() == before


def test_a_damaged_database_stays_in_place_when_nobody_can_be_told(store, home):
    home.mkdir()
    database_file().write_bytes(RUBBISH)
    with pytest.raises(StoreError):
        store.history()
    assert database_file().read_bytes() == RUBBISH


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


def journal_of(store):
    return store.database.read(lambda db: db.execute("PRAGMA journal_mode").fetchone()[0])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no table of mounts")
@pytest.mark.parametrize(
    ("mount", "journal"),
    [
        ("server:/homes {escaped} nfs4 rw 0 0", "delete"),
        ("//ana@server/homes on {home} (smbfs, nodev)", "delete"),
        ("server:/homes {escaped}-other nfs4 rw 0 0", "wal"),
        ("server:/ / nfs rw 0 0\n/dev/sdb1 {escaped} ext4 rw 0 0", "wal"),
    ],
)
def test_a_network_folder_gets_a_rollback_journal(store, home, monkeypatch, mount, journal):
    session = begin(store)
    store.close()
    place = str(home.resolve())
    table = mount.format(home=place, escaped=place.replace(" ", r"\040"))
    monkeypatch.setattr(sqlite_files, "_mount_table", lambda: f"/dev/sda1 / ext4 rw 0 0\n{table}")
    session.move("1")
    assert journal_of(store) == journal
    with closing(Store(database_file())) as second:
        assert second.load(session.play.id).moves == ["1"]


def test_a_rollback_journal_is_used_where_wal_fails(store):
    session = begin(store)
    store.close()
    Path(f"{database_file()}-shm").mkdir()
    session.move("1")
    assert session.save_error is None and journal_of(store) == "delete"
    assert backups.back_up(database_file(), 0, Work())
    store.close()
    assert reopen(store, session.play.id).play.moves == ["1"]


def test_a_lock_is_waited_for_once_until_a_write_works(store):
    session = begin(store)
    store.database.lock_wait_s = 0.01

    def wait_ms():
        return store.database.read(lambda db: db.execute("PRAGMA busy_timeout").fetchone()[0])

    with closing(sqlite3.connect(database_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        session.move("1")
        assert session.save_error.locked and wait_ms() == 0
    session.move("2")
    assert session.save_error is None and wait_ms() == 10
