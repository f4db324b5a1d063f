"""Every screen and dialog, reached as a player would. Each generator yields a name at each one."""

from PySide6.QtWidgets import QDialog, QPushButton

from qtpuzzles.games import GAME_IDS
from tests.support.dailies import begin_daily, win_daily
from tests.support.example import WITH_EXAMPLE
from tests.support.library import make
from tests.support.playing import make_a_move, win_by_keys
from tests.support.sessions import SMALL, begin, win


def _close_dialog(app):
    QDialog.reject(app.dialog)
    app.settle()


def _our_dialog(app, name):
    if app.dialog:
        if type(app.dialog).__module__.startswith("qtpuzzles"):
            yield name
        _close_dialog(app)


def shell_screens(app):
    yield "today"
    app.press("Ctrl+L")
    yield "lobby"
    for position in range(len(app.window.shown.findChildren(QPushButton))):
        button = app.window.shown.findChildren(QPushButton)[position]
        if button.isVisible() and button.text().endswith("…"):
            button.click()
            app.settle()
            yield from _our_dialog(app, f"lobby {position}")
            app.press("Ctrl+L")
    for state in ("empty", "full"):
        for name in ("history", "statistics"):
            app.window.show_screen(name)
            yield f"{name} {state}"
        for game in GAME_IDS:
            win(begin(app.shell.store, game))
    begin_daily(app.shell.store, "duet").move("crane")
    win_daily(app.shell.store, "word")
    for name in ("today", "calendar"):
        app.window.show_screen(name)
        yield f"{name} played"
    for state in ("empty", "full"):
        app.window.show_screen("library")
        yield f"library {state}"
        make(app.shell.store, "Animales de la granja")
    app.window.show_screen("preferences")
    yield "preferences"
    for name, show in (("guide", app.window.show_guide), ("about", app.window.show_about)):
        show()
        app.settle()
        yield from _our_dialog(app, name)


def _after_each_action(app, name):
    def actions():
        top = [each for each in app.page.menu_actions() if each]
        return [
            inner for each in top for inner in (each.menu().actions() if each.menu() else [each])
        ]

    def controls():
        return {each for each in app.page.findChildren(QPushButton) if each.isVisible()}

    for position in range(len(actions())):
        action, before, made = actions()[position], controls(), len(app.session.play.moves)
        if not action.isEnabled() or action.isCheckable():
            continue
        action.trigger()
        app.wait_for_workers()
        if app.focused is not None and app.focused is getattr(app.page, "cell_editor", None):
            # Tab closes it, so it is no screen to go round.
            app.press("Esc")
        if app.dialog:
            yield from _our_dialog(app, f"{name} {position}")
        elif app.page is None or controls() != before:
            yield f"{name} {position}"
            app.window.show_screen("game")
            app.settle()
        if len(app.session.play.moves) > made:
            app.page.undo()


def _begin(app, game):
    app.shell.introductions = False
    app.start(game, **SMALL[game])
    make_a_move(app)
    app.wait_for_workers()


def game_screens(app, game):
    _begin(app, game)
    yield game
    app.press("Ctrl+L")
    yield from _our_dialog(app, f"{game} leaving")
    yield from _after_each_action(app, game)
    if game == "crossword":
        _begin(app, game)
        app.page.controller.write(dict.fromkeys(app.page.state.to_fill, "Q"))
        yield "crossword full"
        app.press("F9")
        yield "crossword paused"
    _begin(app, game)
    win_by_keys(app)
    app.wait_for_workers()
    yield f"{game} won"
    yield from _after_each_action(app, f"{game} won")


def screens(app, part):
    """Those of a game, or of ``shell``."""
    for name in shell_screens(app) if part == "shell" else game_screens(app, part):
        app.settle()
        yield name


PARTS = ("shell", *WITH_EXAMPLE)
