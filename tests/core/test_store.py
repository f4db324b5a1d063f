from qtpuzzles.core.store import RECENT_KEPT
from tests.support.sessions import begin


def test_only_a_game_in_which_nothing_was_entered_is_dropped(store):
    untouched, played, undone, other = (begin(store) for _ in range(4))
    played.move("1")
    undone.move("1")
    undone.undo()
    for session in (untouched, played, undone):
        store.drop_unplayed(session.play.id)
    assert {line.id for line in store.history()} == {s.play.id for s in (played, undone, other)}


def test_history_gives_a_page_one_kind_of_game_or_one_play(store):
    ids = []
    for number, game in enumerate(("words", "colors", "words")):
        session = begin(store, game)
        session.play.updated_at = -number
        session.save()
        ids.append(session.play.id)
    assert [line.id for line in store.history(limit=1, offset=1)] == ids[1:2]
    assert [line.id for line in store.history("words")] == ids[::2]
    assert [line.id for line in store.history(play_id=ids[2])] == ids[2:]


def test_the_latest_answers_of_each_scope_are_remembered(store):
    answers = [str(number) for number in range(RECENT_KEPT + 1)]
    store.remember("words", {"es": ["UNO"], "en": answers})
    store.remember("words", {"en": ["1"]})
    assert store.recent("words") == {"es": ["UNO"], "en": [*answers[2:], "1"]}
