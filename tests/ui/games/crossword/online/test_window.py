import gzip
import subprocess
import sys

import keyring.backends.null
import pytest

from qtpuzzles.cli import crossword_online
from qtpuzzles.core.transfer import export_all
from qtpuzzles.games.crossword.online.sources import Endpoint, Sources
from qtpuzzles.ui.games.crossword.online import wording
from qtpuzzles.ui.games.crossword.online.fresh_section import FreshSection
from qtpuzzles.ui.games.crossword.online.model_section import ModelSection
from qtpuzzles.ui.games.crossword.online.settings import ADDRESS, NAME, OnlineSettings
from tests.support.driver import PATIENCE_MS
from tests.support.online_servers import (
    CONSENT_PAGE,
    HEADLINES,
    KEY,
    fails,
    good_clues,
    in_turn,
    ollama,
    rss,
    sends,
    stalls,
)

EASY = {"lang": "en", "difficulty": "easy"}


def with_model(server, on=True):
    return {"crossword/online": ["model"] * on, ADDRESS.key: server.v1, NAME.key: "small"}


def section(app, kind):
    app.window.show_screen("preferences")
    app.wait_for_workers()
    return app.window.shown.findChild(kind)


def retype(app, box, text):
    box.setFocus()
    app.press("Ctrl+A")
    app.type(text)
    app.press("Tab")
    app.wait_for_workers()


def verdict_of_test(app, model):
    model.test.setFocus()
    app.press("Return")
    app.wait_for_workers()
    assert app.spoken[-1] == model.verdict.text()
    return model.verdict.text()


def notice(app):
    return app.window.notices.texts.get("game", "")


def sources_of(app):
    return {entry.source for entry in app.page.entries}


def test_with_everything_off_none_of_it_is_loaded():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from qtpuzzles.cli.main import _parse
from qtpuzzles.cli.crossword import play_options
from qtpuzzles.ui.app import Program
options = play_options(_parse(["play", "crossword"]))
app = QApplication([])
program = Program(app, None)
program.show(("crossword", options))
while not program.window.page:
    app.processEvents()
