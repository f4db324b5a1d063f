"""Every screen and dialog, reached as a player would. Each generator yields a name at each one."""

from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QRadioButton

from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.games import GAME_IDS
from tests.support import make_window
from tests.support.dailies import begin_daily, win_daily
from tests.support.example import WITH_EXAMPLE
from tests.support.library import make
from tests.support.playing import make_a_move, win_by_keys
from tests.support.sessions import SMALL, begin, win

LONG_NOTICE = "This notice runs on for three lines or more in a small window. " * 4


def _close_dialog(app):
    QDialog.reject(app.dialog)
    app.settle()


def _our_dialog(app, name):
    if app.dialog:
        if type(app.dialog).__module__.startswith("qtpuzzles"):
            yield name
        _close_dialog(app)


def _after_each_dialog_button(app, name):
    def buttons():
        # Not those of a screen that was replaced, or of a dialog that was closed.
        found = app.window.shown.findChildren(QPushButton)
        return [each for each in found if each.isVisible() and each.text().endswith("…")]

    for position in range(len(buttons())):
        app.window.show_screen(name)
        app.settle()
        buttons()[position].click()
        app.settle()
        yield from _our_dialog(app, f"{name} {position}")
    app.window.show_screen(name)


def _each_choice(app, name, segments):
    for number, choice in enumerate(segments.findChildren(QRadioButton)[1:], 1):
        choice.click()
        choice.setFocus()
        yield f"{name} {number}"


def shell_screens(app):
    yield "today"
    app.press("Ctrl+L")
    yield "lobby"
    yield from _after_each_dialog_button(app, "lobby")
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
    app.window.show_screen("statistics")
    yield "statistics played"
    yield from _each_choice(app, "statistics", app.window.shown.game)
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
    app.window.show_screen("today")
    app.shell.notice(LONG_NOTICE)
    yield "notice"


def _after_each_dialog_action(app, name):
    for position, action in enumerate(app.window.shown.menu_actions()):
        if action and action.isEnabled() and action.text().endswith("…"):
            action.trigger()
            app.wait_for_workers()
            yield from _our_dialog(app, f"{name} {position}")


def make_screens(app):
    app.window.show_screen("make")
    yield "make"
    make_window.open_list(app)
    yield "list empty"
    make_window.paste(app, make_window.ANIMALS)
    yield "list"
    yield from _after_each_dialog_action(app, "list")
    app.window.show_screen("make", {"kind": "grid"})
    app.wait_for_workers()
    yield from _our_dialog(app, "grid new")
    QApplication.clipboard().setText("CAT\n...\n...")
    app.press("Ctrl+V")
    app.wait_for_workers()
    yield "grid"
    for panel, key in (("clues", "F2"), ("report", "F4")):
        app.press(key)
        yield f"grid {panel}"
    yield from _after_each_dialog_action(app, "grid")
    app.window.show_screen("make", {})
    yield "make again"
    app.window.show_screen("library")
    yield from _after_each_dialog_action(app, "library")


def daily_screens(app):
    """The kinds of board that a game's own part does not show, and a first game's welcome."""
    app.shell.introductions = True
    for game in ("words", "colors"):
        app.start(game, **SMALL[game])
        yield from _our_dialog(app, f"{game} welcome") if app.dialog else [f"{game} welcome"]
    app.shell.introductions = False
    for daily in ("duet", "quartet", "colors", "mini"):
        app.window.current.open(begin_daily(app.shell.store, daily).play.id)
        app.wait_for_workers()
        yield f"daily {daily}"
        if daily == "mini":
            app.shell.notice(LONG_NOTICE)
            yield "daily notice"
            app.shell.notice("")
        if daily == "duet":
            app.page.play(GIVE_UP)
        else:
            win_by_keys(app)
        app.wait_for_workers()
        yield f"daily {daily} over"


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
    """Those of a game, or of another of the PARTS."""
    for name in _TOURS[part](app) if part in _TOURS else game_screens(app, part):
        app.settle()
        yield name


_TOURS = {"shell": shell_screens, "make": make_screens, "dailies": daily_screens}
PARTS = (*_TOURS, *WITH_EXAMPLE)
