import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtpuzzles.core.masks import indices
from qtpuzzles.ui.games.colors.looks import PREVIEWED
from qtpuzzles.ui.kit import theme
from tests.support.colors_boards import NOTABLE
from tests.support.colors_window import SMALL, cells_where, guide, open_colors, play

LEFT = Qt.MouseButton.LeftButton


def owned(app):
    return cells_where(app.page.area.board, lambda look: look.is_owned)


def result_text(app):
    return app.page.result.card.details.text()


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_number_keys_win_and_enter_plays_again(launch, language):
    app = open_colors(launch, language=language)
    assert app.focused is app.page.area.board
    first = app.session
    play(app, guide(app))
    assert (first.result.won, first.result.score) == (True, SMALL.guide)
    headline = {"en": "Flooded in 14 moves", "es": "en 14 jugadas", "pt": "em 14 jogadas"}[language]
    assert sum(headline in line for line in app.spoken) == 1
    app.press("Return")
    app.wait_for_deal()
    assert app.session.play.puzzle["cells"] != first.play.puzzle["cells"]
    assert app.session.play.category == first.play.category


def test_a_game_resumes_with_its_par_and_its_undo(launch):
    app = open_colors(launch)
    route = guide(app)
    play(app, route[:5])
    app.press("Ctrl+Z")
    region = app.session.state.region
    app.quit()
    app = launch()
    assert (owned(app), app.page.counter.number) == (region, 15)
    assert app.page.par_line.text() == "Par 10, optimal"
    assert not app.shell.workers.busy
    app.press("Ctrl+Shift+Z")
    play(app, route[5:])
    assert app.session.result.won
    assert "Played with undo or hints." in result_text(app)


def test_arrows_and_enter_on_the_buttons_win(launch):
    app = open_colors(launch)
    app.press("Tab")
    for color in guide(app):
        steps = color - app.focused.color
        app.press(*["Right" if steps > 0 else "Left"] * abs(steps), "Return")
    assert app.session.result.score == SMALL.guide


def test_enter_on_a_cell_chooses_its_color_unless_it_is_owned(launch):
    app = open_colors(launch)
    app.press("Return")
    assert (app.session.state.route, app.spoken[-1]) == ((), "That cell is already yours.")
    app.press("Right", "Right", "Space")
    assert app.session.state.route == (int(SMALL.first_cells[2]),)


def test_a_held_key_spends_one_move(launch):
    app = open_colors(launch)
    for key, before in ((Qt.Key.Key_1, ()), (Qt.Key.Key_Return, ("Tab",))):
        app.press(*before)
        for repeats in (False, True, True):
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier(0), "", repeats)
            QApplication.sendEvent(app.focused, event)
    assert app.session.state.route == (0, 0)


def test_a_double_click_spends_one_move(launch):
    app = open_colors(launch)
    field, window = app.page.area, app.window
    button, board = field.buttons.each[2], field.board
    last_cell = board.visualRect(board.board_model.index_of(63)).center()
    for point in (button.mapTo(window, button.rect().center()), board.mapTo(window, last_cell)):
        QTest.mouseDClick(window.windowHandle(), LEFT, pos=point)
    assert app.session.state.route == (2, int(app.session.state.board.digits[63]))


def test_a_useless_choice_costs_a_move_and_a_missing_color_does_not(launch):
    app = open_colors(launch)
    app.press("2")
    assert app.spoken[-1] == "Picking yellow absorbed nothing. 18 moves left."
    app.press("6")
    assert (app.spoken[-1], app.page.counter.number) == ("This board has colors 1 to 5.", 18)


def test_the_moves_run_out_with_a_warning_and_practice_changes_nothing(launch):
    app = open_colors(launch)
    assert app.page.policy.isVisible()
    assert app.page.policy.text() in app.spoken
    play(app, [1] * 15)
    assert not app.page.counter.is_warning
    app.press("2")
    assert app.page.counter.is_warning
    assert app.spoken[-1].endswith("Only 3 moves left.")
    play(app, [1] * 3)
    loss = app.session.result
    assert (loss.won, app.page.result.card.headline.text()) == (False, "Out of moves")
    app.page.result.practice.setFocus()
    app.press("Return")
    assert app.focused is app.page.area.board
    play(app, guide(app))
    assert "Finished as practice in 33 moves." in result_text(app)
    assert app.shell.store.load(app.session.play.id).result == loss


def test_the_result_compares_with_limit_par_and_earlier_tries(launch):
    app = open_colors(launch)
    play(app, guide(app))
    lines = ["Par 10, optimal. You took 4 moves more.", "5 moves under the limit of 19."]
    assert result_text(app).splitlines() == lines
    app.press("Ctrl+R")
    play(app, app.page.coach.par.route)
    assert "You matched it!" in result_text(app)
    assert "Your best earlier try: 14 moves. This one is better." in result_text(app)


