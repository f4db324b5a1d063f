"""What is sent to a screen reader, where no accessibility bus is needed to tell."""

import pytest
from PySide6.QtGui import QAccessible

from qtpuzzles.ui.feedback import speech


@pytest.fixture
def sent(monkeypatch):
    """The text of each event, as the platform would read it."""
    texts = []

    class Bus:
        Event = QAccessible.Event
        queryAccessibleInterface = QAccessible.queryAccessibleInterface

        def isActive():
            return True

        def updateAccessibility(event):
            texts.append(event.accessibleInterface().text(QAccessible.Text.Description))

    monkeypatch.setattr(speech, "QAccessible", Bus)
    monkeypatch.setattr(speech, "_HAS_ANNOUNCEMENTS", False)
    return texts


def test_progress_gives_way_and_repeats_are_dropped(app, qtbot, sent):
    app.press("Ctrl+H")
    app.shell.speaker.say("Filling…", passing=True)
    for text in ("Ready", "Ready", "Go on"):
        app.shell.say(text)
    qtbot.waitUntil(lambda: bool(sent))
    assert sent == ["Ready. Go on."]
    assert (app.focused.accessibleDescription(), app.focused.toolTip()) == ("", "")


def test_a_control_gets_its_own_description_back_once_left(app, qtbot, sent):
    play = app.card("colors").play
    play.setFocus()
    own = play.accessibleDescription()
    assert own
    app.shell.say("Saved")
    qtbot.waitUntil(lambda: play.accessibleDescription() != own)
    app.press("Tab")
    qtbot.waitUntil(lambda: play.accessibleDescription() == own)
