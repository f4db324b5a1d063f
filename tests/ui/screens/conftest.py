import pytest

from tests.support import example

example_game = pytest.fixture(autouse=True)(example.installed)
