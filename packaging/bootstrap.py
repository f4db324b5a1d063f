"""Set qtpuzzles up in .venv if need be, and run it. Needs only Python 3.10 or later.

python3 packaging/bootstrap.py play [ARGUMENTS...]    the app
python3 packaging/bootstrap.py test [ARGUMENTS...]    its tests
python3 packaging/bootstrap.py build                  its installers
"""

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Each command's extra, and what it runs.
COMMANDS = {
    "play": ("", ["-m", "qtpuzzles"]),
    "test": ("test", ["-m", "pytest", "-n", "auto"]),
    "build": ("bundle", [str(ROOT / "packaging" / "build.py")]),
}
# Without one of these Qt aborts, often naming another. The values are Debian's packages.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_for_building() -> "dict[str, str]":
    missing = {} if shutil.which("objdump") else {"objdump": "binutils"}
    # The bundle can print only if it takes this along.
    if not can_load("libcups.so.2"):
        missing["libcups.so.2"] = "libcups2"
    python = "libpython{}.{}".format(*sys.version_info)
    if sys.base_prefix == "/usr" and not can_load(f"{python}.so.1.0"):
        missing[f"{python}.so.1.0"] = python
    return missing


def missing_packages(extra: str) -> "dict[str, str]":
    """What this Linux system lacks, and the Debian package that brings each."""
    missing = {name: package for name, package in LIBRARIES.items() if not can_load(name)}
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing["a font"] = "fonts-dejavu-core"
    if not PYTHON.exists() and not importlib.util.find_spec("ensurepip"):
        missing["Python's venv"] = "python{}.{}-venv".format(*sys.version_info)
    if extra == "bundle":
        missing.update(missing_for_building())
    return missing


def agrees_to_sudo(packages: "list[str]") -> bool:
    if not shutil.which("sudo"):
        return False
    if not sys.stdin.isatty():
        # Nobody is there to ask, and a GitHub runner is thrown away after its job.
        return os.environ.get("RUNNER_ENVIRONMENT") == "github-hosted"
    answer = input(f"qtpuzzles needs {' '.join(packages)}.\nInstall them with sudo? [Y/n] ")
    return answer.strip().lower() in ("", "y", "yes")


def install_system_packages(extra: str) -> None:
    """Goes on without them if it must: a Wayland desktop, say, needs none of X11's."""
    missing = missing_packages(extra)
    packages = list(missing.values())
    if not missing:
        return
    if not shutil.which("apt-get"):
        print(f"If qtpuzzles does not start, install: {', '.join(missing)}.", file=sys.stderr)
    elif os.geteuid() == 0 or agrees_to_sudo(packages):
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        # One unreachable source fails the update, though the rest may have what is needed.
        subprocess.run([*apt, "update"], check=False, stdout=sys.stderr)
        install = [*apt, "install", "-y", "--no-install-recommends", *packages]
        subprocess.run(install, check=True, stdout=sys.stderr)
    else:
        command = f"sudo apt-get install {' '.join(packages)}"
        print(f"If qtpuzzles does not start, run: {command}", file=sys.stderr)


def set_up(extra: str) -> None:
    stamp = VENV / f"installed-{extra or 'app'}"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == recipe:
        return
    print("Setting qtpuzzles up. This happens once.", file=sys.stderr)
    if sys.platform == "linux":
        install_system_packages(extra)
    # With no stamp, an earlier set-up was cut short and may lack pip.
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    subprocess.run([*pip, "-e", f".[{extra}]" if extra else "."], check=True, cwd=ROOT)
    stamp.write_text(recipe)


def main() -> "int | str":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        print(__doc__, file=sys.stderr)
        return 2
    if sys.version_info < (3, 10):  # noqa: UP036
        return "qtpuzzles needs Python 3.10 or later."
    extra, arguments = COMMANDS[sys.argv[1]]
    try:
        set_up(extra)
    except (subprocess.CalledProcessError, OSError) as error:
        return f"Set-up failed: {error}"
    # The app keeps the caller's folder, in which its file arguments are named.
    folder = ROOT if extra else None
    return subprocess.run([str(PYTHON), *arguments, *sys.argv[2:]], cwd=folder).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
