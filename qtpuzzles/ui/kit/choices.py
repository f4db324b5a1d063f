"""Picking one value of several. Both controls have ``value``, ``set_value`` and ``changed``."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6 import QtWidgets
from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QFrame, QRadioButton

from qtpuzzles.ui.kit import appearance, quirks, theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import ARROW_STEPS, set_role

Picture = Callable[[QPainter, QRectF], None]
_PICTURE_SIDE, _PICTURE_MARGIN = 35, 7


class _Segment(QRadioButton):
    def __init__(self, title: str, picture: Picture | None) -> None:
        super().__init__(title)
        self._picture = picture
        self._role = "small" if picture else "body"

    def sizeHint(self) -> QSize:
        # Measured in bold, so that choosing one moves nothing.
        metrics = QFontMetrics(appearance.font(self._role, bold=True))
        width, height = metrics.horizontalAdvance(self.text()), metrics.height() + 10
        if not self._picture:
            return QSize(width + 14, height)
        side = theme.px(_PICTURE_SIDE)
        return QSize(max(width, side) + 6, height + side + _PICTURE_MARGIN)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, _: QPoint) -> bool:
        return True

    def paintEvent(self, _: QPaintEvent) -> None:
        look, chosen = theme.current(), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen or (self.underMouse() and self.isEnabled()):
                edge = QPen(QColor(look.border)) if chosen else QPen(Qt.PenStyle.NoPen)
                painter.setPen(QPen(QColor(look.focus), 2) if self.hasFocus() else edge)
                painter.setBrush(QColor(look.surface if chosen else look.accent_soft))
                inset = 1 if self.hasFocus() else 0.5
                box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(box, 8, 8)
            caption = self.rect()
            if self._picture:
                side = theme.px(_PICTURE_SIDE)
                self._picture(painter, QRectF(0, _PICTURE_MARGIN, self.width(), side))
                caption.setTop(_PICTURE_MARGIN + side)
            painter.setFont(appearance.font(self._role, bold=chosen))
            painter.setPen(QColor(look.text if self.isEnabled() else theme.faded()))
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The group moves the choice: Qt's own arrows follow geometry, which wrapping upsets.
        if event.key() in ARROW_STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Segments(QFrame):
    """A few short choices, all in view. It is one Tab stop, and arrows choose."""

    changed = Signal()

    def __init__(
        self,
        titles: Mapping[Any, str],
        value: object = None,
        name: str = "",
        pictures: Mapping[Any, Picture] | None = None,
    ) -> None:
        super().__init__()
        set_role(self, "well")
        self.setAccessibleName(name)
        self._values = list(titles)
        self._buttons = [_Segment(titles[each], (pictures or {}).get(each)) for each in titles]
        self._group = QButtonGroup(self)
        for number, segment in enumerate(self._buttons):
            self._group.addButton(segment, number)
        flow = Flow(*self._buttons, spacing=1, fill=True)
        flow.setContentsMargins(2, 2, 2, 2)
        self.setLayout(flow)
        self._group.idToggled.connect(self._toggled)
        self.set_value(value if value in self._values else self._values[0])

    @property
    def value(self) -> Any:
        return self._values[self._group.checkedId()]

    def set_value(self, value: object) -> None:
        self._buttons[self._values.index(value)].setChecked(True)

    def allow(self, value: object, allowed: bool) -> None:
        """Enable or disable a choice, moving off it if need be."""
        self._buttons[self._values.index(value)].setEnabled(allowed)
        if not allowed and self.value == value:
            self._step(1)

    def offer(self, value: object, offered: bool) -> None:
        """As ``allow``, and out of sight when it is not offered."""
        self.allow(value, offered)
        self.button(value).setVisible(offered)

    def button(self, value: object) -> QRadioButton:
        return self._buttons[self._values.index(value)]

    @property
    def chosen_button(self) -> QRadioButton:
        return self._buttons[self._group.checkedId()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            self._step(ARROW_STEPS[Qt.Key(event.key())])
            self.chosen_button.setFocus()
        else:
            super().keyPressEvent(event)

    def _step(self, step: int) -> None:
        count, start = len(self._buttons), self._group.checkedId()
        for distance in range(1, count):
            segment = self._buttons[(start + step * distance) % count]
            if segment.isEnabledTo(self):
                segment.setChecked(True)
                return

    def _toggled(self, number: int, checked: bool) -> None:
        if checked:
            policy = Qt.FocusPolicy
            for each, segment in enumerate(self._buttons):
                segment.setFocusPolicy(policy.StrongFocus if each == number else policy.ClickFocus)
            self.changed.emit()


class Dropdown(QComboBox):
    """Many or long choices."""

    changed = Signal()

    def __init__(self, titles: Mapping[Any, str], value: object = None, name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self._has_delegate = quirks.HIDES_SELECTION
        if quirks.HIDES_SELECTION:
            from qtpuzzles.ui.kit.selection import guard_plain

            guard_plain(self)
        self._values = list(titles)
        self.addItems(list(titles.values()))
        if value in self._values:
            self.set_value(value)
        self.currentIndexChanged.connect(self.changed)

    def showPopup(self) -> None:
        # Only this delegate obeys the style sheet, and loading its class would slow the launch.
        if not self._has_delegate:
            self._has_delegate = True
            self.setItemDelegate(QtWidgets.QStyledItemDelegate(self))
        super().showPopup()

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def set_value(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a page must not change the choice that passes under the pointer.
        event.ignore()
