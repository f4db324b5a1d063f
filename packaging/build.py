"""Freeze qtpuzzles, check what was built, and pack it for this system in dist/.

python3 packaging/bootstrap.py build
"""

import filecmp
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import installers
import samples

from qtpuzzles.games import GAME_IDS

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent / "build"
DIST = HERE.parent / "dist"
LARGEST_FOLDER_MB = 220
WINDOW_TIMEOUT_S = 600
SHIPPED = ("resources", "translations/compiled")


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


def check_files(app: Path) -> str:
    """Against the checkout, as most files are read only on some day or in some language."""
    package = (
        app / ("Contents/Resources" if sys.platform == "darwin" else "_internal") / "qtpuzzles"
    )
    found = (path for folder in SHIPPED for path in (HERE.parent / folder).rglob("*"))
    names = [path.relative_to(HERE.parent).as_posix() for path in found if path.is_file()]
    same, different, missing = filecmp.cmpfiles(HERE.parent, package, names, shallow=False)
    if different or missing:
        raise SystemExit("\n".join(["The built app lacks these files:", *different, *missing]))
    return f"all {len(same)} data files are there"


def check_glibc(app: Path) -> str:
    """A library that uses glibc's private symbols is fit only for the builder's own glibc."""
    libraries = [path for path in app.rglob("*.so*") if not path.is_symlink()]
    if tied := [path.name for path in libraries if b"\0GLIBC_PRIVATE\0" in path.read_bytes()]:
        raise SystemExit(f"These belong to this system's glibc: {', '.join(tied)}")
    return f"none of its {len(libraries)} libraries is a part of glibc"


def check_games(program: Path, home: Path) -> str:
    environment = {**os.environ, "QTPUZZLES_HOME": str(home)}
    output = subprocess.check_output([program, "self-test"], cwd=home, env=environment)
    return f"self-test passed {len(output.splitlines())} configurations"


def check_convert(program: Path, puzzle: Path, home: Path) -> str:
    """The command line draws on another Qt platform than the window's."""
    environment = {**os.environ, "QTPUZZLES_HOME": str(home)}
    command = [program, "crossword", "convert", puzzle, home / "sheet.pdf"]
    subprocess.run(command, cwd=home, env=environment, check=True, stdout=subprocess.DEVNULL)
    if b"/FontFile" not in (home / "sheet.pdf").read_bytes():
        raise SystemExit("The command line wrote a PDF with no text.")
    return "the command line made a PDF of a .jpz"


def check_window(launch: list[str], home: Path, tour: Path | None = None) -> str:
    """Runs a command that opens the window, which frozen/probe.py examines and closes."""
    report = home / "probe.json"
    report.unlink(missing_ok=True)
    environment = {**os.environ, "QTPUZZLES_HOME": str(home), "QTPUZZLES_PROBE": str(report)}
    if tour:
        environment["QTPUZZLES_TOUR"] = str(tour)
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


def check_tour(launch: list[str], folder: Path) -> str:
    """As a new player, whose home is in the folder. It is left with frozen/tour.py's pictures."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "home").mkdir(parents=True)
    samples.write(folder)
    opened = check_window(launch, folder / "home", folder)
    return f"{opened}, and passed the tour, whose pictures are in {folder}"


def main() -> None:
    if len(sys.argv) > 1:
        raise SystemExit("The build takes no arguments.")
    app = freeze()
    windowed, console = programs(app)
    print(check_size(app), flush=True)
    print(check_files(app), flush=True)
    if sys.platform == "linux":
        print(check_glibc(app), flush=True)
    tour = BUILD / "tour"
    print(check_tour([str(windowed)], tour), flush=True)
    with tempfile.TemporaryDirectory() as home:
        print(check_games(console, Path(home)), flush=True)
        print(check_convert(console, tour / "sample.jpz", Path(home)), flush=True)
        for words in (["play", game_id] for game_id in GAME_IDS):
            print(check_window([str(windowed), *words], Path(home)), flush=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as stage:
        for installer in installers.pack(app, Path(stage)):
            print(f"wrote {installer}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except subprocess.SubprocessError as error:
        sys.exit(f"The build failed: {error}")
