"""Every command that reads a file stops at a limit, and says so."""

import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="no endless device")
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("colors solve /dev/zero", "line 1: longer than 1,000,000 characters"),
        ("words bench --answers /dev/zero --guesses {list}", "larger than 4 MB"),
        ("words bench --answers {list} --guesses /dev/zero", "larger than 4 MB"),
        ("crossword generate --words /dev/zero", "at most"),
        ("crossword convert /dev/zero {list}.ipuz", "a device"),
        ("import /dev/zero", "isn't a qtpuzzles export"),
    ],
)
def test_an_endless_device(cli, tmp_path, words, cause):
    (tmp_path / "list").write_text("CRANE")
    run = cli(*(word.format(list=tmp_path / "list") for word in words.split()))
    assert run.status == 1 and cause in run.err and run.err.count("\n") == 1


@pytest.mark.parametrize("end", ["\r", "\n", "\r\n"])
def test_solve_reads_every_board_whatever_ends_its_line(cli, tmp_path, end):
    longest = "0112 ".ljust(1_000_000, "x")
    (tmp_path / "boards").write_bytes(end.join([longest, "0990", "012"]).encode())
    run = cli("colors", "solve", tmp_path / "boards")
    assert [line["route"] for line in run.json] == [[1, 2], [9, 0]] and "line 3" in run.err
