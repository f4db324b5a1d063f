import json
import os
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # There the offscreen platform finds no fonts by itself.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
os.environ["LANGUAGE"] = "en"
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user folder of its own, with a space and accents in its name."""
    folder = tmp_path / "João Ñu"
    monkeypatch.setenv("QTPUZZLES_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def set_today():
    """Every test begins at noon on day 10 of the dailies. Call it with another number to move."""
    from qtpuzzles.core import clock

    def move_to(number, hour=12):
        start = (datetime(2026, 12, 1) + timedelta(days=number, hours=hour)).timestamp()
        began = time.perf_counter()
        clock.inject(lambda: start + time.perf_counter() - began)

    move_to(10)
    return move_to


@pytest.fixture
def store(home):
    from qtpuzzles.core.paths import database_file
    from qtpuzzles.core.store import Store

    opened = Store(database_file())
    yield opened
    opened.close()


@pytest.fixture
def corpus():
    """Benchmark data and other programs' files, which the project does not ship."""
    folder = os.environ.get("QTPUZZLES_CORPUS")
    if not folder:
        pytest.skip("QTPUZZLES_CORPUS is not set")
    return Path(folder)


class Command:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    """Runs a command line; gives its status, out, err and json (a list of the lines)."""
    from qtpuzzles.cli.main import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Command(status, *capsys.readouterr())

    return run
