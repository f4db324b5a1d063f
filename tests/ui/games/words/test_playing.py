import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtpuzzles.games.words.generate import puzzle
from qtpuzzles.ui.games.words.board import Pose
from tests.support.words_window import INTRODUCED, guess, shown, start


def test_a_game_is_won_by_keys_and_enter_or_space_plays_again(launch):
    app = launch(("words", {"language": "en", "seed": 3}))
    assert app.dialog is None
    for key in ("Return", "Space"):
        answer, page = app.session.state.boards[0].answer, app.page
        guess(app, "xylyl")
        assert page.console.turn.text() == "Try 2 of 6"
        guess(app, answer.lower())
        assert (app.session.result.won, app.session.result.score) == (True, 2)
        assert page.result.headline.text() == "Solved in 2 tries"
        assert f"The word was {answer}." in app.spoken
        app.press(key)
        app.wait_for_deal()
        assert app.session.play.moves == []
        assert app.session.state.boards[0].answer != answer


def test_guesses_and_a_half_typed_word_are_back_after_quitting(launch):
    app = launch(**INTRODUCED)
    start(app, "ABBEY")
    guess(app, "crane")
    app.type("ab")
    app.quit()
    app = launch()
    assert (shown(app, 0), shown(app, 1)) == (("CRANE", "--Y-Y"), ("AB...", "....."))
    guess(app, "bey")
    assert app.session.result.won


@pytest.mark.parametrize(
    ("answer", "word", "hints"),
    [("APPLE", "PANDA", "YY---"), ("APPLE", "AROMA", "G----"), ("ELDER", "ERROR", "G---G")],
)
def test_surplus_letters_stay_gray(app, answer, word, hints):
    start(app, answer)
    guess(app, word)
    assert shown(app, 0) == (word, hints)


@pytest.mark.parametrize(
    ("typed", "message"),
    [("cra", "Not enough letters"), ("crxne", "CRXNE isn’t in the dictionary")],
)
def test_a_refused_guess_costs_no_try_and_stays_to_be_mended(app, typed, message):
    start(app, "ABBEY")
    guess(app, typed)
    assert app.window.toast.text() == message
    assert app.session.play.moves == []
    assert shown(app, 0)[0] == typed.upper().ljust(5, ".")


def test_a_repeated_guess_is_refused_and_costs_no_try(app):
    start(app, "AÇÕES BALSA", "pt")
    guess(app, "acoes acoes")
    assert app.window.toast.text() == "You already tried AÇÕES"
    assert app.session.play.moves == ["AÇÕES"]


def test_a_saved_game_with_a_repeat_or_a_dropped_word_still_opens(app):
    app.open_puzzle("words", puzzle("en", ["ABBEY"], "normal", "unlimited"), *["XQZZY"] * 2)
    assert shown(app, 1) == ("XQZZY", "----G")


def test_six_misses_lose_and_show_the_word(app):
    page = start(app, "ABBEY")
    guess(app, "crane moist plumb fight waltz ghost")
    assert not app.session.result.won
    assert page.result.headline.text() == "Out of tries"
    assert "ABBEY" in page.result.details.text()


def test_giving_up_shows_the_word(app):
    page = start(app, "ABBEY")
    app.type("cra")
    app.window.give_up()
    app.dialog.accept()
    app.settle()
    assert (page.result.headline.text(), page.coach) == ("You gave up", None)
    assert "The word was ABBEY." in app.spoken


def test_hard_rules_name_the_letter_and_can_only_be_eased(app):
    page = start(app, "CYNIC")
    app.choose("Hard rules")
    guess(app, "cecum candy")
    assert app.spoken[-1] == "The guess must contain C 2 times"
    assert app.session.state.used == 1
    assert not page.commands.rules["strict"].isEnabled()
    app.choose("Normal rules")
    assert not page.commands.rules["hard"].isEnabled()
    app.press("Return")
    assert shown(app, 1)[0] == "CANDY"
    assert page.presenter.again(app.session.play)["rule"] == "hard"


