"""The commands that take a file: opening a puzzle, and exporting or importing all data."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from qtpuzzles import games
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.files import is_folder
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.store import Store
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.kit.widgets import button, label, row
from qtpuzzles.ui.kit.worker import Task
from qtpuzzles.ui.shell.current_play import CurrentPlay

if TYPE_CHECKING:
    from qtpuzzles.core.transfer import Exported, Imported, LeftOut

Product = TypeVar("Product")

_TOPIC, _MOST_NAMED, _STEPS = "transfer", 10, 100
# Most transfers are over sooner, and then no bar flashes by.
_BAR_DELAY_MS = 200


class TransferBar(QWidget):
    """Stands above the screen in view, so that play goes on while games are moved."""

    focus_released = Signal()

    def __init__(self, say: Callable[[str], None], stop: Callable[[], None]) -> None:
        super().__init__()
        self.text, self.meter, self.stop = label(), QProgressBar(), button("", stop)
        self.meter.setTextVisible(False)
        self.meter.setRange(0, _STEPS)
        layout = row(self.text, self.meter, self.stop, spacing=12)
        layout.setContentsMargins(14, 4, 14, 4)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()
        self._delay = QTimer(self)
        self._delay.setSingleShot(True)
        self._delay.timeout.connect(self.show)
        self._delay.timeout.connect(lambda: say(self.text.text()))

    def begin(self, text: str) -> None:
        self.text.setText(text)
        self.meter.setAccessibleName(text)
        self.meter.setValue(0)
        #: A button that ends an import or an export early.
        self.stop.setText(self.tr("Stop"))
        self.stop.setAccessibleDescription(text)
        self._delay.start(_BAR_DELAY_MS)

    def advance(self, _stage: str, fraction: float | None) -> None:
        self.meter.setValue(round((fraction or 0) * _STEPS))

    def end(self) -> None:
        self._delay.stop()
        if self.stop.hasFocus():
            self.focus_released.emit()
        self.hide()


class FileCommands(QObject):
    games_changed = Signal()

    def __init__(self, window: QWidget, shell: Shell, current: CurrentPlay) -> None:
        super().__init__(window)
        self._window, self._shell, self._current = window, shell, current
        self.bar = TransferBar(shell.say, self._stop)
        self._task: Task | None = None
        self._if_stopped = ""

    def choose_puzzle(self) -> None:
        kinds = {self.tr("Puzzles"): tuple(games.file_types())}
        title, settings = self.tr("Open a puzzle"), self._shell.settings
        dialogs.choose_puzzles(self._window, title, kinds, settings, self.open_puzzles)

    def open_puzzles(self, paths: list[Path], *, only_add: bool = False) -> None:
        """One file is played. Many, or a folder, go to the Library."""
        if only_add or len(paths) > 1 or is_folder(paths[0]):
            presenter_of(games.game_for_file(paths[0])).add_files(paths, self._shell)
        else:
            self.open_puzzle(paths[0])

    def open_puzzle(self, path: Path) -> None:
        self._current.deal(games.game_for_file(path), {"file": str(path)})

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
            self._exported,
            self.tr("Exporting to {file}…"),
            self.tr("If you stop the export, no file is saved."),
        )

    def import_from(self, path: Path) -> None:
        from qtpuzzles.core.transfer import import_all

        known = games.all_games()
        self._run(
            path,
            lambda store, work: import_all(store, path, known, work),
            self._imported,
            self.tr("Importing {file}…"),
            self.tr("The games added so far will stay. Import the file again to add the rest."),
        )

    def holds_up_quitting(self) -> bool:
        """True if games are on their way. The player is then asked whether to quit."""
        if self._task:
            title, accept = self.tr("Quit before it’s done?"), self.tr("Quit")
            text = f"{self.bar.text.text()}\n{self._if_stopped}"
            dialogs.confirm(self._window, title, text, accept, self._quit)
        return self._task is not None

    def _kinds(self) -> dict[str, tuple[str, ...]]:
        return {self.tr("qtpuzzles data"): (".qtpuzzles",)}

    def _run(
        self,
        path: Path,
        transfer: Callable[[Store, Work], Product],
        done: Callable[[Product], None],
        doing: str,
        if_stopped: str,
    ) -> None:
        if self._task:
            self._shell.toast(self.tr("Wait for the other file to finish."))
            return
        database = self._shell.store.database.path

        def job(work: Work) -> Product:
            # A connection belongs to the thread that opened it.
            with closing(Store(database)) as store:
                return transfer(store, work)

        def succeeded(product: Product) -> None:
            self._end()
            done(product)

        self._shell.notice("", _TOPIC)
        self._if_stopped = if_stopped
        self._task = self._shell.workers.start(
            job, succeeded, lambda error: self._failed(path, error), self.bar.advance
        )
        self.bar.begin(doing.format(file=plain_line(path.name)))

    def _end(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self.bar.end()

    def _quit(self) -> None:
        self._end()
        self._window.close()

    def _stop(self) -> None:
        self._end()
        self.games_changed.emit()
        self._shell.toast(self._if_stopped)

    def _exported(self, exported: "Exported") -> None:
        self._tell(self.tr("Exported %n game(s).", "", exported.games), exported)

    def _imported(self, imported: "Imported") -> None:
        self._shell.settings.adopt(imported.settings)
        self._shell.preferences_changed.emit()
        self.games_changed.emit()
        self._tell(self.tr("Added %n game(s).", "", imported.games), imported)

    def _tell(self, outcome: str, moved: "Exported | Imported") -> None:
        left_out = moved.left_out
        if moved.items:
            #: Follows "Exported 3 games." or "Added 3 games."
            outcome += " " + self.tr("Plus %n puzzle(s) from the Library.", "", moved.items)
        if not left_out:
            self._shell.toast(outcome)
            return
        names = [self._name(play) for play in left_out[:_MOST_NAMED]]
        listed = "; ".join(names + ["…"] * (len(left_out) > _MOST_NAMED))
        text = self.tr("Skipped %n damaged game(s): {names}", "", len(left_out))
        self._shell.notice(f"{outcome} {text.format(names=listed)}", _TOPIC)

    def _name(self, play: "LeftOut") -> str:
        is_known = play.game in games.GAME_IDS
        game = presenter_of(play.game).title() if is_known else self.tr("Unreadable game")
        return " · ".join(filter(None, (game, play.title)))

    def _failed(self, path: Path, error: Exception) -> None:
        self._end()
        details: Json = {"cause": error.strerror if isinstance(error, OSError) else error}
        if isinstance(error, Refusal):
            text, details = self._explain(error), error.details
            if error.reason == "import-stopped":
                self.games_changed.emit()
        elif isinstance(error, OSError | StoreError):
            #: {cause} is a technical message, in English.
            text = self.tr("Couldn’t use {file}: {cause}")
        else:
            raise error
        self._shell.notice(text.format(file=plain_line(path.name), **details), _TOPIC)

    def _explain(self, refusal: Refusal) -> str:
        return {
            "not-an-export": self.tr("{file} isn’t a qtpuzzles export, or is damaged."),
            "newer-export": self.tr(
                "{file} comes from a newer version of qtpuzzles. Update to import it."
            ),
            "export-too-large": self.tr(
                "{file} is too large: it has more than {games} games, or a game over {megabytes} "
                "MB."
            ),
            "import-stopped": self.tr(
                "The import stopped after %n game(s): {cause}. Import {file} again for the rest.",
                "",
                refusal.details.get("games", 0),
            ),
            "own-file": self.tr("qtpuzzles keeps its own data in {file}. Choose another name."),
        }[refusal.reason]