program.window.close()
print([name for name in sys.modules if ".online" in name or name in NETWORK])
"""
    script = script.replace("NETWORK", "('httpx', 'feedparser', 'keyring', 'socket')")
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert ran.stdout.strip() == "[]", ran.stderr


def test_nothing_is_asked_until_it_is_turned_on(launch, serve):
    server = serve(ollama())
    app = launch(**with_model(server, on=False))
    app.start("crossword", **EASY)
    model = section(app, ModelSection)
    assert server.requests == [] and not model.address.isVisible()
    model.switch.setFocus()
    app.press("Space")
    app.wait_for_workers()
    assert [model.model.itemText(0), model.model.currentText()] == ["small:latest", "small"]
    for control in (model.address, model.model, model.key, model.test):
        app.press("Tab")
        assert app.focused is control


def test_the_default_offered_is_ollama_with_gemma4(app):
    model = section(app, ModelSection)
    assert model.address.text() == "http://localhost:11434/v1"
    assert model.model.currentText() == "gemma4" and OnlineSettings(app.shell).sources == Sources()


def test_the_test_button_tells_the_causes_apart(launch, serve, ring):
    server = serve(ollama())
    app = launch(**with_model(server))
    model = section(app, ModelSection)
    assert "It works" in verdict_of_test(app, model)
    retype(app, model.model, "large")
    assert "a model with that name" in verdict_of_test(app, model)
    model.model.setFocus()
    app.press("Down")
    assert app.shell.settings[NAME] == "small:latest"
    retype(app, model.address, server.site)
    assert "adding /v1" in verdict_of_test(app, model)
    retype(app, model.address, server.v1)
    server.behavior = in_turn(*[fails(503, "Loading model")] * 2, ollama())
    assert "It works" in verdict_of_test(app, model) and "still loading" in app.spoken[-2]
    server.behavior = ollama(key=KEY)
    assert "needs an API key" in verdict_of_test(app, model)
    retype(app, model.key, "wrong")
    assert "rejected the API key" in verdict_of_test(app, model)
    server.stop()
    assert "Can’t reach the server" in verdict_of_test(app, model)


def test_a_test_can_be_stopped(launch, serve, qtbot):
    server = serve(ollama())
    app = launch(**with_model(server))
    model = section(app, ModelSection)
    server.behavior = in_turn(ollama(), stalls)
    model.test.setFocus()
    app.press("Return")
    qtbot.waitUntil(server.stalled.is_set, timeout=PATIENCE_MS)
    assert model.test.text() == "Stop"
    app.press("Return")
    assert server.hung_up.wait(10) and model.test.text() == "Test"


@pytest.mark.parametrize("box", ["address", "key"])
def test_quitting_in_the_middle_of_typing_starts_no_thread(launch, serve, ring, box):
    app = launch(**with_model(serve(ollama())))
    getattr(section(app, ModelSection), box).setFocus()
    app.press("End")
    app.type("/x")
    app.window.close()
    assert not app.shell.workers.busy


def test_the_key_is_in_the_keyring_alone_and_stays_with_its_address(launch, serve, ring, home):
    own, other = serve(ollama(key=KEY)), serve(ollama())
    app = launch(**with_model(own))
    model = section(app, ModelSection)
    model.key.setFocus()
    app.type(KEY)
    assert "It works" in verdict_of_test(app, model)
    assert list(ring.held.values()) == [KEY] and model.key.text() == ""
    app.start("crossword", **EASY)
    assert sources_of(app) == {"model"}
    app.type("a")

    # As an import from another computer might leave them.
    app.shell.settings[ADDRESS] = other.v1
    app.shell.settings.update({"crossword/keyed_addresses": [own.site, other.site]})
    app.start("crossword", **EASY)
    assert other.requests and not any("authorization" in each.headers for each in other.requests)

    export_all(app.shell.store, app.shell.settings.as_json(), home / "export")
    written = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    written.append(gzip.decompress((home / "export").read_bytes()))
    assert not any(KEY.encode() in data for data in written)

    model = section(app, ModelSection)
    retype(app, model.address, own.v1)
    model.forget.setFocus()
    app.press("Return")
    app.wait_for_workers()
    assert ring.held == {} and not model.forget.isVisible()


def test_without_a_keyring_the_key_is_not_kept_and_the_player_is_told(launch, serve):
    app = launch(**with_model(serve(ollama())))
    model = section(app, ModelSection)
    retype(app, model.key, KEY)
    assert "QTPUZZLES_API_KEY" in model.verdict.text()
    assert not OnlineSettings(app.shell).endpoint.has_stored_key


def test_a_keyring_that_drops_the_key_is_found_out(launch, serve, ring):
    keyring.set_keyring(keyring.backends.null.Keyring())
    app = launch(**with_model(serve(ollama())))
    model = section(app, ModelSection)
    retype(app, model.key, KEY)
    assert "wasn’t saved" in model.verdict.text() and model.key.placeholderText() == ""
    assert not OnlineSettings(app.shell).endpoint.has_stored_key


def test_an_address_with_a_password_is_not_stored_nor_given_a_key(launch, serve, ring):
    server = serve(ollama())
    app = launch(**with_model(server))
    model = section(app, ModelSection)
    retype(app, model.address, server.v1.replace("//", "//me:secret@"))
    retype(app, model.key, KEY)
    assert "password" in model.verdict.text() and ring.held == {}
    assert app.shell.settings[ADDRESS] == server.v1


def test_a_models_puzzle_says_what_was_used_once_and_f2_shows_the_banks_clues(launch, serve):
    app = launch(**with_model(serve(ollama())))
    count = len(app.start("crossword", **EASY).entries)
    told = f"The model made the grid. Clues by small: {count} of {count}"
    assert app.window.toast.text().startswith(told) and not notice(app)
    app.press("F2")
    assert "model" not in sources_of(app)
    app.window.rebuild()
    app.settle()
    assert sum(text.startswith(told) for text in app.spoken) == 1


def test_a_fallback_stays_on_screen_until_the_next_game(launch, serve):
    app = launch(**with_model(serve(sends(CONSENT_PAGE))))
    app.start("crossword", **EASY)
    assert notice(app).splitlines() == [
        "The grid is built in. The model didn’t write any of the clues.",
        "Model — The server sent a web page instead of data.",
    ]
    app.start("crossword", **EASY, seed=4)
    assert not notice(app) and "online" not in app.session.play.origin


def stalled_progress(app, server, qtbot):
    app.window.current.deal("crossword", EASY)
    qtbot.waitUntil(
        lambda: server.stalled.is_set() and app.window.screen_name == "progress",
        timeout=PATIENCE_MS,
    )
    app.settle()
    return app.window.shown


@pytest.mark.parametrize(
    ("stage", "grid", "behavior"),
    [("grid", "drawn", stalls), ("clues", "model", ollama(clues=in_turn(good_clues, stalls)))],
)
def test_play_now_with_built_in_clues(launch, serve, qtbot, stage, grid, behavior):
    server = serve(behavior)
    app = launch(**with_model(server))
    progress = stalled_progress(app, server, qtbot)
    assert stage in progress.stage.text()
    app.press("Shift+Tab")
    assert app.focused.text() == "Play now with built-in clues"
    app.press("Return")
    app.wait_for_deal()
    assert server.hung_up.wait(10) and "You chose not to wait" in notice(app)
    assert app.session.play.origin["grid"] == grid and "model" not in sources_of(app)


def test_cancel_closes_the_connection_and_keeps_the_game_in_hand(launch, serve, qtbot):
    server = serve(stalls)
    app = launch(("crossword", EASY | {"seed": 1}), **with_model(server))
    before = app.session
    stalled_progress(app, server, qtbot)
    app.press("Escape")
    assert server.hung_up.wait(10) and app.page.session is before


def test_the_command_lines_model_holds_for_the_run_and_is_not_saved(launch, serve):
    server = serve(ollama())
    app = launch(("crossword", EASY | {"online": Sources(Endpoint(server.v1, "small"))}))
    app.window.play_again()
    app.wait_for_deal()
    assert sources_of(app) == {"model"} and app.session.play.origin["options"] == EASY
    assert server.site not in repr([app.session.play, app.shell.settings.as_json()])


def test_options_from_a_save_cannot_name_an_address(app, serve):
    server = serve(ollama())
    app.start("crossword", **EASY, online={"endpoint": {"address": server.v1, "model": "small"}})
    assert app.page and server.requests == []


def test_headlines_from_a_feed_of_ones_own(app, serve):
    server = serve(sends(rss(HEADLINES["en"])))
    fresh = section(app, FreshSection)
    fresh.headlines.setFocus()
    app.press("Space", "Tab")
    assert fresh.terms.isVisible() and "non-commercial" in fresh.terms.text()
    app.press("Right")
    retype(app, fresh.address, "news")
    assert "http://" in fresh.problem.text()
    retype(app, fresh.address, server.site)
    assert not fresh.problem.isVisible()
    app.start("crossword", **EASY)
    count = sum(entry.source == "headline" for entry in app.page.entries)
    assert app.window.toast.text() == f"Words from headlines: {count}."
    server.stop()
    app.start("crossword", **EASY)
    assert "is running. Used words saved earlier" in notice(app)


def test_wikipedias_switches_are_remembered(app):
    fresh = section(app, FreshSection)
    fresh.random.setFocus()
    app.press("Space", "Tab", "Space")
    assert OnlineSettings(app.shell).sources.articles == ("random", "most-read")
    assert section(app, FreshSection).most_read.isChecked()


def test_every_cause_has_its_own_words_in_the_window(qapp):
    causes = {wording.cause({"reason": reason}) for reason in crossword_online._CAUSES}
    assert len(causes) == len(crossword_online._CAUSES)
