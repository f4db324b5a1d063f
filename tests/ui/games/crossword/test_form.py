import json
from types import SimpleNamespace

from qtpuzzles.cli.crossword import _CAUSES
from qtpuzzles.cli.crossword_lists import _REMARKS
from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.lexicon.bank import TOPICS
from qtpuzzles.ui.games.contract import presenter_of
from qtpuzzles.ui.games.crossword import list_wording, options_wording


def card(app):
    return app.card("crossword")


def pick_file(app, button, path):
    button.setFocus()
    app.press("Return")
    app.choose_file(path)


def test_every_option_is_set_from_the_keyboard_played_and_remembered(app):
    card(app).form.language.setFocus()
    app.press(
        "Down", "Tab", "Down", "Down", "Tab", "Left", "Left", "Tab", "Right", "Tab", "Right", "Tab"
    )
    assert app.focused is card(app).form.own_words
    card(app).play.setFocus()
    app.press("Return")
    app.wait_for_deal()
    chosen = {"lang": "es", "difficulty": "medium", "cells": "syllables", "topic": "science"}
    assert app.session.play.origin["options"] == chosen
    puzzle = app.session.state.puzzle
    assert (puzzle.language, puzzle.width, puzzle.cell_kind) == ("es", 10, "syllables")
    app.press("Ctrl+L")
    assert card(app).form.options() == chosen


def test_english_and_expert_say_why_they_have_no_syllables(launch):
    app = launch(**{"lobby/crossword": {"lang": "pt", "difficulty": "hard", "cells": "syllables"}})
    form = card(app).form
    assert form.cells.isVisible()
    assert not form.note.isVisible()
    form.language.set_value("en")
    assert form.options()["cells"] == "letters"
    assert not form.cells.isVisible()
    assert "one letter per cell" in form.note.text() == form.language.accessibleDescription()
    form.language.set_value("es")
    assert form.options()["cells"] == "syllables"
    form.difficulty.set_value("expert")
    assert form.options()["cells"] == "letters"
    assert form.note.isVisible()
    assert "Expert" in form.note.text()


def test_damaged_memory_gives_the_interface_language_and_easy(launch):
    app = launch(language="pt", **{"lobby/crossword": {"lang": [], "difficulty": 3, "topic": {}}})
    assert card(app).form.options() == {"lang": "pt", "difficulty": "easy", "cells": "letters"}


def test_a_new_player_gets_a_midi_and_the_style_is_remembered(app):
    card(app).play.setFocus()
    app.press("Return")
    app.wait_for_deal()
    assert (app.session.state.puzzle.style, app.session.state.puzzle.width) == ("midi", 9)
    assert presenter_of("crossword").describe(app.session.play.category) == "English · Midi · Easy"
    app.press("Ctrl+L")
    assert card(app).form.options()["style"] == "midi"


def test_each_style_shows_only_the_options_that_go_with_it(launch):
    app = launch(**{"lobby/crossword": {"lang": "es", "difficulty": "easy", "cells": "syllables"}})
    form = card(app).form
    assert form.style_picker.value == "classic"
    form.style_picker.chosen_button.setFocus()
    app.press("Left")
    assert form.options() == {
        "lang": "es",
        "difficulty": "easy",
        "cells": "letters",
        "style": "arrow",
    }
    assert not form.cells.isVisible()
    assert form.style_note.text() == app.focused.accessibleDescription()
    assert form.style_note.text().startswith("11×13")
    form.language.set_value("en")
    assert form.style_note.text().startswith("15×15")
    assert not form.style_picker.button("arrow").isVisible()


def test_a_new_game_avoids_the_answers_of_the_last(app):
    seen = []
    for _ in range(4):
        app.start("crossword", lang="en", difficulty="expert")
        seen += [entry.answer for entry in app.session.state.puzzle.entries]
    assert len(set(seen)) == len(seen) > 120


def test_a_word_list_is_played_and_what_it_left_out_is_named(app, tmp_path):
    path = tmp_path / "animals.csv"
    path.write_text("Year 4\ntiger;<b>Striped</b>\notter;Swims\nbuzz;Hum\nhorse", encoding="utf-16")
    app.start("crossword", lang="en", words=str(path))
    clues = {entry.answer: entry.clue for entry in app.session.state.puzzle.entries}
    assert sorted(clues) == ["horse", "otter", "tiger"]
    assert (app.session.play.title, clues["tiger"]) == ("Year 4", "<b>Striped</b>")
    note = "Left out (no room in the grid): “buzz” (line 4)."
    assert list(app.window.notices.texts.values()) == [note]
    assert any(note in said for said in app.spoken)


def test_your_own_words_opens_make_in_the_chosen_language(app):
    card(app).form.language.set_value("pt")
    card(app).form.own_words.click()
    assert app.window.shown.pane.words.language == "pt"


def test_a_puzzle_file_opens_from_the_lobby(app, tmp_path):
    app.start("crossword", lang="en", seed=1)
    puzzle, path = app.session.state.puzzle, tmp_path / "made.ipuz"
    path.write_text(json.dumps(ipuz_document(puzzle)), encoding="utf-8")
    app.press("Ctrl+L")
    pick_file(app, card(app).form.open_file, path)
    assert app.session.state.puzzle.cells == puzzle.cells


def test_every_topic_refusal_and_remark_has_its_words(qapp):
    assert tuple(options_wording.topic_titles()) == ("", *TOPICS)
    details = {"name": "list.csv", "cause": "Gone", "most": 500, "line": 7}
    for refusal in (Refusal(reason, **details) for reason in _CAUSES):
        assert options_wording.explain(refusal) or list_wording.explain(refusal)
    assert options_wording.explain(Refusal("clashes")) is None
    guesses = {"heading", "articles-kept", "title", "header", "columns", "first-word"}
    for reason in _REMARKS.keys() - guesses - {"cell-a-line", "scores", "sheet", "language"}:
        assert "“{cat}” (line 7)" in note([{"reason": reason, "line": 7, "text": "{cat}"}])


def test_a_note_stays_short(qapp):
    assert note([]) == ""
    remarks = [{"reason": "no-room", "line": line, "text": "x" * 900} for line in range(40)]
    assert note(remarks).endswith("and 28 more.")
    assert len(note(remarks)) < 700


def note(remarks):
    return list_wording.origin_note(SimpleNamespace(origin={"remarks": remarks}))


def test_the_daily_grid_is_the_same_for_everyone_and_is_resumed(launch, tmp_path, monkeypatch):
    def open_daily(app):
        app.type("6")
        app.wait_for_deal()
        return app.session.play

    app = launch()
    first = open_daily(app)
    assert first.title == "2026-12-11"
    while not app.session.state.is_editable(app.page.place.cell):
        app.press("Right")
    app.type("q")
    app.press("Alt+Home")
    assert open_daily(app).moves == first.moves != []
    app.quit()
    monkeypatch.setenv("QTPUZZLES_HOME", str(tmp_path / "elsewhere"))
    assert open_daily(launch()).puzzle == first.puzzle
