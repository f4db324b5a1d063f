"""Words in the window."""

from qtpuzzles.ui.words.front import WordsFront


def create_front() -> WordsFront:
    return WordsFront()
