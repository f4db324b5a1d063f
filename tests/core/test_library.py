"""The library goes wherever games do."""

import gzip
import json
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core import backups, library
from qtpuzzles.core.database import migrate
from qtpuzzles.core.library import Library
from qtpuzzles.core.library_merging import merge_items
from qtpuzzles.core.library_rows import Item, read_item
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.published import published
from qtpuzzles.core.recovery import recover_live, restore
from qtpuzzles.core.store import Store
from qtpuzzles.core.transfer import export_all, import_all
from qtpuzzles.core.work import Work
from qtpuzzles.games import all_games
from tests.support.exports import write_export
from tests.support.library import add, items, make, titles, write_puzzle
from tests.support.saves import NOW, PAGE, back_up, destroy_table, overwrite_page

FIRST_RELEASE = Path(__file__).parents[1] / "saves" / "format-1"
OPENED = ["", "", "Locked 0", "Locked 1", "Ring 0", "Ring 1"]


def edit(store, item, **document):
    return Library(store).save(replace(item, document=document))


def send(source, target, path):
    export_all(source, {}, path)
    return import_all(target, path, all_games())


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other" / "games.sqlite")) as store:
        yield store


def test_the_first_releases_opened_puzzles_are_in_the_library(home, store):
    shutil.copytree(FIRST_RELEASE, home)
    assert titles(store) == OPENED
    for item in items(store).values():
        assert item.puzzle == store.load(item.play_id).puzzle
    assert {item.source for item in items(store).values()} >= {"sample-0.puz", "sample-1.csv"}


def test_a_damaged_play_does_not_stop_the_migration(home, store):
    shutil.copytree(FIRST_RELEASE, home)
    with closing(sqlite3.connect(database_file())) as db, db:
        db.execute("UPDATE plays SET puzzle = x'ff00' WHERE title = 'Ring 1'")
    assert titles(store) == OPENED[:-1]


def test_the_first_releases_export_and_backup_give_the_same_library(home, store, other):
    shutil.copyfile(FIRST_RELEASE / "games.sqlite", other.database.path.parent.with_name("old"))
    with closing(Store(other.database.path.parent.with_name("old"))) as migrated:
        expected = items(migrated)
    for count in (6, 0):
        assert import_all(other, FIRST_RELEASE / "export.qtpuzzles", all_games()).items == count
    assert store.is_empty()
    (home / "backups").mkdir()
    shutil.copyfile(FIRST_RELEASE / "games.sqlite", home / "backups" / f"games-{1:020}.sqlite")
    restore(database_file(), NOW, Work())
    assert items(other) == items(store) == expected


def test_an_export_carries_files_drafts_and_later_edits(store, other, tmp_path):
    file = tmp_path / "all.qtpuzzles"
    add(store, write_puzzle(tmp_path, "Opened"))
    draft = make(store, "Draft", playable=False, words=["año"])
    assert send(store, other, file).items == 2
    edit(store, draft, words=["año", "mes"])
    assert send(other, store, file).items == 0
    assert [send(store, other, file).items for _ in range(2)] == [1, 0]
    assert items(other) == items(store)
    assert items(other)[draft.id].document == {"words": ["año", "mes"]}


def test_edits_made_on_two_computers_are_both_kept(store, other, tmp_path, monkeypatch):
    item = make(store, "Mine", turn=0)
    send(store, other, tmp_path / "0")
    edit(store, item, turn=1)
    monkeypatch.setattr(library, "_THIS_RUN", "elsewhere")
    edit(other, item, turn=2)
    send(store, other, tmp_path / "1")
    send(other, store, tmp_path / "2")
    assert items(other) == items(store)
    assert sorted(each.document["turn"] for each in items(store).values()) == [1, 2]


def test_another_windows_edit_is_kept_as_a_copy(store, monkeypatch):
    item = make(store, "Mine", turn=0)
    with monkeypatch.context() as patch:
        patch.setattr(library, "_THIS_RUN", "the other window")
        edit(store, item, turn=1)
    edit(store, edit(store, item, turn=2), turn=3)
    assert sorted(each.document["turn"] for each in items(store).values()) == [1, 3]


ITEMS = st.builds(
    lambda item_id, edits, added_at, updated_at: Item(
        item_id, "crossword", added_at=added_at, updated_at=updated_at, document=edits, edits=edits
    ),
    st.sampled_from("xy"),
    st.dictionaries(st.sampled_from("ab"), st.integers(1, 3)),
    st.integers(0, 2),
    st.integers(0, 2),
)
LIBRARIES = st.lists(ITEMS, unique_by=lambda item: item.id)


