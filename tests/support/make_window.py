"""Driving the Make screen."""

from PySide6.QtWidgets import QApplication

from tests.support.driver import PATIENCE_MS

ANIMALS = "tiger\tStriped cat\notter\tIt swims\nhorse\tIt neighs\nparrot\tIt talks\nrabbit\tIt hops"


def pane(app):
    return app.window.shown.pane


def wait(app):
    """Until the grid has caught up with the list."""
    app.settle()
    listed = pane(app)

    def is_ready():
        return not (listed.follower.is_busy or app.shell.workers.busy)

    app.qtbot.waitUntil(is_ready, timeout=PATIENCE_MS)
    app.settle()


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")
    wait(app)


def open_list(app, text=""):
    app.press("Ctrl+M", "Return")
    wait(app)
    if text:
        paste(app, text)
    return pane(app)


def rows(app):
    return [row.cells[:2] for row in pane(app).words.rows]


def placed(app):
    return {place.letters: place for place in pane(app).review.places}
