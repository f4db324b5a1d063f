import json

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.formats.reading import deal_file, read_bytes
from qtpuzzles.games.crossword.rules import CrosswordRules
from tests.support.crossword_samples import ipuz_bytes, ipuz_fields, locked_puz_bytes, puz_file

RULES = CrosswordRules()


def across(*clues):
    return ipuz_bytes(clues={"Across": list(clues)})


@pytest.fixture
def deal(tmp_path):
    def dealt(data, name="puzzle.ipuz"):
        (tmp_path / name).write_bytes(data)
        return deal_file(tmp_path / name, Work())

    return dealt


def test_a_puzzle_has_one_key_whatever_its_name_format_or_progress(deal):
    key = deal(ipuz_bytes()).key
    assert deal(puz_file(fill="CA--.----").tobytes(), "other.ipuz").key == key
    assert deal(ipuz_bytes(solution=[list("BAT"), list("O#O"), list("WET")])).key != key
    assert key == "file:c0b287b0cb27ab50", "saved games resume by this key"


def test_saved_progress_becomes_moves(deal):
    ours = {"pencilled": [1, 99], "revealed": [0, 2], "elapsed_ms": 5000}
    saved = [["C", "e", "X"], [0, "Z", ""], [None, "", ""]]
    dealt = deal(ipuz_bytes(saved=saved, **{"qtpuzzles:progress": ours}))
    state = RULES.start(dealt.puzzle)
    for move in dealt.moves:
        state = RULES.apply(state, move)
    assert state.fill == ("C", "E", "X", *[""] * 6)
    assert (state.revealed, state.pencilled, dealt.elapsed_ms) == ({0}, {1}, 5000)


def test_an_untitled_puzzle_takes_the_files_name(deal):
    assert deal(ipuz_bytes(title=None), "Año 3.ipuz").title == "Año 3"


def test_a_scrambled_file_cannot_be_checked_until_its_key_is_given(deal):
    state = RULES.start(deal(locked_puz_bytes(4821)).puzzle)
    for move, reason in ((moves.reveal([0]), "locked"), (moves.unlock(1111), "wrong-key")):
        with pytest.raises(Refusal) as refusal:
            RULES.apply(state, move)
        assert refusal.value.reason == reason
    assert RULES.apply(RULES.apply(state, moves.unlock(4821)), moves.reveal([0])).fill[0] == "C"


@pytest.mark.parametrize(
    ("make", "reason", "details"),
    [
        (lambda: b"", "file-empty", {}),
        (lambda: b"\xef\xbb\xbf \r\n", "file-empty", {}),
        (lambda: b"Dear diary", "file-foreign", {"kind": ""}),
        (lambda: b"%PDF-1.7", "file-foreign", {"kind": "PDF"}),
        (lambda: b"\n<!doctype html><p>Sign in", "file-foreign", {"kind": "HTML"}),
        (lambda: b"PK\3\4" + puz_file().tobytes(), "file-foreign", {"kind": "ZIP"}),
        (lambda: b'{"name": "x"}', "file-foreign", {"kind": "JSON"}),
        (lambda: b'{\n"kind": [,]}', "file-not-json", {"line": 2, "column": 10}),
        (lambda: ipuz_bytes() + b"\n" + ipuz_bytes(), "file-several-puzzles", {}),
        (
            lambda: ipuz_bytes(kind=["http://ipuz.org/sudoku#1"]),
            "file-other-puzzle",
            {"kind": "sudoku"},
        ),
        (lambda: ipuz_bytes(clues=None), "file-without-clues", {}),
        (
            lambda: ipuz_bytes(clues={"Rows": [[1, "a"]], "Across": []}),
            "file-variety",
            {"lists": ["Rows"]},
        ),
        (lambda: ipuz_bytes(puzzle=[[1, 0, 2]]), "file-damaged", {"part": "grid"}),
        (
            lambda: ipuz_bytes(dimensions={"width": -3, "height": 3}),
            "file-damaged",
            {"part": "size"},
        ),
        (lambda: across(7), "file-damaged", {"part": "clues"}),
        (lambda: across({"cells": [[9, 9]]}), "file-damaged", {"part": "clue-cells"}),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(deal, make, reason, details):
    with pytest.raises(Refusal) as refusal:
        deal(make())
    assert (refusal.value.reason, refusal.value.details) == (
        reason,
        details | {"name": "puzzle.ipuz"},
    )


def test_an_ipuz_cut_anywhere_is_called_cut_off():
    data = json.dumps(ipuz_fields(title='A "ñ" [1]', showenumerations=True), indent=1).encode()
    for length in range(1, len(data)):
        with pytest.raises(Refusal) as refusal:
            read_bytes(data[:length])
        assert refusal.value.reason == "file-cut-off", data[:length]


def test_what_is_no_file(tmp_path):
    for path, reason in ((tmp_path / "gone.puz", "file-missing"), (tmp_path, "file-not-a-file")):
        with pytest.raises(Refusal) as refusal:
            deal_file(path, Work())
        assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("what", "make"),
    [
        ("megabytes", lambda: ipuz_bytes().ljust(10 * 2**20 + 1)),
        ("side", lambda: ipuz_bytes(dimensions={"width": 101, "height": 3})),
        (
            "side",
            lambda: puz_file(width=101, height=1, solution="A" * 101, fill="-" * 101).tobytes(),
        ),
        ("depth", lambda: b'{"kind":' + b"[" * 100_000),
        ("values", lambda: ipuz_bytes(extra=[0] * 500_000)),
        ("clues", lambda: across(*[[1, "c"]] * 10_001)),
        ("text", lambda: across(*[[1, "c" * 5000]] * 201)),
        ("passage", lambda: across([1, "c" * 5001])),
        ("cell", lambda: ipuz_bytes(solution=[["A" * 33] * 3] * 3)),
    ],
)
def test_past_a_limit(deal, what, make):
    with pytest.raises(Refusal) as refusal:
        deal(make())
    assert (refusal.value.reason, refusal.value.details["what"]) == ("file-past-limit", what)


def test_the_largest_file_and_grid_open(deal):
    rows = [list("AB" * 50)] * 100
    data = ipuz_bytes(dimensions=None, puzzle=[[0] * 100] * 100, solution=rows, notes="[{" * 99)
    assert len(deal(data.ljust(10 * 2**20)).puzzle["entries"][0]["cells"]) == 100


def test_dots_that_are_not_declared_as_blocks_still_are(deal):
    squares, solution = [[1, 0, 2], [0, ".", 0], [3, 0, 0]], [list("CAT"), list("O.O"), list("WET")]
    assert deal(ipuz_bytes(puzzle=squares, solution=solution)).puzzle["cells"][4]["kind"] == "block"
