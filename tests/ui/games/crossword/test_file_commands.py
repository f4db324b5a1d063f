import json
import sys

import puz
import pytest
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog

from qtpuzzles.cli import crossword_files
from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats import ipuz_writer
from qtpuzzles.ui.games.crossword.files import wording
from tests.support import drops
from tests.support.crossword_samples import CREDITED, ipuz_bytes, locked_puz_bytes, puz_file

# Qt 6.9 has only the constructor that later versions deprecate.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def file(tmp_path):
    def written(data=None, name="Año 1.ipuz"):
        (tmp_path / name).write_bytes(ipuz_bytes() if data is None else data)
        return tmp_path / name

    return written


@pytest.fixture
def opened(launch, file):
    return lambda data=None, **named: launch(("crossword", {"file": str(file(data))}), **named)


def drop(app, path):
    drops.drop(app, path)
    app.wait_for_deal()


def command(app, text):
    app.choose(text)
    app.wait_for_workers()


def letters(app):
    return "".join(app.session.state.fill)


def notices(app):
    return " ".join(app.window.notices.texts.values())


def test_opening_by_menu(app, file):
    app.press("Ctrl+O")
    app.choose_file(file(puz_file().tobytes(), "ring.puz"))
    app.type("cat")
    assert (app.session.play.title, letters(app)) == ("Ring", "CAT")


def test_opening_by_drop_brings_saved_progress(app, file):
    drop(app, file(puz_file(fill="CA--.----").tobytes(), "ring.puz"))
    assert app.page is not None
    assert letters(app) == "CA"


def test_opening_by_argument(cli, launch, file, monkeypatch):
    windows = []
    monkeypatch.setattr("qtpuzzles.ui.app.run", lambda *given: windows.append(launch(*given)) or 0)
    assert cli(file()).status == 0
    windows[0].type("c")
    assert (windows[0].session.play.title, letters(windows[0])) == ("Ring", "C")


def test_the_same_puzzle_resumes_after_another_and_after_a_restart(opened, file):
    app = opened()
    app.type("ca")
    first = app.session.play.id
    drop(app, file(ipuz_bytes(title="Another"), "another.ipuz"))
    assert (app.session.play.title, letters(app)) == ("Another", "")
    drop(app, file(name="a copy.ipuz"))
    assert (app.session.play.id, letters(app)) == (first, "CA")
    app.quit()
    again = opened()
    again.type("t")
    assert (again.session.play.id, letters(again)) == (first, "CAT")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (puz_file().tobytes()[:70], "is incomplete"),
        (b"%PDF-1.7", "looks like PDF"),
        (ipuz_bytes(clues={"Spiral": [[1, "a"]]}), "Its lists are: Spiral"),
        (ipuz_bytes(dimensions={"width": 101, "height": 3}), "100×100"),
    ],
    ids=["empty", "cut", "foreign", "variety", "large"],
)
def test_a_bad_file_is_explained_and_the_game_goes_on(opened, file, data, cause):
    app = opened()
    app.type("ca")
    session = app.session
    drop(app, file(data, "bad.puz"))
    assert notices(app).startswith("bad.puz ")
    assert cause in notices(app)
    app.type("t")
    assert app.session is session
    assert letters(app) == "CAT"


def test_a_difference_from_the_file_is_said(opened):
    app = opened(ipuz_bytes(clues={"Across": [[1, '<img src="a.png" alt="A cat">']]}))
    assert "pictures" in notices(app)


def test_the_window_words_all_that_the_command_line_does(qapp):
    details = {"name": "{f}", "cause": "c", "kind": "", "lists": ["a"], "limit": 5000}
    details |= dict.fromkeys(("line", "column", "clues", "entries"), 2)
    refusals = [
        *(Refusal(reason, **details) for reason in crossword_files._REFUSALS),
        *(Refusal("file-damaged", part=part, **details) for part in crossword_files._DAMAGE),
        *(Refusal("file-past-limit", what=what, **details) for what in crossword_files._LIMITS),
    ]
    texts = {wording.explain(refusal) for refusal in refusals}
    assert len(texts) == len(refusals)
    assert all(text.startswith("{f} ") for text in texts)
    for remark in set(crossword_files._REMARKS) - {"no-solution-page", "no-word-bank"}:
        told = wording.opening_notice({"notices": [remark]})
        assert told or wording.describe_losses([remark])[0]
    assert wording.explain(Refusal("wrong-key")) is None


