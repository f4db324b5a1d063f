"""Whatever a release stored still opens, whole. tests/tools/record_saves.py made the recordings."""

import json
import shutil
from pathlib import Path

import pytest

from qtpuzzles.core.library import Library
from qtpuzzles.core.schema import FORMAT
from qtpuzzles.games.crossword import GAME
from qtpuzzles.ui.kit import theme
from tests.support.library import as_listed, items
from tests.support.sessions import as_shown, reopen, winning_moves

SAVES = Path(__file__).parents[2] / "saves"


@pytest.fixture(params=range(1, FORMAT + 1))
def recording(request):
    return SAVES / f"format-{request.param}"


def expected(recording):
    return json.loads((recording / "shown.json").read_text(encoding="utf-8"))


def test_every_game_opens_as_it_was_left_and_can_be_finished(recording, home, launch):
    shutil.copytree(recording, home)
    app, shown = launch(), expected(recording)
    assert theme.current().name == "dark"
    assert app.session.play.id == next(iter(shown)) and app.page.guess.draft.letters[:2] == "AB"
    assert [line.id for line in app.shell.store.history()] == list(shown)
    for play_id, seen in shown.items():
        app.shell.open_requested.emit(play_id)
        app.settle()
        assert as_shown(app.page.session) == seen
        if not seen["result"]:
            for move in winning_moves(app.session):
                app.page.play(move)
            assert app.shell.store.load(play_id).result


def test_an_export_imports_whole(recording, cli, store):
    shown = expected(recording)
    assert cli("import", recording / "export.qtpuzzles").json == [{"games": len(shown)}]
    assert {play_id: as_shown(reopen(store, play_id)) for play_id in shown} == shown


@pytest.mark.parametrize("recording", range(2, FORMAT + 1), indirect=True)
def test_the_library_opens_imports_plays_and_reopens_for_editing(
    recording, home, launch, cli, store
):
    def listed():
        return {key: as_listed(item) for key, item in items(store).items()}

    library = json.loads((recording / "library.json").read_text(encoding="utf-8"))
    cli("import", recording / "export.qtpuzzles")
    assert listed() == library
    store.close()
    shutil.rmtree(home)
    shutil.copytree(recording, home)
    assert listed() == library
    app = launch()
    made = [item for item in items(store).values() if item.document]
    assert made
    for item in made:
        app.window.show_screen("library")
        app.window.show_screen("make", {"item": item.id})
        assert app.window.shown.item.id == item.id
    for item in filter(lambda item: item.puzzle, items(store).values()):
        app.shell.open_requested.emit(Library(store).play_id(GAME, item))
        assert app.page.session.play.puzzle == item.puzzle
