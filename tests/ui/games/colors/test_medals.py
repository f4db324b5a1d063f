import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFrame

from qtpuzzles.core import clock
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.generate import deal
from qtpuzzles.games.colors.par import Solution, par_facts
from qtpuzzles.ui.games.colors.looks import takings
from tests.support.colors_window import SMALL, guide, open_colors, play


def win_over_par(app, over):
    par = app.page.coach.par.route
    play(app, (par[0],) * over + par)


def figures_of_colors(app):
    app.window.show_screen("statistics", {"game": "colors"})
    return [each.accessibleName() for each in app.window.shown.findChildren(QFrame)]


@pytest.mark.parametrize(
    ("over", "headline"),
    [(0, "Gold in 10"), (1, "Silver in 11"), (3, "Bronze in 13"), (4, "Flooded in 14")],
)
def test_a_win_earns_its_medal(launch, over, headline):
    app = open_colors(launch, mode="casual")
    win_over_par(app, over)
    assert app.page.result.card.headline.text() == f"{headline} moves"


def test_the_next_medal_is_shown_during_play(launch):
    app = open_colors(launch)
    seen = []
    for moves in (0, 9, 1, 1, 2):
        play(app, [1] * moves)
        seen.append(app.page.targets.accessibleName())
    assert seen == [
        "Gold: finish within 10 more moves.",
        "Gold: finish within 1 more move.",
        "Silver: finish within 1 more move.",
        "Bronze: finish within 2 more moves.",
        "No medal this time, but you can still win.",
    ]


def test_beating_a_best_known_par_is_celebrated_and_recorded(launch):
    app = open_colors(launch)
    shortest = app.page.coach.par.route
    app.session.learn(par_facts(Solution(guide(app), 5)))
    app.window.rebuild()
    play(app, shortest)
    app.press("R")
    app.wait_for_workers()
    app.press("Escape")
    assert app.page.result.card.headline.text() == "A new record: 10 moves!"
    assert "beat par 14!" in app.page.presenter.share_text(app.session.play, "emoji")
    assert "Gold: 1. Silver: 0. Bronze: 0. Beat par: 1" in figures_of_colors(app)


def test_the_daily_is_shared_with_its_medal_and_help_but_no_color(launch):
    app = launch(("colors", {"daily": True}))
    par = len(app.page.coach.par.route)
    app.press("1", "Ctrl+Z")
    win_over_par(app, 1)
    app.page.result.card.share.button.click()
    heading, verdict, *bar = QApplication.clipboard().text().splitlines()
    assert heading.startswith("qtpuzzles Colors #")
    assert heading.endswith("(with help)")
    assert verdict == f"🥈 Silver · {par + 1} moves · par {par}"
    assert "".join(bar) == "🟩" * par + "🟨⬜⬜"
    spoken = app.page.presenter.share_text(app.session.play, "sentences")
    assert spoken == f"{heading}. Silver, {par + 1} moves, par {par}."


def test_a_won_board_tells_which_move_took_each_cell(launch, tmp_path):
    app = open_colors(launch)
    board, before = app.page.area.board, app.page.area.board.geometry()
    play(app, route := guide(app))
    for move, cells in enumerate(takings(app.session.state.board, route)):
        cell = (cells & -cells).bit_length() - 1
        assert board.board_model.looks[cell].lateness == move / len(route)
        assert board.board_model.cell_name(cell) == (f"move {move}" if move else "start")
    assert board.geometry() == before
    app.page.result.copy_picture.click()
    app.page.result.save_picture.click()
    app.settle()
    app.choose_file(tmp_path / "won.png")
    assert QImage(str(tmp_path / "won.png")) == QApplication.clipboard().image()


def test_giving_up_plays_the_best_route_and_practice_returns_to_the_game(launch, qtbot):
    app = open_colors(launch, motion="full")
    board, cells = app.page.area.board, app.session.state.board
    app.press("4")
    app.window.give_up()
    assert "best route" in app.dialog.text.text()
    app.dialog.accept()
    two_moves_in = cells.follow(cells.corner, app.page.coach.par.route[:2])
    qtbot.waitUntil(lambda: board.owned == two_moves_in, timeout=60_000)
    app.page.result.practice.click()
    assert board.owned == app.session.state.region == cells.follow(cells.corner, [3])


def test_the_review_names_one_better_move_and_plays_on_from_it(launch):
    app = open_colors(launch)
    first, route = app.session.play, guide(app)
    play(app, route)
    app.press("R")
    app.wait_for_workers()
    panel = app.page.aside
    for move in range(len(route)):
        app.press("Right")
        is_slip = move in panel.review.slips
        assert "best route plays" not in app.spoken[-1]
        assert ("was better" in app.spoken[-1]) == panel.play_on.isEnabled() == is_slip
        if is_slip:
            assert panel.best.route[:move] == route[:move]
            assert panel.best.route[move] != route[move]
    panel.next_slip.click()
    wanted = panel.best.route[: panel.timeline.value()]
    panel.play_on.click()
    app.settle()
    assert (app.session.state.route, app.session.play.retry_of) == (wanted, first.id)
    assert app.shell.store.load(first.id).result.score == SMALL.guide


def test_the_code_of_todays_board_warns_and_offers_the_daily(launch):
    app = open_colors(launch)
    app.start("colors", code=deal({"daily": True}, {}, Work()).origin["code"])
    assert "spoil" in app.dialog.text.text()
    app.press("Return")
    app.wait_for_deal()
    assert (app.session.play.day, app.dialog) == (clock.today().isoformat(), None)
