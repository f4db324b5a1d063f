import pytest
from PySide6.QtWidgets import QApplication

from qtpuzzles.games.colors.lessons import CHOICES, LESSONS
from qtpuzzles.games.colors.par import Solution, par_facts
from qtpuzzles.ui.games.colors.looks import MARKED
from qtpuzzles.ui.games.colors.review import ReviewPanel
from qtpuzzles.ui.games.colors.tutorial import Tutorial
from qtpuzzles.ui.kit.symbols import color_name
from tests.support.colors_boards import NOTABLE
from tests.support.colors_window import SMALL, cells_where, guide, open_colors, play


def marked(app):
    return cells_where(app.page.area.board, lambda look: look.effects & MARKED)


def ask_for_hint(app):
    app.press("H")
    app.wait_for_workers()
    return app.page.message.text()


def test_only_the_second_press_names_the_color_and_hints_win_after_a_detour(launch):
    app = open_colors(launch)
    app.press("5", "4", "3", "Ctrl+Z")
    while not app.session.result:
        first = ask_for_hint(app)
        assert marked(app)
        assert not any(f" {color_name(color)} " in first for color in range(5))
        (advised,) = [c for c in range(5) if f"Choose {color_name(c)} " in ask_for_hint(app)]
        assert app.page.area.buttons.each[advised].is_advised
        play(app, [advised])
        assert not marked(app)
    assert app.session.result.score <= SMALL.par + 2
    assert app.session.result.helped


def test_a_hint_survives_a_restart_and_is_counted_once(launch):
    app = open_colors(launch)
    before = ask_for_hint(app), marked(app)
    app.quit()
    app = launch()
    app.wait_for_workers()
    assert (app.page.message.text(), marked(app)) == before
    assert app.session.play.help == {"hint": 1}


def test_a_hint_for_an_earlier_position_is_never_shown(launch):
    app = open_colors(launch)
    app.page.coach.ask()
    app.page.play("3")
    app.wait_for_workers()
    assert (marked(app), app.page.message.text(), app.session.play.help) == (0, "", {})


def test_a_hint_says_when_the_limit_is_lost(launch):
    app = open_colors(launch, mode="perfect")
    app.press("2")
    assert "out of reach" in ask_for_hint(app)
    app.press("Ctrl+Z")
    assert "out of reach" not in ask_for_hint(app)


def test_a_hint_that_beats_an_unproven_par_replaces_it(launch):
    app = open_colors(launch)
    app.session.learn(par_facts(Solution(guide(app), 5)))
    app.window.rebuild()
    assert app.page.par_line.text() == "Par 14, best known"
    ask_for_hint(app)
    assert app.page.par_line.text() == "Par 10, best known"


def test_the_review_steps_through_both_routes_and_finds_the_slip(launch):
    app = open_colors(launch)
    par, cells = app.page.coach.par.route, app.session.state.board
    route = (*par[:3], par[2], *par[3:])
    play(app, route)
    app.press("R")
    app.wait_for_workers()
    panel = app.page.aside
    assert panel.summary.text() == "You lost ground on 1 move: 4."
    app.press(*["Right"] * 5)
    assert panel.best.route[:3] == route[:3]
    assert len(panel.best.route) == len(par)
    for replay, moves in ((panel.yours, route), (panel.best, panel.best.route)):
        shown = cells_where(replay.board, lambda look: look.is_owned)
        assert shown == cells.follow(cells.corner, moves[:5])
    panel.next_slip.click()
    assert f"{color_name(panel.best.route[3])} was better" in app.spoken[-1]
    app.window.rebuild()
    assert isinstance(app.page.aside, ReviewPanel)
    assert app.page.aside.timeline.value() == 4
    app.press("Escape")
    assert app.focused is app.page.result.card.again


def test_there_is_no_review_before_the_end(launch):
    app = open_colors(launch)
    app.press("4", "R")
    assert app.page.aside is None


def test_the_first_game_opens_with_a_tutorial_that_teaches_by_prediction(app):
    app.start("colors", **SMALL.options)
    for lesson in LESSONS:
        wrong, _, right = sorted(range(CHOICES), key=lesson.is_right)
        play(app, [wrong])
        assert app.spoken[-1].endswith("Try again.")
        assert not app.page.aside.next.isVisible()
        play(app, [right])
        assert app.spoken[-1].startswith("Yes!")
        app.press("Return")
    assert app.focused is app.page.area.board
    assert not app.session.has_entries


def test_the_tutorial_is_skipped_once_and_can_be_replayed(app):
    app.start("colors", **SMALL.options)
    app.press("Escape")
    assert app.focused is app.page.area.board
    assert app.start("colors", **SMALL.options).aside is None
    app.page.menu_actions()[-1].trigger()
    assert isinstance(app.page.aside, Tutorial)


def test_a_copied_code_plays_the_same_board_and_a_mistyped_one_is_explained(launch):
    app = open_colors(launch, NOTABLE["narrow route"], "perfect", **{"colors/tutorial_seen": True})
    first = app.session.play
    app.press("Ctrl+C")
    code = QApplication.clipboard().text()
    app.press("Ctrl+V")
    app.type(code[:-1] + ("0" if code[-1] != "0" else "1"))
    app.press("Return")
    assert "typo" in app.spoken[-1]
    app.press("Ctrl+V", "Return")
    app.wait_for_deal()
    assert app.session.play.id != first.id
    assert app.session.play.puzzle == first.puzzle


def test_the_lobby_remembers_its_options_and_today_knows_its_board(launch):
    app = launch(**{"lobby/colors": {"size": [], "mode": "casual"}, "colors/tutorial_seen": True})
    card = app.card("colors")
    assert card.form.options() == {"size": 12, "difficulty": "normal", "mode": "casual"}
    card.form.start_requested.emit({"daily": True})
    app.wait_for_deal()
    assert app.page.presenter.describe(app.session.play.category).startswith(
        "Daily · 12×12 · Normal"
    )
    play(app, guide(app))
    app.press("Alt+Home")
    assert app.window.shown.tiles[3].entry.standing.status == "won"


@pytest.mark.parametrize("view", [{"hint": 7, "step": -3}, {"aside": "review"}, {"aside": 1}])
def test_a_damaged_view_still_opens(launch, view):
    app = open_colors(launch)
    app.page.set_view(**view)
    app.window.rebuild()
    app.wait_for_workers()
    app.press("4")
    assert app.session.state.route == (3,)


@pytest.mark.parametrize("screen", ["game", "result", "review", "tutorial"])
def test_tab_goes_round_every_screen_by_named_controls(launch, screen):
    app = open_colors(launch)
    if screen == "tutorial":
        app.page.show_tutorial()
    elif screen != "game":
        app.page.play("give-up")
    if screen == "review":
        app.press("R")
    names = app.tab_stops()
    wanted = {
        "game": {"Board", "5, purple", "Hint", "Tutorial", "Copy the board’s code"},
        "result": {"New game", "Finish as practice", "Review the route"},
        "review": {"Your route", "Best route", "Move", "Back to the result"},
        "tutorial": {"Board", "3, blue", "Skip the tutorial"},
    }
    assert all(names)
    assert wanted[screen] <= set(names)
