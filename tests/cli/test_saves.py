import gzip
import os
import sys
from contextlib import closing

import pytest
from sessions import begin, position, reopen, win

from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.paths import database_file, settings_file
from qtpuzzles.core.settings import Settings
from qtpuzzles.core.store import Store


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
    Settings(settings_file()).set("theme", "dark")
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
    assert Settings(settings_file()).get("theme", "") == "dark"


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
        (lambda data: b"", "not a qtpuzzles export"),
        (lambda data: b"hello", "not a qtpuzzles export"),
        (lambda data: gzip.compress(gzip.decompress(data) + b'{"id": 1}\n'), "damaged"),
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
