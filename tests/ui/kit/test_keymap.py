import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.settings import Settings
from qtpuzzles.ui.games.colors.shortcuts import ColorsKeys
from qtpuzzles.ui.games.crossword.shortcuts import CrosswordKeys, GridKeys, ListKeys, MakeKeys
from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.games.words.shortcuts import WordsKeys
from qtpuzzles.ui.kit.keymap import Keymap, check_keys, pressed_keys
from qtpuzzles.ui.screens.shortcuts import TodayKeys, all_scopes
from tests.ui.kit.test_keys import ONE

pytestmark = pytest.mark.usefixtures("qapp")
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def keymap_of(folder, stored=None):
    settings = Settings(folder / "settings.json")
    if stored is not None:
        settings.update({"shortcuts": stored})
    return Keymap(all_scopes(), settings), settings


def collisions(keymap):
    keys = {command: set(keymap.keys(command)) for command in keymap.commands}
    return [
        (one.id, other.id)
        for one, other in combinations(keys, 2)
        if keys[one] & keys[other] and one.scope.meets(other.scope)
    ]


def test_no_two_defaults_collide_in_any_scope(tmp_path):
    keymap, _ = keymap_of(tmp_path)
    assert len(keymap.commands) > 100 and collisions(keymap) == []


def test_no_stored_id_is_lost(tmp_path):
    """A command that is renamed would drop the key that a player gave it."""
    ids = [each.id for each in keymap_of(tmp_path)[0].commands]
    assert len(ids) == len(set(ids))
    assert set(Path(__file__).with_name("command_ids.txt").read_text().split()) <= set(ids)


def test_no_text_spells_out_a_key_that_can_be_changed():
    folder = Path(__file__).parents[3] / "translations"
    texts = [
        text for ts in folder.glob("*.ts") for text in ElementTree.parse(ts).getroot().itertext()
    ]
    sentences = [text for text in texts if "{key}" in text]
    comments = {
        each.text
        for ts in folder.glob("*.ts")
        for each in ElementTree.parse(ts).iter("extracomment")
    }
    spelled = [each for each in set(texts) - comments if re.search(r"\bF\d\d?\b|Ctrl\+", each)]
    assert sentences and spelled == []


@pytest.mark.parametrize(
    ("command", "keys", "holders"),
    [
        (WordsKeys.HOW_TO, "F2", ["words.known"]),
        (WordsKeys.HOW_TO, "F8", []),
        (WordsKeys.HOW_TO, "Ctrl+R", ["window.retry"]),
        (WindowKeys.GIVE_UP, "Ctrl+J", ["crossword.reveal_cell", "make.grid.ban"]),
        (ListKeys.PIN, "Ctrl+J", []),
        (ListKeys.PIN, "F5", ["make.play"]),
        (MakeKeys.PLAY, "F7", ["make.list.shuffle", "make.grid.words"]),
        (GridKeys.FILL, "Ctrl+=", ["window.zoom_in"]),
    ],
)
def test_a_conflict_is_only_where_both_commands_work(tmp_path, command, keys, holders):
    found = keymap_of(tmp_path)[0].holders(command, QKeySequence(keys))
    assert [each.id for each in found] == holders


@pytest.mark.parametrize(
    ("command", "keys", "reason"),
    [
        *((ColorsKeys.HINT, keys, "kept") for keys in ("Tab", "Ctrl+Return", "Esc", "Up", "Space")),
        *((WordsKeys.KNOWN, keys, "typed") for keys in ("K", "Shift+K", "Ñ", ";", "Backspace")),
        (WindowKeys.RETRY, "R", "typed"),
        (ColorsKeys.HINT, "3", "digit"),
        (CrosswordKeys.NOTES, "Home", "cursor"),
        (WindowKeys.RETRY, "Shift+F10", "menus"),
        (CrosswordKeys.NOTES, "Ctrl+V", "text"),
        (ColorsKeys.HINT, "K", None),
        (TodayKeys.FIRST, "9", None),
        (CrosswordKeys.NOTES, "Ctrl+Space", None),
        (GridKeys.PASTE, "Ctrl+V", None),
    ],
)
def test_keys_that_are_needed_otherwise_are_refused(command, keys, reason):
    found = None
    try:
        check_keys(command, QKeySequence(keys))
    except Refusal as refusal:
        found = refusal.reason
    assert found == reason


