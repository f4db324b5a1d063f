from datetime import timedelta

import pytest
from driver import Driver

from qtpuzzles.games.words import daily


@pytest.fixture(scope="session")
def qapp_args():
    return ["qtpuzzles", "-style", "fusion"]


@pytest.fixture
def launch(qtbot):
    """Opens the window on the test's own user folder. Keyword arguments are settings."""
    drivers = []

    def open_window(*args, **kwargs):
        drivers.append(Driver(qtbot, *args, **kwargs))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.quit()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def set_today(monkeypatch):
    """Fixes the date of the daily word at day 10. Call it with another number to move on."""

    def move_to(number):
        monkeypatch.setattr(daily, "today", lambda: daily.DAY_ZERO + timedelta(days=number))

    move_to(10)
    return move_to
