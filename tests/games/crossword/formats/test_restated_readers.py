"""Crossword Compiler's XML, xd and Across Lite text."""

import json

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.puzzle import VOID
from tests.support.crossword_texts import ACROSS_TEXT, JPZ, XD, XD_WITH_HEADINGS, changed, zipped

TEXTS = {"jpz": JPZ, "xd": XD, "xd-headings": XD_WITH_HEADINGS, "across": ACROSS_TEXT}
RING = read_bytes(XD.encode()).puzzle


def read(text, *changes):
    return read_bytes(changed(text, *changes))


def refusal(data):
    with pytest.raises(Refusal) as refused:
        read_bytes(data)
    return refused.value.reason, *refused.value.details.values()


def test_the_ring():
    assert (RING.title, RING.author, RING.notes) == ("Anillo ñ", "A. Setter", "")
    assert "".join(cell.solution or "#" for cell in RING.cells) == "CATO#OWET"
    assert [entry[:4] for entry in RING.entries] == [
        ("Across", "1", (0, 1, 2), "Pet"),
        ("Across", "3", (6, 7, 8), "Damp"),
        ("Down", "1", (0, 3, 6), "Milker"),
        ("Down", "2", (2, 5, 8), "Small child"),
    ]


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n"])
def test_every_format_gives_the_same_puzzle_however_it_was_saved(kind, encoding, line_end):
    contents = read_bytes(f"\n{TEXTS[kind]}".replace("\n", line_end).encode(encoding))
    assert (contents.puzzle, contents.notices) == (RING, ())


def test_a_zipped_jpz_may_hold_other_files_but_one_puzzle():
    assert read_bytes(zipped(readme="Enjoy", puzzle=JPZ)).puzzle == RING
    assert refusal(zipped(one=JPZ, two=JPZ)) == ("file-several-puzzles",)
    assert refusal(zipped(letter="<w:document/>")) == ("file-foreign", "ZIP")
    assert refusal(zipped(puzzle=JPZ)[:-30]) == ("file-cut-off",)


def test_an_archive_is_limited_by_its_unpacked_size():
    data = zipped(puzzle=JPZ + " " * 10 * 2**20)
    assert len(data) < 20_000
    assert refusal(data) == ("file-past-limit", "unpacked", 10)
    stated = (len(JPZ.encode()) + 10 * 2**20).to_bytes(4, "little")
    assert refusal(data.replace(stated, (900).to_bytes(4, "little"))) == ("file-damaged", "archive")
    many = zipped(**{f"f{number}": "" for number in range(101)})
    assert refusal(many) == ("file-past-limit", "members", 100)


def test_xml_declares_no_entities_and_fetches_nothing(tmp_path):
    (tmp_path / "other.dtd").write_text('<!ENTITY word "fetched">')
    address, start = (tmp_path / "other.dtd").as_uri(), "<crossword-compiler-applet "
    for entity in ('"many"', f'SYSTEM "{address}"'):
        data = changed(JPZ, start, f"<!DOCTYPE a [<!ENTITY word {entity}>]>{start}")
        assert refusal(data) == ("file-xml-entities",)
    outside = read(JPZ, start, f'<!DOCTYPE a SYSTEM "{address}">{start}', "Pet", "&word;")
    assert outside.puzzle.entries[0].clue == "&word;"


@pytest.mark.parametrize(
    ("written", "clue", "styles"),
    [
        ("R&B&nbsp;&amp; caf&eacute;", "R&B\xa0& café", ()),
        ("x &lt; y &lt;b&gt;", "x < y <b>", ()),
        (
            "<span>A </span><i>b</i><u>c</u><s>d</s>",
            "A bcd",
            ((2, 3, "i"), (3, 4, "u"), (4, 5, "s")),
        ),
        ("&lt;i&gt;Cats&lt;/i&gt;", "Cats", ((0, 4, "i"),)),
        ("<![CDATA[<b>A</b> & b]]>", "A & b", ((0, 1, "b"),)),
        ("one<br/>two", "one\ntwo", ()),
    ],
)
def test_a_jpz_clue(written, clue, styles):
    assert read(JPZ, "Pet", written).puzzle.entries[0][3:5] == (clue, styles)


