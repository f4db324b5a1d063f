import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtpuzzles.core.game import GIVE_UP, Outcome, Refusal
from qtpuzzles.games.words.dictionary import guess_move, spelled, words_left
from qtpuzzles.games.words.generate import puzzle
from qtpuzzles.games.words.hints import Row, best_hints, knowledge, score
from qtpuzzles.games.words.rules import breach, opening_rule
from tests.support.words_games import RULES, played

crowded_words = st.text("ABC", min_size=5, max_size=5)


def refusal(action, *args):
    with pytest.raises(Refusal) as caught:
        action(*args)
    return caught.value.reason, caught.value.details


@pytest.mark.parametrize(
    ("answer", "guess", "hints"),
    [
        ("APPLE", "PANDA", "YY---"),
        ("APPLE", "AROMA", "G----"),
        ("ELDER", "ERROR", "G---G"),
        ("CYNIC", "CECUM", "G-Y--"),
        ("ABBEY", "CRANE", "--Y-Y"),
        ("ABBEY", "BOBBY", "Y-G-G"),
    ],
)
def test_only_unused_copies_of_a_letter_are_lit(answer, guess, hints):
    assert played(answer, guess).boards[0].rows[0].hints == hints


@pytest.mark.parametrize("answer", ["CAÑAS", "CAN\u0303AS"])
def test_enye_is_its_own_letter_in_spanish(answer):
    assert played(answer, "CANAS", "es").boards[0].rows[0].hints == "GG-GG"
    assert played(answer, "CAN\u0303AS", "es").won


def test_a_guess_shows_the_answers_spelling_else_the_commonest():
    assert guess_move(played("AÇÕES", language="pt"), "acoes") == "AÇÕES"
    assert guess_move(played("SABIÁ", language="pt"), "sabia") == "SABIÁ"
    assert guess_move(played("AÇÕES", language="pt"), "sabiá") == "SABIA"
    assert played("AÇÕES", "ACOES", "pt").won


def test_a_chosen_answer_keeps_accents_that_were_typed():
    assert spelled("sábia", "pt") == "SÁBIA"
    assert spelled("acoes", "pt") == "AÇÕES"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "too-short"), ("CAT", "too-short"), ("CASTLE", "too-long"), ("QQQQQ", "not-a-word")],
)
def test_guesses_are_checked_before_they_become_moves(typed, reason):
    assert refusal(guess_move, played("ABBEY"), typed)[0] == reason


def test_a_game_outlives_the_dictionary():
    assert guess_move(played("QQQQQ"), "qqqqq") == "QQQQQ"
    assert played("QQQQQ", "ZZZZZ QQQQQ").won


def test_hard_rules_count_copies():
    state = played("CYNIC", "CECUM", rule="hard")
    assert refusal(RULES.apply, state, "CANDY") == ("use-letter", {"letter": "C", "count": 2})
    assert refusal(RULES.apply, state, "SCUCK") == ("keep-letter", {"letter": "C", "place": 1})


def test_hard_rules_remember_every_row():
    state = played("ABBEY", "CRANE SHAKE", rule="hard")
    assert refusal(RULES.apply, state, "MOULD")[0] == "use-letter"


@pytest.mark.parametrize(
    ("first", "guess", "reason", "details"),
    [
        ("CRANE", "SHAKE", "wrong-place", {"letter": "A", "place": 3}),
        ("CRANE", "ACHED", "absent-letter", {"letter": "C", "place": 2}),
        ("AROMA", "AHEAD", "extra-letter", {"letter": "A", "place": 4, "count": 1}),
    ],
)
def test_strict_rules_refuse_what_hard_ones_allow(first, guess, reason, details):
    assert played("ABBEY", f"{first} {guess}", rule="hard").used == 2
    assert refusal(RULES.apply, played("ABBEY", first, rule="strict"), guess) == (reason, details)


@settings(max_examples=500)
@given(crowded_words, st.lists(crowded_words, max_size=2), crowded_words)
def test_strict_rules_accept_exactly_the_words_that_fit(answer, earlier, guess):
    rows = [Row(word, word, score(word, answer)) for word in earlier]
    fits = all(score(row.key, guess) == row.hints for row in rows)
    assert (breach(guess, knowledge(rows), "strict") is None) == fits
    assert breach(answer, knowledge(rows), "strict") is None