@pytest.mark.parametrize(("rule", "used"), [("hard", 2), ("strict", 1)])
def test_strict_rules_name_the_place(app, rule, used):
    start(app, "ABBEY", rule=rule)
    guess(app, "crane shake")
    assert app.session.state.used == used
    assert ("Letter 3 can’t be A: it goes elsewhere" in app.spoken) == (rule == "strict")


@pytest.mark.parametrize("typed", ["cañas", "can\u0303as", "ca;as"])
def test_enye_is_one_tile_however_it_arrives(app, typed):
    page = start(app, "CAÑAS", "es")
    assert "Ñ" in page.keyboard.keys and page.console.enye.isVisible()
    guess(app, f"canas {typed}")
    assert (shown(app, 0), shown(app, 1)) == (("CANAS", "GG-GG"), ("CAÑAS", "GGGGG"))


def test_accents_are_filled_in_and_dead_keys_make_one_tile(app):
    page = start(app, "AÇÕES", "pt")
    assert "Ñ" not in page.keyboard.keys and not page.console.enye.isVisible()
    QApplication.sendEvent(app.focused, QInputMethodEvent("´", []))
    assert shown(app, 0)[0] == "....."
    composed = QInputMethodEvent()
    composed.setCommitString("á")
    QApplication.sendEvent(app.focused, composed)
    guess(app, "coes")
    assert shown(app, 0) == ("AÇÕES", "GGGGG")


def test_a_foreign_letter_is_refused_aloud(app):
    start(app, "ABBEY")
    app.type("a1ж")
    assert shown(app, 0)[0] == "A...."
    assert app.spoken == ["Ж isn’t a letter in this game"]


def test_known_letters_can_be_typed_first(app):
    start(app, "ABBEY")
    guess(app, "crane")
    app.type("a  ey")
    app.press("Return")
    assert app.spoken[-1] == "Not enough letters"
    app.press("Left", "Left", "Left", "Up", "Right", "Right", "Down")
    guess(app, "bb")
    assert app.session.result.won


@pytest.mark.parametrize(
    ("text", "row", "spoken"),
    [
        (" Ações\n", "ACOES", "ACOES"),
        ("las", "AULAS", "AULAS"),
        ("palavras", "AU...", "PALAVRAS has more than 5 letters"),
        ("<b>{x}", "AU...", "<B>{X} isn’t in the dictionary"),
        ("", "AU...", "There’s no text to paste"),
    ],
)
def test_pasting(app, text, row, spoken):
    start(app, "BALSA", "pt")
    app.type("au")
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")
    assert (shown(app, 0)[0], app.spoken) == (row, [spoken])


def test_tiles_reveal_in_turn_and_keep_what_is_typed_meanwhile(launch):
    app = launch(motion="full", **INTRODUCED)
    page = start(app, "ABBEY")
    app.type("crane")
    QTest.keyClick(app.focused, Qt.Key_Return)
    QTest.keyClicks(app.focused, "abbey")
    assert (shown(app, 0), shown(app, 1)[0]) == (("CRANE", "-...."), "ABBEY")
    assert page.keyboard.keys["A"].accessibleName() == "A"
    QTest.keyClick(app.focused, Qt.Key_Return)
    assert (shown(app, 0)[1], shown(app, 1)[1]) == ("--Y-Y", "G....")
    assert app.session.result.won and page.result is None
    app.qtbot.waitUntil(lambda: page.result is not None)
    assert app.focused is page.result.again
    assert app.spoken.count("Solved in 2 tries") == 1
    assert page.boards.views[0].tiles.poses == {}


def test_a_second_enter_hurries_the_last_row_and_does_not_skip_the_result(launch):
    app = launch(motion="full", **INTRODUCED)
    page = start(app, "ABBEY")
    QTest.keyClicks(app.focused, "abbey\r\r")
    assert shown(app, 0)[1] == "GGGGG"
    assert app.focused is page.result.again and app.window.current.task is None


def test_a_click_chooses_where_to_type(app):
    view = start(app, "ABBEY").boards.views[0]
    app.click(view, view.board_model.index_of(3))
    app.type("ey")
    assert shown(app, 0)[0] == "...EY"