def test_jpz_cells_and_progress():
    puzzle, progress, _ = read(
        JPZ,
        *('"C"', '"C/B" background-shape="circle" background-color="#FFCC00" top-bar="true"'),
        *('"A"', '"ANT" solve-state="an" solve-status="pencil"'),
        *('"W"', '"W" hint="true" solve-state="W"'),
        *('"E"', '"E" solve-state="E" solve-status="revealed"'),
        *('type="block"', 'type="void"'),
        *("<rectangular-puzzle ", '<timer initial-value="65"/><rectangular-puzzle '),
    )
    first = puzzle.cells[0]
    assert (first.solution, first.alternatives) == ("C", ("B",))
    assert (first.circled, first.shade, first.bars) == (True, "#ffcc00", "T")
    assert (puzzle.cells[1].solution, puzzle.cells[4].kind) == ("ANT", VOID)
    assert puzzle.cells[6].given == "W"
    assert progress == ({1: "AN", 7: "E"}, {1}, {7}, 65_000)


@pytest.mark.parametrize("linking_word", ["1", "4"])
def test_a_jpz_answer_that_goes_on_in_another_entry(linking_word):
    entries = read(
        JPZ,
        *(
            '<word id="1" x="1-3" y="1"/>',
            '<word id="1" x="1-3" y="1"><cells x="3" y="1-3"/></word>',
        ),
        *('number="1">Pet', 'number="1,2" format="3-3" citation="Cat &amp; tot">Pet'),
        *('word="4" number="2">Small child', f'word="{linking_word}" number="2" is-link="1">See 1'),
    ).puzzle.entries
    head, part = entries[0], entries[3]
    assert (head.label, head.cells, head.continued) == ("1", (0, 1, 2), (3,))
    assert (head.enumeration, head.explanation) == ("3-3", "Cat & tot")
    assert (part.cells, part.clue, part.linked) == ((2, 5, 8), "See 1", (0,))


def test_jpz_lists_are_told_by_their_words_whatever_their_headings():
    assert read(JPZ, "Across", "Waagerecht", "Down", "Senkrecht").puzzle == RING


def test_a_jpz_with_its_clues_in_cells_is_played_numbered():
    lists = JPZ[JPZ.index("<clues>") : JPZ.index("</crossword>")]
    words = {1: "Pet", 2: "Damp", 3: "Milker", 4: "Small child"}
    clues = "".join(f'<clue word="{word}">{clue}</clue>' for word, clue in words.items())
    assert read(JPZ, lists, "", 'type="block"/>', f'type="clue">{clues}</cell>').puzzle == RING


@pytest.mark.parametrize("text", [XD, ACROSS_TEXT], ids=["xd", "across"])
def test_no_break_spaces_are_spaces(text):
    assert read_bytes(text.replace(" ", "\xa0").encode()).puzzle == RING


def test_xd_cells():
    cells = read(
        XD,
        "Author",
        "Rebus: 1=ANT 2=W/V\nSpecial: shaded\nAuthor",
        "CAT\nO#O\nWET",
        "c1T\nO_O\n2E.",
    ).puzzle.cells
    assert [cell.solution for cell in cells] == ["C", "ANT", "T", "O", "", "O", "W", "E", ""]
    assert (cells[4].kind, cells[6].alternatives) == (VOID, ("V",))
    assert [bool(cell.shade) for cell in cells] == [True] + [False] * 8
    assert read(XD, "CAT\n", "cAT\n").puzzle.cells[0].circled
    assert read(XD, "CAT\nO#O\nWET", "cat\no#o\nwet").puzzle == RING


