"""Freeze qtpuzzles, check what was built, and pack it for this system in dist/.

python3 packaging/bootstrap.py build
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import installers

from qtpuzzles.games import GAME_IDS

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent / "build"
DIST = HERE.parent / "dist"
LARGEST_FOLDER_MB = 220
WINDOW_TIMEOUT_S = 180


def freeze() -> Path:
    """Returns the app's folder."""
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    folders = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    subprocess.run([*command, *folders, str(HERE / "frozen" / "qtpuzzles.spec")], check=True)
    if sys.platform == "linux":
        # A Python compiled on the spot has 25 MB of symbols. The wheels' libraries are left
        # alone, as stripping can break them.
        internal = DIST / "qtpuzzles" / "_internal"
        python = [*internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *python], check=True)
    return DIST / ("qtpuzzles.app" if sys.platform == "darwin" else "qtpuzzles")


def programs(app: Path) -> tuple[Path, Path]:
    """The one for the window, and the one for the command line."""
    if sys.platform == "win32":
        return app / "qtpuzzles.exe", app / "qtpuzzles-cli.exe"
    program = app / ("Contents/MacOS/qtpuzzles" if sys.platform == "darwin" else "qtpuzzles")
    return program, program


def check_size(app: Path) -> str:
    megabytes = installers.size_of(app) / 1e6
    if megabytes >= LARGEST_FOLDER_MB:
        raise SystemExit(f"{app} takes {megabytes:.0f} MB; the limit is {LARGEST_FOLDER_MB}.")
    return f"{app} takes {megabytes:.0f} MB"


def check_games(program: Path, home: Path) -> str:
    environment = {**os.environ, "QTPUZZLES_HOME": str(home)}
    output = subprocess.check_output([program, "self-test"], cwd=home, env=environment)
    return f"self-test passed {len(output.splitlines())} configurations"


def check_window(launch: list[str], home: Path) -> str:
    """Runs a command that opens the window, which frozen/probe.py examines and closes."""
    report = home / "probe.json"
    report.unlink(missing_ok=True)
    environment = {**os.environ, "QTPUZZLES_HOME": str(home), "QTPUZZLES_PROBE": str(report)}
    has_screen = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & environment.keys()
    if sys.platform == "linux" and not has_screen:
        if shutil.which("xvfb-run"):
            launch = ["xvfb-run", "--auto-servernum", *launch]
        else:
            environment["QT_QPA_PLATFORM"] = "offscreen"
    subprocess.run(launch, cwd=home, env=environment, check=True, timeout=WINDOW_TIMEOUT_S)
    if not report.exists():
        raise SystemExit("The app ended without opening its window.")
    found = json.loads(report.read_text(encoding="utf-8"))
    if found["faults"]:
        raise SystemExit("\n".join(["The built app is not whole:", *found["faults"]]))
    return f"a window opened on {found['game'] or 'Today'} (Qt platform: {found['platform']})"


def main() -> None:
    if len(sys.argv) > 1:
        raise SystemExit("The build takes no arguments.")
    app = freeze()
    windowed, console = programs(app)
    print(check_size(app), flush=True)
    with tempfile.TemporaryDirectory() as home:
        print(check_games(console, Path(home)), flush=True)
        for words in ([], *(["play", game_id] for game_id in GAME_IDS)):
            print(check_window([str(windowed), *words], Path(home)), flush=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as stage:
        for installer in installers.pack(app, Path(stage)):
            print(f"wrote {installer}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except subprocess.SubprocessError as error:
        sys.exit(f"The build failed: {error}")
