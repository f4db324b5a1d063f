import argparse

import pytest

from qtpuzzles.cli import words
from qtpuzzles.core.work import Work
from qtpuzzles.games import deal
from qtpuzzles.games.words.challenge import encode
from qtpuzzles.lexicon.wordlists import read_words


def test_lists_have_one_accented_word_a_line(cli):
    answers = cli("words", "list", "answers", "--lang", "pt").out.splitlines()
    guesses = cli("words", "list", "guesses", "--lang", "pt").out.splitlines()
    assert "AÇÕES" in answers and set(answers) < set(guesses)
    longer = cli("words", "list", "answers", "--lang", "es", "--length", 7).out.splitlines()
    assert set(map(len, longer)) == {7}


def test_daily(cli):
    answer = read_words("es", "daily.txt")[31]
    assert cli("words", "daily", "--lang", "es", "--date", "2027-01-01").json == [
        {"date": "2027-01-01", "number": 31, "answer": answer, "answers": [answer]}
    ]


@pytest.mark.parametrize("boards", [2, 4])
def test_daily_prints_the_words_that_play_deals(cli, set_today, boards):
    set_today(31)
    (line,) = cli("words", "daily", "--lang", "pt", "--boards", str(boards)).json
    options = {"mode": "daily", "language": "pt", "boards": boards}
    assert line["answers"] == deal("words", options, {}, Work()).puzzle["answers"]
    assert (len(line["answers"]), line["number"]) == (boards, 31)


def test_review(cli):
    lines = cli("words", "review", "acoes", "falou", "acoes", "--lang", "pt").json
    assert [(line["guess"], line["hints"]) for line in lines] == [
        ("FALOU", "-Y-Y-"),
        ("AÇÕES", "GGGGG"),
    ]
    assert lines[0]["left"] > lines[1]["left"] == 1
    assert all(len(line["best"]) == 5 for line in lines)


@pytest.mark.parametrize(
    ("arguments", "lines", "cause"),
    [
        ("CYNIC CECUM CANDY CYNIC --rules hard", 1, "contain C at least 2"),
        ("ABBEY CRANE SHAKE --rules strict", 1, "letter 3 can't be A"),
        ("ABBEY CRANE QQQQQ", 1, "QQQQQ isn't in the dictionary"),
        ("ABBEY CAT", 0, "fewer than 5"),
        ("ABBEY ABBEY CRANE", 1, "already over"),
        ("ABBEY" + " CRANE" * 7, 6, "already over"),
        ("QQQQQ CRANE", 0, "QQQQQ isn't in the dictionary"),
    ],
)
def test_review_stops_where_the_game_would_refuse(cli, arguments, lines, cause):
    run = cli("words", "review", *arguments.split(), "--lang", "en")
    assert (run.status, len(run.json), run.err.count("\n")) == (1, lines, 1)
    assert cause in run.err


def bench(cli, folder, answers, guesses):
    (folder / "a").write_bytes(answers)
    (folder / "g").write_bytes(guesses)
    return cli("words", "bench", "--answers", folder / "a", "--guesses", folder / "g")


def test_bench_plays_every_answer(cli, tmp_path):
    (line,) = bench(cli, tmp_path, b"fight\r\nlight\r\nmight\r\nsight\r\n", b"films\n").json
    assert (line["games"], line["total"], line["worst"]) == (4, 8, 2)


@pytest.mark.parametrize(
    ("answers", "cause"),
    [(b"", "no words"), (b"\xff", "UTF-8"), (b"abbey cat", "CAT"), (b"ab", "4 to 7")],
)
def test_bench_names_what_is_wrong_with_a_list(cli, tmp_path, answers, cause):
    run = bench(cli, tmp_path, answers, b"crane")
    assert run.status == 1 and cause in run.err


def test_bench_reaches_the_proven_optimum(cli, corpus):
    answers, guesses = (corpus / "words" / f"benchmark-{n}.txt" for n in ("answers", "guesses"))
    (line,) = cli("words", "bench", "--answers", answers, "--guesses", guesses).json
    assert (line["games"], line["total"]) == (2315, 7920)
    assert line["worst"] <= 6


@pytest.mark.parametrize(
    "arguments",
    [
        "play words --daily --seed 1",
        "play words --daily --length 6",
        "play words --boards 2 --rules hard",
        "words daily --date tomorrow",
        "words list answers --length 3",
    ],
)
def test_wrong_usage(cli, arguments):
    assert cli(*arguments.split()).status == 2


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--lang es --length 6 --seed 0 --boards 2", {"language": "es", "tries": 7}),
        ("--lang pt --daily --rules hard", {"mode": "daily", "rule": "hard"}),
        (f"--code {encode('CAÑAS', 'es')}", {"language": "es", "answers": ["CAÑAS"]}),
    ],
)
def test_play_options_deal_the_game_asked_for(arguments, expected):
    parser = argparse.ArgumentParser()
    words.add_play_options(parser)
    options = words.play_options(parser.parse_args(arguments.split()))
    assert deal("words", options, {}, Work()).puzzle.items() >= expected.items()