def test_perfect_allows_par_and_casual_counts_up(launch):
    app = open_colors(launch, mode="perfect")
    assert (app.page.counter.number, app.page.counter.caption) == (SMALL.par, "moves left")
    app.start("colors", **SMALL.options, mode="casual")
    play(app, [1] * 21)
    assert (app.page.counter.number, app.page.counter.caption) == (21, "moves made")
    assert app.session.result is None


def test_an_unproven_par_is_not_called_optimal(launch):
    app = open_colors(launch, NOTABLE["too large to prove"])
    assert app.page.par_line.text().endswith(", best known")


def test_giving_up_shows_the_shortest_route(launch):
    app = open_colors(launch)
    app.window.give_up()
    app.dialog.accept()
    app.settle()
    assert app.page.result.card.headline.text() == "You gave up"
    assert app.page.result.answer.isVisible()
    assert app.page.result.answer.accessibleName().count(",") == SMALL.par - 1


def test_focus_and_pointer_preview_what_a_color_takes(launch):
    app = open_colors(launch)
    state, field = app.session.state, app.page.area

    def previewed():
        return cells_where(field.board, lambda look: look.effects & PREVIEWED)

    app.press("Tab", "Left", "Left")
    assert previewed() == state.board.gain(state.region, 3) != 0
    assert app.focused.accessibleDescription() == "3 cells, 2 patches"
    field.board.setFocus()
    assert not previewed()
    button = field.buttons.each[3]
    QTest.mouseMove(app.window.windowHandle(), button.mapTo(app.window, button.rect().center()))
    assert previewed() == state.board.gain(state.region, 3)
    assert not app.session.play.help


def test_a_screen_reader_can_ask_what_each_color_takes(launch):
    app = open_colors(launch)
    app.press("W")
    assert [word for word in app.spoken[-1].split() if word.endswith(":")] == [
        *("Red:", "Blue:", "Green:", "Purple:")
    ]
    app.press("S")
    assert app.spoken[-1].startswith("19 moves left.")


def test_the_spread_keeps_step_with_the_counter_and_never_holds_a_key(launch, qtbot):
    app = open_colors(launch, motion="full")
    shown = []
    app.page.area.board.flooded.connect(
        lambda _: shown.append((app.page.counter.cells, owned(app).bit_count()))
    )
    route = guide(app)[:6]
    for color in route:
        QTest.keyClicks(app.focused, str(color + 1))
    region = app.session.state.region
    assert app.session.state.route == route
    assert owned(app) != region
    qtbot.waitUntil(lambda: owned(app) == region)
    assert all(counted == drawn for counted, drawn in shown)
    assert app.page.counter.cells == region.bit_count()


@pytest.mark.parametrize("name", NOTABLE)
def test_the_border_is_drawn_round_the_region_and_nowhere_else(launch, name):
    app = open_colors(launch, NOTABLE[name], theme="light")
    route = guide(app)
    play(app, route[: len(route) // 2])
    app.page.counter.setFocus()
    state, board = app.session.state, app.page.area.board
    image, size, side = board.viewport().grab().toImage(), state.board.size, board.side
    bordered = 0
    for cell in range(size * size):
        y, x = divmod(cell, size)
        if image.pixelColor(x * side + side // 2, y * side).name() == theme.LIGHT.text:
            bordered |= 1 << cell
    assert list(indices(bordered)) == list(indices(state.region & ~(state.region << size)))


def test_a_zoomed_board_keeps_the_frontier_in_view(launch):
    app = open_colors(launch, NOTABLE["too large to prove"], size=(640, 480))
    board = app.page.area.board
    fitted = board.side
    assert fitted >= 10
    app.press(*["Ctrl+="] * 5)
    play(app, guide(app)[:40])
    state = app.session.state
    loose = [board.board_model.index_of(cell) for cell in indices(state.board.whole ^ state.region)]
    assert board.side == 3 * fitted
    assert any(board.viewport().rect().contains(board.visualRect(cell)) for cell in loose)


def test_the_model_is_sound(launch, qtmodeltester):
    app = open_colors(launch)
    qtmodeltester.check(app.page.area.board.board_model)


def test_the_code_of_a_played_board_reopens_its_game(launch):
    app = launch(("colors", {"size": 8}))
    app.press("1")
    first = app.session.play
    app.start("colors", size=8)
    app.start("colors", code=first.origin["code"].lower())
    assert (app.session.play.id, app.session.play.moves) == (first.id, ["0"])
