"""Changing shortcuts in Preferences with the keyboard alone, and all that follows them."""

import re
from collections import Counter

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QMenu, QTextEdit

from qtpuzzles.core.languages import INTERFACE_LANGUAGES
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.games.crossword.making.kinds import KINDS
from qtpuzzles.ui.screens import SCREENS
from qtpuzzles.ui.screens.shortcuts import all_scopes
from tests.support import crossword_window, words_window
from tests.support.sessions import SMALL
from tests.support.solving import ring
from tests.support.words_window import INTRODUCED


@pytest.fixture
def app(launch):
    return launch(**INTRODUCED)


def find(app, words):
    if app.window.screen_name != "preferences":
        app.press("Ctrl+,")
    section = app.window.shown.shortcuts
    section.search.setFocus()
    app.press("Ctrl+A")
    app.type(words)
    app.press("Return")
    return section


def row(section):
    return section.model.row_name(section.list.currentIndex().row())


def stored(app):
    return app.shell.settings.as_json().get("shortcuts", {})


def guide_rows(app):
    app.window.show_guide()
    app.settle()
    text = app.dialog.findChild(QTextEdit).toPlainText()
    app.press("Esc")
    return text


def every_screen(app):
    for entry in SCREENS:
        app.window.show_screen(entry.name)
        yield entry.name
    for kind in KINDS:
        app.window.show_screen("make", {"kind": kind})
        app.wait_for_workers()
        yield kind
    app.shell.introductions = False
    for game in GAME_IDS:
        app.start(game, **SMALL[game])
        app.wait_for_workers()
        yield game


def test_a_recorded_key_works_at_once_and_after_a_restart(app, launch):
    section = find(app, "statistics")
    assert row(section) == "Statistics, Ctrl+T, Everywhere"
    app.press("Return", "Ctrl+Shift+Y")
    assert app.spoken[-1] == "Ctrl+Shift+Y is free. Press Enter to keep it." and not stored(app)
    app.press("Return")
    assert app.spoken[-1] == "“Statistics” is now Ctrl+Shift+Y." and app.focused is section.list
    assert row(section) == "Statistics, Ctrl+Shift+Y, Everywhere, Changed"
    assert stored(app) == {"window.statistics": ["Ctrl+Shift+Y"]}
    assert (
        app.window.title_bar.places.buttons["statistics"].toolTip() == "Statistics (Ctrl+Shift+Y)"
    )
    app.press("Ctrl+T")
    assert app.window.screen_name == "preferences"
    app.press("Ctrl+Shift+Y")
    assert app.window.screen_name == "statistics"
    app.quit()
    again = launch()
    again.press("Ctrl+Shift+Y")
    assert again.window.screen_name == "statistics"


def test_a_conflict_is_named_and_the_key_can_be_taken_and_taken_back(app):
    section = find(app, "how to play")
    app.press("Return", "F2")
    assert app.spoken[-1] == app.dialog.verdict.text()
    assert app.spoken[-1].startswith("F2 is already used for “Known so far” (Words). Press Enter")
    assert app.dialog.accept_button.text() == "Reassign shortcut"
    app.press("Return")
    assert app.spoken[-1] == "“How to play” is now F2. “Known so far” now has no shortcut."
    words_window.start(app, "crane")
    app.press("F2")
    assert app.dialog.windowTitle() == "How to play" and not app.page.known.isVisible()
    labels = [each.text() for each in app.dialog.findChildren(type(app.dialog.text))]
    assert any("“Known so far” in the menu sums up" in each for each in labels)
    app.press("Esc")
    section = find(app, "known so far")
    section.reset.setFocus()
    app.press("Space")
    assert app.dialog.text.text() == "F2 is already used for “How to play” (Words)."
    app.press("Return")
    assert row(section) == "Known so far, F2, Words" and not section.reset_all.isEnabled()


def test_the_recorder_refuses_with_a_reason_runs_no_command_and_is_no_trap(app):
    section = find(app, "known so far")
    app.press("Return", "K")
    assert app.spoken[-1] == "K is needed for typing. Try it with Ctrl, or a function key."
    app.press("Return", "Left")
    assert (
        app.spoken[-1].startswith("Left is reserved") and not app.dialog.accept_button.isEnabled()
    )
    app.press("F12", "Ctrl+Q")
    assert not app.shell.sounds.is_on and app.window.isVisible()
    assert app.tab_stops() == ["New shortcut", "Cancel", "Reassign shortcut"]
    app.press("Shift+Tab")
    assert app.focused is app.dialog.accept_button
    app.press("Tab", "Esc")
    assert app.dialog is None and app.focused is section.list and not stored(app)


