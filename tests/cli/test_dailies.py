import pytest

from qtpuzzles import games
from qtpuzzles.core.session import keyed_id
from qtpuzzles.core.work import Work
from tests.support.dailies import DAILY_IDS, begin_daily, lose_daily, puzzle, win_daily

PLAY = {
    "word": "words",
    "duet": "words --boards 2",
    "quartet": "words --boards 4",
    "colors": "colors",
    "mini": "crossword --style mini",
    "crossword": "crossword",
}


@pytest.fixture
def requests(monkeypatch):
    asked = []
    monkeypatch.setattr("qtpuzzles.ui.app.run", lambda request, _: asked.append(request))
    return asked


def test_today_lists_six_new_dailies_and_writes_nothing(cli, home):
    usual = {"date": "2026-12-11", "number": 10, "status": "new", "streak": 0}
    assert cli("today").json == [{"daily": each, **usual} for each in DAILY_IDS]
    assert not home.exists()


def test_today_gives_a_dates_statuses_and_the_present_streaks(cli, store, set_today):
    win_daily(store, "word", None, "es")
    lose_daily(store, "duet", None, "es")
    begin_daily(store, "colors")
    set_today(11)
    win_daily(store, "word", None, "es")
    win_daily(store, "quartet", 10, "es")
    lines = cli("today", "--lang", "es", "--date", "2026-12-11").json
    assert [line["status"] for line in lines] == ["won", "lost", "won", "playing", "new", "new"]
    assert [line["streak"] for line in lines] == [2, 0, 0, 0, 0, 0]
    assert {line["status"] for line in cli("today", "--lang", "pt").json} == {"new"}


@pytest.mark.parametrize("daily_id", DAILY_IDS)
@pytest.mark.parametrize(("date", "number"), [((), 10), (("--date", "2026-12-01"), 0)])
def test_play_daily_asks_for_that_days_puzzle(cli, requests, daily_id, date, number):
    assert cli("play", *PLAY[daily_id].split(), "--daily", *date).status == 0
    ((game, options),) = requests
    deal = games.deal(game, options, {}, Work())
    assert keyed_id(game, deal.key) == puzzle(daily_id, number).play_id


@pytest.mark.parametrize("game", games.GAME_IDS[:3])
@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("--daily --date 2026-12-12", 1, "aren't out yet"),
        ("--daily --date 2026-11-30", 1, "they start on 2026-12-01"),
        ("--date 2026-12-02", 2, "--daily"),
        ("--daily --date tomorrow", 2, "YYYY-MM-DD"),
        ("--daily --seed 0", 2, "--daily"),
    ],
)
def test_a_day_that_cannot_be_played_opens_no_window(cli, requests, game, words, status, cause):
    ran = cli("play", game, *words.split())
    assert (ran.status, requests) == (status, []) and cause in ran.err


@pytest.mark.parametrize("words", ["--style midi", "--difficulty easy", "--topic science"])
def test_the_daily_crossword_takes_no_other_option(cli, requests, words):
    assert cli("play", "crossword", "--daily", *words.split()).status == 2
