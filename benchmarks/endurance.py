"""The long runs of two tests: killing the app in mid-play, and random keys and clicks.

    python -m benchmarks.endurance [--kills 200] [--steps 50000] [--seed 1]

Memory is read from /proc, so it needs Linux.
"""

import argparse
import gc
import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.support.kills import check_kills
from tests.support.monkey import Monkey
from tests.support.standalone import open_window

LEGS = 10


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def run_monkey(steps: int, seed: int) -> list[str]:
    """Returns every exception and Qt warning."""
    faults: list[str] = []

    def note(kind: QtMsgType, _: object, text: str) -> None:
        if kind != QtMsgType.QtInfoMsg and not text.startswith("This plugin does not support"):
            faults.append(text)

    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    qInstallMessageHandler(note)
    app = open_window(motion="full")
    monkey = Monkey(app, seed)
    for leg in range(1, LEGS + 1):
        monkey.run(steps // LEGS)
        gc.collect()
        held = f"{len(QApplication.allWidgets())} widgets, {len(gc.get_objects())} objects"
        print(f"{steps // LEGS * leg} steps: {megabytes():.0f} MB, {held}", flush=True)
    print(dict(monkey.screens))
    app.quit()
    sys.excepthook = sys.__excepthook__
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    with tempfile.TemporaryDirectory() as folder:
        if args.kills:
            moves = check_kills(Path(folder, "kills"), args.kills)
            print(f"{args.kills} kills: all {moves} moves that had been shown were kept")
        os.environ["QTPUZZLES_HOME"] = str(Path(folder, "monkey"))
        faults = run_monkey(args.steps, args.seed) if args.steps else []
    print(*dict.fromkeys(faults), f"{len(faults)} exceptions and warnings", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