def test_a_refusal_is_translated(opened):
    assert notices(opened(b"", language="es")) == "Año 1.ipuz está vacío."


def test_exporting_an_ipuz_by_keyboard_with_progress_and_credits(opened, tmp_path):
    app = opened(ipuz_writer.write(CREDITED).data)
    app.type("ca")
    grid = app.focused
    command(app, "Export…")
    app.press("Tab", "Space")
    app.wait_for_workers()
    app.press("Return")
    assert app.focused.text() == "Ring.ipuz"
    app.choose_file(tmp_path / "out")
    written = json.loads((tmp_path / "out.ipuz").read_bytes())
    assert written["saved"][0] == ["C", "A", ""]
    assert "https://en.wikipedia.org/wiki/Wet [CC BY-SA 4.0]" in written["notes"]
    assert "Saved out.ipuz" in app.spoken
    assert app.focused is grid


def test_what_a_puz_cannot_hold_is_said_before_it_is_written(opened, tmp_path):
    app = opened(ipuz_bytes(puzzle=[[1, 0, 2], [0, None, 0], [3, 0, 0]], title="A/B: 1.2"))
    app.type("ca")
    command(app, "Export…")
    assert "Void" not in app.dialog.remark.text()
    app.press("Right")
    app.wait_for_workers()
    assert "Void cells become blocks." in app.dialog.remark.text()
    assert app.spoken[-1] == app.dialog.remark.text()
    app.press("Return")
    assert app.focused.text() == "A B 1 2.puz"
    app.choose_file(tmp_path / "out.puz")
    written = puz.read(str(tmp_path / "out.puz"))
    assert (written.solution, written.fill) == ("CATO.OWET", "----.----")


def test_an_added_extension_never_replaces_a_file_unasked(opened, file, tmp_path):
    app, old = opened(), file(b"before", "vol.2.ipuz")
    for answer, is_kept in (("Escape", True), ("Return", False)):
        command(app, "Export…")
        app.press("Return")
        app.choose_file(tmp_path / "vol.2")
        app.press(answer)
        app.wait_for_workers()
        assert (old.read_bytes() == b"before") == is_kept


def test_a_failed_export_says_why(opened, tmp_path):
    app = opened()
    command(app, "Export…")
    app.press("Return")
    app.dialog.fileSelected.emit(str(tmp_path / "gone" / "out.ipuz"))
    app.wait_for_workers()
    assert notices(app).startswith("Couldn’t save out.ipuz: No such file")


def test_saving_a_pdf_on_letter_with_the_solution(opened, tmp_path):
    app = opened(**{"crossword/paper": "a4"})
    command(app, "Save as PDF…")
    app.press(*["Tab"] * 6, "Right", "Tab", "Right", "Return")
    app.choose_file(tmp_path / "out.pdf")
    assert (tmp_path / "out.pdf").read_bytes().count(b"/MediaBox [0 0 612") == 2
    command(app, "Save as PDF…")
    assert app.dialog.choices.paper.value == "letter"


def test_a_scrambled_solution_is_not_offered(opened):
    app = opened(locked_puz_bytes(1234))
    command(app, "Save as PDF…")
    assert not app.dialog.choices.key.isVisible()
    assert "scrambled" in app.dialog.remark.text()


@pytest.mark.skipif(sys.platform != "linux", reason="the system's own print dialog blocks")
def test_printing(opened, tmp_path, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    app = opened(**{"crossword/paper": "a4"})
    app.press("Ctrl+P", "Return")
    printer = app.dialog.printer()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    QDialog.accept(app.dialog)
    app.wait_for_workers()
    assert (tmp_path / "printed.pdf").read_bytes().count(b"/MediaBox [0 0 595") == 1
    assert "Saved printed.pdf" in app.spoken
