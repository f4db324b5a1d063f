"""The cues, and when they play. The only device that is opened is miniaudio's silent stand-in."""

import runpy
from collections import deque
from pathlib import Path

import numpy as np
import pytest

from qtpuzzles.ui.feedback import mixer, sound
from tests.support import colors_window, words_window
from tests.support.crossword_samples import crossword
from tests.support.crossword_window import sit

CUES = mixer.read_cues()


def test_the_files_are_what_the_script_makes():
    script = runpy.run_path(str(Path(__file__).parents[3] / "packaging/data/build_sounds.py"))
    assert set(CUES) == set(script["CUES"])
    for name, recipe in script["CUES"].items():
        assert np.abs(CUES[name] - np.array(script["synthesize"](*recipe))).max() <= 1


@pytest.mark.parametrize("name", CUES)
def test_a_cue_is_short_soft_and_has_no_click(name):
    samples = CUES[name] / 32768
    assert len(samples) < 1.2 * mixer.RATE
    assert 0.1 < np.abs(samples).max() <= 0.3
    assert np.abs([*samples[:10], *samples[-10:]]).max() < 0.01
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert power[np.fft.rfftfreq(len(samples), 1 / mixer.RATE) > 3000].sum() < 0.01 * power.sum()


def test_a_row_is_played_in_order_within_a_second():
    row = ["absent", "present", "correct", "absent", "correct"]
    playing = mixer.Mixer(deque(row))
    heard = np.concatenate([playing.take(441) for _ in range(60)])
    assert np.flatnonzero(heard)[-1] < 0.9 * mixer.RATE
    steps = heard[: 5 * mixer.STEP_FRAMES].reshape(5, -1)
    pitches = np.abs(np.fft.rfft(steps)).argmax(axis=1) * mixer.RATE / mixer.STEP_FRAMES
    assert np.digitize(pitches, [300, 600]).tolist() == [0, 1, 2, 0, 2]


def test_a_new_move_drops_the_cues_that_have_not_begun():
    asked = deque(["absent", "win"])
    playing = mixer.Mixer(asked)
    playing.take(3000)
    asked.extend(["", "present"])
    heard, present = playing.take(mixer.RATE), CUES["present"]
    assert (heard[: len(present)] == present).all()
    assert not heard[len(present) :].any()


def test_a_larger_flood_has_more_notes():
    cues = [sound.flood_cue(cells, 200) for cells in (0, 1, 4, 5, 10, 20, 40, 200)]
    assert cues == ["absent", *(f"flood-{notes}" for notes in (1, 1, 2, 3, 4, 5, 5))]
    assert set(cues) <= set(CUES)


def test_sound_is_off_until_its_key_and_then_reaches_the_device(launch, qtbot, monkeypatch):
    taken, take = [], mixer.Mixer.take
    monkeypatch.setattr(mixer.Mixer, "take", lambda *a: taken.append(take(*a)) or taken[-1])
    app = launch(**words_window.INTRODUCED)
    words_window.start(app, "CRANE")
    words_window.guess(app, "react")
    assert app.cues == taken == []
    app.press("F12")
    assert app.spoken[-1] == "Sound on"
    qtbot.waitUntil(lambda: any(period.any() for period in taken))
    app.cues.clear()
    words_window.guess(app, "carts zzzzz")
    assert app.cues == ["correct", "present", "present", "absent", "absent", "error"]
    app.press(*["Backspace"] * 5)
    words_window.guess(app, "crane")
    assert app.cues[-1] == "win"
    app.press("F12")
    app.wait_for_workers()
    assert not app.shell.settings[sound.SOUND]


def test_an_idle_device_is_closed_and_opened_again(launch, monkeypatch):
    opened, open_device = [], mixer.open_device
    monkeypatch.setattr(sound, "_IDLE_S", 0.1)
    monkeypatch.setattr(mixer, "open_device", lambda b: opened.append(open_device(b)) or opened[-1])
    app = launch(sound=True)
    for _ in range(2):
        app.shell.sounds.play("word")
        app.wait_for_workers()
    assert len(opened) >= 2
    assert not any(device.running for device in opened)


def test_with_no_device_it_says_so_once_and_speaks_the_rows(launch, monkeypatch):
    # A backend for browsers, which no desktop build has.
    monkeypatch.setattr(sound, "BACKENDS", ("WEBAUDIO",))
    app = launch(speech="brief", **words_window.INTRODUCED)
    words_window.start(app, "CRANE")
    app.press("F12")
    app.wait_for_workers()
    assert "Couldn’t open an audio device" in app.window.notices.texts["sound"]
    words_window.guess(app, "moist blood")
    app.wait_for_workers()
    assert ["Couldn’t open an audio device" in each for each in app.spoken].count(True) == 1
    assert app.spoken[-1] == "all absent"


def test_with_brief_speech_the_cues_stand_in_for_a_duets_rows(launch):
    app = launch(sound=True, speech="brief", **words_window.INTRODUCED)
    words_window.start(app, "CRANE MOIST")
    words_window.guess(app, "crane")
    assert app.cues == ["correct"] * 5 + ["rest"] * 2 + ["absent"] * 5
    assert app.spoken == ["Board 1 solved"]
    app.press("Ctrl+Shift+R")
    assert "Board 2: C absent, R absent" in app.spoken[-1]


def test_colors_plays_each_flood_and_the_win(launch):
    app = colors_window.open_colors(launch)
    app.press("F12")
    app.cues.clear()
    route = colors_window.guide(app)
    colors_window.play(app, route)
    assert app.cues[len(route) :] == ["rest", "win"]
    assert len({cue for cue in app.cues if cue.startswith("flood")}) > 2


def test_a_filled_word_sounds_the_same_right_or_wrong(launch):
    app = launch(sound=True)
    sit(app, crossword(["CAT", "ARE", "TEN"]))
    app.type("cat")
    app.press("Tab")
    app.type("xxx")
    assert app.cues == ["word", "word"]
    app.press("Ctrl+3")
    assert app.cues[-1] == "error"


def test_preferences_follows_the_key(app):
    app.press("Ctrl+,", "F12")
    box = app.window.shown.controls["sound"]
    assert box.isChecked()
    box.click()
    assert not (app.shell.sounds.is_on or app.window.title_bar.hearing.sound.isChecked())
