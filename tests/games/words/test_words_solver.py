from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.words.hints import score
from qtpuzzles.games.words.review import review, review_whole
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
    (first,), (second,), (last,) = poor.boards, sound.boards, fluke.boards
    assert first.before == len(answers("en", 5))
    assert set(first.left) == {w for w in answers("en", 5) if score("MUMMY", w) == "----G"}
    assert poor.skill < 70 and poor.best != "MUMMY" and poor.was_possible
    assert second.before == len(first.left) and sound.skill > poor.skill
    assert not sound.was_possible and last.left == ("ABBEY",)


def test_skill_does_not_depend_on_the_answer_but_luck_does():
    (hit,), (miss,) = (review(states(answer, "CRANE"), Work()) for answer in ("CRANE", "MOIST"))
    assert (hit.skill, hit.best) == (miss.skill, miss.best)
    assert hit.luck == 100 and miss.luck < 20


def test_with_one_word_left_only_that_word_is_skilful():
    *_, wasted, last = review(states("ABBEY", "ABBOT CRANE MOULD ABBEY"), Work())
    assert (wasted.skill, wasted.best, wasted.luck) == (0, "ABBEY", None)
    assert (last.skill, last.best, last.luck) == (100, "ABBEY", None)


@pytest.mark.parametrize("rule", ["hard", "strict"])
def test_the_coach_obeys_the_rule_in_force(rule):
    history = states("LIGHT", "TIGHT FIGHT rule:normal MIGHT", rule=rule)
    _, bound, free = review(history, Work())
    assert RULES.apply(history[1], bound.best).used == 2
    assert not free.best.endswith("IGHT")


def test_the_coach_spells_with_accents_and_takes_an_unlisted_answer():
    (turn,) = review(states("CAÑAS", "CAÑÓN", "es"), Work())
    assert "CAÑAS" in turn.boards[0].left and turn.word == "CAÑÓN"
    assert fold(turn.best, "es") in {fold(word, "es") for word in answers("es", 5)}


def test_a_review_can_be_canceled():
    work = Work()
    work.canceled.set()
    with pytest.raises(Canceled):
        review(states("ABBEY", "CRANE"), work)


def test_the_whole_game_is_not_flattered_by_guessing_the_last_word_left():
    whole = review_whole(states("ABBEY", "ABBOT CRANE ABBEY"), Work())
    opening, wasted, forced = whole.turns
    assert (wasted.skill, forced.skill) == (0, 100)
    assert (whole.skill, whole.luck) == (round(opening.skill / 2), opening.luck)


@pytest.mark.parametrize("hidden", ["MOIST", "MOIST PLUMB", "MOIST PLUMB ABBEY LIGHT"])
def test_the_coach_plays_the_same_puzzle_without_knowing_the_answers(hidden):
    own = review_whole(states(hidden, "XYLYL give-up"), Work()).coach_game
    words = [row.word for row in max(own.boards, key=lambda board: len(board.rows)).rows]
    assert own.won and states(hidden, " ".join(words))[-1] == own
    others = " ".join(["CRANE", "FJORD", "GHOST", "WALTZ"][: len(own.boards)])
    other = review_whole(states(others, "XYLYL"), Work()).coach_game
    assert other.boards[0].rows[0].word == words[0] not in hidden


def test_the_coach_reviews_several_boards():
    poor, solving, wasted, last = review(states("ABBEY ABBOT", "MUMMY ABBEY XYLYL ABBOT"), Work())
    for each, answer in zip(poor.boards, ("ABBEY", "ABBOT"), strict=True):
        hints = score("MUMMY", answer)
        assert {answer, *(w for w in answers("en", 5) if score("MUMMY", w) == hints)} == {
            *each.left
        }
    assert poor.skill < 60 and [each.solved for each in solving.boards] == [True, False]
    assert solving.luck > 90
    assert ([each.board for each in wasted.boards], wasted.skill, wasted.best) == ([1], 0, "ABBOT")
    assert (last.skill, last.luck) == (100, None)


def test_on_several_boards_a_known_word_comes_first():
    _, known = review(states("ABBEY MOIST", "ABBOT ABBEY"), Work())
    _, idle = review(states("ABBEY MOIST", "ABBOT XYLYL"), Work())
    assert (known.boards[0].before, known.skill) == (1, 100)
    assert idle.best == "ABBEY" and idle.skill < 20
