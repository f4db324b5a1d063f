"""An unexpected exception is logged and shown. The game is saved already, move by move."""

import contextlib
import os
import sys
from collections.abc import Iterator
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QWidget

from qtpuzzles import __version__
from qtpuzzles.core import clock
from qtpuzzles.core.paths import log_file
from qtpuzzles.ui.feedback.dialogs import Dialog

_LONGEST_LOG = 2**20


def _log(report: str) -> None:
    path = log_file()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{clock.local_now():%Y-%m-%d %H:%M:%S} qtpuzzles {__version__}\n{report}\n")


def log_exception() -> None:
    """The one being handled."""
    import traceback

    _log(traceback.format_exc())


@contextlib.contextmanager
def plain_exit_without_a_display() -> Iterator[None]:
    """Where Qt would abort as it starts, end as any command does: one line, and status 1."""
    held: list[str] = []

    def hold(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        held.append(text)
        if kind == QtMsgType.QtFatalMsg:
            cause = " ".join("; ".join(held[:-1] or held).split())
            print("qtpuzzles: can't open a window:", cause, file=sys.stderr, flush=True)
            os._exit(1)

    previous = qInstallMessageHandler(hold)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
    for text in held:
        print(text, file=sys.stderr)


class CrashReporter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._is_showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """To be set as ``sys.excepthook``."""
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        _log(text)
        if sys.stderr:
            sys.stderr.write(text)
        # A fault in painting comes again with every frame.
        if self._is_showing:
            return
        self._is_showing = True
        message = self.tr(
            "Your game is saved, and you can keep playing. The details are in {file}."
        ).format(file=log_file())
        cause = f"{kind.__name__}: {error}"[:300]
        dialog = Dialog(self._window, self.tr("Something went wrong"), f"{message}\n\n{cause}")
        dialog.finished.connect(self._closed)
        dialog.open()

    def _closed(self) -> None:
        self._is_showing = False