@pytest.mark.parametrize(
    ("platform", "keys", "reason"),
    [("linux", "Alt+J", "menus"), ("win32", "Ctrl+Alt+Q", "typed"), ("darwin", "Alt+J", "typed")],
)
def test_each_system_keeps_its_own_keys(monkeypatch, platform, keys, reason):
    with monkeypatch.context() as patch, pytest.raises(Refusal) as refused:
        patch.setattr("sys.platform", platform)
        check_keys(WordsKeys.KNOWN, QKeySequence(keys))
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("key", "modifiers", "code", "keys"),
    [
        (Qt.Key.Key_Plus, CTRL | SHIFT, 0, "Ctrl++"),
        (Qt.Key.Key_J, CTRL | SHIFT, 0, "Ctrl+Shift+J"),
        (Qt.Key.Key_Ampersand, CTRL, ONE, "Ctrl+1"),
        (Qt.Key.Key_5, CTRL | Qt.KeyboardModifier.KeypadModifier, 0, "Ctrl+5"),
        (Qt.Key.Key_Control, CTRL, 0, None),
        (Qt.Key.Key_Dead_Acute, CTRL, 0, None),
    ],
)
def test_a_press_is_the_same_shortcut_on_any_layout(key, modifiers, code, keys):
    found = pressed_keys(QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, code, 0))
    assert (found and found.toString()) == keys


@pytest.mark.parametrize(
    "stored",
    ["F7", None, [7], [""], ["Banana"], ["F7, F8"], ["K"], ["Ctrl+"], ["Shift"], ["F7", "F7"]],
)
def test_a_bad_stored_value_falls_back_alone(tmp_path, stored):
    keymap, settings = keymap_of(tmp_path, {"words.known": stored, "words.count": ["F9"]})
    assert keymap.changes() == {"words.count": [QKeySequence("F9")]}
    assert settings.unreadable == {"shortcuts/words.known"}


def test_of_two_stored_with_one_key_the_second_falls_back(tmp_path):
    keymap, settings = keymap_of(tmp_path, {"words.known": ["F9"], "words.count": ["F9"]})
    assert list(keymap.changes()) == ["words.known"]
    assert settings.unreadable == {"shortcuts/words.count"}


def test_the_keys_of_a_newer_version_are_kept(tmp_path):
    keymap, settings = keymap_of(tmp_path, {"chess.castle": ["F9"], "words.known": []})
    keymap.reset_all()
    assert settings.as_json() == {"shortcuts": {"chess.castle": ["F9"]}} and not settings.unreadable


COMMANDS = (WindowKeys.RETRY, WordsKeys.KNOWN, CrosswordKeys.PAUSE, MakeKeys.PLAY, GridKeys.CLUE)
CHANGES = st.tuples(
    st.sampled_from(COMMANDS), st.sampled_from(("F2", "F9", "Ctrl+R", "Ctrl+,", "remove", "reset"))
)


@given(changes=st.lists(CHANGES, max_size=8))
def test_changes_never_leave_a_conflict_and_are_read_back(tmp_path_factory, changes):
    folder = tmp_path_factory.mktemp("keys")
    keymap, _ = keymap_of(folder)
    for command, change in changes:
        keys = {"remove": [], "reset": command.defaults()}.get(change, [QKeySequence(change)])
        keymap.assign(command, *keys)
        assert keymap.keys(command) == keys
    again, settings = keymap_of(folder)
    assert collisions(keymap) == [] and not settings.unreadable
    assert again.changes() == keymap.changes()
