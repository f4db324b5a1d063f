import pytest
from words_window import INTRODUCED


@pytest.fixture
def app(launch):
    return launch(**INTRODUCED)
