from pathlib import Path

import pytest

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"


@pytest.fixture
def script(monkeypatch):
    """Imports one of packaging's scripts, which find each other as neighbours."""
    monkeypatch.syspath_prepend(PACKAGING)
    return __import__
