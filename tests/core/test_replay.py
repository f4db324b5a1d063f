import weakref
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Deal, Game
from qtpuzzles.core.replay import Replay
from qtpuzzles.core.session import Session, new_play


@dataclass(eq=False)
class Text:
    text: str


class Spelling:
    """Rules whose state is the moves so far. They count their work and their living states."""

    def __init__(self):
        self.alive, self.applied = weakref.WeakSet(), 0

    def start(self, puzzle):
        return Text("")

    def apply(self, state, move):
        self.applied += 1
        self.alive.add(following := Text(state.text + move))
        return following

    def outcome(self, state):
        return None

    def category(self, state):
        return {}


@given(st.lists(st.tuples(st.integers(-150, 150), st.floats(0, 1)), max_size=6))
def test_every_state_is_right_after_any_moves_and_undos(steps):
    replay, text = Replay(Spelling(), {}), ""
    for turn, (count, place) in enumerate(steps):
        for _ in range(min(-count, len(text))):
            replay.pop()
            text = text[:-1]
        for _ in range(count):
            text += str(turn)
            replay.append(str(turn), Text(text))
        index = int(place * len(text))
        assert (replay[index].text, replay[-1].text) == (text[:index], text)
    assert [state.text for state in replay] == [text[:end] for end in range(len(text) + 1)]
    with pytest.raises(IndexError):
        replay[len(text) + 1]


def test_a_long_game_holds_few_states_and_undoes_with_little_replaying(store):
    rules = Spelling()
    game = Game("spelling", {1: rules}, (), (), has_undo=True)
    session = Session(game, new_play(game, Deal(game.id, {}, moves=("a",) * 3000)), store)
    assert len(rules.alive) <= 64 and rules.applied == 3000
    for undone in range(1, 201):
        session.undo()
        assert len(session.state.text) == 3000 - undone
    assert len(rules.alive) <= 64 and rules.applied < 3000 + 2 * 200
