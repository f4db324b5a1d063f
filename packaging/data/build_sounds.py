"""Synthesize the cues in resources/sounds: ``python packaging/data/build_sounds.py``.

Every note is from the C major pentatonic scale, so cues that overlap never clash. Each is a sine
with a few quieter overtones that die sooner, like a struck wooden bar.
"""

import math
import wave
from array import array
from pathlib import Path
from typing import NamedTuple

RATE = 22050
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
# Slower than a click at both ends.
ATTACK_S, RELEASE_S = 0.006, 0.03
# Each overtone's multiple of the pitch, and its strength. Small speakers play a low note by them.
WOOD = ((1, 1.0), (2, 0.4), (3, 0.15))
BELL = ((1, 1.0), (2, 0.2), (4, 0.06))
A3, C4, D4, E4, G4, A4 = 57, 60, 62, 64, 67, 69
C5, D5, E5, G5, A5, C6 = 72, 74, 76, 79, 81, 84


class Note(NamedTuple):
    pitch: int
    """As a MIDI number."""
    start_s: float
    length_s: float
    voice: tuple[tuple[int, float], ...] = BELL


def run(pitches, step_s, length_s, voice=BELL):
    return [Note(pitch, n * step_s, length_s, voice) for n, pitch in enumerate(pitches)]


def flood(notes):
    # Short, since neighbors in the scale would beat against each other.
    return run((G4, A4, C5, D5, E5)[:notes], 0.065, 0.1, WOOD)


# Each cue's peak, as a share of full scale, and its notes. A letter's three differ in pitch,
# length and voice at once, so that telling them apart takes no musical ear.
CUES = {
    "absent": (0.24, [Note(C4, 0, 0.08, WOOD)]),
    "present": (0.24, [Note(A4, 0, 0.13)]),
    "correct": (0.24, [Note(G5, 0, 0.2), Note(C6, 0, 0.2)]),
    **{f"flood-{notes}": (0.16 + 0.02 * notes, flood(notes)) for notes in range(1, 6)},
    "word": (0.22, run((E5, A5), 0.075, 0.24)),
    "error": (0.26, run((D4, A3), 0.11, 0.17, WOOD)),
    "win": (0.3, [*run((C5, E5, G5), 0.1, 0.45), *(Note(p, 0.32, 0.8) for p in (C5, G5, C6))]),
    "loss": (0.22, run((G4, E4, C4), 0.17, 0.45, WOOD)),
}


def eased(share):
    return math.sin(min(max(share, 0), 1) * math.pi / 2) ** 2


def struck(note):
    hertz = 440 * 2 ** ((note.pitch - 69) / 12)
    for frame in range(round(note.length_s * RATE)):
        time = frame / RATE
        fading = math.exp(-3 * time / note.length_s)
        tone = sum(
            strength * fading ** math.sqrt(multiple) * math.sin(math.tau * hertz * multiple * time)
            for multiple, strength in note.voice
        )
        yield tone * eased(time / ATTACK_S) * eased((note.length_s - time) / RELEASE_S)


def synthesize(peak, notes):
    mix = [0.0] * (round(max(note.start_s + note.length_s for note in notes) * RATE) + 1)
    for note in notes:
        for frame, value in enumerate(struck(note), round(note.start_s * RATE)):
            mix[frame] += value
    gain = peak * 32767 / max(map(abs, mix))
    return array("h", (round(value * gain) for value in mix))


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, notes) in CUES.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(synthesize(peak, notes).tobytes())


if __name__ == "__main__":
    main()
