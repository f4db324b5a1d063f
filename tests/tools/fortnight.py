"""Play two weeks of dailies through the real window, and photograph Today as they go.

xvfb-run -s "-screen 0 1280x900x24" python -m tests.tools.fortnight FOLDER
"""

import os
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from qtpuzzles.core import clock
from qtpuzzles.core.daily import DAY_ZERO
from tests.support.playing import make_a_move, win_by_keys
from tests.support.standalone import open_window
from tests.support.words_window import INTRODUCED

FIRST = 13
# A letter a daily: won, lost, begun or untouched. A capital first wins yesterday's as well.
PLAN = (
    *("wwwwww", "ww.ww.", "wlwwwb", "w.bwwW", "wwwlw.", "bbbbbb", "WwwwW."),
    *("......", "Ww.ww.", "llllll", "wwwww.", "wwlww.", "ww.wwb", "wwbw.b"),
)


def move_clock(app: Any, number: int) -> None:
    start = (datetime(*DAY_ZERO.timetuple()[:3], 8) + timedelta(days=number)).timestamp()
    began = time.monotonic()
    clock.inject(lambda: start + time.monotonic() - began)
    if app:
        app.shell.day_watch.check()


def win_yesterdays(app: Any, place: int) -> None:
    app.press("Ctrl+K", "Left", "Return", *["Down"] * place, "Return")
    app.wait_for_deal()
    win_by_keys(app)
    app.press("Alt+Home")


def play(app: Any, place: int, how: str) -> None:
    app.type(str(place + 1))
    app.wait_for_deal()
    # The daily board has few moves to spare.
    if how != "w" or app.session.game.id != "colors":
        make_a_move(app)
    if how == "w":
        win_by_keys(app)
    elif how == "l":
        app.window.title_bar.give_up.trigger()
        app.settle()
        app.press("Return")
    app.press("Ctrl+W")


def photograph(app: Any, path: Path) -> None:
    for theme in ("dark", "light"):
        app.shell.settings.update({"theme": theme})
        app.shell.preferences_changed.emit()
        app.settle()
        app.window.grab().save(f"{path}-{theme}.png")


def main() -> None:
    folder = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTPUZZLES_HOME"] = home
        move_clock(None, FIRST)
        app = open_window(language="en", **INTRODUCED, **{"colors/tutorial_seen": True})
        for number, plan in enumerate(PLAN, FIRST):
            move_clock(app, number)
            for place, how in enumerate(plan):
                if how.isupper():
                    win_yesterdays(app, place)
                if how != ".":
                    play(app, place, how.lower())
            photograph(app, folder / f"day-{number}")
            day = app.window.shown.day
            streaks = (f"{each.puzzle.daily.id} {each.streak}" for each in day.entries)
            print(f"#{number} {plan}  any {day.run}:", *streaks, flush=True)
        app.press("Ctrl+K")
        photograph(app, folder / "calendar")
        app.quit()


if __name__ == "__main__":
    main()
