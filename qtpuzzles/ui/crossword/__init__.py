"""The crossword room."""

from qtpuzzles.ui.front import Front


def create_front() -> Front:
    from qtpuzzles.ui.crossword.front import CrosswordFront

    return CrosswordFront()