def merged(*libraries):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db)
        for each in libraries:
            merge_items(db, each)
        return [read_item(db, row[0]) for row in db.execute("SELECT id FROM library ORDER BY id")]


@given(LIBRARIES, LIBRARIES)
def test_merging_is_commutative_and_idempotent_and_loses_no_edit(ours, theirs):
    both = merged(ours, theirs)
    assert both == merged(theirs, ours) == merged(both, theirs, ours) == merged(ours, both)
    for item in ours + theirs:
        counts = item.edits.items()
        assert any(all(each.edits.get(run, 0) >= n for run, n in counts) for each in both)


def test_a_damaged_item_is_named_and_stops_no_other(store, other, tmp_path):
    for title in ("Sound", "Spoiled"):
        make(store, title)
    query = "UPDATE library SET contents = substr(contents, 1, 40) WHERE title = 'Spoiled'"
    store.database.write(lambda db: db.execute(query))
    exported = export_all(store, {}, tmp_path / "a")
    assert (exported.items, [each.title for each in exported.left_out]) == (1, ["Spoiled"])
    sound = json.loads(gzip.decompress((tmp_path / "a").read_bytes()).splitlines()[1])
    bad = {"library": sound["library"] | {"id": "b", "title": "Bad", "width": "wide"}}
    imported = import_all(other, write_export(tmp_path / "b", [bad, sound], qtpuzzles=2), {})
    assert ([each.title for each in imported.left_out], titles(other)) == (["Bad"], ["Sound"])


def test_a_backup_is_kept_while_it_alone_holds_an_item_that_was_not_deleted(store):
    lost, deleted = make(store, "Lost"), make(store, "Deleted")
    assert not store.is_empty() and backups.has_changed(database_file(), NOW)
    back_up()
    edit(store, lost, turn=1)
    assert backups.has_changed(database_file(), NOW)
    holder = back_up()
    Library(store).delete([deleted.id])
    store.database.write(lambda db: db.execute("DELETE FROM library"))
    for _ in range(5):
        back_up()
    assert holder.exists()
    restore(database_file(), NOW, Work())
    assert [(each.title, each.document) for each in items(store).values()] == [
        ("Lost", {"turn": 1})
    ]
    back_up()
    assert not holder.exists()


@pytest.fixture
def recoveries(home, store):
    """Of a migrated database, whose library is therefore on pages that no new file has it on."""
    shutil.copytree(FIRST_RELEASE, home)
    noise = random.Random(1)
    made = [make(store, f"Made {n}", text=noise.randbytes(900 * n).hex()) for n in range(8)]
    back_up()
    edit(store, made[5], text="later")
    Library(store).delete([made[6].id])
    make(store, "Since the backup", text=noise.randbytes(3000).hex())
    told = []
    store.database.on_damage = partial(recover_live, store.database, told.append)
    return told


@pytest.mark.parametrize("has_backup", [True, False])
@pytest.mark.parametrize(
    "damage", [lambda: overwrite_page(0), lambda: destroy_table("library")], ids=["header", "root"]
)
def test_the_library_is_salvaged_whole(home, store, recoveries, damage, has_backup):
    before = items(store)
    store.close()
    if not has_backup:
        shutil.rmtree(home / "backups")
    damage()
    assert items(store) == before
    assert recoveries[0].library[:2] == (len(before), 0)


def test_an_item_that_cannot_be_salvaged_is_counted(store, recoveries):
    before = titles(store)
    (item,) = (each for each in items(store).values() if each.title == "Since the backup")
    store.close()
    row = f"{item.id}crosswordSince the backup".encode()
    overwrite_page(database_file().read_bytes().rindex(row) // PAGE)
    assert Library(store).load(item.id) is None
    assert titles(store) == [title for title in before if title != "Since the backup"]
    assert recoveries[0].library == (len(before) - 1, 1, True)


@pytest.mark.parametrize(
    ("texts", "day"),
    [
        (("03/04/2024", "2020-01-01"), "2024-03-04"),
        (("", "03/04/2024", "issue 20241399.puz"), ""),
        (("", "Daily, Monday, Sept. 2nd, 2024 Labor"), "2024-09-02"),
        (("", "Crucigrama del 5 de agosto de 2023"), "2023-08-05"),
        (("soon", "Theme", "paper_20230805.puz"), "2023-08-05"),
    ],
)
def test_the_date_of_publication(texts, day):
    assert published(*texts) == day
