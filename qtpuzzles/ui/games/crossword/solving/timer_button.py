"""The timer. The session keeps the time; the window pauses it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt

from qtpuzzles.core.session import Session
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.formatting import clock_text
from qtpuzzles.ui.kit.timers import repeating
from qtpuzzles.ui.kit.widgets import Button, set_role

_TICK_MS = 250


class TimerButton(Button):
    """Pressing it hides or shows the time."""

    def __init__(self, session: Session[Any], is_shown: Callable[[], bool]) -> None:
        super().__init__()
        self._session, self._is_shown = session, is_shown
        set_role(self, "quiet")
        self.setIcon(icons.icon("clock", theme.current().accent))
        self.setIconSize(QSize(theme.px(17), theme.px(17)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(self.tr("Show or hide the timer"))
        repeating(self, _TICK_MS, self.tick).start()
        self.tick()

    def tick(self) -> None:
        session, was_shown = self._session, bool(self.text())
        time = clock_text(session.result.elapsed_ms if session.result else session.elapsed_ms)
        is_paused = self.isVisible() and not self.isActiveWindow() and not session.result
        #: {time} is the time played, as “3:07”.
        text = self.tr("{time} paused").format(time=time) if is_paused else time
        self.setText(text if self._is_shown() else "")
        # A name that changed under the focus would be spoken every second.
        if not self.hasFocus() or was_shown != self._is_shown():
            shown = self.tr("Timer, {time}").format(time=time)
            self.setAccessibleName(shown if self._is_shown() else self.tr("Timer, hidden"))
