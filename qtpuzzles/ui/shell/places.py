"""The row that leads from one main screen to another."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.ui.kit import appearance, icons, theme
from qtpuzzles.ui.kit.shortcuts import key_text
from qtpuzzles.ui.kit.widgets import ARROW_STEPS, ToolButton, row

_GAP, _ROOMY, _TIGHT = 2, 12, 7
_LARGEST_SLIM_ICON = 26


def slim_icon_side() -> int:
    return min(theme.px(icons.SIZE), _LARGEST_SLIM_ICON)


class _Place(ToolButton):
    def __init__(self, name: str, shown: QAction) -> None:
        super().__init__(shown)
        self._name, self.is_here = name, False
        self.has_icon = self.has_title = True
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._metrics = QFontMetrics(appearance.font(bold=True))
        self.set_slim(False)

    def set_slim(self, is_slim: bool) -> None:
        self.icon_side = slim_icon_side() if is_slim else theme.px(icons.SIZE)
        self.setFixedHeight(self._metrics.height() + (8 if is_slim else 16))

    def content_width(self) -> int:
        icon = (self.icon_side + theme.px(6) * self.has_title) * self.has_icon
        return icon + self._metrics.horizontalAdvance(self.text()) * self.has_title

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        look, side = theme.current(), self.icon_side
        ink = look.accent if self.is_here else look.text if self.underMouse() else look.muted
        left = (self.width() - self.content_width()) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            focus = QPen(QColor(look.focus), 2)
            painter.setPen(focus if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            if self.is_here or self.underMouse():
                painter.setBrush(QColor(look.accent_soft if self.is_here else look.sunken))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            if self.has_icon:
                top = (self.height() - side) // 2
                painter.drawPixmap(left, top, icons.pixmap(self._name, side, ink))
                left += side + theme.px(6)
            if self.has_title:
                painter.setFont(appearance.font(bold=True))
                painter.setPen(QColor(ink))
                words = QRect(left, 0, self.width() - left, self.height())
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())


class Places(QWidget):
    """As the room runs out the icons go, and then the titles of all but the screen in view."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.buttons = {name: _Place(name, each) for name, each in actions.items()}
        self.setAccessibleName(self.tr("Screens"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*self.buttons.values(), None, spacing=_GAP))
        self.setContentsMargins(8, 0, 0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def set_slim(self, is_slim: bool) -> None:
        for each in self.buttons.values():
            each.set_slim(is_slim)
        self._fit()

    def mark(self, current: str) -> None:
        for name, each in self.buttons.items():
            each.is_here = name == current
            #: Spoken of the screen that is in view.
            here = self.tr("You are here") if each.is_here else ""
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
        buttons, padding = list(self.buttons.values()), _ROOMY
        for titled in ("with icons", "all", "here", "none"):
            for each in buttons:
                each.has_title = each.is_here if titled == "here" else titled != "none"
                each.has_icon = titled == "with icons" or not each.has_title
            used = sum(each.content_width() + _GAP for each in buttons)
            padding = min((self.contentsRect().width() - used) // (2 * len(buttons)), _ROOMY)
            if padding >= _TIGHT:
                break
        for each in buttons:
            each.setFixedWidth(each.content_width() + 2 * max(padding, 0))
            each.update()
