"""Words in the window."""

from qtpuzzles.ui.games.words.presenter import WordsFront


def create_front() -> WordsFront:
    return WordsFront()
