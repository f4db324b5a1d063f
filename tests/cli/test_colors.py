import argparse
import io

import pytest

from qtpuzzles.cli import colors
from qtpuzzles.games.colors.board import Board


def test_generate_gives_boards_for_successive_seeds(cli):
    options = ("colors", "generate", "--size", 8, "--difficulty", "hard")
    lines = cli(*options, "--seed", 5, "--count", 2).json
    assert [line["seed"] for line in lines] == [5, 6]
    assert lines[1] == cli(*options, "--seed", 6).json[0]
    for line in lines:
        board = Board(line["cells"])
        assert (line["size"], line["colors"], line["generator"], line["proven"]) == (8, 6, 1, True)
        assert line["limit"] == len(line["guide"]) + 2
        for route in (line["guide"], line["route"]):
            assert board.follow(board.corner, route) == board.whole


def test_generate_reports_freedom_on_request_and_leaves_no_files(cli, home):
    assert "freedom" not in cli("colors", "generate", "--size", 8).json[0]
    line = cli("colors", "generate", "--size", 8, "--freedom").json[0]
    assert len(line["freedom"]) == len(line["route"])
    assert min(line["freedom"]) >= 1
    assert not home.exists()


def test_solve_reads_the_first_field_of_each_line(cli, tmp_path):
    file = tmp_path / "boards.tsv"
    file.write_bytes(b"\xef\xbb\xbf0112\t2\r\n\r\n7\n0990,note\n")
    lines = cli("colors", "solve", file).json
    assert [line["route"] for line in lines] == [[1, 2], [], [9, 0]]
    assert [(line["proven"], line["bound"]) for line in lines] == [(True, 2), (True, 0), (True, 2)]
    assert all(line["ms"] >= 0 for line in lines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(b"012", "square"), (b"01x2", "digits"), (b"\xff\xfe", "digits"), (b"0" * 40000, "128")],
    ids=["short", "letter", "binary", "huge"],
)
def test_solve_names_the_bad_line(cli, monkeypatch, text, cause):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"0112\n" + text)))
    run = cli("colors", "solve", "-")
    assert (run.status, len(run.json)) == (1, 1)
    assert "line 2" in run.err
    assert cause in run.err


def test_solve_says_that_standard_input_is_closed(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    run = cli("colors", "solve", "-")
    assert (run.status, run.err) == (1, "qtpuzzles: standard input is closed\n")


def test_solve_names_a_missing_file(cli, tmp_path):
    run = cli("colors", "solve", tmp_path / "none.tsv")
    assert run.status == 1
    assert "none.tsv" in run.err


@pytest.mark.parametrize(
    "words", ["colors generate --size 9", "play colors --mode x", "play colors --daily --seed 0"]
)
def test_wrong_usage(cli, words):
    assert cli(*words.split()).status == 2


def test_play_refuses_a_mistyped_code_before_opening_the_window(cli):
    run = cli("play", "colors", "--code", "1AK6-94EE-R47C")
    assert run.status == 1
    assert "has a typo" in run.err


def test_play_defaults_to_a_challenge():
    parser = argparse.ArgumentParser()
    colors.add_play_options(parser)
    options = colors.play_options(parser.parse_args(["--seed", "0"]))
    assert options == {"size": 12, "difficulty": "normal", "mode": "challenge", "seed": 0}


def test_daily_prints_the_boards_of_successive_days_with_their_own_limit(cli):
    lines = cli("colors", "daily", "--date", "2026-12-31", "--count", 2).json
    assert [line.pop("date") for line in lines] == ["2026-12-31", "2027-01-01"]
    challenge = cli("colors", "generate", "--seed", lines[1]["seed"]).json[0]
    assert lines[1] == challenge | {"limit": len(challenge["route"]) + 3}
