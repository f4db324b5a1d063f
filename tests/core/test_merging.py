from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtpuzzles.core import stats
from qtpuzzles.core.merging import merge, merge_into
from qtpuzzles.core.records import Play, Result, category_key
from qtpuzzles.core.store import Conflict, Store
from qtpuzzles.games import load_game

DAYS = [date(2027, 1, 1) + timedelta(number) for number in range(3)]
RULES = ({"rule": "normal"}, {"rule": "hard"})


def attempt(moves="", won=None, day=0, at=1.0, **fields):
    """A try at a daily; each letter is a move."""
    result = None if won is None else Result(won, len(moves), len(moves), 1000, False, at)
    name = DAYS[day].isoformat()
    play = Play(name, "words", 1, {}, {}, {}, "", name, False, None, 0.0, at, RULES[0], [*moves])
    return replace(play, result=result, **fields)


def put(store, *plays):
    return store.database.write(lambda db: merge_into(db, plays))


def summary(store, rule=RULES[0]):
    """Seen once the last day is over, since a loss today rightly ends a streak."""
    return stats.summarize(store, load_game("words"), category_key(rule), DAYS[-1] + timedelta(1))


@st.composite
def attempts(draw, day):
    moves, won = draw(st.text("ab", max_size=3)), draw(st.sampled_from([None, None, False, True]))
    play = attempt(
        moves,
        won,
        day,
        at=draw(st.sampled_from([1.0, 2.0, 3.0])),
        created_at=draw(st.sampled_from([0.0, 0.5])),
        undone=draw(st.lists(st.sampled_from("ab"), max_size=2)),
        help=draw(st.dictionaries(st.sampled_from(["hint", "undo"]), st.integers(1, 3))),
        elapsed_ms=draw(st.integers(0, 2)),
        revision=draw(st.integers(1, 3)),
        category=draw(st.sampled_from(RULES)),
    )
    is_late = draw(st.sampled_from([False, False, False, True]))
    if is_late:
        return replace(play, day=None, puzzle={"mode": "past"}, category={"mode": "past"})
    return play


@st.composite
def computers(draw):
    """Some dailies, among them the retries that earlier merges left."""
    plays = {}
    for day in draw(st.lists(st.integers(0, len(DAYS) - 1), max_size=7)):
        plays = merge(plays.values(), [draw(attempts(day))])
    return list(plays.values())


@settings(max_examples=100)
@given(computers(), computers())
def test_merging_is_commutative_and_idempotent(ours, theirs):
    merged = merge(ours, theirs)
    assert merge(theirs, ours) == merged
    for again in (ours, theirs, merged.values()):
        assert merge(merged.values(), again) == merged


@settings(max_examples=100)
@given(computers(), computers())
def test_merging_loses_no_move_or_result_and_lowers_no_help_or_clock(ours, theirs):
    merged = merge(ours, theirs)
    for play in (*ours, *theirs):
        kept = merged[play.id]
        assert kept.elapsed_ms >= play.elapsed_ms
        assert all(kept.help[kind] >= count for kind, count in play.help.items())
        assert any(
            (each.moves + each.undone[::-1])[: len(play.moves)] == play.moves
            and play.result in (None, each.result)
            for each in merged.values()
            if each.first_try == play.first_try
        )


@given(computers(), computers())
def test_merging_into_a_store_lowers_no_daily_streak_and_counts_a_day_once(ours, theirs):
    with TemporaryDirectory() as folder, closing(Store(Path(folder, "games.sqlite"))) as store:
        put(store, *ours)
        before = [summary(store, rule) for rule in RULES]
        put(store, *theirs)
        for rule, old in zip(RULES, before, strict=True):
            new = summary(store, rule)
            assert new.current_streak >= old.current_streak and new.best_streak >= old.best_streak
            won = {p.day for p in ours + theirs if p.category == rule and p.result and p.result.won}
            assert len(new.wins) == len(won - {None})
        assert put(store, *theirs) == put(store, *ours) == 0


@pytest.mark.parametrize(
    ("counts", "beside"),
    [
        (attempt("ab", won=True), attempt("ba", at=2.0)),
        (attempt("ab", won=False), attempt("bab", at=2.0)),
        (attempt("ab", won=True, at=2.0), attempt("ba", won=False)),
        (attempt("ab", won=True), attempt("b", won=True, at=2.0)),
        (attempt("ab", won=True, at=2.0), replace(attempt("b", won=True), day=None)),
        (attempt("b", at=2.0), attempt("aba")),
        (attempt("a", at=2.0), attempt("ab", puzzle={"rule": "hard"})),
    ],
    ids=["win", "loss", "win over loss", "first win", "win on the day", "latest", "other puzzle"],
)
def test_which_of_two_attempts_counts(counts, beside):
    merged = merge([beside], [counts])
    kept = merged.pop(counts.id)
    assert (kept.moves, kept.result, kept.retry_of) == (counts.moves, counts.result, None)
    [retry] = merged.values()
    assert (retry.moves, retry.result, retry.retry_of) == (beside.moves, beside.result, counts.id)


def test_a_game_that_went_further_stays_one_game_with_the_help_and_time_of_both():
    hinted = attempt("a", at=2.0, help={"hint": 2}, elapsed_ms=90)
    further = attempt("abb", help={"hint": 1, "undo": 1}, elapsed_ms=30)
    expected = replace(further, help={"hint": 2, "undo": 1}, elapsed_ms=90, updated_at=2.0)
    assert merge([hinted], [further]) == {further.id: expected}


def test_an_older_copy_does_not_redo_what_was_undone():
    newer = attempt("a", at=2.0, undone=["c", "b"], help={"undo": 2}, elapsed_ms=90)
    assert merge([newer], [attempt("abc", elapsed_ms=30)]) == {newer.id: newer}


def test_a_daily_that_was_only_opened_leaves_no_retry():
    won = attempt("ab", won=True)
    assert list(merge([attempt(puzzle={"rule": "hard"})], [won])) == [won.id]


def test_a_win_from_elsewhere_mends_the_streak_and_unseats_an_open_window(store):
    put(store, attempt("a", True, 0), attempt("b", False, 1), attempt("b", None, 2))
    held = store.load(DAYS[2].isoformat())
    assert put(store, *(attempt("a", True, day) for day in range(3))) == 3
    assert (summary(store).played, summary(store).current_streak) == (3, 3)
    with pytest.raises(Conflict):
        store.save(held, moved=False)


def test_an_unreadable_play_gives_way_but_its_win_stays(store):
    put(store, attempt("a", won=True))
    store.database.write(lambda db: db.execute("UPDATE plays SET moves = '['"))
    assert put(store, attempt("b", won=False)) == 1
    assert store.load(DAYS[0].isoformat()).moves == ["b"]
    assert len(summary(store).wins) == 1
