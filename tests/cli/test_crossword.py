import copy

import pytest

from tests.support import crossword_checker as checker

CONFIGURATIONS = [
    (language, difficulty, cells)
    for language in ("en", "es", "pt")
    for difficulty in checker.TABLE
    for cells in ("letters", "syllables")
    if cells == "letters" or (language != "en" and difficulty != "expert")
]
_BANKS = {}


def bank(cli, language):
    if language not in _BANKS:
        lines = cli("crossword", "bank", "--lang", language).json
        _BANKS[language] = checker.index_bank(lines, language)
    return _BANKS[language]


def generate(cli, language, difficulty, cells, count):
    options = "--lang", language, "--difficulty", difficulty, "--cells", cells
    return cli("crossword", "generate", *options, "--seed", 1, "--count", count).json


@pytest.mark.parametrize(("language", "difficulty", "cells"), CONFIGURATIONS)
def test_a_run_is_valid_varied_and_avoids_its_last_180_answers(cli, language, difficulty, cells):
    documents = generate(cli, language, difficulty, cells, 30)
    assert len(set(map(checker.shape, documents))) >= 15
    seen = []
    for document in documents:
        assert checker.problems(document, bank(cli, language), language, difficulty, cells) == []
        answers = [answer.text for answer in checker.answers(document)]
        relaxed = document["qtpuzzles:origin"]["relaxed"]
        assert relaxed == bool(set(answers) & set(seen[-180:]))
        assert cells == "syllables" or not relaxed
        seen += answers
    if cells == "letters":
        assert len(seen) / 30 >= checker.MEAN_WORDS[difficulty]


def test_the_checker_notices_a_spoilt_puzzle(cli):
    [good] = generate(cli, "en", "easy", "letters", 1)
    row, column = checker.answers(good)[0].squares[0]
    misspelled, blocked, unclued = (copy.deepcopy(good) for _ in range(3))
    misspelled["solution"][row][column] = "Ø"
    blocked["solution"][row][column] = "#"
    unclued["clues"]["Down"].pop()
    for spoilt in (misspelled, blocked, unclued):
        assert checker.problems(spoilt, bank(cli, "en"), "en", "easy", "letters")


def test_the_origin_and_the_bank_have_their_fields(cli, home):
    origin = generate(cli, "es", "easy", "letters", 1)[0]["qtpuzzles:origin"]
    assert (origin["grid"], origin["model_clues"], origin["seed"]) == ("drawn", 0, 1)
    assert origin["style"] == "classic"
    assert origin["retries"] >= 0 < origin["ms"]
    line = bank(cli, "es")["ARBOL"]
    assert (line["word"], line["syllables"], line["rarity"]) == ("árbol", ["ár", "bol"], "common")
    assert line["clues"][0]["kind"] == "definition"
    assert not home.exists()


@pytest.mark.parametrize(
    "options",
    [
        "--lang en --cells syllables",
        "--lang es --cells syllables --difficulty expert",
        "--lang es --cells syllables --words list.csv",
        "--topic science --words list.csv",
        "--keep-articles",
        "--topic sport",
        "--lang en --style arrow",
        "--lang es --style midi --cells syllables",
        "--lang es --style mini --words list.csv",
    ],
)
def test_options_that_do_not_go_together_are_wrong_usage(cli, options):
    ran = cli("crossword", "generate", *options.split())
    assert (ran.status, ran.out) == (2, "")


def test_own_words_are_printed_and_those_left_out_are_named(cli, tmp_path):
    path = tmp_path / "mis palabras.csv"
    path.write_bytes("Tema 3\nniño;Crío\nleón;Ruge <así>\nzzz;Sueño".encode("cp1252"))
    ran = cli("crossword", "generate", "--lang", "es", "--words", path)
    [document] = ran.json
    clues = {answer.text: answer.clue for answer in checker.answers(document)}
    assert (document["title"], clues) == ("Tema 3", {"NIÑO": "Crío", "LEON": "Ruge <así>"})
    assert ran.err.splitlines() == [
        "qtpuzzles: line 1: took “Tema 3” as the title",
        "qtpuzzles: line 4: left out “zzz”: it doesn't fit in the grid",
    ]
    assert path.name not in ran.out


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "list.csv can't be read"),
        (b"", "at least two words"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"%PDF-1.7", "isn't plain text"),
        (b"cat,A pet\ndog,Barks", "share a letter"),
    ],
)
def test_a_bad_list_fails_with_a_one_line_cause(cli, tmp_path, data, cause):
    path = tmp_path / "list.csv"
    if data is not None:
        path.write_bytes(data)
    ran = cli("crossword", "generate", "--words", path)
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert cause in ran.err
