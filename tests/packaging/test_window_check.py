"""The build's check of the window, here on the app as it is before freezing."""

import sys

import pytest


@pytest.fixture
def check(script, tmp_path):
    build = script("build")

    def run(*words, sabotage="pass"):
        frozen = str(build.HERE / "frozen")
        code = f"import sys; sys.path.insert(0, {frozen!r}); {sabotage}; import launch"
        return build.check_window([sys.executable, "-c", code, *words], tmp_path)

    return run


def test_it_waits_for_the_game_asked_for(check):
    assert "opened on words" in check("play", "words")


def test_it_names_a_library_that_is_missing(check):
    with pytest.raises(SystemExit, match="feedparser"):
        check(sabotage="sys.modules['feedparser'] = None")


def test_ending_with_no_window_fails(check):
    with pytest.raises(SystemExit, match="without opening its window"):
        check("--version")
