"""The build's check of the window, here on the app as it is before freezing."""

import os
import shutil
import sys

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