def test_xd_design_givens_and_notes():
    design = (
        "<style>O { background: circle }\nS { background-light: #c0c0c0; bar-left: true }</style>"
    )
    more = f"## Design\n{design}\nO..\nS#.\n...\n## Start\n...\n.#O\n...\n## Notes\nA <b> note\n"
    puzzle = read_bytes((XD_WITH_HEADINGS + more).encode()).puzzle
    assert puzzle.cells[0].circled
    assert (puzzle.cells[3].shade, puzzle.cells[3].bars) == ("#c0c0c0", "L")
    assert (puzzle.cells[5].given, puzzle.notes) == ("O", "A <b> note")
    assert read_bytes(f"{XD}\n\nRules:\n1. Have fun".encode()).puzzle.notes == "Rules:\n1. Have fun"


def test_an_xd_clue():
    written = "{/a/}{*b*}{_c_}{-d-} <i> ~ x \\ y ~ C|AT\nA1 ^Refs: D2\nA1 ^Explanation: Why"
    entry = read(XD, "Pet ~ CAT", written).puzzle.entries[0]
    assert entry.clue == "abcd <i> ~ x\ny"
    assert entry.styles == ((0, 1, "i"), (1, 2, "b"), (2, 3, "u"), (3, 4, "s"))
    assert (entry.enumeration, entry.linked, entry.explanation) == ("1,2", (3,), "Why")


def test_across_text_rebuses_circles_and_notes():
    text = ACROSS_TEXT + "<NOTEPAD>\nOne\n<DOWN>"
    puzzle = read(text, "CAT", "c1T", "<ACROSS>", "<REBUS>\nMARK;\n1:ANT:A\n<ACROSS>").puzzle
    assert (puzzle.cells[0].solution, puzzle.cells[0].circled) == ("C", True)
    assert (puzzle.cells[1].solution, puzzle.notes) == ("ANT", "One\n<DOWN>")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (changed(ACROSS_TEXT, "    Damp\n", ""), ("file-lacks-clues", 3, 4)),
        (changed(ACROSS_TEXT, "Damp", "Damp\nMore"), ("file-damaged", "clue-count")),
        (changed(ACROSS_TEXT, "3x3", "3x4"), ("file-damaged", "grid")),
        (changed(ACROSS_TEXT, "3x3", "300x3"), ("file-past-limit", "side", 100)),
        (ACROSS_TEXT[:-40].encode(), ("file-cut-off",)),
        ((ACROSS_TEXT * 2).encode(), ("file-several-puzzles",)),
        (changed(XD, "O#O", "O#"), ("file-damaged", "grid")),
        (XD[: XD.index("D1")].encode(), ("file-cut-off",)),
        (changed(XD, "D2.", "*D2."), ("file-damaged", "clues")),
        ((XD * 2).encode(), ("file-several-puzzles",)),
        (changed(JPZ, "</grid>", "</gird>"), ("file-not-xml", 15)),
        (JPZ[:-200].encode(), ("file-cut-off",)),
        (changed(JPZ, 'x="1-3"', 'x="1-4"'), ("file-damaged", "clue-cells")),
        (changed(JPZ, "Pet", "<i>" * 40), ("file-past-limit", "depth", 32)),
        (JPZ.replace("crossword>", "acrostic>").encode(), ("file-other-puzzle", "acrostic")),
        (JPZ.replace("crossword>", "coded>").encode(), ("file-other-puzzle", "codeword")),
        (b"exolve-begin\n  exolve-width: 3", ("file-other-format", "Exolve")),
        (b'<?xml version="1.0"?>\n<CROSSFIRE></CROSSFIRE>', ("file-other-format", "CrossFire")),
        (b'<crossword><AllAnswer v="CAT"/></crossword>', ("file-other-format", "Uclick")),
        (
            json.dumps({"dimensions": {}, "entries": []}).encode(),
            ("file-other-format", "Guardian JSON"),
        ),
        (
            json.dumps({"grid": [], "gridnums": []}).encode(),
            ("file-other-format", "XWord Info JSON"),
        ),
        (b'<?xml version="1.0"?><svg/>', ("file-foreign", "XML")),
        (b"Seats\nA1. Ana\nA2. Luis\n", ("file-foreign", "")),
    ],
    ids=lambda value: "-".join(map(str, value)) if isinstance(value, tuple) else "",
)
def test_refusals_name_the_cause(data, cause):
    assert refusal(data) == cause
