from contextlib import closing
from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import GIVE_UP, Deal, Refusal
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.session import Session, new_play, retry_of
from qtpuzzles.core.store import Conflict, Store, UnreadableSave
from qtpuzzles.games import GAME_IDS
from tests.support.sessions import begin, position, reopen, win, winning_moves


@pytest.fixture
def other_window(store):
    with closing(Store(database_file())) as second:
        yield second


@pytest.mark.parametrize("game", GAME_IDS)
def test_only_the_winning_move_finishes_and_the_result_is_stored(store, game):
    session = begin(store, game)
    *earlier, last = win(session)
    assert last and not any(earlier)
    again = reopen(store, session.play.id)
    assert again.result == session.result and again.result.won
    assert position(again) == position(session)


@pytest.mark.parametrize("game", GAME_IDS)
def test_giving_up_is_a_loss(store, game):
    session = begin(store, game)
    assert session.move(GIVE_UP)
    assert [line.status for line in store.history()] == ["lost"]


def test_the_first_outcome_is_final(store):
    session = begin(store)
    session.move(GIVE_UP)
    first = session.result
    assert not session.can_undo
    assert not any(win(session))
    assert session.state.is_flooded
    assert reopen(store, session.play.id).result == first


def test_a_refused_move_changes_nothing(store):
    session = begin(store)
    with pytest.raises(Refusal):
        session.move("9")
    assert store.load(session.play.id).moves == session.play.moves == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["0", "1", "2", "3", "undo", "redo"]), max_size=12))
def test_whatever_was_played_reopens_as_it_stood(store, actions):
    session = begin(store, size=12, mode="casual")
    for action in actions:
        getattr(session, action)() if action.isalpha() else session.move(action)
    again = reopen(store, session.play.id)
    assert (position(again), again.play.undone) == (position(session), session.play.undone)


def test_a_new_move_ends_redo_and_undo_counts_as_help(store):
    session = begin(store)
    session.move("1")
    session.undo()
    assert session.can_redo and session.has_entries
    win(session)
    assert not session.can_redo and session.result.helped


def test_words_has_no_undo(store):
    session = begin(store, "words")
    session.move("CRANE")
    session.undo()
    assert session.play.moves == ["CRANE"]


def test_the_clock_runs_only_when_told_and_stops_at_the_end(store):
    now = [0.0]
    first = begin(store)
    session = Session(first.game, first.play, store, lambda: now[0])
    for running, seconds in ((True, 5), (False, 100), (True, 2)):
        session.run_clock(running)
        now[0] += seconds
    win(session)
    session.run_clock(True)
    now[0] += 50
    assert session.elapsed_ms == store.load(session.play.id).result.elapsed_ms == 7000


def test_every_retry_is_linked_to_the_first_try(store):
    first = begin(store)
    first.move(GIVE_UP)
    second = Session(first.game, retry_of(first.game, first.play), store)
    win(second)
    third = Session(first.game, retry_of(first.game, second.play), store)
    assert third.play.retry_of == second.play.retry_of == first.play.id
    assert third.play.puzzle == first.play.puzzle
    assert [result.won for result in third.earlier_tries()] == [False, True]


def test_the_window_that_moves_second_takes_up_the_first_ones_move(store, other_window):
    ours = begin(store)
    theirs = reopen(other_window, ours.play.id)
    ours.move("1")
    with pytest.raises(Conflict):
        theirs.move("2")
    assert theirs.play.moves == store.load(ours.play.id).moves == ["1"]


def test_two_windows_finish_a_game_once(store, other_window):
    ours = begin(store, "words")
    theirs = reopen(other_window, ours.play.id)
    assert ours.move(*winning_moves(ours))
    with pytest.raises(Conflict):
        theirs.move(GIVE_UP)
    assert theirs.result == ours.result
    assert len(store.tries(ours.play.id)) == 1


def test_a_moving_cursor_does_not_unseat_another_window(store, other_window):
    ours = begin(store)
    theirs = reopen(other_window, ours.play.id)
    ours.play.view["cell"] = 3
    ours.save()
    theirs.move("1")
    assert ours.catch_up() and ours.play.moves == ["1"]


@pytest.mark.parametrize(
    "damage", ["moves = '[\"x\"]'", "puzzle = 'no'", "puzzle = x'ff'", "rules_version = 99"]
)
def test_one_unreadable_save_hides_no_other(store, damage):
    spoiled, sound = begin(store), begin(store, "words")
    query = f"UPDATE plays SET {damage} WHERE id = ?"
    store.database.write(lambda db: db.execute(query, (spoiled.play.id,)))
    with pytest.raises(UnreadableSave):
        reopen(store, spoiled.play.id)
    assert position(reopen(store, sound.play.id)) == position(sound)
    assert len(store.history()) == 2


def test_moves_shown_while_saving_failed_outlive_another_windows(store, other_window):
    ours = begin(store)
    theirs = reopen(other_window, ours.play.id)
    store.database.read(lambda db: db.execute("PRAGMA query_only = ON"))
    ours.move("1")
    assert ours.save_error
    theirs.move("2")
    with pytest.raises(Conflict):
        ours.save()
    kept = {tuple(store.load(line.id).moves): line.is_retry for line in store.history()}
    assert kept == {("2",): False, ("1",): True}


def test_redo_brings_back_the_position_and_undo_is_counted_under_its_stored_name(store):
    session = begin(store)
    for move in "123":
        session.move(move)
    before = position(session)
    session.undo()
    session.undo()
    assert [session.redo() for _ in range(3)] == [False] * 3
    assert position(session) == before and store.load(session.play.id).help == {"undo": 2}


def test_facts_that_arrive_late_are_stored_and_pass_to_a_retry(store, monkeypatch):
    session = begin(store)
    session.learn({"late": 1})
    assert retry_of(session.game, store.load(session.play.id)).facts["late"] == 1
    monkeypatch.setattr(store, "save_facts", Mock(side_effect=StoreError("full")))
    session.learn({"late": 2})
    assert session.play.facts["late"] == 2


def test_a_puzzle_that_came_solved_is_no_clean_win(store):
    session = begin(store)
    deal = Deal("colors", session.play.puzzle, moves=tuple(winning_moves(session)))
    assert Session(session.game, new_play(session.game, deal), store).result.helped


def test_reopening_a_game_does_not_unseat_another_window(store, other_window):
    session = begin(store)
    reopen(other_window, session.play.id).save()
    assert not session.catch_up()
