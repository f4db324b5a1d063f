"""Crossword in the window."""

from qtpuzzles.ui.games.contract import Front


def create_front() -> Front:
    # Not above: the command line's PDF comes through this package, and needs no form.
    from qtpuzzles.ui.games.crossword.presenter import CrosswordFront

    return CrosswordFront()
