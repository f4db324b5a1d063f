"""How long each daily takes to open from its tile, and Today and the calendar to show.

    python -m benchmarks.dailies [--days 7] [--games 20000] [--lang en]

From the key until the screen is painted. The first opening of a sitting also reads files
and fills caches, so it is given apart. CPU time is of all threads.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from datetime import datetime, timedelta
from typing import Any

from benchmarks.fixtures import fill_history
from qtpuzzles.core import clock
from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.store import Store
from qtpuzzles.ui.games.loading import load_ahead
from tests.support.dailies import DAILY_IDS
from tests.support.standalone import open_window
from tests.support.words_window import INTRODUCED


def timed(app: Any, key: str) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    app.press(key)
    app.wait_for_deal()
    taken = (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000
    app.wait_for_workers()
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=7)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    args, times = parser.parse_args(), defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTPUZZLES_HOME"] = home
        with closing(Store(database_file())) as store:
            fill_history(store, args.games)
        seasoned = {**INTRODUCED, "colors/tutorial_seen": True}
        app = open_window(language="en", puzzle_language=args.lang, **seasoned)
        loading = load_ahead(app.window)
        app.qtbot.waitUntil(lambda: not loading.isActive())
        for number in range(args.days + 1):
            noon = datetime(*DAY_ZERO.timetuple()[:3], 12) + timedelta(days=number)
            clock.inject(noon.timestamp)
            app.shell.day_watch.check()
            for key, name in enumerate(DAILY_IDS, 1):
                times[name].append(timed(app, str(key)))
                times["back to Today"].append(timed(app, "Ctrl+W"))
            times["calendar"].append(timed(app, "Ctrl+K"))
            app.press("Escape")
        app.quit()
    print(f"{'ms, wall / CPU':16}{'first':>12}{'median':>12}{'worst':>12}")
    for name, (first, *later) in times.items():
        wall, cpu = zip(*later, strict=True)
        pairs = first, (statistics.median(wall), statistics.median(cpu)), (max(wall), max(cpu))
        print(f"{name:16}", *(f"{a:5.0f} /{b:4.0f}" for a, b in pairs))


if __name__ == "__main__":
    main()
