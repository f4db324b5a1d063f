"""Walks every screen and dialog with the keyboard alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QMenu, QRadioButton, QWidget

from qtpuzzles.ui.games.crossword.board import GridView
from tests.support.example import EXAMPLE
from tests.support.screens import PARTS, screens

MOST_STOPS = 120


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name).strip()


def controls(top):
    """Radio buttons count once a group, since arrows move within it."""
    for widget in top.findChildren(QWidget):
        is_control = isinstance(widget, QAbstractButton) or widget.focusPolicy() & Qt.TabFocus
        is_unchosen = isinstance(widget, QRadioButton) and not widget.isChecked()
        is_offered = widget.isVisible() and widget.isEnabled() and widget.window() is top
        if is_control and is_offered and not is_unchosen and not widget.focusProxy():
            yield widget


def walk(app):
    """The stops from the focus round to it again, each with whether its focus could be seen."""
    stops = {}
    for _ in range(MOST_STOPS):
        here = app.focused
        if here in stops:
            return stops
        focused = here.grab().toImage()
        # In a crossword grid, Tab goes to the next clue.
        app.press("F6" if isinstance(here, GridView) else "Tab")
        assert app.focused is not here or not stops, f"{name_of(here)} is a trap"
        stops[here] = app.focused is here or focused != here.grab().toImage()
    pytest.fail("Tab never comes round")


def reaches(app, control, stops):
    """By arrows within its group, such as the on-screen keyboard, or by Shift+Tab from a stop."""
    for start in stops:
        if start.parent() is control.parent():
            for key, presses in (("Right", MOST_STOPS), ("Shift+Tab", 2)):
                start.setFocus()
                for _ in range(presses if isinstance(start, QAbstractButton) else 0):
                    app.press(key)
                    if app.focused is control:
                        return True
    return False


@pytest.mark.parametrize("part", PARTS)
def test_every_control_is_reachable_named_and_shows_its_focus(app, part):
    faults, seen = [], []
    for screen in screens(app, part):
        top, first = app.dialog or app.window, app.focused
        assert first is not None and first.isVisible(), f"{screen}: nothing has the focus"
        stops = walk(app)
        assert app.focused is first, f"{screen}: Tab does not come back"
        seen.append(screen)
        for control in list(controls(top)):
            problems = {
                "unnamed": not name_of(control),
                "unreachable": control not in stops and not reaches(app, control, stops),
                "no visible focus": not stops.get(control, True),
            }
            what = f"{screen}: {type(control).__name__} {name_of(control)}"
            faults += [f"{what}: {problem}" for problem, found in problems.items() if found]
        first.setFocus()
    assert len(seen) > (2 if part == EXAMPLE else 5) and not faults, "\n".join(faults)


@pytest.mark.parametrize("part", PARTS)
def test_no_two_actions_share_a_shortcut(app, part):
    next(screens(app, part))
    actions = {action for menu in app.window.findChildren(QMenu) for action in menu.actions()}
    keys = [key for action in actions for key in {k.toString() for k in action.shortcuts()}]
    assert "Ctrl+N" in keys and len(keys) == len(set(keys))
    # Ctrl+Alt is AltGr on Spanish and Brazilian layouts.
    assert not [key for key in keys if "Ctrl+Alt" in key]
