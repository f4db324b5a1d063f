"""The build's look inside the running app: is the window up, and is all there that loads late?"""

import json
import pkgutil
import ssl
import sys
import time
from importlib import import_module, metadata
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QPluginLoader, QTimer, QTranslator
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication

import qtpuzzles
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import shipped
from qtpuzzles.ui import app

PATIENCE_S = 120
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
    import truststore

    # Making a client loads its transport and the certificates.
    httpx.Client(trust_env=False).close()
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # httpx waits through anyio, which imports its backend by name.
    anyio.run(anyio.sleep, 0)
    feed = feedparser.parse(b"<rss><channel><item><title>a</title></item></channel></rss>")
    assert feed.entries[0].title == "a", "a feed was misread"
    backends = [entry.load() for entry in metadata.entry_points(group="keyring.backends")]
    assert backends, "keyring has no backends"
    import_module(KEYRING_LIBRARY[sys.platform])


def catalogues() -> None:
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
    for check in (modules, sounds, online_libraries, catalogues, plugins):
        try:
            check()
        except Exception as error:
            faults.append(f"{check.__name__}: {type(error).__name__}: {error}")
    return faults


def attach(report: Path) -> None:
    """Has the app write this report and quit, once it shows what it was asked for."""
    deadline = time.monotonic() + PATIENCE_S

    class ProbedProgram(app.Program):
        def __init__(self, application: QApplication, language: str | None = None) -> None:
            super().__init__(application, language)
            self._faults: list[str] = []
            self._timer = QTimer(self, interval=100)
            self._timer.timeout.connect(self._look)
            self._timer.start()

        def _look(self) -> None:
            # The app's own hook would show a dialog and carry on.
            sys.excepthook = lambda _, error, __: self._faults.append(repr(error))
            session = self.window.current.session
            game = session.game.id if session else None
            asked = sys.argv[2] if sys.argv[1:2] == ["play"] else game
            if not (self.window.windowHandle().isExposed() and game == asked):
                if time.monotonic() < deadline:
                    return
                self._faults.append("the window did not show what was asked for")
            self._timer.stop()
            self.window.repaint()
            faults = self._faults + find_faults()
            found = {"platform": QApplication.platformName(), "game": game, "faults": faults}
            report.write_text(json.dumps(found), encoding="utf-8")
            QApplication.exit()

    app.Program = ProbedProgram
