"""Take the README's pictures of the real window.

xvfb-run -s "-screen 0 1280x900x24" python -m tests.tools.screenshots
"""

import os
import tempfile
from pathlib import Path
from typing import Any

from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtTest import QTest

from tests.support import dailies, sessions
from tests.support.standalone import open_window
from tests.tools.fortnight import move_clock

ROOT = Path(__file__).resolve().parents[2]
VOCABULARY = """En la cocina
la cuchara, spoon
el tenedor, fork
el cuchillo, knife
la sartén, frying pan
el horno, oven
la nevera, fridge
el plato, plate
la taza, cup
el vaso, glass
la servilleta, napkin
el mantel, tablecloth
la receta, recipe
el delantal, apron
la cafetera, coffee maker
"""


def today(app: Any) -> None:
    store = app.shell.store
    for number in range(12, 24):
        move_clock(app, number)
        for place, daily_id in enumerate(dailies.DAILY_IDS[:5]):
            if (number + 3 * place) % 13 or not place:
                dailies.win_daily(store, daily_id)
    move_clock(app, 24)
    for daily_id, guesses in (("word", 3), ("duet", 3), ("quartet", 2)):
        session = dailies.begin_daily(store, daily_id)
        answers = sessions.winning_moves(session)[:2]
        for guess in (*("crane", "moist", "bulky")[:guesses], *answers):
            session.move(guess)
    dailies.win_daily(store, "colors")
    grid = dailies.begin_daily(store, "crossword")
    grid.play.elapsed_ms = 492_000
    for move in sessions.winning_moves(grid)[:70]:
        grid.move(move)
    app.press("Ctrl+K", "Alt+Home")


def words(app: Any) -> None:
    app.start("words", language="en", seed=12)
    for guess in ("crane", "moist", *sessions.winning_moves(app.session)):
        app.type(guess)
        app.press("Return")


def colors(app: Any) -> None:
    app.start("colors", size=12, difficulty="hard", mode="challenge", seed=7)
    app.type("".join(str(int(move) + 1) for move in sessions.winning_moves(app.session)[:9]))


def crossword(app: Any) -> None:
    app.start("crossword", lang="es", style="arrow", difficulty="medium", seed=5)
    for _ in range(14):
        puzzle = app.session.state.puzzle
        app.press("Home")
        app.type(
            "".join(puzzle.cells[c].solution for c in puzzle.entries[app.page.place.entry].cells)
        )
        app.press("Tab")


def make(app: Any) -> None:
    app.press("Ctrl+M", "Return")
    QGuiApplication.clipboard().setText(VOCABULARY)
    app.press("Ctrl+V")
    QTest.qWait(1500)


SCENES = (
    (today, "en", "light"),
    (words, "en", "light"),
    (colors, "pt", "dark"),
    (crossword, "es", "light"),
    (make, "en", "light"),
)


def main() -> None:
    for scene, language, theme in SCENES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["QTPUZZLES_HOME"] = home
            app = open_window(language=language, theme=theme, size=(1100, 720))
            QCursor.setPos(0, app.window.screen().size().height())
            scene(app)
            app.wait_for_workers()
            QTest.qWait(300)
            app.window.toast.hide()
            app.window.grab().save(str(ROOT / "docs" / "pictures" / f"{scene.__name__}.png"))
            app.quit()


if __name__ == "__main__":
    main()
