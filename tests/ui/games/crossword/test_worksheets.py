"""The dialog that prints and exports, from Make."""

import sys

import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QLineEdit, QRadioButton, QSpinBox

from qtpuzzles.ui.games.crossword.files import dialogs, output
from tests.support.crossword_samples import RING
from tests.support.pdfs import pages_of

WORDS = (
    "manzana plátano naranja fresa piña sandía limón zanahoria lechuga cebolla champiñón "
    "pollo pescado queso huevo mantequilla azúcar arroz tomate desayuno"
)
CLUES = (
    "apple banana orange strawberry pineapple watermelon lemon carrot lettuce onion "
    "mushroom chicken fish cheese egg butter sugar rice tomato breakfast"
)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the system's own dialog blocks")


@pytest.fixture(autouse=True)
def no_printers(tmp_path, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))


def paste_list(app):
    rows = zip(WORDS.split(), CLUES.split(), strict=True)
    QGuiApplication.clipboard().setText("\n".join(map("\t".join, rows)))
    app.press("Ctrl+M", "Ctrl+V")
    app.wait_for_workers()


def worksheet(app, puzzle=RING, layouts=None):
    dialogs.open_worksheet(app.window, app.shell, puzzle, layouts)
    app.wait_for_workers()
    return app.dialog


def notices(app):
    return " ".join(app.window.notices.texts.values())


def test_from_a_pasted_list_to_a_worksheet_its_key_and_a_web_page_by_keyboard(app, tmp_path):
    paste_list(app)
    app.press("F6", "F6", "F6")
    app.type("La comida")
    app.press("Ctrl+P")
    app.wait_for_workers()
    app.press("Tab", "Space", "Tab", "Tab", "Tab", "Tab", "Space", "Return")
    assert app.focused.text() == "La comida.pdf"
    app.choose_file(tmp_path / "La comida.pdf")
    assert app.spoken[-1] == "Saved La comida.pdf, La comida.html"
    sheet, key = pages_of((tmp_path / "La comida.pdf").read_bytes())
    assert sheet.startswith("Name: Date: La comida")
    assert sorted(sheet.partition("Word bank")[2].split()) == sorted(WORDS.split())
    assert "piña pineapple" in key
    assert "<li>champiñón</li>" in (tmp_path / "La comida.html").read_text(encoding="utf-8")


def test_a_class_gets_different_layouts_of_the_same_words(app, tmp_path):
    paste_list(app)
    app.press("Ctrl+P")
    app.wait_for_workers()
    app.dialog.choices.key.set_value("alone")
    app.dialog.choices.layouts.set_value(3)
    app.press("Return")
    assert app.focused.text() == "Crossword (answer key).pdf"
    app.choose_file(tmp_path / "keys.pdf")
    keys = pages_of((tmp_path / "keys.pdf").read_bytes())
    assert len({key.partition("Across")[2] for key in keys}) == len(keys) == 3
    assert all(word in key for key in keys for word in WORDS.split())


def test_words_with_too_few_layouts_say_so(app):
    dialog = worksheet(app, layouts=lambda *_: RING)
    dialog.choices.layouts.set_value(4)
    app.wait_for_workers()
    assert app.spoken[-1] == dialog.remark.text() == "These words only make 1 layout."


def test_the_preview_follows_each_choice_and_turns_its_pages(app):
    dialog = worksheet(app)
    seen = [dialog.preview.sheet.image]
    for keys in (*[("Tab", "Space")] * 4, ("PgDown",)):
        app.press(*keys)
        app.wait_for_workers()
        assert dialog.preview.sheet.image not in seen
        seen.append(dialog.preview.sheet.image)
    assert app.spoken[-1] == dialog.preview.caption.text() == "Page 2 of 2"


def test_every_control_is_reached_by_tab_and_named(app):
    worksheet(app, layouts=lambda *_: RING)
    assert app.tab_stops() == [
        "PDF",
        "Word bank",
        "Name and date line",
        "Large print",
        "Ink-saving blocks",
        "Also save a web page",
        "At the end",
        "1" if sys.platform == "linux" else "Different layouts, for a class",
        app.dialog.choices.paper.chosen_button.text(),
        "Previous page",
        "Next page",
        "Cancel",
        "Print…",
        "Save…",
    ]


def test_choices_are_remembered_and_damaged_ones_fall_back(launch):
    app = launch(**{"crossword/worksheet": {"word_bank": "yes", "key": [], "large_print": True}})
    printout = worksheet(app).choices.printout()
    assert (printout.word_bank, printout.with_solution, printout.large_print) == (
        False,
        False,
        True,
    )
    app.press("Tab", "Space", "Return", "Escape")
    assert worksheet(app).choices.printout() == printout._replace(word_bank=True)


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_saving_a_picture(app, tmp_path, suffix):
    worksheet(app).choices.format.set_value(suffix)
    assert not app.dialog.print_button.isVisible()
    app.press("Return")
    app.choose_file(tmp_path / "ring")
    assert QImage(str(tmp_path / f"ring{suffix}")).width() > 500


def test_the_web_page_beside_a_pdf_replaces_no_file_unasked(app, tmp_path):
    (tmp_path / "a.html").write_text("before")
    worksheet(app).choices.with_page.setChecked(True)
    app.press("Return")
    app.choose_file(tmp_path / "a.pdf")
    assert app.dialog.text.text() == "a.html already exists."
    app.press("Escape")
    assert (tmp_path / "a.html").read_text() == "before"


def print_range(app, path, page):
    worksheet(app).print_button.click()
    app.settle()
    app.dialog.findChild(QLineEdit, "filename").setText(str(path))
    app.dialog.findChild(QRadioButton, "printRange").click()
    for name in ("from", "to"):
        app.dialog.findChild(QSpinBox, name).setValue(page)
    app.dialog.accept()
    app.wait_for_workers()


@linux_only
def test_the_print_dialogs_page_range_is_obeyed(app, tmp_path):
    print_range(app, tmp_path / "key.pdf", 2)
    (page,) = pages_of((tmp_path / "key.pdf").read_bytes())
    assert page.startswith("Answer key: Ring")
    print_range(app, tmp_path / "none.pdf", 3)
    assert notices(app) == "Nothing was printed: the last page is 2."
    assert not (tmp_path / "none.pdf").exists()


@linux_only
def test_a_system_whose_dialog_needs_a_printer_offers_a_pdf_without_one(app, tmp_path, monkeypatch):
    monkeypatch.setattr(output, "_DIALOG_NEEDS_A_PRINTER", True)
    worksheet(app).print_button.click()
    app.settle()
    assert app.dialog.windowTitle() == "No printer is set up"
    app.press("Return")
    app.choose_file(tmp_path / "a.pdf")
    assert len(pages_of((tmp_path / "a.pdf").read_bytes())) == 2
