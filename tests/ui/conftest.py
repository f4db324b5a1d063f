import pytest

from qtpuzzles.ui.feedback import sound
from tests.support.driver import Driver


@pytest.fixture(autouse=True)
def silent_device(monkeypatch):
    """miniaudio's own stand-in, so that no test opens a real one."""
    monkeypatch.setattr(sound, "BACKENDS", ("NULL",))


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
