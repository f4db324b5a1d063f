"""Whatever the bytes, a file is refused in words, or it plays, saves and exports."""

import copy
import json
import re

import puz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtpuzzles.cli.crossword_files import explain
from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats import ipuz_writer, puz_writer
from qtpuzzles.games.crossword.formats.contents import Progress
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.formats.scramble import unscramble
from qtpuzzles.games.crossword.rules import CrosswordRules
from tests.support.crossword_samples import CREDITED, ipuz_fields, puz_file
from tests.support.crossword_texts import ACROSS_TEXT, JPZ, XD, XD_WITH_HEADINGS, zipped
from tests.support.solving import with_cell, with_entry

thorough = settings(max_examples=settings().max_examples * 10)

RICH = with_entry(
    with_cell(CREDITED, 0, solution="CAT", circled=True, shade="#aabbcc", given="CAT", bars="T"),
    0,
    cells=(0, 1),
    linked=(2, 3),
    continued=(3,),
    enumeration="2,3",
)
PROGRESS = Progress({1: "A", 2: "TO"}, frozenset({2}), frozenset({1}), 4000)
DOCUMENTS = [ipuz_fields(), ipuz_writer.ipuz_document(RICH, PROGRESS)]
LOCKED = puz_file()
LOCKED.lock_solution(1234)
PUZ_FILES = [puz_writer.write(RICH, PROGRESS).data, puz_file("2.0").tobytes(), LOCKED.tobytes()]

KEYS = "cell value style mark color barred number numbers clue cells continued direction Across"
WORDS = ["#", "", "0", "1", "1/2", "1-3", "Down", "<i>", "\ud800", "\0", "²", "a:b", "ß", "\u0301"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.floats() | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split() + WORDS), inner, max_size=3)
    ),
    max_leaves=5,
)


def check(data):
    try:
        puzzle, progress, _ = read_bytes(data)
    except Refusal as refusal:
        assert explain(Refusal(refusal.reason, **refusal.details, name="f")).encode()
        return
    stored = json.dumps(puzzle.to_json(), ensure_ascii=False).encode()
    assert CrosswordRules().start(json.loads(stored)).puzzle == puzzle
    assert puz.load(puz_writer.write(puzzle, progress).data).width == puzzle.width
    assert json.loads(ipuz_writer.write(puzzle, progress).data)["puzzle"]
    unlocked = unscramble(puzzle, 1234)
    assert unlocked is None or unlocked.lock is None


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@thorough
@given(st.sampled_from(DOCUMENTS), st.lists(st.tuples(st.integers(0, 999), VALUES), max_size=4))
def test_ipuz_with_any_value_anywhere(document, changes):
    document = copy.deepcopy(document)
    for position, value in changes:
        found = list(places(document))
        holder, key = found[position % len(found)]
        holder[key] = copy.deepcopy(value)
    check(json.dumps(document).encode())


@thorough
@given(
    st.sampled_from([*PUZ_FILES, json.dumps(DOCUMENTS[1]).encode(), zipped(puzzle=JPZ)]),
    st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 1), st.binary(max_size=1)), max_size=4),
)
def test_a_file_with_bytes_changed_added_or_lost(data, changes):
    for position, length, new in changes:
        at = position % len(data)
        data = data[:at] + new + data[at + length :]
    check(data)


TOKENS = [
    *WORDS,
    *[
        "\n",
        ".",
        "_",
        ":",
        "~",
        "&",
        "<",
        ">",
        "{",
        "}",
        "/",
        "\\",
        "=",
        "-",
        "9",
        "999",
        "3-1",
        "1,2",
        "x",
        "y",
        "id",
        "word",
        "cell",
        "clue",
        "clues",
        "grid",
        "title",
    ],
    *("void", "block", "<GRID>", "<REBUS>\n1:AB:A\n", "\n## Design\n", "\n## Start\n", "{/a/}"),
    *("\nRebus: A=B/C\n", "\nA1 ^Refs: D2\n", "\nX1. a ~ B\n", '" is-link="1', "&#0;", "<!--"),
]


@pytest.mark.parametrize("text", [JPZ, XD, XD_WITH_HEADINGS, ACROSS_TEXT], ids=range(4))
@settings(max_examples=settings().max_examples * 4)
@given(
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 2), st.sampled_from(TOKENS)), max_size=3)
)
def test_a_text_format_with_any_word_anywhere(text, changes):
    pieces = re.findall(r"\w+|\W", text)
    for position, length, new in changes:
        at = position % len(pieces)
        pieces[at : at + length] = [new]
    check("".join(pieces).encode(errors="surrogatepass"))
