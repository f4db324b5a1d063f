import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"


@pytest.fixture
def script(monkeypatch):
    """Loads one of packaging's scripts, after the neighbors that it imports."""

    def load(name):
        for each in dict.fromkeys(("app_icon", "notices", "installers", "samples", name)):
            if each == name or each not in sys.modules:
                spec = spec_from_file_location(each, PACKAGING / f"{each}.py")
                monkeypatch.setitem(sys.modules, each, module_from_spec(spec))
                spec.loader.exec_module(sys.modules[each])
        return sys.modules[name]

    return load
