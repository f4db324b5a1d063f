from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.work import Cancelled, Work
from qtpuzzles.games.words.hints import score
from qtpuzzles.games.words.review import review
from qtpuzzles.games.words.solver import Solver, hint_table
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import answers
from tests.support.words_games import RULES, states


def word_lists(length, letters="ABCÑ"):
    return st.lists(st.text(letters, min_size=length, max_size=length), min_size=1, max_size=8)


def solver_hints(number, length):
    return np.base_repr(number, 3).zfill(length).translate(str.maketrans("012", "-YG"))


def test_the_solver_spends_exact_matches_first():
    assert solver_hints(hint_table(["ELDER"], ["ERROR"], Work())[0, 0], 5) == "G---G"


@pytest.mark.parametrize("length", [4, 5, 6, 7])
@given(data=st.data())
def test_the_solver_and_the_game_score_alike(length, data):
    secrets, guesses = data.draw(word_lists(length)), data.draw(word_lists(length))
    table = hint_table(secrets, guesses, Work()).tolist()
    assert [[solver_hints(number, length) for number in row] for row in table] == [
        [score(guess, answer) for guess in guesses] for answer in secrets
    ]


@given(word_lists(4, "ABCDEFG"), word_lists(4, "ABCDEFG"))
def test_small_lists_are_solved_as_well_as_by_trying_everything(secrets, guesses):
    @cache
    def fewest(left):
        totals = []
        for guess in {*secrets, *guesses}:
            groups = {}
            for answer in left - {guess}:
                groups.setdefault(score(guess, answer), set()).add(answer)
            if left not in groups.values():
                totals.append(len(left) + sum(fewest(frozenset(g)) for g in groups.values()))
        return min(totals)

    games = list(Solver(secrets, guesses, Work()).games())
    assert sorted(game[-1] for game in games) == sorted(set(secrets))
    assert sum(map(len, games)) == fewest(frozenset(secrets))


def test_the_solver_probes_a_trap_rather_than_guessing_through_it():
    trap = [letter + "IGHT" for letter in "FLMNRS"]
    games = list(Solver(trap, ["FILMS", "NORMS", "SLRMN"], Work()).games())
    assert {(game[0], len(game)) for game in games} == {("SLRMN", 2)}


def test_the_coach_lists_the_words_left_and_separates_skill_from_luck():
    poor, sound, fluke = review(states("ABBEY", "MUMMY CRANE ABBEY"), Work())
    assert poor.before == len(answers("en", 5))
    assert set(poor.left) == {w for w in answers("en", 5) if score("MUMMY", w) == "----G"}
    assert poor.skill < 70 and poor.best != "MUMMY" and poor.was_possible
    assert sound.before == len(poor.left) and sound.skill > poor.skill
    assert not sound.was_possible and fluke.left == ("ABBEY",)


def test_skill_does_not_depend_on_the_answer_but_luck_does():
    (hit,), (miss,) = (review(states(answer, "CRANE"), Work()) for answer in ("CRANE", "MOIST"))
    assert (hit.skill, hit.best) == (miss.skill, miss.best)
    assert hit.luck == 100 and miss.luck < 20


def test_with_one_word_left_only_that_word_is_skilful():
    *_, wasted, last = review(states("ABBEY", "ABBOT CRANE MOULD ABBEY"), Work())
    assert (wasted.before, wasted.skill, wasted.best, wasted.luck) == (1, 0, "ABBEY", None)
    assert (last.skill, last.best, last.luck) == (100, "ABBEY", None)


@pytest.mark.parametrize("rule", ["hard", "strict"])
def test_the_coach_obeys_the_rule_in_force(rule):
    history = states("LIGHT", "TIGHT FIGHT rule:normal MIGHT", rule=rule)
    _, bound, free = review(history, Work())
    assert RULES.apply(history[1], bound.best).used == 2
    assert not free.best.endswith("IGHT")


def test_the_coach_spells_with_accents_and_takes_an_unlisted_answer():
    (turn,) = review(states("CAÑAS", "CAÑÓN", "es"), Work())
    assert "CAÑAS" in turn.left and turn.row.word == "CAÑÓN"
    assert fold(turn.best, "es") in {fold(word, "es") for word in answers("es", 5)}


def test_a_review_can_be_cancelled():
    work = Work()
    work.cancelled.set()
    with pytest.raises(Cancelled):
        review(states("ABBEY", "CRANE"), work)
