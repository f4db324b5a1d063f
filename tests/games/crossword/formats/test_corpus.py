"""Files written by other programs."""

import csv

import puz
import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.formats import ipuz_writer, puz_writer
from qtpuzzles.games.crossword.formats.reading import deal_file, read_bytes, read_file
from qtpuzzles.games.crossword.puzzle import VOID
from qtpuzzles.games.crossword.rules import CrosswordRules

RULES = CrosswordRules()


@pytest.fixture
def folder(corpus):
    return corpus / "crosswords"


@pytest.fixture
def expected(folder):
    with (folder / "expected.tsv").open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def features(puzzle, progress):
    return {
        "circles": any(cell.circled for cell in puzzle.cells),
        "rebus": any(len(cell.solution) > 1 for cell in puzzle.cells),
        "barred": any(cell.bars for cell in puzzle.cells),
        "null-cells": any(cell.kind == VOID for cell in puzzle.cells),
        "linked-clues": any(entry.continued for entry in puzzle.entries),
        "saved-fill": bool(progress.letters),
    }


def test_every_crossword_opens_as_expected_and_exports(folder, expected):
    rows = [row for row in expected if row["across"] != "0"]
    assert rows
    for row in rows:
        puzzle, progress, _ = read_file(folder / row["path"])
        lists = ipuz_writer.ipuz_document(puzzle)["clues"]
        found = (
            puzzle.width,
            puzzle.height,
            len(lists["Across"]),
            len(lists["Down"]),
            puzzle.title,
        )
        assert list(map(str, found)) == list(row.values())[1:6], row["path"]
        stated = row["features"].split(",")
        for feature, is_found in features(puzzle, progress).items():
            assert is_found == (feature in stated), (row["path"], feature)
        assert bool(puzzle.notes) or "notes" not in stated
        assert read_bytes(ipuz_writer.write(puzzle, progress).data)[:2] == (puzzle, progress)
        assert puz.load(puz_writer.write(puzzle, progress).data).title == puzzle.title


def test_every_variety_puzzle_is_refused(folder, expected):
    paths = [folder / row["path"] for row in expected if row["across"] == "0"]
    assert paths
    for path in paths:
        with pytest.raises(Refusal, match=r"file-variety|file-without-clues"):
            read_file(path)


def test_a_version_2_file_is_utf8(folder):
    puzzle = read_file(folder / "puzpy/unicode.puz").puzzle
    assert (puzzle.width, puzzle.height, puzzle.title) == (3, 3, "\u2694\ufe0f")


@pytest.mark.parametrize("name", ["test-no-solution.puz", "test-no-solution.ipuz", "gaps.puz"])
def test_without_a_solution_nothing_is_revealed(folder, name):
    state = RULES.start(deal_file(folder / "kotwords" / name, Work()).puzzle)
    with pytest.raises(Refusal, match="no-solution"):
        RULES.apply(state, moves.reveal([0]))


def test_a_rebus_is_checked_and_revealed_whole(folder):
    blank = RULES.start(deal_file(folder / "kotwords/test.puz", Work()).puzzle)
    assert RULES.apply(blank, moves.reveal([12])).fill[12] == "XYZ"
    assert not RULES.apply(blank, moves.write({12: "Q"})).is_right(12)
    assert RULES.outcome(RULES.apply(blank, moves.reveal(set(range(25)) - {12}))) is None


def test_clue_cells_from_zero_or_one(folder):
    zero = read_file(folder / "kotwords/test-zero-indexed.ipuz").puzzle
    one = read_file(folder / "kotwords/test-diagonal.ipuz").puzzle
    assert zero.entries[0].cells == one.entries[0].cells == (0, 1, 2, 3)
    assert one.entries[-1].direction == "Southeast"


def test_jpz_xd_and_across_lite_text_open_as_expected(folder):
    with (folder / "expected-jpz-xd-txt.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.reader(table, delimiter="\t"))[1:]
    assert rows
    for path, *expected, answer in rows:
        puzzle, progress, _ = read_file(folder / path)
        assert [*map(str, (puzzle.width, puzzle.height, len(puzzle.entries)))] == expected, path
        found = "".join(puzzle.cells[cell].solution or "?" for cell in puzzle.entries[0].cells)
        # A solution that is all X is a placeholder, and is dropped.
        assert found == ("???" if answer == "XXX" else answer), path
        assert read_bytes(ipuz_writer.write(puzzle, progress).data)[:2] == (puzzle, progress), path


def test_no_sound_puz_file_has_a_checksum_notice(folder, expected):
    paths = [folder / row["path"] for row in expected if row["path"].endswith(".puz")]
    assert paths
    assert [path for path in paths if "checksum" in read_file(path).notices] == []
