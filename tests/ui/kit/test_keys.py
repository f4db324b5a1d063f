import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from qtpuzzles.ui.kit.keys import digit_of, with_enye
from tests.support.crossword_window import sit
from tests.support.solving import ring

NONE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
ONE, ZERO = {"darwin": (18, 29), "win32": (2, 11)}.get(sys.platform, (10, 19))


def key(text, code, modifiers=NONE):
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifiers, code, code, 0, text)


@pytest.mark.parametrize(
    ("text", "code", "modifiers", "digit"),
    [
        ("&", ONE, NONE, 1),
        ("é", ONE + 1, NONE, 2),
        ("à", ZERO, NONE, 0),
        ("1", ONE, SHIFT, 1),
        ("7", 0, Qt.KeyboardModifier.KeypadModifier, 7),
        ("!", ONE, SHIFT, None),
        ("é", 47, NONE, None),
    ],
)
def test_the_top_row_is_digits_on_any_layout(text, code, modifiers, digit):
    assert digit_of(key(text, code, modifiers)) == digit


def test_a_semicolon_is_enye_in_spanish_alone():
    assert [with_enye("a;o", language) for language in ("es", "pt")] == ["año", "a;o"]


def test_a_shortcut_with_a_digit_works_on_azerty(app):
    sit(app, ring())
    app.type("x")
    app.press("Home")
    QApplication.sendEvent(app.focused, key("&", ONE, Qt.KeyboardModifier.ControlModifier))
    assert app.page.model.looks[0].is_wrong
