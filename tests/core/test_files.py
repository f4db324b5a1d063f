import errno
import sys
from pathlib import Path

import pytest

from qtpuzzles.core import paths
from qtpuzzles.core.files import write_whole

OWN_FILES = (paths.database_file, paths.settings_file, paths.log_file)


@pytest.mark.parametrize("before", [[], [b"old"]])
def test_a_write_that_fails_halfway_leaves_things_as_they_were(tmp_path, monkeypatch, before):
    path, write = tmp_path / "file", Path.write_bytes
    for content in before:
        path.write_bytes(content)

    def fill_up(target, data):
        write(target, data[:2])
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="full"):
        write_whole(path, b"newer")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == before


def test_a_portable_install_keeps_its_files_where_released_versions_did(home):
    names = [find().relative_to(home).as_posix() for find in OWN_FILES]
    assert names == ["games.sqlite", "settings.json", "logs/qtpuzzles.log"]


@pytest.mark.skipif(sys.platform != "linux", reason="the folders of Linux")
def test_an_ordinary_install_does_too(tmp_path, monkeypatch):
    monkeypatch.delenv("QTPUZZLES_HOME")
    for kind in ("DATA", "CONFIG", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    assert [find().relative_to(tmp_path).as_posix() for find in OWN_FILES] == [
        "DATA/qtpuzzles/games.sqlite",
        "CONFIG/qtpuzzles/settings.json",
        "STATE/qtpuzzles/log/qtpuzzles.log",
    ]
