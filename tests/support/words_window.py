"""Words in the real window, with answers that the test chooses."""

from PySide6.QtGui import QAccessible

from qtpuzzles.core.game import Deal
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.games.words import GAME
from qtpuzzles.games.words.generate import puzzle

INTRODUCED = {"words/introduced": True}


def start(app, answers, language="en", rule="normal"):
    play = new_play(GAME, Deal(GAME.id, puzzle(language, answers.split(), rule, "unlimited")))
    Session(GAME, play, app.shell.store).save()
    app.window.table.open(play.id)
    app.wait_for_workers()
    app.spoken.clear()
    return app.page


def guess(app, words):
    for word in words.split():
        app.type(word)
        app.press("Return")


def shown(app, row, board=0):
    """A row's letters and hints as they are painted, with a dot for none."""
    model = app.page.boards.models[board]
    tiles = model.looks[row * model.columns : (row + 1) * model.columns]
    return "".join(t.letter or "." for t in tiles), "".join(t.hint or "." for t in tiles)


def choose(app, title):
    """An entry of the Puzzle menu."""
    (entry,) = [a for a in app.page.menu_actions() if a and a.text().replace("&", "") == title]
    entry.trigger()
    app.settle()


def tab_stops(app):
    """The spoken name of each control that Tab reaches, once round."""
    first, names = app.focused, []
    for _ in range(80):
        names.append(QAccessible.queryAccessibleInterface(app.focused).text(QAccessible.Name))
        app.press("Tab")
        if app.focused is first:
            return names
    raise AssertionError(f"Tab never comes back: {names}")
