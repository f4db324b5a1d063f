import json
import os
import subprocess
import sys

import puz
import pytest

from qtpuzzles.games.crossword.formats import ipuz_writer
from tests.support.crossword_samples import SYLLABLES, ipuz_bytes, locked_puz_bytes, puz_file
from tests.support.pdfs import pages_of


@pytest.fixture
def convert(cli, tmp_path):
    def run(data, target, *options):
        (tmp_path / "in.ipuz").write_bytes(data)
        return cli("crossword", "convert", tmp_path / "in.ipuz", tmp_path / target, *options)

    return run


def test_there_and_back(convert, tmp_path):
    done = convert(puz_file(fill="CA--.----").tobytes(), "out.IPUZ")
    assert (done.status, done.out, done.err) == (0, "", "")
    data = (tmp_path / "out.IPUZ").read_bytes()
    assert [len(clues) for clues in json.loads(data)["clues"].values()] == [2, 2]
    for options, fill in (((), "CA--.----"), (("--no-progress",), "----.----")):
        assert convert(data, "out.puz", *options).status == 0
        assert (tmp_path / "out.puz").read_bytes() == puz_file(fill=fill).tobytes()


def test_a_loss_is_said_and_is_no_failure(convert, tmp_path):
    done = convert(ipuz_bytes(puzzle=[[1, 0, 2], [0, None, 0], [3, 0, 0]]), "out.puz")
    assert (done.status, done.err.count("\n")) == (0, 1)
    assert "out.puz: can't hold void cells" in done.err
    assert puz.read(str(tmp_path / "out.puz")).solution == "CATO.OWET"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "looks like PDF"),
        (ipuz_bytes()[:90], "is incomplete"),
        (ipuz_bytes(clues={"Spiral": [[1, "a"]]}), "no Across or Down clues (its lists: Spiral)"),
        (ipuz_bytes(dimensions={"width": 500, "height": 500}), "100×100"),
    ],
    ids=["empty", "foreign", "cut", "variety", "large"],
)
def test_a_bad_file_gives_one_line_and_leaves_the_target(convert, tmp_path, data, cause):
    (tmp_path / "out.puz").write_bytes(b"before")
    done = convert(data, "out.puz")
    assert (done.status, done.err.count("\n")) == (1, 1)
    assert done.err.startswith("qtpuzzles: in.ipuz: ") and cause in done.err
    assert (tmp_path / "out.puz").read_bytes() == b"before"


def test_a_target_that_cannot_be_written_is_named(convert):
    done = convert(ipuz_bytes(), "no folder/out.puz")
    assert done.status == 1
    assert "out.puz: can't be written" in done.err


@pytest.mark.parametrize(
    "words",
    [
        ["out.docx"],
        ["out.puz", "--solution"],
        ["o.html", "--word-bank"],
        ["o.png", "--name-line"],
        ["o.pdf", "--paper", "a0"],
    ],
)
def test_wrong_usage(convert, words):
    assert convert(ipuz_bytes(), *words).status == 2


def test_a_scrambled_solution_is_not_printed(qapp, convert):
    done = convert(locked_puz_bytes(1234), "out.pdf", "--solution")
    assert done.status == 0
    assert "no solution page" in done.err


def test_a_pdf_takes_a_word_bank_and_a_name_line(qapp, convert, tmp_path):
    assert convert(ipuz_bytes(), "out.pdf", "--word-bank", "--name-line").status == 0
    (page,) = pages_of((tmp_path / "out.pdf").read_bytes())
    assert page.startswith("Name: Date:") and page.endswith("Word bank CAT COW TOT WET")
    assert "no word bank" in convert(locked_puz_bytes(1234), "out.pdf", "--word-bank").err


@pytest.mark.parametrize(
    ("name", "start"), [("a.HTML", b"<!doctype html>"), ("a.png", b"\x89PNG"), ("a.svg", b"<?xml")]
)
def test_a_page_or_a_picture_is_written_in_the_puzzles_language(
    qapp, convert, tmp_path, name, start
):
    assert convert(ipuz_writer.write(SYLLABLES).data, name).status == 0
    written = (tmp_path / name).read_bytes()
    assert written.startswith(start)
    assert name == "a.png" or b"Horizontales" in written


def test_a_pdf_needs_no_display(tmp_path):
    (tmp_path / "in.ipuz").write_bytes(ipuz_bytes())
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    command = [sys.executable, "-m", "qtpuzzles", "crossword", "convert", "in.ipuz", "out.pdf"]
    done = subprocess.run(
        [*command, "--paper", "letter"],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    assert b"/MediaBox [0 0 612" in (tmp_path / "out.pdf").read_bytes()
