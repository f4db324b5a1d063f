import gzip
import os
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from qtpuzzles.core import stats, transfer
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.paths import database_file, settings_file
from qtpuzzles.core.records import Result, category_key
from qtpuzzles.core.settings import Settings
from qtpuzzles.core.store import Store
from qtpuzzles.games import load_game
from tests.support.exports import copies, won_record, write_export
from tests.support.sessions import begin, position, reopen, win


@pytest.fixture
def played(store):
    won, lost, saved, playing = (begin(store, g) for g in ("crossword", "words", "colors", "words"))
    win(won)
    lost.move(GIVE_UP)
    saved.move("1")
    playing.move("CRANE")
    store.set_current(playing.play.id)
    return playing, saved, lost, won


@pytest.fixture
def export(cli, played, store, tmp_path, monkeypatch):
    """An export of the played games. The user folder is then that of another computer."""
    Settings(settings_file()).update({"theme": "dark"})
    store.remember("words", {"en-5": ["CRANE"]})
    path = tmp_path / "all.qtpuzzles"
    assert cli("export", path).json == [{"games": 4}]
    monkeypatch.setenv("QTPUZZLES_HOME", str(tmp_path / "elsewhere"))
    return path


def test_history_lists_games_newest_first(cli, played):
    assert cli("history").json == [
        {"id": each.play.id, "game": each.game.id, "status": status, "moves": len(each.play.moves)}
        for each, status in zip(played, ("playing", "saved", "lost", "won"), strict=True)
    ]


def test_history_of_a_new_player_creates_nothing(cli, home):
    assert (cli("history").out, home.exists()) == ("", False)


def test_everything_moves_to_another_computer_once(cli, played, export):
    assert cli("import", export).json == [{"games": 4}]
    assert cli("import", export).json == [{"games": 0}]
    with closing(Store(database_file())) as there:
        assert len(there.history()) == 4
        assert there.recent("words") == {"en-5": ["CRANE"]}
        for session in played:
            copy = reopen(there, session.play.id)
            assert (position(copy), copy.result) == (position(session), session.result)
    assert Settings(settings_file()).as_json()["theme"] == "dark"


def test_a_game_that_went_two_ways_is_kept_both_ways(cli, played, export, store, home, monkeypatch):
    ours = played[1]
    cli("import", export)
    with closing(Store(database_file())) as there:
        reopen(there, ours.play.id).move("2")
    cli("export", export)
    ours.move("3")
    monkeypatch.setenv("QTPUZZLES_HOME", str(home))
    assert [cli("import", export).json for _ in range(2)] == [[{"games": 1}], [{"games": 0}]]
    routes = [store.load(line.id).moves for line in store.history("colors")]
    assert sorted(routes) == [["1", "2"], ["1", "3"]]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-20], "damaged"),
        (lambda data: b"", "isn't a qtpuzzles export"),
        (lambda data: b"hello", "isn't a qtpuzzles export"),
        (lambda data: gzip.compress(b'{"qtpuzzles": 99}\n'), "newer version"),
    ],
)
def test_a_bad_export_adds_nothing(cli, export, spoil, cause):
    export.write_bytes(spoil(export.read_bytes()))
    refused = cli("import", export)
    assert refused.status == 1 and cause in refused.err and refused.err.count("\n") == 1
    assert cli("history").out == ""


def test_an_export_that_cannot_be_written_names_the_path_as_given(cli, tmp_path):
    for path in (tmp_path / "missing" / "all.qtpuzzles", tmp_path):
        refused = cli("export", path)
        assert refused.status == 1 and refused.err.startswith(f"qtpuzzles: {path}: ")


@pytest.mark.skipif(sys.platform == "win32", reason="links and named pipes")
def test_an_export_replaces_neither_a_link_nor_a_pipe(cli, tmp_path):
    link, target, pipe = (tmp_path / name for name in ("link", "target", "pipe"))
    link.symlink_to(target)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert cli("export", link).status == cli("export", pipe).status == 0
        assert gzip.decompress(reader.read()) == gzip.decompress(target.read_bytes())
    assert link.is_symlink() and pipe.is_fifo()


def test_a_streak_survives_a_daily_left_unfinished_here(cli, store, tmp_path):
    won, days = won_record(tmp_path), [date(2027, 1, 1) + timedelta(n) for n in range(25)]
    records = [won | {"id": str(day), "day": str(day)} for day in days]
    other_move = str((int(won["moves"][0]) + 1) % 4)
    unfinished = records[20] | {"result": None, "moves": [other_move], "updated_at": 2e9}
    cli("import", write_export(tmp_path / "here", [unfinished]))
    assert cli("import", write_export(tmp_path / "there", records)).status == 0
    summary = stats.summarize(store, load_game("colors"), category_key(won["category"]), days[-1])
    assert (summary.played, summary.current_streak, len(store.history())) == (25, 25, 26)


