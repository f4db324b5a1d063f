"""The exported page, in a real Chromium."""

import os
import re

import pytest
from selenium.webdriver import Keys

from qtpuzzles.games.crossword.puzzle import Arrow, ClueCell
from qtpuzzles.ui.games.crossword.files.exporting import export, without_window
from qtpuzzles.ui.games.crossword.printing.printout import Printout
from tests.support import browser
from tests.support.browser import PHONE
from tests.support.crossword_samples import CREDITED, RING, SYLLABLES, crossword
from tests.support.solving import with_cell, with_entry

SPANISH = crossword(["PIÑA", "A##Z", "NUBE"], language="es", difficulty="own", title="Sopa")
ARROWS = crossword(["###", "#SI", "#UN"], language="es")._replace(
    clue_cells=(
        ClueCell(1, (Arrow(2, "down"), Arrow(0, "down-right"))),
        ClueCell(2, (Arrow(3, "down"),)),
        ClueCell(6, (Arrow(1, "right"),)),
    )
)
HOSTILE = '</script><script>document.title="x"</script><!-- <img src=/a onerror=alert(1)> "&amp;'


@pytest.fixture(scope="module")
def chromium():
    if None in browser.programs():
        stop = pytest.fail if os.environ.get("QTPUZZLES_REQUIRE_DESKTOP") else pytest.skip
        stop("Not installed: chromium and chromium-driver")
    with browser.chromium() as running:
        yield running


@pytest.fixture
def visit(qapp, chromium):
    def opened(puzzle, size=browser.DESKTOP, language="en", **choices):
        with without_window(language):
            chromium.open(export(".html", Printout(puzzle, **choices)).data, size)
        return chromium

    yield opened
    assert chromium.errors() == []
    assert set(chromium.server.asked) == {"/puzzle"}


def test_solving_to_the_end_by_keyboard(visit):
    pupil = visit(SPANISH, word_bank=True)
    pupil.press("pina")
    pupil.press("núbe", "pan", "aze")
    assert pupil.letters == "P I N A A Z N Ú B E"
    assert pupil.text("#status") == "The grid is full, but something is wrong."
    pupil.press(Keys.ESCAPE)
    pupil.press(Keys.ENTER)
    assert pupil.text("#status") == "Take another look at 1 Across."
    assert pupil.cells(".wrong") == [2]
    assert pupil.all(".cell")[2].accessible_name == "Row 1, column 3: N, wrong"
    pupil.all(".cell")[2].click()
    pupil.press(";")
    assert pupil.text("#status") == "Solved! Well done."
    assert (pupil.cells(".wrong"), len(pupil.all("#bank .done"))) == ([], 4)


def test_moving_and_erasing(visit):
    pupil = visit(RING)
    pupil.one("#current").click()
    for key, cursor, clue in (
        (Keys.RIGHT, 1, "1 Across"),
        (Keys.DOWN, 7, "3 Across"),
        (Keys.END, 8, "3 Across"),
        (Keys.UP, 8, "2 Down"),
        (Keys.HOME, 2, "2 Down"),
        (Keys.ENTER, 0, "1 Across"),
        (Keys.TAB, 6, "3 Across"),
        (Keys.SHIFT + Keys.TAB, 0, "1 Across"),
    ):
        pupil.press(key)
        assert (pupil.cursor, pupil.text("#current > b")) == (cursor, clue)
    pupil.press("catw", Keys.BACKSPACE, Keys.BACKSPACE)
    assert (pupil.letters, pupil.cursor) == ("C A . . . . . .", 2)
    pupil.press(Keys.HOME, Keys.DELETE, Keys.END, Keys.BACKSPACE)
    assert (pupil.letters, pupil.cursor) == (". . . . . . . .", 1)


def test_no_edit_takes_back_earlier_answers(visit):
    pupil = visit(RING)
    pupil.press("catwe")
    pupil.press(Keys.CONTROL, Keys.BACKSPACE)
    assert pupil.letters == "C A T . . . . ."
    pupil.press("w")
    pupil.press(Keys.CONTROL, "a")
    pupil.press("e")
    pupil.press(Keys.CONTROL, "z")
    assert pupil.letters == "C A T . . W E ."


def test_tab_leaves_the_grid_after_the_last_clue(visit):
    pupil = visit(RING)
    pupil.all(".clues button")[-1].click()
    pupil.press(Keys.TAB)
    assert pupil.focused.text == "Check"


