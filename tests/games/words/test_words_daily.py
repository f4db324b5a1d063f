import hashlib
import runpy
import shutil
from datetime import date, datetime, timedelta, timezone, tzinfo
from pathlib import Path

import pytest

from qtpuzzles.core import clock, paths, stats
from qtpuzzles.core.daily import DAY_ZERO, day_number, until_tomorrow
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import category_key
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.core.work import Work
from qtpuzzles.games import load_game
from qtpuzzles.games.words import GAME, daily
from qtpuzzles.games.words.generate import deal
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import read_words

# Days, and their SHA-256. These have been released: add to a schedule, never change it.
PINNED = {
    "en": (3726, "8fc1b305c33f1423972d0eb14a5fbf72"),
    "es": (4624, "59ffa70ca7fd14f6db846db7abff5ad7"),
    "pt": (4024, "64baf1f26ba900f7f70bcbf2a0b2d3d2"),
}
PINNED_BOARDS = {"en": "a85130041dfc6795", "es": "e5fc423bbfd61fdc", "pt": "34f5ced4d23249bb"}


@pytest.fixture(autouse=True)
def forget_the_stints():
    yield
    daily._stint_words.cache_clear()


class Madrid(tzinfo):
    """Madrid in the spring of 2022. Windows has no time zone database to ask."""

    def utcoffset(self, when):
        return timedelta(hours=2 if when.replace(tzinfo=None) >= datetime(2022, 3, 27, 3) else 1)


def day(number):
    return DAY_ZERO + timedelta(days=number)


def start(store, **options):
    dealt = deal({"mode": "daily", "language": "en"} | options, {}, Work())
    return Session(GAME, new_play(GAME, dealt), store)


def win(session):
    session.move(session.state.boards[0].answer)
    return category_key(session.play.category)


def streaks(store, category):
    summary = stats.summarize(store, load_game("words"), category, clock.today())
    return summary.current_streak, summary.best_streak


