from qtpuzzles.games.crossword.cursor import Cursor, Navigator
from qtpuzzles.games.crossword.moves import write
from qtpuzzles.games.crossword.puzzle import DOWN, Entry
from tests.support.solving import drawn, played, ring, with_cell

RING = Navigator(ring())


def test_the_cursor_starts_on_the_first_across_entry():
    assert Navigator(drawn("#A#", "CAT", "#B#")).first() == Cursor(3, 0)


def test_a_crossing_arrow_turns_and_then_moves():
    turned = RING.arrow(Cursor(0, 0), 1, 0)
    assert turned == Cursor(0, 2)
    assert RING.arrow(turned, 1, 0) == Cursor(3, 2)


def test_arrows_jump_blocks_and_stop_at_the_edge():
    assert RING.arrow(Cursor(1, 0), 1, 0) == Cursor(7, 1)
    assert RING.arrow(Cursor(2, 0), 0, 1) == Cursor(2, 0)


def test_a_numbered_cell_gives_its_across_clue_and_a_second_click_turns():
    first = RING.clicked(Cursor(5, 3), 0)
    assert first == Cursor(0, 0)
    assert RING.clicked(first, 0) == Cursor(0, 2)
    assert RING.clicked(first, 2) == Cursor(2, 3)
    assert RING.clicked(first, 4) == first


def test_the_next_clue_goes_round_and_may_skip_full_ones():
    state = played(ring(), write({6: "W", 7: "A", 8: "Y", 0: "C"}))
    assert RING.next_clue(Cursor(1, 0), 1, state, skip_full=False) == Cursor(6, 1)
    assert RING.next_clue(Cursor(1, 0), 1, state, skip_full=True) == Cursor(3, 2)
    assert RING.next_clue(Cursor(1, 0), -1, state, skip_full=False) == Cursor(2, 3)


def test_typing_may_skip_filled_cells_and_come_back_for_gaps():
    state = played(ring(), write({0: "C", 1: "A"}))
    assert RING.after_typing(Cursor(0, 0), state, skip_filled=False).cell == 1
    assert RING.after_typing(Cursor(0, 0), state, skip_filled=True).cell == 2
    state = played(ring(), write({2: "T"}))
    assert RING.after_typing(Cursor(2, 0), state, skip_filled=False).cell == 2
    assert RING.after_typing(Cursor(2, 0), state, skip_filled=True).cell == 0


def test_going_back_crosses_into_the_entry_before():
    assert RING.back(Cursor(6, 1)) == Cursor(2, 0)
    assert RING.back(Cursor(0, 0)) == Cursor(0, 0)


def test_other_clue_lists_are_reached_by_turning_and_by_number():
    extra = (Entry("Diagonal", "1", (0, 4, 8), "Slant"), Entry("Theme", "", (), "No place"))
    puzzle = with_cell(ring(), 4, kind="white")
    navigator = Navigator(puzzle._replace(entries=extra + puzzle.entries))
    assert list(navigator.lists) == ["Across", "Down", "Diagonal", "Theme"]
    diagonal = navigator.turned(navigator.turned(navigator.first()))
    assert navigator.along(diagonal, 1) == Cursor(4, 0)
    assert navigator.next_clue(diagonal, 1, played(puzzle), skip_full=False) == Cursor(0, 1)
    assert navigator.numbered("1", DOWN) == 4
    assert navigator.numbered("9") is None


def test_a_cell_with_no_clue_can_be_visited_and_left():
    navigator = Navigator(drawn("AB#C"))
    lone = navigator.arrow(Cursor(1, 0), 0, 1)
    assert lone == Cursor(3, None) == navigator.turned(lone) == navigator.back(lone)
    assert navigator.arrow(lone, 0, -1) == Cursor(1, 0)
