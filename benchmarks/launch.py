"""Time to first paint and memory at rest, beside a bare PySide6 window.

    python -m benchmarks.launch [--runs 15] [--games 20000]

Each figure is the median of fresh processes, taken in turn so that they share the machine's mood.
Memory is read from /proc, so that part needs Linux.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.fixtures import LARGE, begin, fill_history
from qtpuzzles.core.store import Store

WATCHER = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report(painted):
    status = dict(line.split(":") for line in open("/proc/self/status"))
    print([painted, int(status["VmRSS"].split()[0]) / 1024], flush=True)
    os._exit(0)

def painted():
    now = time.time()
    QTimer.singleShot(int(sys.argv[1]), lambda: report(now))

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
from qtpuzzles.ui.app import run
run()
"""
REST_MS = 4000


def launch(program: str, home: Path, rest_ms: int = 0) -> tuple[float, float]:
    """Milliseconds from starting the process until its window is painted, and megabytes."""
    command = [sys.executable, "-c", WATCHER + program, str(rest_ms)]
    environment = os.environ | {"QTPUZZLES_HOME": str(home)}
    # An installed app has its bytecode, as PySide has.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.time()
    painted, megabytes = json.loads(subprocess.check_output(command, env=environment))
    return (painted - start) * 1000, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--games", type=int, default=20_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        crowded = f"lobby, {args.games} games"
        cases = {"bare window": BARE, **dict.fromkeys(("lobby", crowded, *LARGE), APP)}
        with closing(Store(Path(folder, crowded, "games.sqlite"))) as store:
            fill_history(store, args.games)
        for game in LARGE:
            with closing(Store(Path(folder, game, "games.sqlite"))) as store:
                store.set_current(begin(store, game).play.id)
        memory = {name: launch(cases[name], Path(folder, name), REST_MS)[1] for name in cases}
        runs = [[launch(cases[n], Path(folder, n))[0] for n in cases] for _ in range(args.runs)]
    medians = list(map(statistics.median, zip(*runs, strict=True)))
    for name, median in zip(cases, medians, strict=True):
        print(f"{name:20} {median:4.0f} ms  {median / medians[0]:.2f}x  {memory[name]:4.0f} MB")


if __name__ == "__main__":
    main()
