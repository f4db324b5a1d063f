"""A private X display and accessibility bus, on which the real program gets real keys."""

import contextlib
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SYSTEM_PYTHON = "/usr/bin/python3"
PROGRAMS = ("Xvfb", "dbus-daemon", "openbox", "setxkbmap", "xdotool", SYSTEM_PYTHON)
PATIENCE_S = 60


def missing_tools():
    missing = [name for name in PROGRAMS if not shutil.which(name)]
    if missing:
        return missing
    found = subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True)
    return ["pyatspi"] if found.returncode else []


class Desktop:
    def __init__(self, folder, home):
        self.heard = []
        """Each event so far: its kind (window, focus, message, insert, delete) and its text."""
        self._log = Path(folder, "log")
        self._cleanup = contextlib.ExitStack()
        # Nothing else is inherited, so that nothing reaches the desktop of whoever runs the tests.
        inherited = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "PYTHON_KEYRING_BACKEND")
        self._env = {name: os.environ[name] for name in inherited if name in os.environ} | {
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "QTPUZZLES_HOME": str(home),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "QT_QPA_PLATFORM": "xcb",
        }

    def open(self):
        screen = "-screen", "0", "1280x1024x24", "-noreset", "-nolisten", "tcp"
        self._env["DISPLAY"] = ":" + self._line(self._start("Xvfb", "-displayfd", "1", *screen))
        bus = self._start("dbus-daemon", "--session", "--nofork", "--print-address")
        self._env["DBUS_SESSION_BUS_ADDRESS"] = self._line(bus)
        manager = self._start("openbox", "--startup", "echo ready")
        self._events = self._start(SYSTEM_PYTHON, HERE / "listener.py")
        while self._line(manager) != "ready":
            pass
        self.hear("ready")

    def close(self):
        self._cleanup.close()

    def launch(self, layout, *arguments):
        self._run("setxkbmap", layout)
        self._start(sys.executable, "-m", "qtpuzzles", *arguments)

    def press(self, *keys):
        """Keys as X names them, such as ``dead_acute`` or ``ctrl+h``."""
        self._run("xdotool", "key", *keys)

    def hold(self, key):
        """Long enough for X11 to repeat it many times."""
        self._run("xdotool", "keydown", key, "sleep", "1.5", "keyup", key)

    def hear(self, kind, text=""):
        """Wait for the next event of a kind that holds this text."""
        while True:
            event = json.loads(self._line(self._events, f"{kind} {text!r}"))
            self.heard.append(event)
            if event["kind"] == kind and text in event["text"]:
                return event

    def _run(self, *command):
        subprocess.run(command, env=self._env, check=True, timeout=PATIENCE_S)

    def _start(self, *command):
        """Gives a queue of the lines it prints, then None."""
        with self._log.open("a") as log:
            process = subprocess.Popen(
                command,
                env=self._env,
                cwd=HERE.parents[1],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                start_new_session=True,
            )
        self._cleanup.callback(_end, process)
        lines = queue.Queue()
        threading.Thread(target=_pass_on, args=(process.stdout, lines), daemon=True).start()
        return lines

    def _line(self, lines, awaited="a program to start"):
        with contextlib.suppress(queue.Empty):
            if (line := lines.get(timeout=PATIENCE_S)) is not None:
                return line
        heard = "\n".join(map(str, self.heard[-30:]))
        pytest.fail(f"Waited for {awaited}. Heard:\n{heard}\n{self._log.read_text('utf-8')}")


def _pass_on(stream, lines):
    with stream:
        for line in stream:
            lines.put(line.strip())
    lines.put(None)


def _end(process):
    """End its whole group, which for the session bus holds the accessibility daemons."""
    with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(5)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@pytest.fixture
def desktop(home):
    if missing := missing_tools():
        stop = pytest.fail if os.environ.get("QTPUZZLES_REQUIRE_DESKTOP") else pytest.skip
        stop(f"Not installed: {', '.join(missing)}")
    # Sockets need a shorter path than pytest's folders have.
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Desktop(folder, home)) as made:
        made.open()
        yield made
