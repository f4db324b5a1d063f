"""Crossword in the window."""

from qtpuzzles.ui.front import Front


def create_front() -> Front:
    # Not above: the command line's PDF comes through this package, and needs no form.
    from qtpuzzles.ui.crossword.front import CrosswordFront

    return CrosswordFront()
