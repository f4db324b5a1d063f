"""The watched folder, whose new files appear in the library by themselves."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.text import plain_line
from qtpuzzles.games.crossword.library import adding
from qtpuzzles.games.crossword.library.adding import Report
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.files.wording import explain
from qtpuzzles.ui.games.crossword.library.commands import Commands, in_own_store
from qtpuzzles.ui.kit.timers import one_shot
from qtpuzzles.ui.kit.worker import Task

_SETTLE_MS = 400
SOON_MS = 3000
"""Between looks at a folder that is missing, or in which a file may still be growing."""
# A network folder sends no events, so it is looked at now and then as well.
_POLL_MS = 60_000
_MOST_WATCHED = 100
_FOLDER_TOPIC, _FOUND_TOPIC = "library-folder", "library-found"


class Folder(QObject):
    progressed = Signal(object)

    def __init__(self, shell: Shell, commands: Commands, parent: QObject) -> None:
        super().__init__(parent)
        self._shell, self._commands = shell, commands
        self.path: Path | None = None
        self.is_missing = False
        self._scanning: Task | None = None
        self._is_stirred = False
        self._failures: dict[Path, str] = {}
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._stirred)
        self._watcher.fileChanged.connect(self._stirred)
        self._timer = one_shot(self, _SETTLE_MS, self.scan)

    def resume(self) -> None:
        """Another window may have chosen a folder, too."""
        try:
            folder = self._shell.store.watched_folder()
        except StoreError:
            return
        if folder != self.path:
            self._follow(folder)
        elif not self._scanning:
            self.scan()

    def watch(self, folder: Path | None) -> None:
        with self._commands.failures_told():
            self._shell.store.watch_folder(folder)
            self._follow(folder)
            self._commands.changed.emit("")

    def _follow(self, folder: Path | None) -> None:
        if self._scanning:
            self._scanning.cancel()
        self.path, self._scanning, self.is_missing = folder, None, False
        self._failures.clear()
        self._watch_only([])
        self.progressed.emit(None)
        for topic in (_FOLDER_TOPIC, _FOUND_TOPIC):
            self._shell.notice("", topic)
        self.scan()

    def scan(self) -> None:
        self._timer.stop()
        if (folder := self.path) and not self._scanning:
            job = in_own_store(self._shell, lambda store, w: adding.scan_folder(store, folder, w))
            start = self._shell.workers.start
            self._scanning = start(job, self._scanned, self._not_scanned, self._advance)

    def _stirred(self) -> None:
        self._is_stirred = True
        self._timer.start(_SETTLE_MS)

    def pause(self) -> None:
        """Until the next look."""
        if self._scanning:
            self._scanning.cancel()
            self._scanning = None
            self._timer.start(_POLL_MS)

    def _advance(self, _stage: str, fraction: float | None) -> None:
        self.progressed.emit(fraction)

    def _scanned(self, report: Report | None) -> None:
        self._scanning = None
        self.progressed.emit(None)
        self._note_presence(is_missing=report is None)
        is_settled = report and not (self._is_stirred or report.read or self._is_news(report))
        self._is_stirred = False
        if not self._timer.isActive():
            self._timer.start(_POLL_MS if is_settled else SOON_MS)
        if report:
            self._note_failures(report)
        # A folder tells of new files, but not of one that grows.
        self._watch_only([*report.folders, *self._failures] if report else [])
        if report and report.added:
            self._commands.changed.emit("")
            self._shell.toast(self.tr("%n new puzzle(s) in the Library.", "", len(report.added)))

    def _not_scanned(self, error: Exception) -> None:
        self._scanning = None
        self.progressed.emit(None)
        if not isinstance(error, StoreError):
            raise error
        # Nothing was noted as seen, so the next scan takes the same files again.
        self._timer.start(_POLL_MS)
        self._commands.tell_of_failure(error)

    def _watch_only(self, paths: list[Path]) -> None:
        wanted = set(map(str, paths[:_MOST_WATCHED]))
        watched = {*self._watcher.directories(), *self._watcher.files()}
        if watched - wanted:
            self._watcher.removePaths(list(watched - wanted))
        if wanted - watched:
            self._watcher.addPaths(list(wanted - watched))

    def _note_presence(self, *, is_missing: bool) -> None:
        if is_missing != self.is_missing:
            self.is_missing = is_missing
            text = self.tr(
                "Can’t find the folder {folder}. Its puzzles are still in the Library, and "
                "watching will resume when it’s back."
            ).format(folder=plain_line(str(self.path)))
            self._shell.notice(text if is_missing else "", _FOLDER_TOPIC)
            self._commands.changed.emit("")

    def _is_news(self, report: Report) -> bool:
        return any(self._failures.get(path) != explain(why) for path, why in report.failed.items())

    def _note_failures(self, report: Report) -> None:
        """A file that failed because it was half downloaded leaves the notice once it is read."""
        if self._is_news(report) or report.read & self._failures.keys():
            self._failures = {p: why for p, why in self._failures.items() if p not in report.read}
            self._failures |= {path: explain(why) or "" for path, why in report.failed.items()}
            causes = list(self._failures.values())
            self._shell.notice(self._commands.failure_text(causes) if causes else "", _FOUND_TOPIC)
