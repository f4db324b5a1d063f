"""How a win's measure is titled and written: over par, as a score, or as a time."""

from PySide6.QtCore import QCoreApplication, QLocale

from qtpuzzles.core.stats import Win
from qtpuzzles.ui.games.contract import Presenter
from qtpuzzles.ui.kit.formatting import clock_text


def measure_title(presenter: Presenter, win: Win) -> str:
    if win.par is not None:
        #: Under a number of moves.
        return QCoreApplication.translate("Measures", "Over par")
    if win.score is not None:
        return presenter.score_title()
    #: Under the time that a puzzle took.
    return QCoreApplication.translate("Measures", "Time")


def measure_text(value: float, like: Win) -> str:
    if like.score is None:
        return clock_text(round(value))
    number = QLocale().toString(float(abs(value)), "f", 0 if value == round(value) else 1)
    is_signed = like.par is not None and value != 0
    return f"{'+' if value > 0 else '−'}{number}" if is_signed else number
