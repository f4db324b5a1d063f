"""Noticing that the clock has moved on."""

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core import clock
from qtpuzzles.ui.kit.timers import repeating

# Asking the clock again and again is what survives sleep, clock changes and travel.
_CHECK_MS = 5000


class DayWatch(QObject):
    day_changed = Signal()
    """At midnight, or on waking to another date."""
    minute_changed = Signal()
    """For countdowns. It comes with every change of day too."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day, self._minute = clock.today(), clock.now() // 60
        repeating(self, _CHECK_MS, self.check).start()

    def check(self) -> None:
        day, minute = clock.today(), clock.now() // 60
        is_new_day, is_new_minute = day != self._day, minute != self._minute
        self._day, self._minute = day, minute
        if is_new_day:
            self.day_changed.emit()
        if is_new_day or is_new_minute:
            self.minute_changed.emit()
