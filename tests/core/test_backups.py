import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from qtpuzzles.core import backups
from qtpuzzles.core.backups import DAY_S, HOUR_S
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.recovery import restore
from qtpuzzles.core.store import delete_play
from qtpuzzles.core.work import Work
from tests.support.saves import NOW, add_games, back_up, destroy_game, name, numbers_in
from tests.support.sessions import begin

RELEASED = Path(__file__).parent.parent / "saves" / "format-1" / "games.sqlite"
YEAR_S = 365 * DAY_S


def kept(now=NOW):
    return [backup.path for backup in backups.listed(database_file(), now)]


def test_pruning_keeps_the_newest_and_the_first_of_the_day(store):
    begin(store)
    made = [back_up(NOW + hour * HOUR_S) for hour in range(7)]
    assert kept() == [made[6], made[5], made[4], made[0]]


def test_a_daily_and_a_weekly_backup_are_kept_beside_the_hourly(store):
    begin(store)
    hours = [day * 24 + hour for day in range(18) for hour in (9, 10)] + [420, 421, 422]
    for hour in hours:
        back_up(NOW + hour * HOUR_S)
    times = [(each.made_at - NOW) / HOUR_S for each in backups.listed(database_file(), NOW)]
    assert times == [422, 421, 420, *(day * 24 + 9 for day in (17, 16, 14, 7))]


def test_backups_are_ordered_by_a_counter_whatever_the_clock_said(store):
    begin(store)
    for hour in range(3):
        back_up(NOW + 9 * YEAR_S + hour * HOUR_S)
    assert backups.is_due(database_file(), NOW)
    made = [back_up(NOW + second) for second in range(3)]
    assert kept()[:3] == made[::-1]
    assert not backups.is_due(database_file(), NOW + HOUR_S)
    assert backups.is_due(database_file(), NOW + 2 * HOUR_S)


def test_backups_of_the_first_release_are_found_ordered_and_restored(store, home):
    (home / "backups").mkdir(parents=True)
    times = NOW - HOUR_S, NOW - 2 * HOUR_S, NOW + 9 * YEAR_S
    old = [home / "backups" / f"games-{time * 10**9:020}.sqlite" for time in times]
    for path in old:
        shutil.copyfile(RELEASED, path)
    assert store.is_empty() and kept() == old
    new = back_up()
    assert kept()[:2] == [new, old[0]]
    with closing(sqlite3.connect(old[0])) as db:
        played = {row[0] for row in db.execute("SELECT id FROM plays WHERE move_count > 0")}
    assert restore(database_file(), NOW, Work()) == len(played) > 0
    assert {line.id for line in store.history()} == played and store.current()
    assert not backups.missing_games(database_file(), NOW, Work())


@pytest.mark.parametrize("was_deleted", [False, True])
def test_the_newest_backup_of_a_lost_game_is_kept_unless_it_was_deleted(store, was_deleted):
    add_games(store, 1, 2)
    older, newest = back_up(), back_up()
    if was_deleted:
        store.database.write(lambda db: delete_play(db, name(1)))
    else:
        store.database.write(lambda db: db.execute("DELETE FROM plays WHERE id = ?", (name(1),)))
    for week in range(1, 5):
        back_up(NOW + week * 7 * DAY_S)
    assert not older.exists() and newest.exists() != was_deleted
    restore(database_file(), NOW, Work())
    assert numbers_in(store) == ([2] if was_deleted else [1, 2])


def test_a_backup_with_later_moves_of_a_game_is_kept_and_restored(store):
    session = begin(store)
    session.move("1")
    early = back_up()
    session.move("2")
    back_up()
    store.close()
    shutil.copyfile(early, database_file())
    for week in range(1, 5):
        back_up(NOW + week * 7 * DAY_S)
    assert restore(database_file(), NOW, Work()) == 1
    assert store.load(session.play.id).moves == ["1", "2"]


def test_a_locked_backup_is_kept_and_holds_up_no_other(store, monkeypatch):
    add_games(store, 1)
    first, locked, spare = back_up(), back_up(), back_up()
    monkeypatch.setattr(backups, "connect", partial(backups.connect, wait=0))
    with closing(sqlite3.connect(locked)) as other:
        other.execute("BEGIN EXCLUSIVE")
        newest = [back_up() for _ in range(3)]
        assert set(kept()) == {first, locked, *newest} and not spare.exists()


def test_only_a_move_is_a_change(store):
    session = begin(store)
    assert not backups.has_changed(database_file(), NOW)
    for move in "12":
        session.move(move)
        assert backups.has_changed(database_file(), NOW)
        back_up()
        session.save()
        assert not backups.has_changed(database_file(), NOW)


def test_the_drafts_of_a_killed_backup_are_removed(store, home):
    begin(store)
    first = back_up()
    for draft in ("draft-4242", "draft-4242-journal"):
        (home / "backups" / draft).write_bytes(b"half")
    second = back_up()
    assert set((home / "backups").iterdir()) == {first, second}


def test_a_damaged_copy_does_not_condemn_a_sound_database(store, monkeypatch):
    begin(store)
    check = backups.is_damaged

    def spoil_the_draft(path, work):
        if path != database_file():
            path.write_bytes(b"rubbish" * 999)
        return check(path, work)

    monkeypatch.setattr(backups, "is_damaged", spoil_the_draft)
    with pytest.raises(OSError, match="copy"):
        back_up()
    assert kept() == []


def test_a_damaged_database_is_not_backed_up(store):
    add_games(store, 1, 2, 3)
    sound = back_up()
    store.close()
    destroy_game(2)
    assert not backups.back_up(database_file(), NOW, Work())
    assert list(sound.parent.iterdir()) == [sound]
