"""The build's check of the window, here on the app as it is before freezing."""

import os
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
