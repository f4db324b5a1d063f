"""The row that leads from one main screen to another."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.ui.kit import appearance, icons, theme
from qtpuzzles.ui.kit.widgets import ARROW_STEPS, ToolButton, key_text, row, set_role

_Style = Qt.ToolButtonStyle
_PADDING = 26


class _Place(ToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Places(QWidget):
    """As the room runs out the icons go, and then the titles of all but the screen in view."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.buttons = {name: _Place(each, with_text=True) for name, each in actions.items()}
        self._current = ""
        self.setAccessibleName(self.tr("Screens"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*self.buttons.values(), None, spacing=2))
        self.setContentsMargins(8, 0, 0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def mark(self, current: str) -> None:
        self._current = current
        for name, each in self.buttons.items():
            set_role(each, "here" if name == current else "place")
            #: Spoken of the screen that is in view.
            here = self.tr("You are here") if name == current else ""
            each.setAccessibleDescription(here or key_text(each.defaultAction().shortcut()))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons: list[QWidget] = list(self.buttons.values())
        if event.key() in ARROW_STEPS and (focused := self.focusWidget()) in buttons:
            place = buttons.index(focused) + ARROW_STEPS[Qt.Key(event.key())]
            buttons[place % len(buttons)].setFocus()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        metrics, icon = QFontMetrics(appearance.font(bold=True)), theme.px(icons.SIZE) + 6
        texts = {n: metrics.horizontalAdvance(b.text()) + _PADDING for n, b in self.buttons.items()}
        count, titles = len(texts), sum(texts.values())
        if titles + icon * count <= self.width():
            here = others = _Style.ToolButtonTextBesideIcon
        elif titles <= self.width():
            here = others = _Style.ToolButtonTextOnly
        else:
            fits = texts.get(self._current, 0) + (icon + 16) * (count - 1) <= self.width()
            here = _Style.ToolButtonTextOnly if fits else _Style.ToolButtonIconOnly
            others = _Style.ToolButtonIconOnly
        for name, each in self.buttons.items():
            each.setToolButtonStyle(here if name == self._current else others)