def test_an_older_export_leaves_a_newer_game_as_it_is(cli, store, tmp_path):
    session = begin(store)
    session.move("1")
    session.move("2")
    cli("export", tmp_path / "old")
    session.play.elapsed_ms += 60_000
    session.undo()
    session.use_help("hint")
    assert cli("import", tmp_path / "old").json == [{"games": 0}]
    assert store.load(session.play.id) == session.play


def test_settings_chosen_here_stay(cli, tmp_path):
    Settings(settings_file()).update({"theme": "light"})
    cli("import", write_export(tmp_path / "all", [], settings={"theme": "dark", "motion": "full"}))
    assert Settings(settings_file()).as_json() == {"theme": "light", "motion": "full"}


@pytest.mark.parametrize(
    "spoiled",
    [
        {"title": "half \ud800"},
        {"elapsed_ms": 2**63},
        {"revision": 2**63 - 1},
        {"created_at": float("nan")},
        {"updated_at": 1e300},
        {"help": {"hint": "many"}},
        {"moves": [1]},
        {"undone": [None]},
        {"day": "soon"},
        {"view": None},
        {"result": dict.fromkeys(Result._fields, 1) | {"score": []}},
        {"surprise": 1},
    ],
    ids=lambda spoiled: next(iter(spoiled)),
)
def test_all_that_is_sound_is_imported_and_the_rest_is_named(cli, store, tmp_path, spoiled):
    records = copies(won_record(tmp_path), 60)
    records[55] |= spoiled
    run = cli(
        "import", write_export(tmp_path / "all", records, recent={"words": {"en": ["\ud800"]}})
    )
    assert (run.status, run.json, len(store.history())) == (1, [{"games": 59}], 59)
    assert "copy-55 colors" in run.err and run.err.count("\n") == 1


def test_a_record_that_the_database_refuses_is_left_out_whole(cli, store, tmp_path):
    refuse = """CREATE TRIGGER refuse BEFORE INSERT ON results WHEN new.play_id = 'copy-1'
                BEGIN SELECT raise(ABORT, 'refused'); END"""
    store.database.write(lambda db: db.execute(refuse))
    run = cli("import", write_export(tmp_path / "all", copies(won_record(tmp_path), 3)))
    assert run.json == [{"games": 2}] and "copy-1" in run.err
    assert {line.id for line in store.history()} == {"copy-0", "copy-2"}


def test_moves_that_cannot_be_replayed_do_not_replace_a_sound_game(cli, store, tmp_path):
    session = begin(store)
    session.move("1")
    run = cli(
        "import", write_export(tmp_path / "all", [vars(session.play) | {"moves": ["1", "x"]}])
    )
    assert run.status == 1 and session.play.id in run.err
    assert store.load(session.play.id) == session.play


@pytest.mark.parametrize(("limit", "value"), [("MOST_GAMES", 2), ("LONGEST_LINE_MB", 1)])
def test_an_export_past_a_limit_adds_nothing(cli, tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(transfer, limit, value)
    records = copies(won_record(tmp_path), 3)
    records[2] |= {"title": "x" * 2**20}
    assert "has more than" in cli("import", write_export(tmp_path / "all", records)).err
    assert cli("history").out == ""
    assert cli("import", write_export(tmp_path / "all", records[:2])).json == [{"games": 2}]


def test_an_export_names_the_games_that_cannot_be_read(cli, played, store, tmp_path):
    damaged = played[0].play.id
    store.database.write(
        lambda db: db.execute("UPDATE plays SET view = '{' WHERE id = ?", [damaged])
    )
    run = cli("export", tmp_path / "all")
    assert (run.status, run.json) == (0, [{"games": 3}])
    assert run.err == f"qtpuzzles: left out a damaged game: {damaged} words\n"


@pytest.mark.parametrize(
    "name",
    [
        *("games.sqlite", "games.sqlite-wal", "GAMES.SQLITE", "damaged-1.sqlite"),
        *("backups/games-1.sqlite", "backups/../settings.json", "logs/qtpuzzles.log"),
    ],
)
def test_an_export_never_replaces_one_of_the_apps_own_files(cli, played, home, name):
    for folder in ("backups", "logs"):
        (home / folder).mkdir(exist_ok=True)
    run = cli("export", home / name)
    assert run.status == 1 and "own files" in run.err
    assert cli("export", home / "mine.qtpuzzles").json == [{"games": 4}]


@pytest.mark.skipif(sys.platform == "win32", reason="links")
def test_nor_does_it_through_a_link(cli, played, tmp_path):
    (tmp_path / "link").symlink_to(database_file())
    assert "own files" in cli("export", tmp_path / "link").err
