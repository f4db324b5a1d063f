from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from sessions import SMALL

from qtpuzzles.ui.held_keys import HeldKeys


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
    assert app.page.entry.draft.word == "AAA"