def test_a_screen_reader_is_told_the_clue_and_then_each_cell(visit):
    pupil = visit(with_cell(RING, 1, circled=True))
    assert pupil.one("#typing").accessible_name == (
        "1 Across. Hint 0 here. 3 letters. blank, 1 of 3"
    )
    pupil.press("c")
    assert pupil.text("#spoken") == "blank, circled, 2 of 3"
    pupil.press(Keys.TAB)
    assert pupil.text("#spoken").startswith("3 Across. Hint 1 here.")
    assert all(each.accessible_name for each in pupil.all("button, .cell"))


def test_solving_on_a_phone_with_composition_and_no_key_codes(visit):
    pupil = visit(SPANISH, PHONE)
    pupil.tap(pupil.all(".cell")[0])
    assert pupil.focused.get_attribute("id") == "typing"
    pupil.compose("p", "pi", "pin", "pinn", "pin")
    assert (pupil.letters, pupil.cursor) == ("P I N . . . . . . .", 3)
    pupil.compose("Piña")
    pupil.commit("Piña ")
    assert (pupil.letters, pupil.cursor) == ("P I Ñ A . . . . . .", 8)
    pupil.compose("n", "nu")
    # The keyboard is still composing when the next tap comes.
    pupil.tap(pupil.all(".cell")[4])
    pupil.compose("x")
    pupil.commit("x")
    assert pupil.letters == "P I Ñ A X . N U . ."
    pupil.delete_backward()
    pupil.commit("a")
    pupil.tap(pupil.all(".cell")[7])
    pupil.commit("ze")
    pupil.tap(pupil.all(".cell")[10])
    pupil.commit("b")
    assert pupil.text("#status") == "Solved! Well done."


def test_a_phones_backspace_works_in_a_field_that_has_had_no_typing(visit):
    pupil = visit(RING, PHONE, letters={0: "C", 1: "A"})
    pupil.tap(pupil.all(".cell")[1])
    for left in ("C .", ". .", ". ."):
        pupil.delete_backward()
        assert pupil.letters[:3] == left


def test_a_dead_key_writes_one_letter(visit):
    pupil = visit(RING)
    pupil.one("#current").click()
    for accent, letter in (("´", "á"), ("ˆ", "ê"), ("~", "a\u0303")):
        pupil.compose(accent)
        pupil.commit(letter)
    assert pupil.letters == "Á Ê Ã . . . . ."


def test_a_tapped_clue_and_its_cell_stay_in_view_above_the_keyboard(visit):
    rows = [["A" if (x + 2 * y) % 6 else "#" for x in range(24)] for y in range(24)]
    pupil = visit(crossword(rows), PHONE)
    pupil.tap(pupil.all(".clues button")[-1])
    assert pupil.focused.get_attribute("id") == "typing"
    for height in (640, 280):
        pupil.resize(360, height)
        cell, clue = pupil.box(".cursor"), pupil.box("#bar")
        assert 0 <= cell["top"] < cell["bottom"] <= clue["top"] < clue["bottom"] <= height
        assert 0 <= cell["left"] < cell["right"] <= 360
    assert pupil.run("return document.documentElement.scrollWidth") == 360


def test_the_clue_follows_a_view_that_shrinks_without_resizing_the_page(visit):
    """As under a pinch, or an iPhone's keyboard."""
    pupil = visit(RING, PHONE)
    pupil.tap(pupil.all(".clues button")[1])
    pupil.send("Emulation.setPageScaleFactor", pageScaleFactor=2)
    pupil.wait_for_frame()
    bar, cell, (left, top) = (
        pupil.box("#bar"),
        pupil.box(".cursor"),
        pupil.run("return [visualViewport.offsetLeft, visualViewport.offsetTop]"),
    )
    assert (bar["left"], bar["width"], bar["bottom"]) == pytest.approx(
        (left, 180, top + 320), abs=1
    )
    assert top <= cell["top"] < cell["bottom"] <= bar["top"]


def test_progress_is_kept_for_each_puzzle_until_starting_over(visit):
    pupil = visit(RING)
    pupil.press("ca")
    ring = pupil.server.page
    for page, letters in (
        (export(".html", Printout(RING._replace(title="2"))).data, ". ."),
        (ring, "C A"),
    ):
        pupil.server.page = page
        pupil.driver.refresh()
        assert pupil.letters[:3] == letters
    pupil.one("#clear").click()
    pupil.driver.switch_to.alert.accept()
    pupil.driver.refresh()
    assert pupil.letters[:3] == ". ."


