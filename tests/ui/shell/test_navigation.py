from qtpuzzles.ui.kit.board_view import BoardView
from tests.support.sessions import SMALL, begin, win


def test_back_retraces_the_screens_and_never_goes_round(launch):
    app = launch(("colors", SMALL["colors"]))
    app.press("Ctrl+H", "Ctrl+T", "Ctrl+,", "Ctrl+T")
    trail = []
    for _ in range(2):
        app.press("Escape")
        trail.append(app.window.screen_name)
    assert trail == ["history", "game"] and isinstance(app.focused, BoardView)


def test_back_restores_the_filter_the_row_and_the_scroll(app):
    for seed in range(30):
        win(begin(app.shell.store, "words", seed=seed))
    app.press("Ctrl+H", "Shift+Tab", "Right", "Tab", "End", "Up")
    scrolled = app.focused.verticalScrollBar().value()
    app.press("Ctrl+T", "Escape")
    history = app.window.shown
    assert app.focused is history.list and history.filter.value == "words"
    assert history.list.currentIndex().row() == 28
    app.qtbot.waitUntil(lambda: history.list.verticalScrollBar().value() == scrolled > 0)


def test_back_to_the_lobby_restores_the_focus(app):
    app.card("colors").form.choices["mode"].chosen_button.setFocus()
    app.press("Ctrl+H", "Escape")
    assert app.focused is app.card("colors").form.choices["mode"].chosen_button
