import ctypes
import struct

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from qtpuzzles.ui.kit.held_keys import HeldKeys
from tests.support.sessions import SMALL


def hold(app, character, down, *repeats, up):
    """As X11 sends it, with no repeat marked."""
    window = app.window.windowHandle()
    HeldKeys(app.window).watch(window)
    for pressed, released in zip((down, *repeats), (*repeats, up), strict=True):
        for kind, time in ((QEvent.Type.KeyPress, pressed), (QEvent.Type.KeyRelease, released)):
            event = QKeyEvent(kind, ord(character.upper()), Qt.KeyboardModifier(0), character)
            event.setTimestamp(time)
            QCoreApplication.sendEvent(window, event)


def test_a_held_key_spends_one_move_and_a_second_press_another(launch):
    app = launch(("colors", SMALL["colors"]))
    hold(app, "2", 100, 600, 640, 680, up=700)
    assert app.session.play.moves == ["1"]
    hold(app, "2", 720, up=760)
    assert app.session.play.moves == ["1", "1"]


def test_a_held_letter_still_repeats(launch):
    app = launch(("words", SMALL["words"]))
    hold(app, "a", 100, 600, 640, up=660)
    assert app.page.guess.draft.word == "AAA"


def test_presses_with_no_time_are_separate(launch):
    app = launch(("colors", SMALL["colors"]))
    hold(app, "2", 0, 0, up=0)
    assert app.session.play.moves == ["1", "1"]


def test_a_key_that_x11_saw_held_spends_one_move_though_its_events_lost_their_times(launch):
    app = launch(("colors", SMALL["colors"]))
    keys, window = HeldKeys(app.window), app.window.windowHandle()
    keys.watch(window)
    kinds = {2: QEvent.Type.KeyPress, 3: QEvent.Type.KeyRelease}
    for strokes, moves in (
        ([(2, 100), (3, 600), (2, 600), (3, 640), (2, 640), (3, 650)], ["1"]),
        ([(2, 700), (3, 750)], ["1", "1"]),
    ):
        for kind, time in strokes:
            raw = ctypes.create_string_buffer(struct.pack("=BBHI", kind, 11, 0, time))
            keys.raw.nativeEventFilter(b"xcb_generic_event_t", ctypes.addressof(raw))
            event = QKeyEvent(kinds[kind], ord("2"), Qt.KeyboardModifier(0), "2")
            event.setTimestamp(0)
            QCoreApplication.sendEvent(window, event)
        assert app.session.play.moves == moves