def test_it_plays_from_a_file_and_with_storage_damaged_or_full(visit, tmp_path):
    pupil = visit(RING)
    (tmp_path / "ring.html").write_bytes(pupil.server.page)
    pupil.driver.get((tmp_path / "ring.html").as_uri())
    pupil.press("c")
    pupil.run("localStorage.setItem(localStorage.key(0), '{')")
    pupil.driver.refresh()
    pupil.run("Storage.prototype.setItem = () => { throw new Error('full') }")
    pupil.press("ca")
    assert (pupil.letters[:3], "can’t keep" in pupil.text("#status")) == ("C A", True)


def test_syllables_go_one_to_a_cell_and_a_given_one_stays(visit):
    pupil = visit(with_cell(SYLLABLES, 1, given="BA"))
    pupil.press("ca xx ña no-ta ca mi no ña me")
    assert pupil.letters == "CA BA ÑA MI ME NO TA"
    assert pupil.text("#status") == "Solved! Well done."


@pytest.mark.parametrize("keys", [(Keys.INSERT, "cat "), ("c",), ("k",)])
def test_a_rebus_is_right_whole_or_by_its_first_letter_or_as_its_alternative(visit, keys):
    pupil = visit(with_cell(RING, 0, solution="CAT", alternatives=("K",)))
    pupil.one("#current").click()
    pupil.press(*keys, "at")
    pupil.one("#check").click()
    assert pupil.letters.split()[1:3] == ["A", "T"]
    assert pupil.text("#status") == "Everything so far is right."


def test_an_arrow_grids_clue_cell_leads_to_its_entry(visit):
    pupil = visit(ARROWS)
    assert (pupil.all(".number"), len(pupil.all("#grid polygon"))) == ([], 4)
    for part, entry in zip(
        pupil.all(".clue-cell g"), ([4, 7], [4, 5], [5, 8], [7, 8]), strict=True
    ):
        part.click()
        assert pupil.cells(".white.entry") == entry


def test_circles_bars_breaks_and_styles_survive(visit):
    puzzle = with_cell(with_cell(CREDITED, 0, circled=True), 5, bars="B")
    puzzle = with_entry(puzzle, 0, enumeration="1-2", styles=((0, 4, "i"),))
    pupil = visit(with_entry(puzzle, 1, enumeration="2,1"))
    found = [pupil.cells(f":has(.{mark})") for mark in ("ring", "bar", "hyphen", "beads")]
    assert found == [[0], [5], [0, 1], [7, 8]]
    assert pupil.text("#current i") == "Hint"
    assert "https://en.wikipedia.org/wiki/Wet CC BY-SA 4.0" in pupil.text("footer details")


def test_markup_in_any_text_stays_text(visit):
    puzzle = ARROWS._replace(title=HOSTILE, author=HOSTILE, notes=HOSTILE)
    puzzle = with_entry(puzzle, 0, clue=HOSTILE, answer=HOSTILE, link="javascript:alert(1)")
    pupil = visit(with_entry(puzzle, 1, direction=HOSTILE, label=HOSTILE), word_bank=True)
    shown = [pupil.text(each) for each in ("h1", ".byline", ".notes", "#current span", "#bank li")]
    assert {pupil.driver.title, *shown} == {HOSTILE}
    assert (len(pupil.all("script")), pupil.all("img, a")) == (1, [])


def test_a_scrambled_solution_is_neither_checked_nor_listed(visit):
    pupil = visit(RING._replace(lock=1), word_bank=True)
    pupil.press("catwetcowtot")
    assert pupil.all("#check, #bank") == []
    assert "no solution" in pupil.text("#status")


@pytest.mark.parametrize(("language", "told"), [("es", "¡Resuelto!"), ("pt", "Resolvido!")])
def test_the_page_speaks_the_language_it_was_saved_in(visit, language, told):
    pupil = visit(RING, language=language)
    pupil.press("catwetcowtot")
    assert pupil.one("html").get_attribute("lang") == language
    assert pupil.text("#status").startswith(told)
    assert not re.search(r"Check|Across|Start over|filled", pupil.text("main"))
