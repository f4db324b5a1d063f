import pytest

from tests.support.words_window import INTRODUCED


@pytest.fixture
def app(launch):
    return launch(**INTRODUCED)
