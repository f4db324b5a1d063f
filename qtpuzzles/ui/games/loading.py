"""Loading the games' code while the first screen is read, so that the first daily opens at once."""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from qtpuzzles import games
from qtpuzzles.ui.kit.timers import repeating

_FIRST_MS, _STEP_MS = 700, 150
"""After the first paint, and a module at a time, so that a key never waits for more than one."""


def load_ahead(owner: QObject) -> QTimer:
    """Code alone: no bank, word list or NumPy. The timer stops when all is loaded."""
    waiting = [
        name
        for game_id in games.GAME_IDS
        for name in (f"{__package__}.{game_id}.page", f"{games.__name__}.{game_id}.generate")
    ]

    def load_next() -> None:
        name = waiting.pop(0)
        timer.setInterval(_STEP_MS)
        if not waiting:
            timer.stop()
        import_module(name)

    timer = repeating(owner, _FIRST_MS, load_next)
    timer.start()
    return timer
