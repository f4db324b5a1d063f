"""What the shell promises for every game."""

import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QAbstractButton

from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardView
from tests.support.example import WITH_EXAMPLE
from tests.support.playing import make_a_move, win_by_keys
from tests.support.sessions import SMALL, position


@pytest.fixture(params=WITH_EXAMPLE)
def playing(request, launch):
    return launch((request.param, SMALL[request.param]))


def statuses(app):
    return [line.status for line in app.shell.store.history()]


@pytest.mark.parametrize("game", WITH_EXAMPLE)
def test_enter_on_a_lobby_card_starts_its_game(launch, game):
    app = launch(last_game=game)
    app.press("Ctrl+L")
    assert app.window.screen_name == "lobby"
    app.press("Return")
    app.wait_for_deal()
    assert app.session.game.id == game and statuses(app) == ["playing"]


def test_the_lobby_remembers_the_last_choices(launch):
    app = launch(last_game="colors")
    form = app.card("colors").form
    before = form.options()
    while not (form.isAncestorOf(app.focused) and app.focused.isCheckable()):
        app.press("Shift+Tab")
    app.press("Right")
    chosen = form.options()
    app.quit()
    assert launch().card("colors").form.options() == chosen != before


def test_a_game_opens_with_its_board_focused(playing, qtmodeltester):
    assert isinstance(playing.focused, BoardView) and playing.dialog is None
    qtmodeltester.check(playing.focused.model())


def test_quitting_in_mid_game_resumes_it_to_the_end(playing, launch):
    make_a_move(playing)
    before, cell = position(playing.session), playing.focused.cell
    playing.quit()
    app = launch()
    assert (position(app.session), app.focused.cell) == (before, cell)
    win_by_keys(app)
    assert statuses(app) == ["won"]
    app.quit()
    assert launch().window.screen_name == "today"


def test_leaving_a_game_with_moves_asks_first_and_keeps_it(playing):
    make_a_move(playing)
    before = position(playing.session)
    playing.press("Ctrl+L", "Escape")
    assert playing.page and isinstance(playing.focused, BoardView)
    playing.press("Ctrl+L", "Return")
    assert playing.window.screen_name == "lobby" and statuses(playing) == ["saved"]
    playing.press("Ctrl+H", "Return")
    assert position(playing.session) == before and statuses(playing) == ["playing"]


def test_a_game_with_no_entry_is_dropped_without_asking(playing):
    playing.press("Ctrl+L")
    assert playing.window.screen_name == "lobby" and statuses(playing) == []


def test_giving_up_asks_and_is_a_loss(playing):
    playing.window.title_bar.give_up.trigger()
    playing.settle()
    assert playing.session.result is None
    playing.press("Return")
    assert statuses(playing) == ["lost"]
    assert playing.page.findChild(ResultCard).isVisible()


def test_enter_after_a_win_draws_a_new_seed(playing):
    first = playing.session.play
    win_by_keys(playing)
    playing.press("Return")
    playing.wait_for_deal()
    assert playing.session.play.origin["seed"] != first.origin["seed"]
    assert playing.session.play.category == first.category


def test_retry_replays_the_same_puzzle(playing):
    first = playing.session.play
    win_by_keys(playing)
    playing.press("Ctrl+R")
    retry = playing.session.play
    assert (retry.puzzle, retry.retry_of, retry.moves) == (first.puzzle, first.id, [])


def test_reopening_a_finished_game_neither_records_nor_celebrates(playing, monkeypatch):
    celebrations = []
    monkeypatch.setattr(type(playing.page), "finished", lambda page: celebrations.append(page))
    win_by_keys(playing)
    result = playing.session.result
    playing.press("Ctrl+L", "Ctrl+H", "Return")
    assert playing.page.findChild(ResultCard).isVisible()
    assert len(celebrations) == 1 and playing.session.result == result


def test_undo_and_redo_are_offered_where_the_game_has_them(playing):
    make_a_move(playing)
    playing.press("Ctrl+Z")
    assert len(playing.session.play.moves) == (playing.session.game.id == "words")
    playing.press("Ctrl+Shift+Z")
    assert len(playing.shell.store.load(playing.session.play.id).moves) == 1


def test_save_says_that_it_saved(playing):
    playing.press("Ctrl+S")
    assert playing.spoken[-1] == "Saved"


def test_f1_shows_the_rules_of_the_game_in_hand(playing):
    playing.press("F1")
    assert playing.page.presenter.guide().rules[0] in playing.focused.toPlainText()
    playing.press("Escape")
    assert isinstance(playing.focused, BoardView)


def test_language_and_theme_change_at_once_and_keep_the_game(playing):
    make_a_move(playing)
    before = position(playing.session)
    playing.press("Ctrl+,", "Right", "Right")
    assert playing.window.windowTitle().startswith("Preferencias")
    assert QLocale().language() == QLocale.Language.Spanish
    playing.press("Tab", "Right", "Right")
    assert theme.current().name == "dark" and playing.focused.text() == "Oscuro"
    playing.press("Escape")
    assert position(playing.session) == before and isinstance(playing.focused, BoardView)


def test_qts_own_dialogs_are_translated(launch):
    app = launch(language="pt")
    app.press("Ctrl+O")
    assert "Cancelar" in [
        b.text().replace("&", "") for b in app.dialog.findChildren(QAbstractButton)
    ]


def test_statistics_say_in_words_what_they_chart(launch):
    app = launch(("words", SMALL["words"]))
    make_a_move(app)
    win_by_keys(app)
    app.press("Ctrl+T", "Right", "Tab", "Tab")
    assert "Played: 1. Win rate: 100%" in app.focused.accessibleName()
    app.press("Tab")
    assert app.focused.accessibleName().endswith("2: 1 win.")


def test_history_filters_by_game(launch, qtmodeltester):
    app = launch()
    for game in GAME_IDS:
        app.shell.introductions = False
        app.start(game, **SMALL[game])
        make_a_move(app)
    app.press("Ctrl+H")
    model = app.window.shown.model
    qtmodeltester.check(model)
    assert [line.game for line in model.lines] == list(reversed(GAME_IDS))
    app.press("Shift+Tab", "Right")
    assert [line.game for line in model.lines] == [GAME_IDS[0]]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has a key of its own")
def test_f11_fills_the_screen(app):
    app.press("F11")
    assert app.window.isFullScreen()


@pytest.mark.parametrize("game", ["words", "colors"])
def test_on_a_large_screen_the_result_stays_near_the_board(launch, game):
    app = launch((game, SMALL[game]), size=(2560, 1440))
    win_by_keys(app)
    board, card = app.page.findChild(BoardView), app.page.findChild(ResultCard)
    gap = card.mapToGlobal(card.rect().topLeft()) - board.mapToGlobal(board.rect().topRight())
    assert 0 < gap.x() < 300 and abs(gap.y()) < 150


@pytest.mark.parametrize(("game", "scrolls"), [(GAME_IDS[0], False), (WITH_EXAMPLE[-1], True)])
def test_a_stacked_lobby_scrolls_only_as_far_as_the_focus(launch, game, scrolls):
    app = launch((game, SMALL[game]), size=(900, 760), text_size=125)
    app.press("Ctrl+L")
    app.qtbot.waitUntil(lambda: app.window.shown._is_settled)
    app.qtbot.waitUntil(lambda: not app.focused.visibleRegion().isEmpty())
    assert bool(app.window.shown.verticalScrollBar().value()) == scrolls