@pytest.mark.parametrize("language", LANGUAGES)
def test_released_days_never_change(language):
    days, checksum = PINNED[language]
    words = read_words(language, "daily.txt")[:days]
    assert days >= 3653
    assert hashlib.sha256(" ".join(words).encode()).hexdigest()[:32] == checksum
    assert daily.daily_answer(language, date(2026, 12, 1)) == words[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_repeats_until_the_list_is_used_up(language):
    words = read_words(language, "daily.txt")[: PINNED[language][0]]
    size = len(set(words))
    assert all(len(set(words[at : at + size])) == size for at in range(0, len(words), size))
    assert all(word not in words[max(0, at - 180) : at] for at, word in enumerate(words))


def test_past_the_end_everyone_still_has_the_same_words():
    end = len(read_words("en", "daily.txt"))
    assert len({daily.daily_answer("en", day(end + number)) for number in range(30)}) == 30
    assert daily.daily_answer("en", date(2100, 1, 1)) == "HAVEN"
    assert len(daily.daily_answer("en", date(2020, 1, 1))) == 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_duets_and_quartets_never_change_and_keep_their_distance(language, monkeypatch):
    monkeypatch.setattr(daily, "is_offensive", lambda *_: False)
    singles = read_words(language, "daily.txt")
    last_seen, listed = {}, []
    for number in range(3500):
        shared = [
            w for boards in (2, 4) for w in daily.daily_answers(language, day(number), boards)
        ]
        listed += shared
        for word in (singles[number], *shared):
            key = fold(word, language)
            assert number - last_seen.get(key, -61) > 60
            last_seen[key] = number
    assert len(listed) == 3500 * 6
    assert hashlib.sha256(" ".join(listed).encode()).hexdigest()[:16] == PINNED_BOARDS[language]


@pytest.mark.parametrize("when", [date(2020, 1, 1), date(2100, 1, 1)])
def test_any_day_has_seven_words(when):
    assert sorted(daily.words_of_day("pt", when).values()) == [1, 2, 2, 4, 4, 4, 4]


def test_blocking_a_word_of_a_duet_changes_no_other(monkeypatch):
    def month():
        daily._stint_words.cache_clear()
        return [word for number in range(30) for word in daily.daily_answers("es", day(number), 2)]

    before = month()
    monkeypatch.setattr(daily, "is_offensive", lambda word, _: word == before[7])
    assert [place for place, word in enumerate(month()) if word != before[place]] == [7]


def test_each_daily_is_its_own_attempt(store, set_today):
    set_today(10)
    plays = [start(store, boards=boards).play for boards in (1, 2, 4)]
    assert len({play.id for play in plays}) == 3
    assert [play.puzzle["tries"] for play in plays] == [6, 7, 9]
    with pytest.raises(Refusal):
        start(store, boards=2, rule="hard")


def test_extending_a_schedule_only_appends(tmp_path, monkeypatch):
    before = read_words("pt", "daily.txt")
    shutil.copytree(paths.resource("words", "pt"), tmp_path / "words" / "pt")
    script = runpy.run_path(
        str(Path(__file__).parents[3] / "packaging" / "data" / "extend_daily.py")
    )
    monkeypatch.setattr(paths, "shipped", lambda _: tmp_path)
    script["extend"]("pt", len(before) + 1)
    after = read_words("pt", "daily.txt")
    assert after[: len(before)] == before
    assert len(after) - len(before) == len(set(after[len(before) :])) >= 750


def test_blocking_a_word_changes_no_other_day(monkeypatch):
    before = [daily.daily_answer("es", day(number)) for number in range(20)]
    monkeypatch.setattr(daily, "is_offensive", lambda word, _: word == before[7])
    after = [daily.daily_answer("es", day(number)) for number in range(20)]
    assert [number for number in range(20) if before[number] != after[number]] == [7]


@pytest.mark.parametrize(
    ("now", "number"),
    [
        (datetime(2022, 3, 28, 0, 30, tzinfo=Madrid()), 86),
        (datetime(2022, 10, 1, 23, 0, tzinfo=timezone(timedelta(hours=-5))), 273),
    ],
)
def test_days_follow_the_local_calendar(monkeypatch, now, number):
    monkeypatch.setattr("qtpuzzles.core.daily.DAY_ZERO", date(2022, 1, 1))
    assert day_number(now.date()) == number


def test_the_countdown_knows_a_short_day():
    assert until_tomorrow(datetime(2022, 3, 27, tzinfo=Madrid())) == timedelta(hours=23)


def test_finishing_after_midnight_keeps_both_days(store, set_today):
    set_today(10)
    late = start(store)
    late.move("MOULD")
    set_today(11)
    category = win(late)
    assert late.play.day == day(10).isoformat()
    fresh = start(store)
    assert store.load(fresh.play.id) is None
    win(fresh)
    assert streaks(store, category) == (2, 2)


def test_streaks_count_days_and_past_days_stay_apart(store, set_today):
    for number in (5, 6, 7):
        set_today(number)
        category = win(start(store))
    assert streaks(store, category) == (3, 3)
    set_today(9)
    win(start(store))
    assert win(start(store, mode="past", date=day(8).isoformat())) != category
    assert streaks(store, category) == (1, 3)


def test_a_day_is_one_attempt_whatever_the_rule_or_route(store, set_today):
    set_today(10)
    first = start(store).play
    assert not first.can_retry
    assert start(store, rule="hard").play.id == first.id
    assert start(store, language="es").play.id != first.id
    set_today(12)
    assert start(store, mode="past", date=day(10).isoformat()).play.id == first.id


@pytest.mark.parametrize("text", [day(11).isoformat(), day(-1).isoformat(), "soon"])
def test_only_days_gone_by_can_be_played(store, set_today, text):
    set_today(10)
    with pytest.raises(Refusal):
        start(store, mode="past", date=text)
