"""What the three games never ask of the shell, and another may."""

from itertools import combinations

from qtpuzzles.cli.main import _game_module, _parse
from qtpuzzles.core.store import Store
from qtpuzzles.core.transfer import export_all, import_all
from qtpuzzles.core.work import Work
from qtpuzzles.games import all_games
from tests.support.example import EXAMPLE, route_to


def test_a_draw_is_stored_exported_and_is_no_win(launch, tmp_path):
    app = launch((EXAMPLE, {"seed": 1}))
    for move in route_to(app.session.rules, app.session.state, lambda outcome: outcome.drawn):
        app.type(str(int(move) + 1))
    result = app.session.result
    assert (result.drawn, result.won) == (True, False) and "A draw" in app.spoken
    export_all(app.shell.store, {}, tmp_path / "all.qtpuzzles", Work())
    elsewhere = Store(tmp_path / "elsewhere" / "games.sqlite")
    import_all(elsewhere, tmp_path / "all.qtpuzzles", all_games(), Work())
    assert elsewhere.load(app.session.play.id).result == result
    elsewhere.close()
    app.press("Ctrl+H")
    assert app.window.shown.model.row_name(0).startswith("Noughts, Tied")
    app.press("Ctrl+T", "Left", "Tab", "Tab")
    assert "Played: 1. Win rate: 0%" in app.focused.accessibleName()


def test_four_cards_stand_two_by_two(app):
    app.press("Ctrl+L")
    boxes = [card.geometry() for card in app.window.shown.cards.values()]
    assert len({box.x() for box in boxes}) == len({box.y() for box in boxes}) == 2
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert app.window.shown.horizontalScrollBar().maximum() == 0


def test_it_needs_no_command_line_of_its_own():
    args = _parse(["play", EXAMPLE, "--seed", "4"])
    assert _game_module(EXAMPLE).play_options(args) == {"seed": 4}