def test_the_rule_can_be_eased_but_not_tightened():
    eased = played("ABBEY", "CRANE rule:normal", rule="hard")
    assert RULES.category(eased)["rule"] == "normal"
    assert RULES.apply(eased, "MOULD").used == 2
    assert refusal(RULES.apply, eased, "rule:hard")[0] == "cannot-tighten"
    assert played("ABBEY", "rule:strict").rule == "strict"
    assert refusal(RULES.apply, played("ABBEY CRANE"), "rule:hard")[0] == "cannot-tighten"


@pytest.mark.parametrize(
    ("answers", "tries"), [("ABBEY", 6), ("ABBEY CRANE", 7), ("ABBEY CRANE SHAKE APPLE", 9)]
)
def test_the_game_is_lost_on_the_last_try(answers, tries):
    state = played(answers, "MOULD " * (tries - 1))
    assert RULES.outcome(state) is None
    lost = RULES.apply(state, "MOULD")
    assert RULES.outcome(lost) == Outcome(False, tries)
    assert refusal(RULES.apply, lost, "ABBEY")[0] == "finished"


def test_a_win_on_the_last_try_counts_and_giving_up_loses():
    assert RULES.outcome(played("ABBEY", "MOULD " * 5 + "ABBEY")) == Outcome(True, 6)
    assert RULES.outcome(played("ABBEY", f"CRANE {GIVE_UP}")) == Outcome(False, 1)


def test_a_solved_board_takes_no_more_rows():
    state = played("ABBEY CRANE", "CRANE SHAKE ABBEY")
    assert [len(board.rows) for board in state.boards] == [3, 1]
    assert RULES.outcome(state) == Outcome(True, 3)


def test_a_key_keeps_its_best_hint():
    hints = best_hints(played("ABBEY", "AROMA CRANE").boards[0].rows)
    assert (hints["A"], hints["E"], hints["R"], hints.get("B")) == ("G", "Y", "-", None)


def test_words_left_include_an_answer_that_is_not_listed():
    assert words_left(played("CECUM", "CECUM").boards[0], "en") == 1
    counts = [words_left(played("ABBEY", moves).boards[0], "en") for moves in ("", "CRANE")]
    assert counts[0] >= 1500 > counts[1] > 1


@pytest.mark.parametrize(
    "change",
    [
        {"answers": []},
        {"answers": "ABCD"},
        {"answers": ["ABBEY", "CAT"]},
        {"answers": ["AB3EY"]},
        {"answers": ["ABBEY", "CRANE"], "rule": "hard"},
        {"tries": 0},
        {"mode": "other"},
    ],
)
def test_a_malformed_puzzle_does_not_start(change):
    with pytest.raises(Refusal):
        RULES.start(puzzle("en", ["ABBEY"], "normal", "unlimited") | change)


def test_a_row_shows_the_guess_with_its_accents():
    assert played("CAÑAS", "CAÑÓN", "es").boards[0].rows[0].word == "CAÑÓN"


def test_the_opening_rule_is_the_last_one_chosen_before_a_guess():
    moves = ["rule:hard", "rule:strict", "CRANE", "rule:normal"]
    assert opening_rule({"rule": "normal"}, moves) == "strict"
    assert opening_rule({"rule": "hard"}, moves[2:]) == "hard"


def test_lost_boards_can_be_played_on_without_changing_the_outcome():
    lost = "ABBEY " + "CRANE " * 6
    assert played("ABBEY MOIST", lost).can_play_on
    solved = played("ABBEY MOIST", lost + "play-on CRANE MOIST")
    assert solved.won and RULES.outcome(solved) == Outcome(False, 7)
    spent = lost + "play-on CRANE CRANE CRANE " * 3
    for hidden, moves in (
        ("ABBEY MOIST", spent),
        ("ABBEY MOIST", lost + "give-up"),
        ("ABBEY MOIST", "ABBEY MOIST"),
        ("ABBEY MOIST", "ABBEY"),
        ("MOIST", "CRANE " * 6),
    ):
        with pytest.raises(Refusal):
            RULES.apply(played(hidden, moves), "play-on")
