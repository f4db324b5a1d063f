"""Playing Colors in the real window."""

from tests.support.colors_boards import NOTABLE

SMALL = NOTABLE["forced repeats"]
"""8×8 with five colors: the guide takes 14 moves, par is 10 and the limit 19."""


def open_colors(launch, notable=SMALL, mode="challenge", **settings):
    app = launch(("colors", notable.options | {"mode": mode}), **settings)
    app.wait_for_workers()
    return app


def play(app, route):
    app.type("".join(str(color + 1) for color in route))


def guide(app):
    state = app.session.state
    return state.board.guide(state.region)


def cells_where(board, holds):
    return sum(1 << cell for cell, look in enumerate(board.board_model.looks) if holds(look))
