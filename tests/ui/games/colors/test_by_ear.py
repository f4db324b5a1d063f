from qtpuzzles.ui.games.colors.looks import DOWN, LEFT, RIGHT, UP
from tests.support.colors_window import SMALL

PUZZLE = {"cells": "012312300", "difficulty": "easy", "mode": "casual", "limit": None}


def open_board(launch):
    app = launch(**{"colors/tutorial_seen": True})
    app.open_puzzle("colors", PUZZLE)
    app.wait_for_workers()
    return app


def test_a_cell_says_whose_it_is_its_patchs_size_and_whether_it_touches(launch):
    model = open_board(launch).page.area.board.board_model
    assert [*map(model.cell_name, range(3))] == ["yours", "yellow 2, touching", "blue 2"]


def test_the_cells_of_a_patch_join_into_one_shape(launch):
    looks = open_board(launch).page.area.board.board_model.looks
    assert (looks[1].outline, looks[4].outline) == (UP | LEFT | RIGHT, DOWN | LEFT | RIGHT)


def test_keys_go_round_the_touching_patches_and_give_the_position(launch):
    app = open_board(launch)
    app.press("N")
    assert app.spoken[-1] == "Yellow: 2 cells. Behind it: red 2, blue 2. 1 of 2."
    app.press("N", "N", "Shift+N")
    assert app.spoken[-1] == "Green: 2 cells. Behind it: red 2. 2 of 2."
    app.press("P")
    assert app.spoken[-1] == "Row 2, column 1. Green 2, touching."
    app.press("Return")
    assert app.session.state.route == (3,)
    assert not app.session.play.help


def test_in_the_tutorial_the_keys_speak_of_its_board(app):
    app.start("colors", **SMALL.options)
    app.press("W")
    assert app.spoken[-1] == "1 Red: 1 cell. 2 Yellow: 5 cells. 3 Blue: 1 cell."
    app.press("S")
    assert app.spoken[-1].startswith("12% flooded.")
    assert app.spoken[-1].endswith(" is green.")
