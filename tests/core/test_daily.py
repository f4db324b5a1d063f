from datetime import date, timedelta

import pytest

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle, standing
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.core.work import Work

DAILIES = [(id_, daily) for id_ in games.GAME_IDS for daily in games.load_game(id_).dailies]


def test_the_stored_keys_keep_their_spelling():
    keys = {daily.id: daily.key(date(2027, 1, 2), "es") for _, daily in DAILIES}
    assert keys == {
        "word": "daily:es:2027-01-02",
        "duet": "duet:es:2027-01-02",
        "quartet": "quartet:es:2027-01-02",
        "colors": "daily:2027-01-02",
        "mini": "mini:es:2027-01-02",
        "crossword": "daily:es:2027-01-02",
    }


@pytest.mark.parametrize(("game_id", "daily"), DAILIES)
def test_a_daily_deals_its_date_and_is_found_by_it(store, game_id, daily):
    day, game = clock.today() - timedelta(days=3), games.load_game(game_id)
    deal = games.deal(game_id, daily.options(day, "pt"), {}, Work())
    Session(game, new_play(game, deal), store).move(GIVE_UP)
    puzzle = DailyPuzzle(game_id, daily, "pt" if daily.has_language else "", day)
    assert games.daily_of(store.load(puzzle.play_id)) == puzzle
    assert standing(store, puzzle).status == "lost"
    assert standing(store, puzzle.series.on(clock.today())).status == "untouched"
