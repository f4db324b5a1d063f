import pytest

from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.games.crossword import GAME, moves
from qtpuzzles.games.crossword.formats import ipuz_writer, puz_writer
from qtpuzzles.games.crossword.formats.reading import read_bytes
from tests.support.crossword_samples import ipuz_bytes, locked_puz_bytes
from tests.support.solving import drawn, solution, with_cell

REBUS, PLAIN = drawn("COMB A T"), drawn("CAT")
EITHER = with_cell(drawn("BAT"), 0, alternatives=("C",))


def filled(puzzle, version, *texts):
    rules = GAME.rules[version]
    return rules.apply(rules.start(puzzle.to_json()), moves.write(dict(enumerate(texts))))


@pytest.mark.parametrize(
    ("puzzle", "typed", "shown"),
    [(REBUS, "c", "COMB"), (PLAIN, "comb", "COMB"), (EITHER, "c", "C")],
)
def test_version_2_takes_what_version_1_still_refuses(puzzle, typed, shown):
    state = filled(puzzle, 2, typed, "a", "t")
    assert state.outcome.won
    assert state.accepted(0) == shown
    assert filled(puzzle, 1, typed, "a", "t").outcome is None


@pytest.mark.parametrize(
    ("puzzle", "typed"),
    [
        (REBUS, "CO"),
        (REBUS, "COMBS"),
        (REBUS, "O"),
        (PLAIN, "OC"),
        (EITHER, "D"),
        (REBUS._replace(cell_kind="syllables"), "C"),
        (PLAIN._replace(cell_kind="syllables"), "CA"),
        (PLAIN._replace(difficulty="easy"), "COMB"),
        (drawn("Ñ A T", language="es"), "NU"),
    ],
)
def test_nothing_else_is_taken(puzzle, typed):
    assert not filled(puzzle, 2, typed, "A", "T").is_right(0)


def test_giving_up_reveals_a_first_letter_only_under_version_1():
    revealed = [GAME.rules[v].apply(filled(REBUS, v, "C"), GIVE_UP).revealed for v in (1, 2)]
    assert revealed == [{0, 1, 2}, {1, 2}]


def test_a_scrambled_puzzle_is_known_by_its_checksum():
    locked, right = read_bytes(locked_puz_bytes(1234)).puzzle, "CATO OWET"
    state = filled(locked, 2, *right)
    assert state.outcome.won
    assert "".join(solution(state.puzzle).values()) == "CATOOWET"
    for version, letters in ((1, right), (2, "CATO OWEB"), (2, "CATO OWEЖ")):
        state = filled(locked, version, *letters)
        assert (state.outcome, state.no_checking) == (None, "locked")


def test_alternatives_and_explanations_are_read_and_written():
    clues = {"Across": [{"number": 1, "clue": "Pet", "explanation": "TAC backwards"}]}
    rows = [[["C", "B", "c"], "A", "T"], list("O#O"), list("WET")]
    puzzle, _, notices = read_bytes(ipuz_bytes(solution=rows, clues=clues))
    assert (puzzle.cells[0].solution, puzzle.cells[0].alternatives, notices) == ("C", ("B",), ())
    assert puzzle.entries[0].explanation == "TAC backwards"
    assert read_bytes(ipuz_writer.write(puzzle).data).puzzle == puzzle
    assert {"alternatives", "about"} <= set(puz_writer.write(puzzle).losses)
