"""The timer. The session keeps the time; the window stops it."""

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
    """Pressing it pauses the game."""

    def __init__(self, session: Session[Any], is_shown: Callable[[], bool]) -> None:
        super().__init__()
        self._session, self._is_shown = session, is_shown
        set_role(self, "quiet")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        repeating(self, _TICK_MS, self.tick).start()
        self.scale_icon(1.0)

    def scale_icon(self, scale: float) -> None:
        self.emblem, self._scale = "", scale
        self.setIconSize(QSize(1, 1) * theme.px(17 * scale))
        self.tick()

    def widest(self) -> int:
        """The room to keep for it, so that no tool moves as the minutes go by."""
        self.ensurePolished()
        return self.fontMetrics().horizontalAdvance("00:00") + self.iconSize().width() + 26

    def tick(self) -> None:
        session, was_shown = self._session, bool(self.text())
        time = clock_text(session.result.elapsed_ms if session.result else session.elapsed_ms)
        self.setText(time if self._is_shown() else "")
        self.setEnabled(not session.result)
        emblem = "clock" if session.result else "pause" if self.isActiveWindow() else "play"
        if emblem != self.emblem:
            self.emblem = emblem
            self.setIcon(icons.icon(emblem, theme.current().accent, self._scale))
        # A name that changed under the focus would be spoken every second.
        if not self.hasFocus() or was_shown != self._is_shown():
            #: The name of the button that pauses the game. {time} is as “3:07”.
            shown = self.tr("Pause, timer at {time}").format(time=time)
            self.setAccessibleName(shown if self._is_shown() else self.tr("Pause"))
