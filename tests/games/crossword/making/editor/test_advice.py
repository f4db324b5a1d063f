import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import Terms
from qtpuzzles.games.crossword.making.editor import lexicon as lexicons
from qtpuzzles.games.crossword.making.editor.advice import advise, tried
from qtpuzzles.games.crossword.making.editor.autofill import autofilled, refilled
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.patterns import suggested
from qtpuzzles.games.crossword.making.editor.report import faults
from tests.support.grid_editor import design_of, lexicon_of

# Two squares, ABC/DEF/GHI and ABX/DEY/GHZ, and a word that nothing crosses.
WORDS = lexicon_of("ABC:60 DEF GHI ADG BEH CFI ABX:70 DEY GHZ XYZ ABQ:99")
OPEN = design_of("AB.", "...", "...")


def listed(design, entry=0, terms=Terms(), lexicon=WORDS):  # noqa: B008
    return [each.letters for each in advise(design, entry, lexicon, terms, Work()).candidates]


def fill(design, cells=None, terms=Terms(), how=autofilled):  # noqa: B008
    return how(design, cells, WORDS, terms, 1, Work())


def test_words_come_best_first_without_those_that_spoil_a_crossing():
    assert listed(OPEN) == ["ABX", "ABC"]


def test_the_terms_bind_candidates_and_autofill_alike():
    assert listed(OPEN, terms=Terms(banned=("xyz",))) == ["ABC"]
    assert fill(OPEN, terms=Terms(banned=("xyz",))).marks == "ABCDEFGHI"
    lone = design_of("AB.", "###")
    assert listed(lone, terms=Terms(lowest_score=70)) == ["ABQ", "ABX"]
    assert fill(lone, terms=Terms(lowest_score=71)).marks == "ABQ###"


def test_an_answer_in_the_grid_is_not_offered_again():
    assert listed(design_of("AB.", "###", "ABQ")) == ["ABX", "ABC"]


def test_a_full_entry_is_offered_what_could_replace_it():
    assert listed(design_of("ABX", "Dey", "Ghz")) == ["ABC"]
    assert listed(design_of("ABX", "DEY", "GHZ")) == []


def test_an_unfillable_entry_is_named_and_does_not_silence_the_rest():
    advice = advise(design_of("AB.", "###", "QQ.", "###", "QQQ"), 0, WORDS, Terms(), Work())
    assert [(f.kind, f.entry) for f in advice.faults] == [("unfillable", 1), ("unlisted", 2)]
    assert (advice.total, advice.tightest, advice.can_be_tried) == (3, 0, False)


def test_entries_that_have_words_but_none_in_common_are_marked():
    advice = advise(design_of("AB.", "##.", "##I"), None, WORDS, Terms(), Work())
    assert advice.faults == ()
    advice = advise(design_of("AB.", "##E", "##."), None, WORDS, Terms(), Work())
    assert [fault.kind for fault in advice.faults] == ["unfillable"]


def test_a_large_grid_is_not_marked_before_its_pattern_is_drawn():
    rows = ["AB.#....."] + ["." * 9] * 8
    advice = advise(design_of(*rows), 0, WORDS, Terms(), Work())
    assert (advice.faults, advice.total) == ((), 3)
    assert advise(design_of(*rows[:-1], "#" * 9), 0, WORDS, Terms(), Work()).faults


def test_a_candidate_is_tried_in_the_whole_grid():
    assert tried(OPEN, 0, ["ABC", "ABQ"], WORDS, Terms(), Work()) == {"ABC": True, "ABQ": False}


def test_autofill_is_in_pencil_and_another_try_differs():
    first = fill(OPEN)
    assert first.penciled == set(range(2, 9))
    assert fill(first, terms=Terms(banned=(first.rows()[0],))).marks != first.marks
    assert {first.marks, fill(first, how=refilled).marks} == {"ABCDEFGHI", "ABXDEYGHZ"}
    with pytest.raises(Refusal, match="no-other-fill"):
        fill(first.inked([2]), how=refilled)
    with pytest.raises(Refusal, match="nothing-to-fill"):
        fill(first)


def test_autofill_mends_the_pencil_round_a_typed_letter():
    assert fill(design_of("ABc", "deY", "ghi")).marks == "ABXDEYGHZ"


def test_a_selection_is_filled_alone():
    assert fill(design_of("ABC", "...", "..."), {3, 4, 5}).rows() == ["ABC", "DEF", "..."]


def test_a_chosen_word_rubs_out_only_the_pencil_that_it_spoils():
    design = design_of("abc", "def", "ghi")
    assert design.with_word(design.slots()[0], "ABX").rows() == ["ABX", "DE.", "GH."]


@pytest.mark.parametrize(("width", "height", "symmetry"), [(9, 9, "turned"), (11, 8, "mirrored")])
def test_a_suggested_pattern_is_sound_and_keeps_the_theme(width, height, symmetry):
    design = Design.blank(width, height, "en", symmetry)
    if width != height:
        design = design.with_letters({3 * width + n: x for n, x in enumerate("ALIENATIONS")})
    bank = lexicons.bank_lexicon("en", Work())
    first = suggested(design, bank, Terms(), 1, Work()).design
    second = suggested(first, bank, Terms(), 1, Work()).design
    assert first.marks != second.marks
    for each in (first, second):
        assert each.marks.replace("#", ".") == design.marks
        assert {fault.kind for fault in faults(each)} <= {"missing"}


@pytest.mark.parametrize(
    "data",
    [
        "QZJA;90\nqz jé;60\nQZJI\n".encode(),
        "# mine\r\nQZJA;90;a note\r\n\r\nqz jé ; 60\r\nQZJI;\r\n".encode("utf-8-sig"),
        "QZJA\t90\nqz jé\t60\nQZJI\t\n".encode("utf-16"),
        '"QZJA",90\n"qz jé",60.0\n"QZJI",\n'.encode("cp1252"),
    ],
)
def test_a_list_is_read_as_people_save_it_and_is_kept(tmp_path, data):
    path = tmp_path / "mine.dict"
    path.write_bytes(data)
    assert lexicons.add_list(path, "en", Work()).skipped == 0
    path.unlink()
    kept = lexicons.kept_lexicon("en", Work())
    found = advise(design_of("QZJ.", "####"), 0, kept, Terms(), Work()).candidates
    assert [each[::2] for each in found] == [("QZJA", 90), ("QZJE", 60), ("QZJI", 50)]
    assert kept.list_name == "mine.dict"


def test_bad_lines_are_counted_and_a_bad_file_leaves_the_last_list(tmp_path, monkeypatch):
    path = tmp_path / "list.txt"
    path.write_text("\nQZ list\nQZJA;90\nR2D2;50\nQZJE;high\n;QZJI;5\nQZJO;;5\nQZJU\n")
    added = lexicons.add_list(path, "en", Work())
    assert (added[1:], "QZLIST" in added.lexicon.vocabulary) == ((3, 2), False)
    monkeypatch.setattr(lexicons, "MOST_LIST_WORDS", 2)
    monkeypatch.setattr(lexicons, "MOST_LIST_BYTES", 100)
    for text, reason in (
        ("1\n2\n", "not-a-scored-list"),
        ("AA\nBB\nCC\n", "scored-list-too-long"),
        ("A" * 101, "scored-list-too-large"),
    ):
        path.write_text(text)
        with pytest.raises(Refusal, match=reason):
            lexicons.add_list(path, "en", Work())
    assert "QZJA" in lexicons.kept_lexicon("en", Work()).vocabulary
