"""Under a Turkish or Azerbaijani locale, the capital of i is İ."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import qtpuzzles

TOUR = """
import locale, sys
from PySide6.QtWidgets import QApplication
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.app import Program

app = QApplication([])
assert locale.setlocale(locale.LC_CTYPE) == sys.argv[1]
program = Program(app)
program.show()
window = program.window
for game in GAME_IDS:
    window.current.deal(game, {})
    while window.current.task:
        app.processEvents()
    print(window.page.session.game.id)
for name in ("history", "statistics", "preferences"):
    window.show_screen(name)
window.close()
"""


def test_no_qt_constructor_takes_a_keyword_that_starts_with_i():
    found = [
        f"{path.name}:{call.lineno} {keyword.arg}"
        for path in Path(qtpuzzles.__file__).parent.glob("ui/**/*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith(("Q", "super()"))
        for keyword in call.keywords
        if (keyword.arg or "").startswith("i")
    ]
    assert found == []


@pytest.mark.parametrize("region", ["tr_TR", "az_AZ"])
def test_the_window_opens_every_game(tmp_path, region):
    if not (shutil.which("localedef") and Path("/usr/share/i18n/locales", region).exists()):
        stop = pytest.fail if os.environ.get("QTPUZZLES_REQUIRE_DESKTOP") else pytest.skip
        stop("Not installed: locales")
    name = f"{region}.UTF-8"
    subprocess.run(["localedef", "-i", region, "-f", "UTF-8", tmp_path / name], check=True)
    environment = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": name}
    command = [sys.executable, "-c", TOUR, name]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert "Traceback" not in ran.stderr
    assert ran.stdout.split() == ["words", "colors", "crossword"]
