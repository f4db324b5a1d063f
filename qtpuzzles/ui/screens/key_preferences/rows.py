"""The list of commands, each with its keys."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from qtpuzzles.ui.kit import selection, theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.board_view import Index
from qtpuzzles.ui.kit.keymap import Keymap
from qtpuzzles.ui.kit.lists import SpokenList, SpokenListModel
from qtpuzzles.ui.kit.shortcuts import Command, key_text
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

_MOST_SHOWN = 2
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def key_names(keys: Sequence[QKeySequence]) -> list[str]:
    """After the first, Qt's standard keys include some that few keyboards have, such as F14."""
    common = [each for each in keys[1:] if each[0].key() <= Qt.Key.Key_F12]  # type: ignore[index]
    return [key_text(each) for each in (*keys[:1], *common)][:_MOST_SHOWN]


class CommandModel(SpokenListModel):
    def __init__(self, keymap: Keymap, parent: QObject) -> None:
        super().__init__(parent)
        self.keymap = keymap
        self.commands: list[Command] = []
        self._names_scopes = False

    def show_commands(self, commands: list[Command], *, names_scopes: bool) -> None:
        self.beginResetModel()
        self.commands, self._names_scopes = commands, names_scopes
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.commands)

    def notes(self, command: Command) -> list[str]:
        #: Marks a command whose shortcut is not the default one.
        changed = [self.tr("Changed")] if self.keymap.is_changed(command) else []
        return [command.scope.title()] * self._names_scopes + changed

    def no_key(self) -> str:
        return self.tr("No shortcut")

    def row_name(self, row: int) -> str:
        command = self.commands[row]
        keys = key_names(self.keymap.keys(command)) or [self.no_key()]
        return ", ".join((command.title(), *keys, *self.notes(command)))


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: CommandModel) -> None:
        super().__init__(model)
        self._model = model
        self.is_stacked = False
        """In a narrow list the keys go under the title."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, (QFontMetrics(font()).height() + 6) * (1 + self.is_stacked) + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, command = theme.current(), self._model.commands[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selection.is_selected(option, index):
            painter.setPen(QPen(QColor(look.accent), 1))
            painter.setBrush(QColor(look.accent_soft))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 9, 9)
        words = option.rect.adjusted(10, 5, -8, -5)
        keys = QRect(words)
        if self.is_stacked:
            words.setHeight(words.height() // 2)
            keys.setTop(words.bottom() + 1)
        keys.setRight(self._draw_keys(painter, keys, command) - 6)
        if not self.is_stacked:
            words = keys
        painter.setFont(font())
        used = self._draw_text(painter, words, command.title(), look.text)
        notes = keys if self.is_stacked else words.adjusted(used + 10, 0, 0, 0)
        painter.setFont(font("small"))
        self._draw_text(painter, notes, " · ".join(self._model.notes(command)), look.muted)
        painter.restore()

    def _draw_text(self, painter: QPainter, box: QRect, text: str, color: str) -> int:
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.setPen(QColor(color))
        painter.drawText(box, _MIDDLE, shown)
        return painter.fontMetrics().horizontalAdvance(shown)

    def _draw_keys(self, painter: QPainter, box: QRect, command: Command) -> int:
        """From the right. Returns where they begin."""
        look, names = theme.current(), key_names(self._model.keymap.keys(command))
        painter.setFont(font("small", bold=bool(names)))
        right = box.right()
        for name in names[::-1] or [self._model.no_key()]:
            width = max(painter.fontMetrics().horizontalAdvance(name) + 16, box.height())
            cap = QRect(right - width, box.top(), width, box.height())
            if names:
                painter.setPen(QPen(QColor(look.border), 1))
                painter.setBrush(QColor(look.sunken))
                painter.drawRoundedRect(cap.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
            painter.setPen(QColor(look.text if names else look.muted))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, name)
            right -= width + 5
        return right


class CommandList(SpokenList):
    change_requested = Signal()
    removal_requested = Signal()

    def __init__(self, model: CommandModel, name: str) -> None:
        super().__init__(model, name)
        self._delegate = _Delegate(model)
        self.setModel(model)
        self.setItemDelegate(self._delegate)
        self.setUniformItemSizes(True)
        self.doubleClicked.connect(self.change_requested)

    def fit(self, window: QSize) -> None:
        """Low enough to be seen whole in the window, since it scrolls within a page that does."""
        self._delegate.is_stacked = self.width() < theme.px(440)
        row = self._delegate.sizeHint(QStyleOptionViewItem(), self.rootIndex()).height()
        rows = min(max(window.height() // 2 // row, 2), 8)
        self.setFixedHeight(rows * row + 2 * self.frameWidth())
        self.scheduleDelayedItemsLayout()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        # Or the page scrolls only as far as the current row when the focus comes in.
        return QWidget.inputMethodQuery(self, query)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                self.change_requested.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_requested.emit()
        else:
            super().keyPressEvent(event)
