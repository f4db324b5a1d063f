"""Colors in the window."""

from qtpuzzles.ui.games.colors.presenter import ColorsFront


def create_front() -> ColorsFront:
    return ColorsFront()
