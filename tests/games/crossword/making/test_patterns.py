import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.masks import indices
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making import supply
from qtpuzzles.games.crossword.making.levels import LEVELS
from qtpuzzles.games.crossword.making.pattern import Pattern
from qtpuzzles.games.crossword.making.repair import repaired
from qtpuzzles.games.crossword.making.validation import faults
from tests.support import crossword_checker as checker

EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS.values(), ids=map("-".join, LEVELS))


def problems(pattern, level):
    return checker.pattern_problems(pattern.rows(), level.difficulty, level.cell_kind)


@EVERY_LEVEL
def test_the_drawn_patterns_are_valid_and_distinct(level):
    patterns = supply.drawn_patterns(level)
    assert len({min(pattern.reflections()) for pattern in patterns}) == len(patterns) >= 8
    assert [problems(pattern, level) for pattern in patterns] == [[]] * len(patterns)


@EVERY_LEVEL
def test_the_validator_and_the_checker_agree_on_near_misses(level):
    pattern = supply.drawn_patterns(level)[0]
    for place in indices(pattern.board):
        near = pattern.flipped(place)
        assert bool(faults(near, level)) == bool(problems(near, level)), near.rows()


@pytest.mark.parametrize(
    ("drawing", "cells", "fault", "problem"),
    [
        ("#....... " + "........ " * 7, "letters", "asymmetric", "symmetry"),
        ("........ " * 8, "letters", "too-white", "black share"),
        ("........ " * 8, "syllables", "long-entry", "lengths"),
        ("######## " * 8, "letters", "too-black", "black share"),
        ("######## " * 8, "letters", "few-across", "minimums"),
        ("..#..#.. " * 8, "letters", "short-entry", "lengths"),
        ("...##... " * 8, "letters", "islands", "connected"),
        ("######## " + "........ " * 6 + "########", "letters", "stripe", "stripes"),
        (".#.#.#.# #.#.#.#. " * 4, "letters", "lone-cell", "every cell in an entry"),
        (".#.##.#. " * 8, "letters", "few-crossings", "crossings"),
        ("..###### #..##### ##..#### " + "######## " * 5, "syllables", "staircase", "staircase"),
    ],
)
def test_each_rule_is_enforced(drawing, cells, fault, problem):
    pattern, level = Pattern.from_rows(drawing.split()), LEVELS["easy", cells]
    assert fault in [each.name for each in faults(pattern, level)]
    assert problem in problems(pattern, level)


def test_four_steps_are_not_a_long_staircase():
    pattern = Pattern.from_rows(["..######", "#..#####", "##.#####", *["########"] * 5])
    assert "staircase" not in [each.name for each in faults(pattern, LEVELS["easy", "syllables"])]


@given(
    st.sampled_from([level for level in LEVELS.values() if level.size <= 10]),
    st.lists(st.tuples(st.integers(-2, 11), st.integers(-2, 11)), max_size=70),
)
def test_repair_gives_a_valid_pattern_or_none(level, black):
    pattern = repaired(Pattern.from_black(level.size, black), level, Dice(1), Work())
    assert pattern is None or problems(pattern, level) == []


@EVERY_LEVEL
def test_most_random_sketches_can_be_repaired(level):
    dice = Dice(1)
    mended = [repaired(supply.sketch(level, dice), level, dice, Work()) for _ in range(5)]
    assert sum(bool(each) and not problems(each, level) for each in mended) >= 3


@pytest.mark.parametrize("text", ["", "##.\n.##\n", "\n".join(["........"] * 8)])
def test_a_damaged_file_of_patterns_is_named(text, tmp_path, monkeypatch):
    (tmp_path / "letters-8.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(supply, "resource", lambda _, name: tmp_path / name)
    with pytest.raises(Refusal) as caught:
        supply.drawn_patterns.__wrapped__(LEVELS["easy", "letters"])
    assert caught.value.details == {"name": "grids/letters-8.txt"}