def test_remove_reset_and_reset_all(app):
    section = find(app, "check cell")
    app.press("Del")
    assert row(section) == "Check cell, No shortcut, Crossword, Changed"
    app.press("Tab", "Tab", "Return")
    assert row(section) == "Check cell, Ctrl+1, Crossword" and app.focused is section.list
    for words in ("check cell", "calendar ctrl+k"):
        find(app, words)
        app.press("Del")
    app.press("Ctrl+K")
    assert stored(app) == {"crossword.check_cell": [], "window.calendar": []}
    section.reset_all.setFocus()
    app.press("Space", "Return", "Ctrl+K")
    assert stored(app) == {} and app.window.screen_name == "calendar"


def test_a_search_that_finds_nothing_offers_nothing(app):
    section = find(app, "zzz")
    app.press("Return", "Del")
    assert app.spoken[-1] == "0 commands" and app.dialog is None and not section.change.isEnabled()


def test_the_guide_and_the_sentences_follow(launch):
    keys = {"check_word": ["F7"], "area": ["Ctrl+6"], "pause": [], "reveal_cell": []}
    app = launch(shortcuts={f"crossword.{name}": each for name, each in keys.items()})
    crossword_window.sit(app, ring())
    guide = guide_rows(app)
    assert "Ctrl+1, F7, Ctrl+3" in guide and "F7\nCheck word" in guide
    assert "–, Ctrl+Shift+J" in guide
    assert not re.search(r"Ctrl\+2|F6|F9|Pause", guide)
    assert app.page.grid.accessibleDescription() == "Ctrl+6 leaves the grid."
    assert app.page.clock.toolTip() == "Pause"
    app.type("x")
    app.press("Home", "F7")
    assert app.page.model.looks[0].is_wrong


def test_the_guide_lists_a_key_that_is_in_no_menu(launch):
    app = launch(shortcuts={"library.add_files": ["F7"]})
    app.press("Ctrl+B")
    assert "F7\nAdd files" in guide_rows(app)


def test_the_guide_leads_to_the_list(app):
    app.press("F1")
    (change,) = [
        each for each in app.dialog.findChildren(QAbstractButton) if "shortcuts" in each.text()
    ]
    change.click()
    app.settle()
    section = app.window.shown.shortcuts
    assert app.focused is section.list
    app.qtbot.waitUntil(lambda: section.visibleRegion().boundingRect() == section.rect())


def test_today_and_the_calendar_take_plain_letters(launch, set_today):
    set_today(92)
    app = launch(shortcuts={"today.first": ["W"], "calendar.previous_month": ["P"]}, **INTRODUCED)
    assert "W, 2, 3, 4, 5, 6" in guide_rows(app)
    app.press("1", "Ctrl+K")
    calendar = app.window.shown
    cell = calendar.month.cell
    app.press("PgUp")
    assert (calendar.day.month, calendar.month.cell) == (3, cell)
    app.press("P")
    assert calendar.day.month == 2
    app.press("Alt+Home", "W")
    app.wait_for_deal()
    assert app.session.game.id == "words"


@pytest.mark.parametrize(
    ("bad", "name"), [({"window.calendar": ["Tab"]}, "shortcuts/window.calendar"), (7, "shortcuts")]
)
def test_a_bad_stored_key_gives_the_default_and_a_notice(launch, bad, name):
    app = launch(shortcuts=bad)
    assert f"Couldn’t read some settings, so they’re back to their defaults: {name}" in app.spoken
    app.press("Ctrl+K")
    assert app.window.screen_name == "calendar"


def test_every_key_is_a_command_and_every_command_is_on_its_screen(launch):
    """With every shortcut removed, an action that still has a key is missing from Preferences."""
    ids = {command.id for scope in all_scopes() for command in scope.commands()}
    app, seen, faults = launch(shortcuts={each: [] for each in ids}), set(), set()
    for screen in every_screen(app):
        app.settle()
        for each in app.window.findChildren(QAction):
            seen.add(each.objectName())
            if each.shortcuts() or re.search(r"Ctrl\+|\bF\d", each.toolTip() + each.iconText()):
                faults.add((screen, each.text()))
    assert faults == set() and ids - seen == set()


@pytest.mark.parametrize("language", INTERFACE_LANGUAGES)
def test_no_menu_has_two_entries_with_one_access_key(launch, language):
    app, faults, seen = launch(language=language), set(), 0
    for _ in every_screen(app):
        for menu in (app.window.menuBar(), *app.window.findChildren(QMenu)):
            texts = [each.text() for each in menu.actions()]
            marks = {text: re.search("&(.)", text.replace("&&", "")) for text in texts}
            letters = {text: mark[1].lower() for text, mark in marks.items() if mark}
            counts = Counter(letters.values())
            faults |= {text for text, letter in letters.items() if counts[letter] > 1}
            seen += len(letters)
    assert seen > 100 and sorted(faults) == []
