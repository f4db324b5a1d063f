import pytest
from PySide6.QtWidgets import QApplication, QLabel, QListWidget, QPushButton

from qtpuzzles.lexicon.bank import load_bank
from qtpuzzles.lexicon.wordlists import answers
from qtpuzzles.ui.games.sharing import SHARE_STYLE
from tests.support.words_window import INTRODUCED, guess, shown, start


def copied():
    return QApplication.clipboard().text()


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("emoji", "qtpuzzles Words (English, Hard) 2/6\n\n⬜⬜🟨⬜🟨\n🟩🟩🟩🟩🟩"),
        ("contrast", "qtpuzzles Words (English, Hard) 2/6\n\n⬜⬜🟦⬜🟦\n🟧🟧🟧🟧🟧"),
        (
            "sentences",
            "qtpuzzles Words (English, Hard). Solved on try 2 of 6.\n"
            "Try 1: 2 letters out of place.\nTry 2: the word.",
        ),
    ],
)
def test_the_result_is_copied_in_the_style_last_chosen(app, style, text):
    app.shell.settings[SHARE_STYLE] = style
    start(app, "ABBEY", rule="hard")
    guess(app, "crane abbey")
    app.press("Ctrl+C")
    assert copied() == text


def test_boards_are_copied_side_by_side(app):
    start(app, "ABBEY MOIST")
    guess(app, "abbey moist")
    app.press("Ctrl+C")
    assert copied().splitlines()[2:] == ["🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜", "⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"]


def test_counting_the_words_left_is_help(app):
    page = start(app, "ABBEY")
    app.press("F3", "Escape")
    assert not (app.session.play.help or page.commands.count.isChecked())
    app.press("F3")
    assert "with help" in app.dialog.text.text()
    app.press("Return")
    app.wait_for_workers()
    assert page.console.count.text() == f"Words left: {len({'ABBEY', *answers('en', 5)}):,}"
    guess(app, "abbot")
    app.wait_for_workers()
    assert app.spoken[-1] == "Words left: 1"
    app.press("F3")
    assert not page.console.count.isVisible()
    guess(app, "abbey")
    app.press("Ctrl+C")
    assert app.session.result.helped
    assert "With help" in page.result.details.text() and "with help" in copied()
    start(app, "MOIST")
    app.press("F3")
    assert app.dialog is None and app.session.play.help


def test_the_end_gives_the_crossword_clue(app):
    bank = load_bank("en")
    word = next(word for word in answers("en", 5) if word in bank and not bank[word].glue)
    page = start(app, word)
    guess(app, word)
    assert bank[word].definition in page.result.details.text()
    assert not app.session.result.helped


def test_the_coach_explains_each_guess(app):
    page = start(app, "ABBEY")
    guess(app, "fuzzy abbot abbey")
    app.wait_for_workers()
    lines = texts(page.coach)
    whole, *skills = [line for line in lines if line.startswith("Skill: ")]
    assert whole not in skills and any(line.startswith("The coach solves it in") for line in lines)
    assert len(skills) == 3 and "excellent" not in skills[0]
    assert any(line.startswith("The coach would have played") for line in lines)
    assert any(line.endswith("Still possible: ABBEY.") for line in lines)
    assert "The only word left." in lines
    page.coach.findChild(QPushButton).click()
    listing = app.dialog.findChild(QListWidget)
    words = [listing.item(row).text() for row in range(listing.count())]
    assert "ABBEY" in words and all(word[-1] == "Y" and "U" not in word for word in words)
    assert any(line.startswith(f"{len(words)} words left") for line in lines)


def test_the_coach_explains_each_board(app):
    page = start(app, "ABBEY MOIST")
    guess(app, "abbot abbey moist")
    app.wait_for_workers()
    lines = texts(page.coach)
    assert {"Board 1: 1 left", "Board 1 solved", "Board 2 solved"} <= set(lines)
    assert sum(line.startswith("Skill: ") for line in lines) == 4