def test_a_refused_row_shakes_and_comes_to_rest(launch):
    app = launch(motion="full", **INTRODUCED)
    poses = start(app, "ABBEY").boards.views[0].tiles.poses
    QTest.keyClick(app.focused, Qt.Key_Return)
    assert poses == {(0, place): Pose() for place in range(5)}
    app.qtbot.waitUntil(lambda: not poses)


def test_a_guess_is_spoken_once_and_keys_keep_their_best_hint(app):
    page = start(app, "ABBEY")
    guess(app, "crane")
    assert app.spoken == ["CRANE: C absent, R absent, A present, N absent, E present. Try 2 of 6"]
    assert page.keyboard.keys["A"].accessibleName() == "A, present"
    assert page.boards.models[0].cell_name(2) == "A present"
    guess(app, "about shake")
    assert page.keyboard.keys["A"].accessibleName() == "A, correct"


def test_one_key_shows_and_speaks_what_is_known(app):
    page = start(app, "ABBEY")
    guess(app, "crane bobby")
    app.press("F2")
    assert page.known.isVisible()
    assert app.spoken[-1].startswith(
        "A: in the word. E: in the word. "
        "B: in place 3; not in places 1, 4; exactly 2 times. Y: in place 5. "
        "Not in the word: C, N, O, R. Not tried: D, F, G,"
    )
    guess(app, "about")
    assert page.known.spoken.startswith("A: in place 1")
    app.press("Escape")
    assert not page.known.isVisible()


def test_the_on_screen_keyboard_works_by_mouse_and_by_keys(app):
    page = start(app, "ABBEY")
    for name in (*"CRANK", "backspace", "E", "enter"):
        QTest.mouseClick(page.keyboard.keys[name], Qt.LeftButton)
    assert app.session.play.moves == ["CRANE"]
    assert app.focused is page.boards.views[0]
    app.press("Tab", "Right", "Left", "Down", "Space")
    guess(app, "bbey")
    assert app.session.result.won


@pytest.mark.parametrize(("answers", "tries"), [("ABBEY MOIST", 7), ("ABBEY MOIST CRANE PLUMB", 9)])
def test_several_boards_share_each_guess(app, answers, tries):
    page = start(app, answers)
    guess(app, "about")
    assert (shown(app, 0, 0)[1], shown(app, 0, 1)[1]) == ("GG---", "--Y-G")
    name = page.keyboard.keys["T"].accessibleName()
    assert name.startswith("T, absent on board 1, correct on board 2")
    guess(app, "abbey")
    assert "Board 1 solved" in app.spoken[-1]
    assert page.console.turn.text() == f"Try 3 of {tries}"
    assert app.focused is page.boards.views[1]
    assert not page.commands.rules["hard"].isEnabled()
    guess(app, answers.removeprefix("ABBEY"))
    assert shown(app, 2, 0)[0] == "....."
    assert app.session.result.won


def test_tab_reaches_everything_by_name(app):
    start(app, "ABBEY MOIST")
    names = app.tab_stops()
    assert names[:3] == ["Board 1", "Board 2", "Q"]
    assert {"Known so far", "Words left"} <= set(names)
    start(app, "ABBEY")
    guess(app, "crane abbey")
    app.wait_for_workers()
    names = app.tab_stops()
    assert names[0] == "New game"
    assert names[3:6] == ["2 tries: 1 game, this one included.", "Challenge a friend", "Retry"]
    assert all(names) and any(name.startswith("CRANE. ") for name in names)


def test_the_model_is_sound(app, qtmodeltester):
    page = start(app, "ABBEY")
    guess(app, "crane")
    qtmodeltester.check(page.boards.models[0])


def test_a_damaged_half_typed_word_is_dropped(launch):
    app = launch(**INTRODUCED)
    start(app, "ABBEY").set_view(letters="<b>", caret=99)
    app.quit()
    app = launch()
    guess(app, "abbey")
    assert app.session.result.won
