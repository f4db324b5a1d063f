"""The screen shown while a puzzle is being made."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from qtpuzzles.ui.games.contract import Presenter
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Flow, centered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import button, column, frame, label, picture
from qtpuzzles.ui.kit.worker import Task

_STEPS = 100


class ProgressScreen(QWidget, Screen):
    cancel_requested = Signal()

    def __init__(self, presenter: Presenter, task: Task) -> None:
        super().__init__()
        self._presenter = presenter
        self.stage = label(presenter.stage_text(""), "lead")
        self.stage.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(self.tr("Progress"))
        self.hurry = button("", task.work.hurried.set, "primary")
        self.cancel = button(self.tr("Cancel"), self.cancel_requested.emit)
        self._emblem = picture(presenter.icon(), 56, theme.current().accent)
        parts = self._emblem, self.stage, self._bar, Flow(self.hurry, self.cancel, fill=True)
        card = frame(column(*parts, spacing=16, margin=28))
        self.setLayout(column(None, centered(card, 460), None))
        self.show_stage("", None)

    def title(self) -> str:
        return self._presenter.title()

    def focus_target(self) -> QWidget:
        return self.cancel

    def resizeEvent(self, event: QResizeEvent) -> None:
        # With large text in a small window, the buttons need its room.
        self._emblem.setVisible(self.height() >= theme.px(260))

    def show_stage(self, stage: str, fraction: float | None) -> None:
        self.stage.setText(self._presenter.stage_text(stage))
        if stage and not self.isVisible():
            # The stage that was reached before this screen came is spoken with the focus.
            self.cancel.setAccessibleDescription(self.stage.text())
        self.hurry.setText(self._presenter.hurry_text(stage))
        self.hurry.setVisible(bool(self.hurry.text()))
        # A range of 0 is Qt's endlessly moving bar.
        moving = fraction is None and not theme.current().reduced_motion
        self._bar.setRange(0, 0 if moving else _STEPS)
        self._bar.setValue(round((fraction or 0) * _STEPS))
