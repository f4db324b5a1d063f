import io
import sys

import pytest

from tests.support import crossword_checker as checker


@pytest.fixture
def fill(cli, tmp_path):
    def run(rows, words=None, lang="en"):
        (tmp_path / "grid.txt").write_text(rows.replace("/", "\r\n"), encoding="utf-8-sig")
        more = []
        if words is not None:
            (tmp_path / "words.dict").write_text(words, encoding="utf-8")
            more = ["--words", tmp_path / "words.dict"]
        return cli("crossword", "fill", tmp_path / "grid.txt", "--lang", lang, "--seed", 1, *more)

    return run


def clues(ran):
    [document] = ran.json
    return {answer.text: answer.clue for answer in checker.answers(document)}


def test_a_grid_is_filled_and_clued_the_same_for_a_seed(fill):
    rows = "horse/.###./...../.###./....."
    ran = fill(rows)
    assert (ran.status, ran.err, ran.out) == (0, "", fill(rows).out)
    assert "HORSE" in clues(ran) and len(clues(ran)) == 5 and all(clues(ran).values())


def test_standard_input_is_read(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("a ñ .\n".encode())))
    assert next(iter(clues(cli("crossword", "fill", "-", "--lang", "es")))).startswith("AÑ")


def test_an_unknown_entry_is_kept_with_a_remark(fill):
    ran = fill("ZORBLAT/######./######.")
    assert clues(ran)["ZORBLAT"] == ""
    assert (ran.status, ran.err) == (0, "qtpuzzles: 1 Across, ZORBLAT, has no clue\n")


def test_a_list_adds_words_and_its_scores_choose_among_them(fill):
    assert clues(fill("QX...", "qxaaa;10\nqx bbb;90\n\nR2D2;50\nqxccc")) == {"QXBBB": ""}
    assert clues(fill("HORS.", "HORSE;100"))["HORSE"]
    assert fill("QX...", "qxaaa;0").status == 1


@pytest.mark.parametrize(
    ("rows", "words", "cause"),
    [
        ("...../.###./QX...", None, "3 Across (QX...) can't be filled"),
        ("", None, "has no entries"),
        (".../..", None, "row 2 has 2 cells"),
        ("..?", None, "row 1, column 3 has '?'"),
        ("...#.", None, "row 1, column 5 isn't part of any entry"),
        ("." * 26, None, "at most 25×25"),
        (" " * 100_001, None, "larger than the limit"),
        ("\0\1\2", None, "isn't plain text"),
        ("...", "cat;50\ndog;high", "line 2 of the word list"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_failure_has_a_one_line_cause(fill, rows, words, cause):
    ran = fill(rows, words)
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert cause in ran.err
