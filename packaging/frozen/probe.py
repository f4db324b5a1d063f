"""The build's look inside the running app: is the window up, and is all there that loads late?"""

import json
import pkgutil
import ssl
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QPluginLoader, QTimer, QTranslator
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication

import qtpuzzles
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import log_file, shipped
from qtpuzzles.ui import app

PATIENCE_S = 120
_ENDED = object()
PLUGINS = {
    "linux": ["xcb", "wayland", "xdg-shell", "offscreen", "compose", "ibus", "cups"],
    "win32": ["windows"],
    "darwin": ["cocoa"],
}
# keyring passes over a backend whose library is missing, and says nothing.
KEYRING_LIBRARY = {
    "linux": "secretstorage",
    "win32": "win32ctypes.pywin32.win32cred",
    "darwin": "keyring.backends.macOS.api",
}


def modules() -> None:
    for module in pkgutil.walk_packages(qtpuzzles.__path__, "qtpuzzles."):
        import_module(module.name)
    import_module("puz")
    import_module("python_calamine")


def sounds() -> None:
    """No real device is opened."""
    from qtpuzzles.ui.feedback import mixer

    assert len(mixer.read_cues()["win"]), "a cue is empty"
    mixer.open_device(["NULL"]).close()


def online_libraries() -> None:
    """Nothing is sent, and no keyring is opened."""
    import anyio
    import feedparser
    import httpx

    from qtpuzzles.games.crossword.online.route import route_to

    trust = route_to("https://qtpuzzles.invalid").trust
    # Making a client loads its transport.
    httpx.AsyncClient(verify=trust, trust_env=False)
    greeting = ssl.MemoryBIO()
    with suppress(ssl.SSLWantReadError):
        trust.wrap_bio(ssl.MemoryBIO(), greeting, False, "qtpuzzles.invalid").do_handshake()
    assert greeting.pending, "TLS could not begin"
    # httpx waits through anyio, which imports its backend by name.
    anyio.run(anyio.sleep, 0)
    feed = feedparser.parse(b"<rss><channel><item><title>a</title></item></channel></rss>")
    assert feed.entries[0].title == "a", "a feed was misread"
    backends = [entry.load() for entry in metadata.entry_points(group="keyring.backends")]
    assert backends, "keyring has no backends"
    import_module(KEYRING_LIBRARY[sys.platform])


def catalogs() -> None:
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name in ("qtbase_es", "qtbase_pt_BR"):
        assert QTranslator().load(name, qt_folder), f"{name} is missing"
    for language in LANGUAGES:
        ours = (shipped("translations") / "compiled").glob(f"*{language}.qm")
        assert any(ours), f"ours for {language} is missing"


def plugins() -> None:
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    for name in PLUGINS[sys.platform]:
        assert any(folder.glob(f"*/*{name}*")), f"{name} is missing"
    assert b"svg" in QImageReader.supportedImageFormats(), "SVG cannot be read"
    assert not QApplication.windowIcon().pixmap(32).isNull(), "the icon is empty"
    if getattr(sys, "frozen", False):
        for path in folder.glob("*/*"):
            loader = QPluginLoader(str(path))
            # Wayland's own libraries come with a Wayland desktop.
            assert loader.load() or "libwayland-" in loader.errorString(), loader.errorString()


def find_faults() -> list[str]:
    faults = []
    for check in (modules, sounds, online_libraries, catalogs, plugins):
        try:
            check()
        except Exception as error:
            faults.append(f"{check.__name__}: {type(error).__name__}: {error}")
    return faults


def attach(report: Path, tour_folder: str = "") -> None:
    """Has the app write this report and quit, once it has shown what it was asked for."""

    class ProbedProgram(app.Program):
        def __init__(self, application: QApplication, language: str | None = None) -> None:
            super().__init__(application, language)
            self._faults: list[str] = []
            self._game: str | None = None
            self._idle_looks = 0
            self._steps = self._take_steps()
            self._deadline = time.monotonic() + PATIENCE_S
            self._timer = QTimer(self, interval=50)
            self._timer.timeout.connect(self._look)
            self._timer.start()

        def _look(self) -> None:
            # The app's own hook would show a dialog and carry on.
            sys.excepthook = lambda _, error, __: self._faults.append(repr(error))
            is_idle = self.window.windowHandle().isExposed() and not self.shell.workers.busy
            self._idle_looks = self._idle_looks + 1 if is_idle else 0
            # A job that has just ended may have left a layout, or another job, to come.
            if self._idle_looks == 2:
                self._idle_looks = 0
                if next(self._steps, _ENDED) is _ENDED:
                    self._finish()
                self._deadline = time.monotonic() + PATIENCE_S
            elif time.monotonic() > self._deadline:
                self._faults.append(f"the window did not come to rest on {self.window.screen_name}")
                self._finish()

        def _take_steps(self) -> Iterator[None]:
            session = self.window.current.session
            self._game = session.game.id if session else None
            if sys.argv[1:2] == ["play"] and self._game != sys.argv[2]:
                self._faults.append("the window did not show what was asked for")
            self.window.repaint()
            if tour_folder:
                import tour

                yield from tour.walk(self.window, Path(tour_folder), self._faults)
            self._faults += find_faults()

        def _finish(self) -> None:
            self._timer.stop()
            # The app survives some errors, and only logs them.
            if log_file().exists():
                self._faults.append(log_file().read_text(encoding="utf-8"))
            platform = QApplication.platformName()
            found = {"platform": platform, "game": self._game, "faults": self._faults}
            report.write_text(json.dumps(found), encoding="utf-8")
            QApplication.exit()

    app.Program = ProbedProgram
