"""Crossword in the window."""

from qtpuzzles.ui.games.contract import Presenter


def create_presenter() -> Presenter:
    # Not above: the command line's PDF comes through this package, and needs no form.
    from qtpuzzles.ui.games.crossword.presenter import CrosswordPresenter

    return CrosswordPresenter()