def test_the_distribution_marks_this_game_among_its_own_kind(app):
    for hidden, guesses in (("ABBEY", "abbey"), ("ABBEY MOIST", "abbey moist")):
        start(app, hidden)
        guess(app, guesses)
    for _ in range(2):
        page = start(app, "ABBEY")
        guess(app, "crane abbey")
    chart = page.result.distribution
    assert (chart.counts, chart.this_game) == ({1: 1, 2: 2, 3: 0, 4: 0, 5: 0, 6: 0, None: 0}, 2)
    assert chart.accessibleName() == "1 try: 1 game. 2 tries: 2 games, this one included."


LOSING = "abbey crane plumb fight waltz ghost fjord"


def test_a_lost_duet_is_played_on_uncounted_before_its_answers_show(launch):
    app = launch(**INTRODUCED)
    page = start(app, "ABBEY MOIST")
    guess(app, LOSING)
    lost = app.session.result
    assert not lost.won and app.focused is page.offer.play_on
    assert "1 word still hidden" in app.spoken[-1]
    assert "MOIST" not in " ".join([*app.spoken, *texts(app.window)])
    app.press("Return")
    guess(app, "hoist")
    assert (page.console.turn.text(), shown(app, 7, 1)) == ("Try 9 of 10", ("HOIST", "-GGGG"))
    play_id = app.session.play.id
    app.quit()
    app = launch()
    app.window.current.open(play_id)
    app.settle()
    guess(app, "moist")
    assert app.session.result == lost and app.page.result.headline.text() == "Out of tries"
    assert "You kept playing and found them all in 9 tries." in app.spoken
    app.press("Ctrl+C")
    assert copied().splitlines()[0].endswith("X/7") and len(copied().splitlines()) == 9


@pytest.mark.parametrize("plays_on", [False, True])
def test_the_answers_can_be_asked_for_instead(app, plays_on):
    page = start(app, "ABBEY MOIST")
    guess(app, LOSING)
    if plays_on:
        app.press("Return")
    (page.console.show_answers if plays_on else page.offer.decline).click()
    app.settle()
    assert page.result.headline.text() == "Out of tries" and app.focused is page.result.again
    assert "The words were ABBEY, MOIST." in app.spoken


def test_a_friend_plays_the_word_from_the_pasted_message(app):
    page = start(app, "AÇÕES", "pt")
    guess(app, "acoes")
    page.result.challenge.click()
    assert "AÇÕES" not in copied() and "ACOES" not in copied()
    app.press("Ctrl+L")
    app.card("words").form.code.click()
    app.settle()
    app.type("ABCD")
    app.press("Return")
    assert any(text.startswith("That isn’t a challenge code") for text in texts(app.dialog))
    app.press("Ctrl+V", "Return")
    app.wait_for_deal()
    state = app.session.state
    assert (state.mode, state.language, state.boards[0].answer) == ("challenge", "pt", "AÇÕES")


def test_any_dictionary_word_can_be_sent(app):
    start(app, "ABBEY")
    app.choose("Challenge a friend…")
    for typed, problem in (("cat", "Choose a word of"), ("zzzzzz", "ZZZZZZ isn’t in")):
        guess(app, typed)
        assert any(text.startswith(problem) for text in texts(app.dialog))
    guess(app, "puzzles")
    app.choose("Enter a code…")
    app.press("Ctrl+V", "Return")
    app.wait_for_deal()
    assert app.session.state.boards[0].answer == "PUZZLES"


@pytest.mark.parametrize(
    ("language", "heard"), [("es", "Resuelto en 2 intentos"), ("pt", "Resolvido em 2 tentativas")]
)
def test_results_are_spoken_in_the_interface_language(launch, language, heard):
    app = launch(language=language, **INTRODUCED)
    start(app, "ABBEY")
    guess(app, "crane abbey")
    assert "A presente" in app.spoken[0] and heard in app.spoken
