"""The title, the author and the instructions of a puzzle that is being made."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.crossword.making.project import Project
from qtpuzzles.ui.kit.widgets import TextBox, field, row

_LONGEST = {"title": 120, "author": 120, "instructions": 1000}
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class ProjectBox(TextBox):
    def event(self, event: QEvent) -> bool:
        # There is one history, the puzzle's, so the box does not claim its keys.
        if isinstance(event, QKeyEvent) and any(map(event.matches, _HISTORY_KEYS)):
            event.ignore()
            return False
        return super().event(event)


class Details(QWidget):
    edited = Signal(str, str)
    """The name of one of a Project's fields, and its text."""

    def __init__(self) -> None:
        super().__init__()
        self.boxes = {name: ProjectBox() for name in _LONGEST}
        captions = (self.tr("Title"), self.tr("Author"), self.tr("Instructions"))
        layout = row(spacing=10)
        for (name, box), caption, share in zip(
            self.boxes.items(), captions, (4, 3, 6), strict=True
        ):
            box.setMaxLength(_LONGEST[name])
            box.textEdited.connect(lambda text, name=name: self.edited.emit(name, text))
            layout.addWidget(field(caption, box), share)
        self.boxes["title"].setPlaceholderText(self.tr("Untitled"))
        self.boxes["instructions"].setPlaceholderText(self.tr("Shown above the puzzle"))
        self.setLayout(layout)

    def show_project(self, project: Project) -> None:
        for name, box in self.boxes.items():
            if box.text() != getattr(project, name):
                box.setText(getattr(project, name))
                box.setCursorPosition(len(box.text()) if box.hasFocus() else 0)
