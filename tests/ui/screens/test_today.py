import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.games.crossword import moves
from qtpuzzles.ui.kit.board_view import BoardView
from tests.support.dailies import DAILY_IDS, begin_daily, lose_daily, puzzle, win_daily
from tests.support.playing import make_a_move, win_by_keys
from tests.support.sessions import begin, winning_moves
from tests.support.words_window import INTRODUCED

SEASONED = {**INTRODUCED, "colors/tutorial_seen": True}


@pytest.fixture
def app(launch):
    return launch(**SEASONED)


def tile(app, daily_id):
    return app.window.shown.tiles[DAILY_IDS.index(daily_id)]


def play(app, daily_id):
    app.type(str(DAILY_IDS.index(daily_id) + 1))
    app.wait_for_deal()


def pass_midnight(app, set_today, number):
    set_today(number)
    app.shell.day_watch.check()
    app.settle()


@pytest.mark.parametrize("daily_id", DAILY_IDS)
def test_one_key_plays_a_daily_and_leaving_asks_nothing(app, daily_id):
    before = tile(app, daily_id).state
    play(app, daily_id)
    assert games.daily_of(app.session.play) == puzzle(daily_id)
    assert isinstance(app.focused, BoardView)
    assert app.window.windowTitle() == f"{daily_id.title()} – qtpuzzles"
    make_a_move(app)
    app.press("Ctrl+W")
    assert app.dialog is None and app.focused is tile(app, daily_id)
    assert app.focused.state != before and "Started" in app.focused.accessibleName()
    app.press("Return")
    assert len(app.session.play.moves) == 1


def test_arrows_move_among_the_tiles_and_a_click_plays(app):
    trail = []
    for key in ("Left", "Right", "Down", "Down", "Right", "Up"):
        app.press(key)
        trail.append(app.focused.entry.puzzle.daily.id)
    assert trail == ["word", "duet", "mini", "mini", "crossword", "quartet"]
    QTest.mouseClick(tile(app, "colors"), Qt.MouseButton.LeftButton)
    app.wait_for_deal()
    assert app.session.game.id == "colors"


def test_a_daily_left_without_a_move_keeps_its_hints_and_clock(app):
    play(app, "colors")
    app.page.use_help("hint")
    app.session.play.elapsed_ms += 61_000
    app.press("Alt+Home")
    assert "Colors #10" in app.window.shown.resume.accessibleName()
    play(app, "colors")
    assert app.session.play.help == {"hint": 1} and app.session.elapsed_ms >= 61_000


def test_the_last_unfinished_game_is_named_exactly_and_resumed(app):
    assert not app.window.shown.resume.isVisible()
    app.start("words", language="es", length=6, boards=2)
    app.page.play(app.session.state.boards[0].answer)
    left = app.session.play.id
    app.press("Alt+Home", "Return")
    name = "Resume Words · Unlimited · Español · 6 letters · 2 boards. Try 2 of 7"
    app.press("Up")
    assert app.focused.accessibleName().startswith(name)
    app.press("Return")
    assert app.session.play.id == left


def test_the_language_changes_the_tiles_and_is_remembered(store, launch):
    win_daily(store, "word", None, "es")
    app = launch()
    assert tile(app, "word").entry.streak == 0
    assert app.window.shown.headline.run == "1 day in a row"
    app.window.shown.language.setFocus()
    app.press("Down")
    assert tile(app, "word").entry.streak == 1 and app.focused is app.window.shown.language
    app.quit()
    assert launch().focused.entry.puzzle == puzzle("duet", None, "es")


def test_the_language_starts_as_free_plays_and_parts_from_it_once_played(launch):
    app = launch(**SEASONED, **{"lobby/words": {"language": "pt"}})
    play(app, "word")
    app.press("Ctrl+L")
    app.card("words").form.language.set_value("es")
    app.press("Alt+Home")
    assert tile(app, "word").entry.puzzle.language == "pt"


def test_a_tile_speaks_its_streak_and_week(store, set_today, launch):
    for number, act in ((7, lose_daily), (8, win_daily), (9, win_daily), (10, win_daily)):
        set_today(number)
        act(store)
    word = tile(launch(), "word")
    assert word.accessibleName() == "Word. Solved in 1 try"
    week = "Lost: Tuesday. Won: Wednesday, Thursday."
    assert word.accessibleDescription() == f"Streak: 3 days. {week}"


def test_all_done_counts_down_and_turns_over_at_midnight(store, set_today, launch):
    set_today(10, hour=21.5)
    for daily_id in DAILY_IDS:
        win_daily(store, daily_id)
    app = launch()
    today = app.window.shown
    assert app.focused.accessibleName() == "A perfect day! · New puzzles in 2 h 30 min"
    pass_midnight(app, set_today, 11)
    assert not today.done.isVisible() and app.focused is tile(app, "word")
    assert today.headline.accessibleName() == "Saturday, December 12. 0 of 6 done. 1 day in a row"
    assert app.spoken[-1] == "A new day: Saturday, December 12."


def test_a_key_just_after_waking_plays_the_new_days(app, set_today):
    set_today(13)
    play(app, "word")
    assert games.daily_of(app.session.play).number == 13


