import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.making.lists import arranging, editing
from qtpuzzles.games.crossword.making.lists.own import puzzle_of
from qtpuzzles.games.crossword.making.lists.placing import Box, Place
from qtpuzzles.games.crossword.making.lists.review import Review
from qtpuzzles.games.crossword.making.lists.word_list import APART, JOIN, ListRow, WordList
from qtpuzzles.lexicon.bank import load_bank
from tests.support import crossword_checker as checker

ANIMALS = "tiger otter horse rabbit parrot lizard donkey turtle spider beaver".split()  # noqa: SIM905


def laid(words, **choices):
    rows = tuple(ListRow((word, f"Clue of {word}")) for word in words)
    return arranging.arranged(WordList(rows, **choices), Work())


def runs(words):
    """Found by the checker in the exported grid, with how many of them hang together."""
    answers = checker.answers(ipuz_document(puzzle_of(words)))
    return sorted(a.text for a in answers), checker.largest_group([a.squares for a in answers])


def whole(words):
    return sorted(word.upper() for word in words), len(words)


def place_of(words, letters):
    return next(place for place in words.places if place.letters == letters)


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_sixty_long_words_are_all_placed(language):
    chosen = Dice(1).shuffled(w for w in load_bank(language) if 7 <= len(w) <= 12)[:60]
    words = laid(chosen)
    assert runs(words) == whole(chosen)
    assert 25 < max(puzzle_of(words).width, puzzle_of(words).height) <= 50


@pytest.mark.parametrize("seed", range(5))
def test_a_word_with_one_chance_to_cross_gets_it(seed):
    chosen = [*ANIMALS, "fuzzy", "sphynx", "kuku"]
    assert runs(laid(chosen, seed=seed)) == whole(chosen)


def test_a_new_clue_moves_nothing_and_a_new_word_little():
    words = laid(ANIMALS)
    assert arranging.arranged(editing.written(words, 0, 1, "New"), Work()).places == words.places
    grown = arranging.arranged(editing.written(words, len(ANIMALS), 0, "rat"), Work())
    assert set(words.places) < set(grown.places)


def test_removing_any_word_leaves_the_others_joined():
    words = laid(ANIMALS)
    for row, gone in enumerate(ANIMALS):
        left = arranging.arranged(editing.without_rows(words, {row}), Work())
        assert runs(left) == whole([word for word in ANIMALS if word != gone])


def test_shuffle_gives_another_layout_round_the_pins():
    words = laid(ANIMALS).with_pin("TIGER", True).with_pin("BEAVER", True)
    pins = {place for place in words.places if place.is_pinned}
    for _ in range(3):
        before, words = words, arranging.shuffled(words, Work())
        assert pins < set(words.places) != set(before.places)
        assert runs(words) == whole(ANIMALS)


def test_a_moved_word_is_pinned_and_those_in_its_way_find_other_places():
    words = laid(ANIMALS)
    target = place_of(words, "RABBIT")._replace(letters="DONKEY")
    after = arranging.moved(words, target, Work())
    assert place_of(after, "DONKEY") == target._replace(is_pinned=True)
    assert runs(after) == whole(ANIMALS)
    assert arranging.arranged(after, Work()) == after


def test_a_word_that_crosses_nothing_is_left_out_stands_apart_or_is_joined():
    chosen = ["tiger", "otter", "trio", "calm"]
    left_out, apart, joined = laid(chosen), laid(chosen, loose=APART), laid(chosen, loose=JOIN)
    assert runs(left_out) == whole(chosen[:3])
    assert runs(apart) == (whole(chosen)[0], 3)
    reasons = [Review(each, is_settled=True).reason(3) for each in (left_out, apart, joined)]
    assert reasons == ["no-room", "apart", ""]
    (bridge,) = Review(joined, is_settled=True).bridges
    assert runs(joined) == whole([*chosen, bridge])
    clues = {entry.answer.upper(): entry.clue for entry in puzzle_of(joined).entries}
    assert clues[bridge] == load_bank("en")[bridge].definition


def test_a_joining_word_stays_while_it_is_needed():
    words = laid(["tiger", "otter", "trio", "calm"], loose=JOIN).with_pin("CALM", True)
    grown = arranging.arranged(editing.written(words, 4, 0, "root"), Work())
    assert runs(grown)[1] == 6
    assert runs(arranging.shuffled(grown, Work()))[1] == 6
    alone = arranging.arranged(editing.without_rows(grown, {3}), Work())
    assert runs(alone) == whole(["tiger", "otter", "trio", "root"])


def test_layouts_for_a_class_differ_and_hold_the_same_words():
    words = laid(ANIMALS).with_pin("TIGER", True)
    variants = arranging.Variants(words)
    layouts = [variants.get(number, Work()) for number in range(6)]
    assert layouts[0] == words
    assert len({puzzle_of(each).cells for each in layouts}) == 6
    assert all(runs(each) == whole(ANIMALS) for each in layouts)
    assert arranging.Variants(words).get(4, Work()) == layouts[4]


def test_a_stored_list_comes_back_the_same():
    words = laid(["tiger", "otter", "calm"], loose=JOIN, keep_articles=False, seed=9)
    words = replace(editing.with_aside_switched(words, {1}), columns=("A", "B"))
    assert WordList.from_json(json.loads(json.dumps(words.to_json()))) == words


def test_laying_out_can_be_canceled():
    work = Work()
    work.canceled.set()
    with pytest.raises(Canceled):
        arranging.shuffled(laid(ANIMALS), work)


_WORDS = st.lists(st.text("abcde", min_size=2, max_size=6), min_size=2, max_size=7, unique=True)
_MOVES = st.lists(
    st.tuples(st.integers(0, 6), st.integers(-2, 8), st.integers(-2, 8), st.booleans()), max_size=3
)


@settings(max_examples=20)
@given(_WORDS, _MOVES)
def test_whatever_is_moved_the_grid_spells_only_the_lists_words(chosen, moves):
    words = laid(chosen, loose=APART)
    for index, row, column, is_down in moves:
        box, letters = Box.around(words.places), chosen[index % len(chosen)].upper()
        place = Place(letters, box.top + row, box.left + column, is_down)
        words = arranging.moved(words, place, Work())
        assert place_of(words, letters)[:4] == place[:4]
    assert runs(words)[0] == whole(chosen)[0]
    review = Review(words, is_settled=True)
    labels = {entry.answer.upper(): int(entry.label) for entry in puzzle_of(words).entries}
    assert review.numbers == labels


def test_shuffling_a_short_list_keeps_finding_new_layouts():
    layouts = [laid(ANIMALS[:5])]
    for _ in range(6):
        layouts.append(arranging.shuffled(layouts[-1], Work()))
    assert len({puzzle_of(each).cells for each in layouts}) > 4
