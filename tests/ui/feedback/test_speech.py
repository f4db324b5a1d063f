"""What is sent to a screen reader, where no accessibility bus is needed to tell."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from qtpuzzles.ui.feedback import dialogs, speech
from qtpuzzles.ui.kit.lists import SpokenList, SpokenListModel
from qtpuzzles.ui.screens import SCREENS
from tests.support import words_window
from tests.support.crossword_samples import crossword
from tests.support.crossword_window import sit

SQUARE = crossword(["CAT", "ARE", "TEN"])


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


def test_a_list_with_no_rows_still_speaks(app, qtbot, sent):
    class Empty(SpokenListModel):
        def rowCount(self, _=None):
            return 0

    model = Empty(app.window)
    rows = SpokenList(model, "Words")
    rows.setModel(model)
    rows.setParent(app.window)
    rows.show()
    rows.setFocus()
    app.shell.say("No word fits")
    qtbot.waitUntil(lambda: "No word fits." in sent)


def test_a_result_tells_its_time_once(app):
    app.press("5")
    app.wait_for_deal()
    app.choose("Reveal grid…")
    app.press("Return")
    assert " ".join(app.spoken).count("Time:") == 1


@pytest.mark.parametrize("screen", [entry.name for entry in SCREENS])
def test_every_screen_says_where_it_is_and_repeats(app, qtbot, screen):
    app.window.go_to(screen)
    app.wait_for_workers()
    app.press("Ctrl+Shift+W")
    place = app.spoken[-1]
    assert place.startswith(f"{app.window.shown.title()}. ")
    assert app.window.toast.text() == place
    app.press("Ctrl+Shift+R")
    assert app.spoken[-1].endswith(place)


def test_where_am_i_in_a_crossword_tells_no_clue_while_paused(app):
    sit(app, SQUARE)
    app.type("c")
    app.press("Ctrl+Shift+W")
    assert app.spoken[-1].endswith(
        "11% filled. 1 Across. Hint 0 here. 3 letters. C, blank, blank. Letter 2. "
        "Crossword grid. Row 1, column 2. blank."
    )
    app.press("F9", "Ctrl+Shift+W")
    assert "Paused" in app.spoken[-1]
    assert "Hint" not in app.spoken[-1]


def test_an_error_in_a_dialog_is_announced_each_time_on_windows_and_macos(app, qtbot, monkeypatch):
    announced = []

    class Bus:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: announced.append(event.message()))

    monkeypatch.setattr(speech, "QAccessible", Bus)
    monkeypatch.setattr(speech, "_HAS_ANNOUNCEMENTS", True)
    dialogs.ask_text(app.window, "Code", "", "Play", lambda _: "That is no code.")
    app.settle()
    for count, key in enumerate(("Return", "Return", "Ctrl+Shift+R"), start=1):
        app.press(key)
        qtbot.waitUntil(lambda: announced == ["That is no code."] * count)  # noqa: B023
    app.press("Ctrl+Shift+W")
    qtbot.waitUntil(lambda: announced[-1] == "Code.")
    app.press("Esc")
    dialogs.inform(app.window, "Not opened", "The file is empty.")
    app.settle()
    qtbot.waitUntil(lambda: announced[-1] == "The file is empty.")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("___ and pepper", "blank and pepper"),
        ("“Ready, _, go” (__ up)", "“Ready, blank, go” (blank up)"),
        ("Un_____ly", "Un blank ly"),
        ("my_list__2.txt", "my_list__2.txt"),
    ],
)
def test_a_gap_is_read_as_blank(qapp, written, spoken):
    assert speech.with_blanks(written) == spoken


@pytest.mark.parametrize(
    ("language", "blank"), [("en", "blank"), ("es", "espacio en blanco"), ("pt", "lacuna")]
)
def test_no_name_in_a_crossword_has_a_gap_in_it(launch, language, blank):
    app = launch(language=language)
    entries = tuple(each._replace(clue="Sal y ___") for each in SQUARE.entries)
    page = sit(app, SQUARE._replace(entries=entries))
    app.press("F3")
    row = page.panel.lists[0].model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    for text in (app.spoken[-1], page.banner.text.accessibleName(), row):
        assert f"Sal y {blank}" in text


def test_a_check_says_which_cells_are_wrong(app):
    sit(app, SQUARE)
    app.type("cux")
    app.press("Tab")
    app.type("zzz")
    app.press("Ctrl+3")
    assert app.spoken[-2:] == [
        "5 wrong cells.",
        "4 Across: all wrong. 1 Across: letter 2, U; letter 3, X.",
    ]
    app.press("Ctrl+4")
    assert app.spoken[-1] == "5 wrong cells."


def test_a_long_run_of_blanks_is_counted(app):
    sit(app, crossword(["ELEPHANT"]))
    app.type("e")
    app.press("F3")
    assert app.spoken[-1].endswith("8 letters. E, 7 blanks.")


def replacements(app):
    return [each for each in app.spoken if "replaces" in each]


def test_typing_over_a_different_letter_says_so(app):
    sit(app, SQUARE)
    app.type("cat")
    app.press("Home")
    app.type("cáb")
    assert replacements(app) == ["B replaces T"]
    app.press("F6")
    app.type("bab")
    app.press("Return")
    assert replacements(app)[1:] == ["B replaces C"]


def test_a_syllable_is_said_to_be_replaced_once(app):
    sit(app, crossword([["CA", "SA"], ["MA", "PA"]], cell_kind="syllables", language="es"))
    app.type("cosa")
    app.press("Home")
    app.type("casa")
    assert replacements(app) == ["CA replaces CO"]


def test_words_says_a_replaced_letter_and_what_is_typed(launch):
    app = launch(**words_window.INTRODUCED)
    words_window.start(app, "CRANE")
    app.type("cr")
    app.press("Left")
    app.type("l")
    app.press("Ctrl+Shift+W")
    assert replacements(app) == ["L replaces R"]
    assert "Try 1 of 6. Typed: C, L." in app.spoken[-1]
    app.type("ams")
    assert "The row is full" not in app.spoken
    app.type("x")
    assert app.spoken[-1] == "The row is full"


def test_brief_speech_is_shorter_and_repeats_in_full(launch, qtbot):
    app = launch(speech="brief", **words_window.INTRODUCED)
    words_window.start(app, "CRANE")
    words_window.guess(app, "geese")
    assert app.spoken == ["E absent, E absent, E correct"]
    app.press("Ctrl+Shift+R")
    assert "GEESE: G absent, E absent, E absent, S absent, E correct. Try 2 of 6" in app.spoken[-1]
    sit(app, SQUARE)
    app.press("Tab")
    assert app.spoken[-1] == "Hint 1 here. 3 letters."
    app.press("F3")
    assert app.spoken[-1] == "4 Across. Hint 1 here. 3 letters."
