"""The build's checks, here on the app as it is before freezing."""

import os
import platform
import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture
def check(script, tmp_path):
    build = script("build")

    def run(*words):
        return build.check_window(
            [sys.executable, build.HERE / "frozen/launch.py", *words], tmp_path
        )

    return run


def test_it_waits_for_the_game_asked_for(check):
    assert "opened on words" in check("play", "words")


def test_it_names_a_library_that_is_missing(check, tmp_path, monkeypatch):
    (tmp_path / "feedparser.py").write_text("raise ImportError('no feedparser')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(SystemExit, match="feedparser"):
        check()


def test_ending_with_no_window_fails(check):
    with pytest.raises(SystemExit, match="without opening its window"):
        check("--version")


def test_the_tour_passes_and_leaves_a_picture_of_each_stop(script, tmp_path):
    build = script("build")
    build.check_tour([sys.executable, build.HERE / "frozen/launch.py"], tmp_path / "tour")
    pictures = {path.stem for path in (tmp_path / "tour").glob("*.png")}
    assert pictures > {"today", "calendar", "mini-pt", "jpz", "from-a-grid", "from-a-list", "made"}


def test_a_data_file_that_is_missing_or_cut_short_is_named(script, tmp_path, monkeypatch):
    build = script("build")
    monkeypatch.setattr(build, "SHIPPED", ("resources/web",))
    inside = "Contents/Resources" if sys.platform == "darwin" else "_internal"
    web = tmp_path / inside / "qtpuzzles" / "resources" / "web"
    shutil.copytree(build.HERE.parent / "resources" / "web", web)
    build.check_files(tmp_path)
    (web / "crossword.css").write_text("")
    (web / "crossword.js").unlink()
    with pytest.raises(SystemExit, match=r"(?s)crossword\.css.*crossword\.js"):
        build.check_files(tmp_path)


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_a_part_of_glibc_is_refused(script, tmp_path):
    loaded = Path("/proc/self/maps").read_text().split()
    shutil.copy(next(path for path in loaded if path.endswith("libQt6Core.so.6")), tmp_path)
    script("build").check_glibc(tmp_path)
    shutil.copy(next(path for path in loaded if path.endswith("/libm.so.6")), tmp_path)
    with pytest.raises(SystemExit, match=r"glibc: libm\.so\.6$"):
        script("build").check_glibc(tmp_path)
