"""Colors in the window."""

from qtpuzzles.ui.colors.front import ColorsFront


def create_front() -> ColorsFront:
    return ColorsFront()
