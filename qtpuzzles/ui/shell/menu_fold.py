"""In a short window the menu bar gives its room to the screen, and a button stands for it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from qtpuzzles.ui.kit.widgets import ToolButton, action

_ANY_HEIGHT = 16_777_215


class MenuFold(QObject):
    """The bar is flattened, not hidden, so its shortcuts still work. Alt brings it back."""

    def __init__(self, bar: QMenuBar, owner: QWidget) -> None:
        super().__init__(owner)
        self._bar, self._is_folded = bar, False
        self.menu = QMenu(owner)
        #: A button that opens the window's menus.
        self.button = ToolButton(action(owner, self.tr("Menu"), self._open, icon="menu"))
        bar.installEventFilter(self)

    def fold(self, is_wanted: bool) -> None:
        self._is_folded = is_wanted and not self._bar.isNativeMenuBar()
        self.button.setVisible(self._is_folded)
        self._flatten(self._is_folded and not self._bar.hasFocus())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            is_in_use = event.gotFocus() or event.reason() == Qt.FocusReason.PopupFocusReason
            self._flatten(self._is_folded and not is_in_use)
        return False

    def _flatten(self, is_flat: bool) -> None:
        self._bar.setMaximumHeight(0 if is_flat else _ANY_HEIGHT)

    def _open(self) -> None:
        self.menu.addActions(self._bar.actions())
        self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))
