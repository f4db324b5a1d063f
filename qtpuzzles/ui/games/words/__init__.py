"""Words in the window."""

from qtpuzzles.ui.games.words.presenter import WordsPresenter


def create_presenter() -> WordsPresenter:
    return WordsPresenter()
