"""Short cues, off until the player asks for them. packaging/data/build_sounds.py makes them."""

import math
import time
from collections import deque
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.core.work import Work
from qtpuzzles.ui.kit.worker import Task, Workers

SOUND = Setting("sound", False)
REST = "rest"
"""A silence, as between one board's row and the next."""
_MOST_NOTES = 5
# miniaudio's names. Left to itself it ends on one that plays nothing, and reports no fault.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")
_CUT = ""
# Opening a device takes a moment, and one left open keeps the computer from sleeping.
_IDLE_S, _POLL_S = 20.0, 0.25


def flood_cue(cells: int, area: int) -> str:
    """One more note each time the gain doubles, up to five for a fifth of the board."""
    if not cells:
        return "absent"
    notes = _MOST_NOTES + math.floor(math.log2(5 * cells / area))
    return f"flood-{min(max(notes, 1), _MOST_NOTES)}"


class Sounds(QObject):
    played = Signal(str)
    switched = Signal(bool)
    failed = Signal()
    """There is no device. It is not looked for again until sound is switched on anew."""

    def __init__(self, settings: Settings, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._workers = settings, workers
        self._asked: deque[str] = deque()
        self._asked_at = 0.0
        self._task: Task | None = None
        self._has_failed = False

    @property
    def is_on(self) -> bool:
        return self._settings[SOUND]

    @property
    def is_audible(self) -> bool:
        return self.is_on and not self._has_failed

    def switch(self, is_on: bool) -> None:
        if is_on == self.is_on:
            return
        self._settings[SOUND], self._has_failed = is_on, False
        if self._task:
            self._task.cancel()
        self._task, self._asked = None, deque()
        self.switched.emit(is_on)
        self.play("word")

    def play(self, *cues: str) -> None:
        """One after another, in place of any that have not begun."""
        self.follow_with(_CUT, *cues)

    def follow_with(self, *cues: str) -> None:
        if self.is_audible:
            self._asked.extend(cues)
            self._asked_at = time.monotonic()
            for cue in cues:
                if cue != _CUT:
                    self.played.emit(cue)
            self._keep_playing()

    def _keep_playing(self) -> None:
        if self._asked and self._task is None:
            # As a task, so that the device's thread never collects a widget.
            stream = partial(self._stream, self._asked)
            self._task = self._workers.start(stream, self._closed, self._fail)

    def _stream(self, asked: deque[str], work: Work) -> None:
        from qtpuzzles.ui.feedback.mixer import Mixer, open_device

        mixer = Mixer(asked)
        with open_device(BACKENDS) as device:
            device.start(mixer.stream())
            while time.monotonic() - self._asked_at < _IDLE_S and device.running:
                if work.canceled.wait(_POLL_S):
                    return

    def _closed(self, _: None) -> None:
        self._task = None
        # What was asked for as it closed is played. What a stalled device left is too late.
        if time.monotonic() - self._asked_at > 1:
            self._asked.clear()
        self._keep_playing()

    def _fail(self, _: Exception) -> None:
        self._task, self._has_failed = None, True
        self._asked.clear()
        self.failed.emit()
