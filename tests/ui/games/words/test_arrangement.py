import pytest
from PySide6.QtCore import QPoint, QRect, QSize

from qtpuzzles.ui.games.words.arrangement import arrange
from tests.support.words_games import played
from tests.support.words_window import INTRODUCED, guess, start

GAMES = ["ABBEY", "ABBEY MOIST", "ABBEY MOIST CRANE PLUMB"]
SIZES = [(640, 360), (1100, 720), (700, 1000), (1920, 1080)]


def places(app):
    views = app.page.boards.views
    return [QRect(view.mapTo(app.window, QPoint()), view.size()) for view in views]


@pytest.mark.parametrize("hidden", GAMES)
def test_the_result_takes_the_keyboards_place_and_no_board_moves(app, hidden):
    for size in SIZES:
        app.window.resize(*size)
        page = start(app, hidden)
        before = places(app)
        assert page.keyboard.isVisible()
        guess(app, hidden)
        app.wait_for_workers()
        assert page.result.isVisible() and not page.keyboard.isVisible()
        assert places(app) == before


def test_keys_are_split_as_the_boards_stand(app):
    page, seen = start(app, GAMES[-1]), set()
    for size in [*SIZES, (950, 1000)]:
        app.window.resize(*size)
        app.settle()
        abreast = sum(place.top() == places(app)[0].top() for place in places(app))
        assert page.keyboard.keys["A"].across == abreast
        seen.add(abreast)
    assert seen == {2, 4}


@pytest.mark.parametrize("hidden", [*GAMES, "PICTURE MORNING BALANCE KITCHEN"])
@pytest.mark.parametrize("size", [*SIZES, (3840, 2100)])
def test_the_boards_and_the_dock_fill_the_room_without_meeting(hidden, size):
    room = QRect(QPoint(), QSize(*size))
    grid, boards, dock = arrange(room.size(), played(hidden))
    assert room.contains(boards) and room.contains(dock) and not boards.intersects(dock)
    assert boards.size() == grid.size
    assert boards.height() > 0.5 * room.height() or boards.width() > 0.4 * room.width()


@pytest.mark.parametrize(("language", "text_size"), [("es", 100), ("es", 200), ("pt", 200)])
def test_nothing_in_the_dock_is_too_wide_for_the_smallest_window(launch, language, text_size):
    app = launch(language=language, size=(640, 360), text_size=text_size, **INTRODUCED)
    losing = "abbey crane plumb fight waltz ghost fjord"
    for hidden, steps in (("ABBEY", ["crane", "abbey"]), ("ABBEY MOIST", [losing, "", "moist"])):
        dock = start(app, hidden).message_area()
        for words in steps:
            guess(app, words) if words else app.press("Return")
            app.wait_for_workers()
            assert dock.widget().minimumSizeHint().width() <= dock.viewport().width(), words
