import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors import codes, selftest
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.generate import deal, draw
from qtpuzzles.games.colors.par import stored_par
from qtpuzzles.games.colors.rules import DIFFICULTIES, MODES, SIZES
from tests.support.colors_boards import NOTABLE

CODE = "1AK6-94EE-R47B"


def dealt(**options):
    return deal(options, {}, Work())


def reason(**options):
    with pytest.raises(Refusal) as refusal:
        dealt(**options)
    return refusal.value.reason


@pytest.mark.parametrize("options", selftest.CONFIGURATIONS, ids=str)
def test_every_configuration_verifies(options):
    selftest.verify(options)


def test_the_self_test_notices_a_wrong_flood(monkeypatch):
    monkeypatch.setattr(
        Board, "spread", lambda b, cells, through: cells | b.around(cells) & through
    )
    with pytest.raises(ValueError, match="spread wrongly"):
        selftest.verify({"size": 8, "difficulty": "easy", "seed": 1})


@pytest.mark.parametrize("notable", NOTABLE.values(), ids=NOTABLE)
def test_a_seed_always_gives_the_same_board(notable):
    drawn = draw(**notable.options)
    assert (drawn.board.digits[:16], len(drawn.guide)) == (notable.first_cells, notable.guide)


def test_a_board_that_lacks_a_color_is_drawn_again():
    drawn = draw(**NOTABLE["drawn twice"].options)
    assert (drawn.retries, len(set(drawn.board.digits))) == (1, 7)


def test_modes_share_the_cells_and_differ_in_the_limit():
    deals = [dealt(**NOTABLE["forced repeats"].options, mode=mode) for mode in MODES]
    assert len({d.puzzle["cells"] for d in deals}) == 1
    assert [d.puzzle["limit"] for d in deals] == [None, 14 + 5, 10]
    assert stored_par(Board(deals[2].puzzle["cells"]), deals[2].facts).proven


def test_challenge_starts_without_the_solver():
    script = (
        "import sys; from qtpuzzles.games import deal; from qtpuzzles.core.work import Work;"
        "deal('colors', {}, {}, Work()); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_without_a_seed_each_board_is_new():
    assert dealt().puzzle["cells"] != dealt().puzzle["cells"]


def test_the_daily_board_never_changes():
    daily = dealt(daily="2027-01-01", size=24, mode="casual")
    assert (daily.origin["code"], daily.day, daily.key) == (CODE, "2027-01-01", "daily:2027-01-01")
    assert daily.puzzle["cells"].startswith("2421223431132024")
    assert dealt(daily="2027-01-02").puzzle["cells"] != daily.puzzle["cells"]


@pytest.mark.parametrize(
    "options", [{"size": 9}, {"mode": "x"}, {"difficulty": 4}, {"seed": -1}, {"daily": "soon"}]
)
def test_bad_options(options):
    assert reason(**options) == "bad-option"


@given(
    st.sampled_from(SIZES[:2]),
    st.sampled_from(DIFFICULTIES),
    st.sampled_from(MODES),
    st.integers(0, 2**32 - 1),
)
def test_a_code_gives_the_same_puzzle(size, difficulty, mode, seed):
    first = dealt(size=size, difficulty=difficulty, mode=mode, seed=seed)
    assert dealt(code=first.origin["code"]).puzzle == first.puzzle


def test_a_code_forgives_case_spaces_and_lookalikes():
    assert codes.decode(" lak6 94ee–r47b\n") == codes.decode(CODE)


def test_every_wrong_character_and_every_swap_is_caught():
    plain = CODE.replace("-", "")
    alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    typos = {plain[:at] + wrong + plain[at + 1 :] for at in range(12) for wrong in alphabet}
    typos |= {plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(11)}
    assert {reason(code=typo) for typo in typos - {plain}} == {"code-mistyped"}


def test_refused_codes_name_their_fault():
    recipe = codes.decode(CODE)
    assert reason(code=CODE[:-1]) == "code-length"
    assert reason(code=CODE[:-1] + "ñ") == "code-character"
    assert reason(code="0" * 12) == "code-mistyped"
    assert reason(code=codes.encode(recipe._replace(generator=2))) == "code-newer"
    assert reason(code=codes.encode(recipe._replace(limit=24))) == "code-mistyped"
    assert reason(code=codes.encode(recipe._replace(mode="perfect", limit=5))) == "code-unreachable"


def test_a_perfect_code_keeps_its_limit_when_par_improves():
    code = codes.encode(codes.decode(CODE)._replace(mode="perfect", limit=24))
    assert dealt(code=code).puzzle["limit"] == 24


@pytest.mark.parametrize("route", [None, [], [9], [1], "12", [-2, -1], [1, 1, 2]])
def test_a_stored_par_that_does_not_replay_is_ignored(route):
    assert stored_par(Board("0112"), {"par": {"route": route, "bound": 2}}) is None
