"""Peak memory and CPU time of reopening a 100×100 crossword that was typed cell by cell.

    python -m benchmarks.large_crossword

It exits with 1 above the target. Memory is read from /proc, so it needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from qtpuzzles.core.game import Deal
from qtpuzzles.core.session import new_play
from qtpuzzles.core.store import Store
from qtpuzzles.games.crossword import GAME, moves
from tests.support.standalone import open_window

SIDE, UNDOS, TARGET_MB = 100, 300, 200


def save_game(home: Path, *, pencil: bool) -> None:
    from tests.support.crossword_samples import crossword

    puzzle = crossword(["A" * SIDE] * SIDE).to_json()
    typed = tuple(moves.write({cell: "A"}, pencil=pencil) for cell in range(SIDE * SIDE - 1))
    play = new_play(GAME, Deal(GAME.id, puzzle, moves=typed))
    play.category = GAME.rules[1].category(GAME.rules[1].start(puzzle))
    with closing(Store(home / "games.sqlite")) as store:
        store.save(play, moved=True)
        store.set_current(play.id)


def reopen() -> bool:
    app = open_window()
    app.window.grab()
    opened, undos = time.process_time(), []
    for _ in range(UNDOS):
        start = time.process_time()
        app.press("Ctrl+Z")
        undos.append((time.process_time() - start) * 1000)
    assert len(app.session.play.undone) == UNDOS
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    peak = int(status["VmHWM"].split()[0]) / 1024
    app.quit()
    print(f"{peak:.0f} MB at peak, open in {opened:.1f} s, slowest undo {max(undos):.0f} ms")
    return peak > TARGET_MB


def main() -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if sys.argv[1:] == ["--reopen"]:
        return reopen()
    status = 0
    for kind in ("ink", "pencil"):
        with tempfile.TemporaryDirectory() as home:
            save_game(Path(home), pencil=kind == "pencil")
            print(kind, end=": ", flush=True)
            environment = os.environ | {"QTPUZZLES_HOME": home}
            status |= subprocess.call(
                [sys.executable, "-m", __spec__.name, "--reopen"], env=environment
            )
    return status


if __name__ == "__main__":
    sys.exit(main())
