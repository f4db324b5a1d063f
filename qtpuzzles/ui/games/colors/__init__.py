"""Colors in the window."""

from qtpuzzles.ui.games.colors.presenter import ColorsPresenter


def create_presenter() -> ColorsPresenter:
    return ColorsPresenter()
