"""Turning cues into samples for the audio device. It is loaded off the GUI thread."""

import wave
from collections import deque
from collections.abc import Generator, Sequence
from typing import Any

import miniaudio
import numpy as np
from numpy.typing import NDArray

from qtpuzzles.core.paths import resource

RATE = 22050
_PERIOD_MS = 30
# From the start of one cue to the next: about the pace at which the tiles of Words turn.
STEP_FRAMES = round(0.17 * RATE)

Samples = NDArray[np.int16]


def read_cues() -> dict[str, Samples]:
    cues = {}
    for path in resource("sounds").glob("*.wav"):
        with wave.open(str(path)) as file:
            cues[path.stem] = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    return cues


def open_device(backends: Sequence[str]) -> Any:
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_PERIOD_MS,
        backends=[miniaudio.Backend[name] for name in backends],
        app_name="qtpuzzles",
    )


class Mixer:
    def __init__(self, asked: deque[str]) -> None:
        """Another thread adds the names of cues. An empty one drops those that have not begun."""
        self._asked, self._cues = asked, read_cues()
        self._upcoming: deque[str] = deque()
        self._until_next = 0
        self._ringing = np.zeros(0, np.int32)

    def stream(self) -> Generator[bytes, int, None]:
        """As miniaudio wants it: begun, and giving as many frames as it is sent."""

        def periods() -> Generator[bytes, int, None]:
            frames = yield b""
            while True:
                frames = yield self.take(frames).tobytes()

        begun = periods()
        next(begun)
        return begun

    def take(self, frames: int) -> Samples:
        while self._asked:
            if cue := self._asked.popleft():
                self._upcoming.append(cue)
            else:
                self._upcoming.clear()
                self._until_next = 0
        while self._upcoming and self._until_next < frames:
            if (samples := self._cues.get(self._upcoming.popleft())) is not None:
                end = self._until_next + len(samples)
                self._lengthen(end)
                self._ringing[self._until_next : end] += samples
            self._until_next += STEP_FRAMES
        self._until_next = max(self._until_next - frames, 0)
        self._lengthen(frames)
        taken, self._ringing = self._ringing[:frames], self._ringing[frames:]
        return taken.clip(-32768, 32767).astype(np.int16)

    def _lengthen(self, frames: int) -> None:
        if frames > len(self._ringing):
            self._ringing = np.pad(self._ringing, (0, frames - len(self._ringing)))
