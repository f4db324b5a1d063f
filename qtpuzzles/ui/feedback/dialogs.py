"""The few dialogs. None blocks: each calls back, and the focus returns to where it was."""

from collections.abc import Callable, Sequence
from pathlib import Path

# Importing QFileDialog by name would build its enums at launch.
from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from qtpuzzles.core.files import is_folder
from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.ui.feedback.speech import speaker_of
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.widgets import Part, TextBox, button, column, label, row

IN_DIALOGS = "in_dialogs"
"""The property of a window's action whose key works in its dialogs too."""
_MARGIN = 20
_PUZZLE_FOLDER = Setting("puzzle_folder", "")


class Dialog(QDialog):
    """A heading, some text, any controls, and a row of buttons."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        *parts: Part,
        accept: str = "",
        others: Sequence[QWidget] = (),
        width: int = 400,
        height: int = 0,
    ) -> None:
        """Without a title for the accepting button, it can only be closed."""
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        offered = (*parent.window().findChildren(QAction), *parent.window().actions())
        self.addActions([each for each in offered if each.property(IN_DIALOGS)])
        self._problem: QLabel | None = None
        self.accept_button = button(accept or self.tr("Close"), self.accept, "primary")
        cancel = [button(self.tr("Cancel"), self.reject)] if accept else []
        self.text = label(text)
        buttons = row(None, *cancel, *others, self.accept_button)
        buttons.setContentsMargins(_MARGIN, 0, _MARGIN, _MARGIN)
        self._body = column(label(title, "heading"), self.text, *parts, spacing=12)
        self._body.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, 4)
        scroller = Scroller(self._body)
        self.setLayout(column(scroller, buttons, spacing=10))
        self.text.setVisible(bool(text))
        self._buttons, self._room = buttons, parent.window().size() - QSize(_MARGIN, _MARGIN)
        self._wanted = QSize(theme.px(width), theme.px(height))
        if content := scroller.widget():
            content.installEventFilter(self)
        self.accept_button.setDefault(True)
        if not parts:
            self.accept_button.setFocus()

    def sizeHint(self) -> QSize:
        """As large as its content, up to the size of the window. The rest scrolls."""
        width = max(self._wanted.width(), self._body.minimumSize().width())
        width = min(width, self._room.width())
        height = self._body.totalHeightForWidth(width) + self._buttons.sizeHint().height() + 10
        return QSize(width, height).expandedTo(self._wanted).boundedTo(self._room)

    def open(self) -> None:
        self.ensurePolished()
        self.resize(self.sizeHint())
        super().open()
        if (text := self.text.text()) and (speaker := speaker_of(self)):
            speaker.say_dialog(text)

    def show_problem(self, text: str) -> None:
        """At its foot, and spoken. No text clears it."""
        if self._problem is None:
            self._problem = label("", "danger")
            self._body.addWidget(self._problem)
        self._problem.setText(text)
        self._problem.setVisible(bool(text))
        if text and (speaker := speaker_of(self)):
            speaker.warn(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.resize(self.size().expandedTo(self.sizeHint()))
        return False


def confirm(
    parent: QWidget, title: str, text: str, accept: str, accepted: Callable[[], object]
) -> None:
    dialog = Dialog(parent, title, text, accept=accept)
    dialog.accepted.connect(accepted)
    dialog.open()


def inform(parent: QWidget, title: str, text: str) -> None:
    Dialog(parent, title, text).open()


class _Question(Dialog):
    def __init__(
        self, parent: QWidget, title: str, text: str, accept: str, take: Callable[[str], str | None]
    ) -> None:
        answer = TextBox()
        super().__init__(parent, title, text, answer, accept=accept)
        self._answer, self._take = answer, take
        answer.setAccessibleName(title)
        answer.setFocus()

    def accept(self) -> None:
        if problem := self._take(self._answer.text().strip()):
            self._answer.setFocus()
            self._answer.selectAll()
            self.show_problem(problem)
        else:
            super().accept()


def ask_text(
    parent: QWidget, title: str, text: str, accept: str, take: Callable[[str], str | None]
) -> None:
    """``take`` acts on the answer, or returns what is wrong with it, and the dialog stays open."""
    _Question(parent, title, text, accept, take).open()


def choose_file(
    parent: QWidget,
    title: str,
    kinds: dict[str, tuple[str, ...]],
    chosen: Callable[[Path], object],
    save_as: str = "",
) -> None:
    """A file to open or, given a suggested name, to write. Kinds map titles to extensions."""
    dialog, filters = _file_dialog(parent, title), _filters(kinds)
    if save_as:
        dialog.setNameFilters(list(filters))
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(filters.values())))
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        dialog.selectFile(save_as)
    else:
        dialog.setNameFilters([*filters, _all_files()])
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def choose_puzzles(
    parent: QWidget,
    title: str,
    kinds: dict[str, tuple[str, ...]],
    settings: Settings,
    chosen: Callable[[list[Path]], object],
) -> None:
    """One file or many, starting in the folder of the last ones."""

    def take(names: list[str]) -> None:
        if paths := [Path(name) for name in names]:
            settings[_PUZZLE_FOLDER] = paths[0].parent.as_posix()
            chosen(paths)

    dialog = _file_dialog(parent, title, settings[_PUZZLE_FOLDER])
    dialog.setNameFilters([*_filters(kinds), _all_files()])
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(take)
    dialog.open()


def choose_folder(
    parent: QWidget, title: str, settings: Settings, chosen: Callable[[Path], object]
) -> None:
    dialog = _file_dialog(parent, title, settings[_PUZZLE_FOLDER])
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
    dialog.setOption(QtWidgets.QFileDialog.Option.ShowDirsOnly)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def _file_dialog(parent: QWidget, title: str, folder: str = "") -> "QtWidgets.QFileDialog":
    dialog = QtWidgets.QFileDialog(
        parent.window(), title, folder if is_folder(Path(folder)) else ""
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _filters(kinds: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """Each with its first extension."""
    return {f"{name} (*{' *'.join(ends)})": ends[0] for name, ends in kinds.items()}


def _all_files() -> str:
    return QCoreApplication.translate("Dialog", "All files") + " (*)"
