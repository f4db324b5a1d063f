"""Generation on the worker thread."""

import gc
import threading
import weakref

import pytest

from qtpuzzles import games
from qtpuzzles.core.work import Work
from tests.support.playing import make_a_move
from tests.support.sessions import SMALL


class SlowJob:
    """Stands before the real generator until it is let through."""

    def __init__(self, deal):
        self._deal, self.thread = deal, None
        self.let_through, self.ended = threading.Event(), threading.Event()

    def __call__(self, game_id, options, recent, work):
        if not options.get("slow"):
            return self._deal(game_id, options, recent, work)
        self.thread = threading.current_thread()
        try:
            while not self.let_through.wait(0.005):
                if options["slow"] == "heeds":
                    work.report("", 0.5)
            return self._deal(game_id, SMALL[game_id], recent, Work())
        finally:
            self.ended.set()


@pytest.fixture
def job(monkeypatch):
    slow = SlowJob(games.deal)
    monkeypatch.setattr(games, "deal", slow)
    yield slow
    slow.let_through.set()


@pytest.fixture
def app(launch):
    driver = launch(("words", SMALL["words"]))
    make_a_move(driver)
    return driver


def wait_for_progress(app, manner):
    app.window.current.deal("colors", {"slow": manner})
    app.qtbot.waitUntil(lambda: app.window.screen_name == "progress")


@pytest.mark.parametrize("key", ["Escape", "Space"])
def test_cancel_ends_the_job_and_returns_to_the_game_in_hand(app, job, key):
    wait_for_progress(app, "heeds")
    app.press(key)
    app.wait_for_workers()
    assert job.ended.is_set() and job.thread is not threading.main_thread()
    assert app.page.session.play.moves == ["CRANE"]


def test_a_superseded_job_never_replaces_a_newer_game(app, job):
    wait_for_progress(app, "ignores canceling")
    app.start("crossword", **SMALL["crossword"])
    job.let_through.set()
    app.wait_for_workers()
    assert [line.game for line in app.shell.store.history()] == ["crossword", "words"]
    assert app.session.game.id == "crossword"


def test_quitting_in_mid_job_is_clean(app, job, launch):
    wait_for_progress(app, "heeds")
    app.quit()
    assert job.ended.is_set()
    assert launch().session.play.moves == ["CRANE"]


def test_a_refused_deal_leaves_the_game_in_hand(app):
    app.start("colors", code="nonsense")
    assert app.window.notices.texts["game"] and app.page.session.play.moves == ["CRANE"]


def test_garbage_is_never_collected_on_a_worker(app):
    threads = set()

    def note(*_):
        threads.add(threading.current_thread())

    gc.callbacks.append(note)
    app.shell.workers.start(lambda _: [[] for _ in range(50_000)], len)
    app.wait_for_workers()
    assert len([[] for _ in range(50_000)]) == 50_000
    gc.callbacks.remove(note)
    assert threads == {threading.main_thread()}


def test_garbage_is_collected_while_a_job_runs(app):
    class Circle:
        pass

    release = threading.Event()
    app.shell.workers.start(lambda _: release.wait(60), bool)
    circles = [Circle() for _ in range(5000)]
    for each in circles:
        each.itself = each
    watched = weakref.ref(circles[0])
    del circles, each
    try:
        app.qtbot.waitUntil(lambda: watched() is None, timeout=30_000)
        assert app.shell.workers.busy
    finally:
        release.set()


def test_an_answer_about_another_position_is_dropped(app):
    release, answers = threading.Event(), []
    app.page.in_background(lambda _: release.wait(60) and "position", answers.append)
    app.page.in_background(
        lambda _: release.wait(60) and "puzzle", answers.append, for_any_position=True
    )
    make_a_move(app)
    release.set()
    app.wait_for_workers()
    assert answers == ["puzzle"]
