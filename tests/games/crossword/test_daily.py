import hashlib
import subprocess
import sys
from datetime import date, timedelta

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import CROSSWORD, MINI, generate, schedule
from qtpuzzles.games.crossword.puzzle import Puzzle

MONDAY, FAR_MONDAY = date(2027, 1, 4), date(2100, 1, 4)


def dealt(daily, day, language="en"):
    return generate.deal(daily.options(day, language), {}, Work())


def test_each_day_has_a_grid_and_a_save_of_its_own():
    first, again, other = (dealt(CROSSWORD, MONDAY + timedelta(days)) for days in (0, 0, 1))
    assert again.puzzle == first.puzzle != other.puzzle
    assert (again.key, again.day) == ("daily:en:2027-01-04", "2027-01-04")
    mini = dealt(MINI, MONDAY)
    assert (mini.key, mini.puzzle["style"]) == ("mini:en:2027-01-04", "mini")


@pytest.mark.parametrize(
    ("language", "week"),
    [
        ("en", "midi midi midi newspaper"),
        ("es", "midi arrow midi arrow"),
        ("pt", "midi arrow midi arrow"),
    ],
)
def test_the_week_runs_from_an_easy_midi_to_full_grids_with_sly_clues(language, week):
    puzzles = [dealt(CROSSWORD, MONDAY + timedelta(days), language).puzzle for days in range(7)]
    assert [each["style"] for each in puzzles] == week.split() + ["newspaper"] * 3
    assert [puzzles[day]["difficulty"] for day in (0, 5, 6)] == ["easy", "expert", "expert"]


@pytest.mark.parametrize(
    "day", [MONDAY + timedelta(1), FAR_MONDAY + timedelta(1), date(2020, 3, 3)]
)
@pytest.mark.parametrize("daily", [CROSSWORD, MINI])
def test_any_day_is_the_same_whatever_was_seen_and_has_the_pattern_foretold(daily, day):
    first = dealt(daily, day, "pt")
    assert generate.deal(daily.options(day, "pt"), first.seen, Work()).puzzle == first.puzzle
    puzzle = Puzzle.from_json(first.puzzle)
    marks = "".join("." if cell.solution else "#" for cell in puzzle.cells)
    assert "".join(schedule.day_pattern(daily, day, "pt")) == marks
    assert bool(puzzle.clue_cells) == (daily is CROSSWORD)


def test_a_shipped_day_opens_fully_clued_without_the_bank():
    script = (
        "from qtpuzzles.lexicon import bank; bank.Bank = None\n"
        "from qtpuzzles.core.work import Work\n"
        "from qtpuzzles.games.crossword.generate import deal\n"
        "entries = deal({'lang': 'en', 'daily': '2027-01-09'}, {}, Work()).puzzle['entries']\n"
        "assert len(entries) > 70 and all(each['clue'] and each['answer'] for each in entries)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("old", "new"), [("\tmini\t", "\tmaxi\t"), ("/", ""), ("A", "Q"), ("\n", "0\n"), ("\teasy", "")]
)
def test_a_damaged_day_names_its_file(monkeypatch, tmp_path, old, new):
    damaged = tmp_path / "mini-es.tsv"
    text = schedule.days_file(MINI, "es").read_text(encoding="utf-8")
    damaged.write_text(text.replace(old, new), encoding="utf-8")
    monkeypatch.setattr(schedule, "days_file", lambda *_: damaged)
    with pytest.raises(Refusal, match=r"damaged-resource.*mini-es\.tsv"):
        dealt(MINI, MONDAY, "es")


def test_the_command_prints_so_many_days(cli):
    def printed(*more):
        return cli("crossword", "daily", "--lang", "es", *more)

    origins = [each["qtpuzzles:origin"] for each in printed("--date", MONDAY, "--count", 2).json]
    assert [(each["date"], each["style"]) for each in origins] == [
        ("2027-01-04", "midi"),
        ("2027-01-05", "arrow"),
    ]
    (today,) = printed("--style", "mini").json
    assert (today["qtpuzzles:origin"]["date"], today["dimensions"]["width"]) == ("2026-12-11", 5)
    for wrong in (("--style", "midi"), ("--date", "soon"), ("--date", "9999-12-31", "--count", 2)):
        assert printed(*wrong).status == 2


def test_no_released_day_changes_its_answers():
    """A release that extends the schedule adds its own count of days and their digest."""
    for days, released in {762: "a41c73adcfa6c8e1"}.items():
        grids = [
            line.split("\t")[3]
            for daily in (MINI, CROSSWORD)
            for language in ("en", "es", "pt")
            for line in schedule.days_file(daily, language).read_text("utf-8").splitlines()[:days]
        ]
        assert hashlib.sha256(" ".join(grids).encode()).hexdigest()[:16] == released
