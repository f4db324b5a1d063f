import errno
import os
import random
import shutil
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.recovery import recover_live
from qtpuzzles.core.sqlite_files import is_damaged
from qtpuzzles.core.store import Store, delete_play
from qtpuzzles.core.work import Work
from tests.support.saves import (
    NOW,
    PAGE,
    add_games,
    back_up,
    destroy_game,
    destroy_table,
    name,
    numbers_in,
    overwrite_page,
)
from tests.support.sessions import begin, reopen

RUBBISH = b"not a database " * 1000


@pytest.fixture
def told(store):
    """The recoveries of a closed database of games 0 to 9, of which 0 to 3 are backed up."""
    add_games(store, *range(4))
    back_up()
    add_games(store, *range(4, 10))
    store.close()
    recoveries = []
    store.database.on_damage = partial(recover_live, store.database, recoveries.append)
    return recoveries


def test_a_damaged_database_is_set_aside_and_the_latest_sound_backup_restored(store):
    session = begin(store)
    for move in "123":
        session.move(move)
        newest = back_up()
    store.close()
    for path in (database_file(), newest):
        path.write_bytes(RUBBISH)
    recoveries = []
    store.database.on_damage = partial(recover_live, store.database, recoveries.append)
    assert store.load(session.play.id).moves == ["1", "2"]
    assert [each.set_aside.read_bytes() for each in recoveries] == [RUBBISH]
    session.move("0")
    assert reopen(store, session.play.id).play.moves == ["1", "2", "3", "0"]


@pytest.mark.parametrize("size", [0, 1, 50])
def test_a_database_cut_to_nothing_is_damaged_rather_than_new(store, told, size):
    os.truncate(database_file(), size)
    assert numbers_in(store) == [0, 1, 2, 3]
    assert (told[0].backup_time, told[0].games) == (NOW, (4, 0, False))


def test_a_sound_database_is_never_rolled_back(store, told):
    store.database.on_damage()
    assert numbers_in(store) == list(range(10)) and not told


def test_games_since_the_backup_are_salvaged_and_the_rest_counted(store, told):
    for number in (2, 5, 9):
        destroy_game(number)
    assert numbers_in(store) == [0, 1, 2, 3, 4, 6, 7, 8]
    assert told[0].games == (8, 2, True)
    assert store.load(name(8)).result.won


def test_games_are_salvaged_with_no_header_and_no_backup(store, told, home):
    shutil.rmtree(home / "backups")
    overwrite_page(0)
    assert numbers_in(store) == list(range(10))
    assert (told[0].backup_time, told[0].games) == (None, (10, 0, True))


def test_games_are_salvaged_from_a_file_cut_short(store, told):
    os.truncate(database_file(), database_file().read_bytes().rindex(b"title-009") // PAGE * PAGE)
    assert numbers_in(store) == list(range(9))
    assert told[0].games == (9, 1, True)


def test_later_moves_and_deletions_are_salvaged(store):
    add_games(store, 1, 2)
    session = begin(store)
    session.move("1")
    back_up()
    session.move("2")
    store.set_current(session.play.id)
    store.database.write(lambda db: delete_play(db, name(1)))
    store.close()
    overwrite_page(0)
    store.database.on_damage = partial(recover_live, store.database, lambda _: None)
    assert store.load(store.current()).moves == ["1", "2"]
    assert numbers_in(store) == [2]
    session.move("3")


def test_a_salvaged_game_whose_result_was_lost_gets_it_again(store, told):
    destroy_table("results")
    store.database.on_damage()
    session = reopen(store, name(7))
    session.save()
    assert store.load(name(7)).result.won and not session.result.helped


@pytest.mark.parametrize("seed", range(12))
def test_no_damage_loses_a_game_that_was_backed_up(store, told, seed):
    dice, content = random.Random(seed), bytearray(database_file().read_bytes())
    for _ in range(8):
        start = dice.randrange(len(content) // PAGE) * PAGE + dice.choice((0, 8, 3000, 4000))
        content[start : start + 40] = dice.randbytes(40)
    database_file().write_bytes(content)
    store.database.on_damage()
    assert told and not is_damaged(database_file(), Work())
    assert all(store.load(name(number)) for number in range(4))


@pytest.mark.skipif(sys.platform == "win32", reason="there an open file cannot be set aside")
def test_a_second_window_follows_to_the_recovered_file(store, told):
    with closing(Store(database_file())) as second:
        session = begin(second)
        destroy_game(5)
        store.database.on_damage()
        add_games(store, 20)
        session.move("1")
        assert store.load(session.play.id).moves == ["1"]
    store.close()
    assert len(told) == 1 and 20 in numbers_in(store)


@pytest.mark.parametrize("failing", ["disk_usage", "copyfile", "replace"])
def test_a_recovery_that_cannot_finish_changes_nothing(store, told, home, monkeypatch, failing):
    replace = Path.replace

    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def replace_all_but_the_draft(path, target):
        return no_space() if path.name == "draft" else replace(path, target)

    def files():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    overwrite_page(0)
    before = files()
    with monkeypatch.context() as full:
        if failing == "disk_usage":
            full.setattr(shutil, failing, lambda _: SimpleNamespace(free=0))
        elif failing == "copyfile":
            full.setattr(shutil, failing, no_space)
        else:
            full.setattr(Path, failing, replace_all_but_the_draft)
        for _ in range(3):
            with pytest.raises(StoreError, match="space"):
                store.history()
    assert files() == before and not told
    assert numbers_in(store) == list(range(10)) and len(told) == 1