@pytest.mark.parametrize(("number", "says"), [(11, "still counts"), (12, "December 11")])
def test_a_daily_from_before_says_so_and_offers_todays(app, launch, set_today, number, says):
    play(app, "word")
    make_a_move(app)
    app.quit()
    set_today(number)
    app = launch()
    assert says in app.window.notices.texts["old daily"] and says in " ".join(app.spoken)
    app.window.notices.findChild(QPushButton).click()
    app.wait_for_deal()
    assert games.daily_of(app.session.play).number == number and not app.window.notices.texts


def test_share_my_day_joins_the_results_and_spoils_none(store, launch):
    mini = begin_daily(store, "mini")
    word = win_daily(store).state.boards[0].answer
    win_daily(store, "mini")
    begin_daily(store, "duet").move("crane")
    launch().window.shown.share.button.click()
    text = QGuiApplication.clipboard().text()
    assert "Word #10" in text and "Mini #10" in text and "Duet" not in text
    answers = [word, *(entry.answer for entry in mini.state.puzzle.entries if len(entry.cells) > 4)]
    assert not {each.upper() for each in answers} & set(text.upper().split())


@pytest.mark.parametrize(
    ("style", "ending"),
    [("emoji", "❌ 0:00\n" + "🟨" * 10), ("sentences", "Not solved. {cells} cells revealed.")],
)
def test_a_crossword_given_up_late_says_both(app, style, ending):
    session = lose_daily(app.shell.store, "crossword", 6)
    app.window.current.open(session.play.id)
    text = app.page.presenter.share_text(session.play, style)
    ending = ending.format(cells=len(session.state.to_fill))
    assert text == f"qtpuzzles Crossword #6 (English, late)\n{ending}"


def test_a_crosswords_picture_shows_where_letters_are_but_not_which(store, launch):
    session, pictures = begin_daily(store, "mini"), []
    begin(store, "words").move("crane")
    app = launch()
    cell = session.state.to_fill[0]
    for move in (None, *(moves.write({cell: each}) for each in "AB")):
        if move:
            session.move(move)
            app.window.shown.refresh()
        pictures.append(tile(app, "mini").grab(QRect(0, 0, 340, 140)).toImage())
    assert pictures[0] != pictures[1] == pictures[2]


def test_a_damaged_daily_spoils_only_its_own_tile(store, launch):
    for daily_id in DAILY_IDS:
        session = begin_daily(store, daily_id)
        session.move(winning_moves(session)[0])
    store.database.write(lambda db: db.execute("UPDATE plays SET puzzle = '{}'"))
    app = launch()
    app.window.grab()
    assert tile(app, "mini").state == "In progress"
    app.press("Ctrl+K")
    app.window.grab()
    assert app.window.shown.rows[4].state == "In progress"


@pytest.mark.parametrize("size", [(640, 360), (520, 800), (1100, 760), (3840, 2160)])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_all_six_tiles_are_in_view_from_the_smallest_window_up(store, launch, size, language):
    win_daily(store)
    begin(store, "words").move("crane")
    app = launch(size=size, language=language, puzzle_language="en")
    app.settle()
    assert app.window.size().toTuple() == size
    view = app.window.shown.viewport()
    for each in app.window.shown.tiles:
        assert view.rect().contains(QRect(each.mapTo(view, QPoint()), each.size()))


def test_the_row_leads_to_each_main_screen_and_back(app):
    row = app.window.title_bar.places
    for name, button in row.buttons.items():
        button.click()
        app.settle()
        assert app.window.screen_name == name and button.accessibleDescription() == "You are here"
    app.press("Alt+Home", "Ctrl+K", "Escape", "Escape")
    assert app.window.screen_name == "today"


def test_a_free_game_is_left_for_free_play_and_still_asks(launch):
    app = launch(last_game="colors", **SEASONED)
    app.press("Ctrl+L", "Return")
    app.wait_for_deal()
    make_a_move(app)
    app.press("Ctrl+W")
    assert app.dialog
    app.press("Return")
    assert app.focused is app.card("colors").play and app.window.screen_name == "lobby"


def test_a_win_sends_the_focus_to_the_first_daily_left(app):
    play(app, "word")
    win_by_keys(app)
    app.press("Ctrl+W")
    assert app.focused is tile(app, "duet")


def test_today_paints_before_any_page_is_loaded_and_loads_no_bank_word_list_or_numpy(store):
    win_daily(store, "duet")
    for daily_id in ("word", "colors", "mini"):
        begin_daily(store, daily_id)
    script = """
import sys
read = []
sys.addaudithook(lambda event, args: event == "open" and read.append(str(args[0])))
from PySide6.QtWidgets import QApplication
from qtpuzzles.core import clock
from qtpuzzles.ui.app import Program
clock.inject(lambda: NOW)
app = QApplication([])
program = Program(app, None)
program.show()
program.window.grab()
assert program.window.shown.tiles[4].entry.play
heavy = ("numpy", "words.page", "colors.page", "crossword.page")
print([name for name in sys.modules if name.endswith(heavy)])
from qtpuzzles.ui.games.loading import load_ahead
timer = load_ahead(program)
while timer.isActive():
    timer.timeout.emit()
print(len([name for name in sys.modules if name.endswith(heavy)]), "numpy" in sys.modules)
read = [path.replace("\\\\", "/") for path in read]
print([path for path in read if "resources/banks" in path or "resources/words" in path])
program.window.close()
""".replace("NOW", str(clock.now()))
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert ran.stdout.split() == ["[]", "3", "False", "[]"], ran.stderr
