"""The commands that take a file: opening a puzzle, and exporting or importing all data."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtpuzzles import games
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.store import Store
from qtpuzzles.core.work import Work
from qtpuzzles.ui import dialogs
from qtpuzzles.ui.shell import Shell
from qtpuzzles.ui.table import Table

if TYPE_CHECKING:
    from qtpuzzles.core.transfer import Imported

Product = TypeVar("Product")


class FileCommands(QObject):
    def __init__(self, window: QWidget, shell: Shell, table: Table) -> None:
        super().__init__(window)
        self._window, self._shell, self._table = window, shell, table

    def choose_puzzle(self) -> None:
        kinds = {self.tr("Puzzles"): tuple(games.file_types())}
        dialogs.choose_file(self._window, self.tr("Open a puzzle"), kinds, self.open_puzzle)

    def open_puzzle(self, path: Path) -> None:
        self._table.deal(games.game_for_file(path), {"file": str(path)})

    def export_data(self) -> None:
        title = self.tr("Export all data")
        dialogs.choose_file(self._window, title, self._kinds(), self.export_to, "my.qtpuzzles")

    def import_data(self) -> None:
        dialogs.choose_file(self._window, self.tr("Import data"), self._kinds(), self.import_from)

    def export_to(self, path: Path) -> None:
        from qtpuzzles.core.transfer import export_all

        settings = self._shell.settings.as_json()
        self._run(
            path,
            lambda store, work: export_all(store, settings, path, work),
            lambda count: self._shell.toast(self.tr("Exported %n game(s).", "", count)),
        )

    def import_from(self, path: Path) -> None:
        from qtpuzzles.core.transfer import import_all

        self._run(path, lambda store, work: import_all(store, path, work), self._imported)

    def _kinds(self) -> dict[str, tuple[str, ...]]:
        return {self.tr("qtpuzzles data"): (".qtpuzzles",)}

    def _run(
        self,
        path: Path,
        transfer: Callable[[Store, Work], Product],
        done: Callable[[Product], None],
    ) -> None:
        database = self._shell.store.database.path

        def job(work: Work) -> Product:
            # A connection belongs to the thread that opened it.
            with closing(Store(database)) as store:
                return transfer(store, work)

        self._shell.workers.start(job, done, lambda error: self._failed(path, error))

    def _imported(self, imported: "Imported") -> None:
        self._shell.settings.adopt(imported.settings)
        self._shell.preferences_changed.emit()
        self._shell.toast(self.tr("Added %n game(s).", "", imported.games))

    def _failed(self, path: Path, error: Exception) -> None:
        if isinstance(error, Refusal) and error.reason == "newer-export":
            text = self.tr("{file} comes from a newer version of qtpuzzles. Update to import it.")
        elif isinstance(error, Refusal):
            text = self.tr("{file} is not a qtpuzzles export, or is damaged.")
        elif isinstance(error, OSError | StoreError):
            #: {cause} is a technical message, in English.
            text = self.tr("{file} could not be used: {cause}")
        else:
            raise error
        cause = error.strerror if isinstance(error, OSError) else error
        self._shell.notice(text.format(file=path.name, cause=cause))
