"""Time to first paint and memory at rest, beside a bare PySide6 window.

    python -m benchmarks.launch [--runs 15] [--games 20000] [--against CHECKOUT] [--instructions]

Each figure is the median of fresh processes, taken in turn so that they share the machine's mood.
CPU time is given too, as it holds steadier on a busy machine. --against adds the first screen of
another checkout. --instructions counts those run instead, with Valgrind, which no load disturbs.
Memory is read from /proc, so that part needs Linux.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.fixtures import LARGE, begin, fill_dailies, fill_history
from qtpuzzles.core import clock
from qtpuzzles.core.store import Store

WATCHER = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report(painted):
    status = dict(line.split(":") for line in open("/proc/self/status"))
    print([*painted, int(status["VmRSS"].split()[0]) / 1024], flush=True)
    os._exit(0)

def painted():
    now = time.time(), time.process_time()
    QTimer.singleShot(REST_MS, lambda: report(now))

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, painted)
        return False

def show(window, show=QMainWindow.show):
    window.installEventFilter(Watcher(window))
    show(window)

QMainWindow.show = show
"""
BARE = """
from PySide6.QtWidgets import QLabel
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Hello"))
window.resize(1100, 760)
window.show()
app.exec()
"""
APP = """
from qtpuzzles.__main__ import main
main()
"""
REST_MS = 4000
STREAK_DAYS = 1000


class Launch(NamedTuple):
    wall_ms: float
    cpu_ms: float
    megabytes: float


def _process(program: str, home: Path, rest_ms: int = 0) -> tuple[list[str], dict[str, str]]:
    environment = os.environ | {"QTPUZZLES_HOME": str(home)}
    # An installed app has its bytecode, as PySide has.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return [sys.executable, "-c", f"REST_MS = {rest_ms}{WATCHER}{program}"], environment


def launch(program: str, home: Path, rest_ms: int = 0) -> Launch:
    """From starting the process until its window is painted."""
    command, environment = _process(program, home, rest_ms)
    start = time.time()
    painted, cpu, megabytes = json.loads(subprocess.check_output(command, env=environment))
    return Launch((painted - start) * 1000, cpu * 1000, megabytes)


def instructions(program: str, home: Path) -> int:
    launch(program, home)
    command, environment = _process(program, home)
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={home}.n"]
    ran = subprocess.run([*counter, *command], env=environment, capture_output=True, check=True)
    # Qt forks on the way, and the window's own count comes last.
    return int(re.findall(rb"I +refs: +([\d,]+)", ran.stderr)[-1].replace(b",", b""))


def prepare(folder: Path, games: int) -> dict[str, str]:
    """Each case's program. Its saves are in the folder of its name."""
    crowded, faithful = f"Today, {games} games", f"the same, {STREAK_DAYS}-day streaks"
    cases = {"bare window": BARE, **dict.fromkeys(("Today", crowded, faithful, *LARGE), APP)}
    with closing(Store(folder / crowded / "games.sqlite")) as store:
        fill_history(store, games)
    for game in LARGE:
        with closing(Store(folder / game / "games.sqlite")) as store:
            store.set_current(begin(store, game).play.id)
    with closing(Store(folder / faithful / "games.sqlite")) as store:
        fill_history(store, max(games - 6 * STREAK_DAYS, len(LARGE)))
        fill_dailies(store, STREAK_DAYS - 1)
    cases[faithful] = f"from qtpuzzles.core import clock\nclock.inject(lambda: {clock.now()}){APP}"
    return cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--instructions", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        cases = prepare(Path(folder), args.games)
        if args.against:
            cases["other checkout"] = f"sys.path.insert(0, {str(args.against.resolve())!r}){APP}"
        if args.instructions:
            for name in [name for name in cases if name not in LARGE]:
                print(
                    f"{name:28}{instructions(cases[name], Path(folder, name)) / 1e6:5.0f} million"
                )
            return
        rested = {name: launch(cases[name], Path(folder, name), REST_MS) for name in cases}
        runs = [{n: launch(cases[n], Path(folder, n)) for n in cases} for _ in range(args.runs)]
    wall = {name: statistics.median(run[name].wall_ms for run in runs) for name in cases}
    cpu = {name: statistics.median(run[name].cpu_ms for run in runs) for name in cases}
    for name in cases:
        times = (f"{t[name]:4.0f} ms {t[name] / t['bare window']:.2f}x" for t in (wall, cpu))
        print(f"{name:28}", "  CPU ".join(times), f"{rested[name].megabytes:4.0f} MB")


if __name__ == "__main__":
    main()
