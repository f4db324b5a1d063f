"""The row of color buttons."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.ui.games.colors.tiles import draw_swatch
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.symbols import color_name, draw_symbol
from qtpuzzles.ui.kit.widgets import ARROW_STEPS, Button, row


class ColorButton(Button):
    """A swatch over its key. The player's color is outlined like the region, on a dark tab."""

    attended = Signal(bool)
    """The pointer or the focus has come (true) or gone."""

    def __init__(self, color: int) -> None:
        super().__init__()
        self.color, self.side = color, 54
        self.is_active = self.is_spent = self.is_advised = False
        self.gain: int | None = None
        """Shown while the color is previewed."""
        self.setAccessibleName(f"{color + 1}, {color_name(color)}")
        # A click leaves the focus on the board, so that no preview lingers.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.side + 12, self.side + theme.px(18))

    def minimumSizeHint(self) -> QSize:
        return QSize(28, self.sizeHint().height())

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, key_height = theme.current(), theme.px(18)
        side = min(self.width(), self.height() - key_height)
        box = QRectF((self.width() - side) / 2, self.height() - key_height - side, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(look.focus), 2))
                painter.setBrush(QColor(look.accent_soft))
                outline = QRectF(1, box.top() + 1, self.width() - 2, side + key_height - 2)
                painter.drawRoundedRect(outline, 10, 10)
            self._draw_swatch(painter, box)
            self._draw_key(painter, QRectF(0, box.bottom() - 2, self.width(), key_height))

    def _draw_swatch(self, painter: QPainter, box: QRectF) -> None:
        look, side = theme.current(), box.width()
        margin = side * (0.26 if self.is_spent else 0.14 if self.isDown() else 0.1)
        if self.is_active or self.is_advised:
            margin = side * 0.19
            painter.setPen(QPen(QColor(look.text), max(side / 16, 2)))
            painter.setBrush(QColor(look.text if self.is_advised else look.surface))
            ring = side * 0.11
            radius = side * 0.2
            painter.drawRoundedRect(box.adjusted(ring, ring, -ring, -ring), radius, radius)
        face = box.adjusted(margin, margin, -margin, -margin)
        draw_swatch(painter, face, self.color, face.width() * (0.5 if self.is_advised else 0.22))
        if look.patterns:
            rim = face.width() / 4
            mark = face.adjusted(rim, rim, -rim, -rim)
            draw_symbol(painter, mark, self.color, theme.palette()[self.color].ink)

    def _draw_key(self, painter: QPainter, box: QRectF) -> None:
        look = theme.current()
        text = str(self.color + 1) if self.gain is None else f"+{self.gain}"
        ink = look.muted if self.gain is None else look.text
        if self.is_active:
            tab = QRectF(0, 0, min(theme.px(28), box.width() - 6), box.height() - 2)
            tab.moveCenter(box.center())
            tip, ink = QPointF(tab.center().x(), tab.top() - 4), look.window
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.text))
            painter.drawRoundedRect(tab, 6, 6)
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(5, 5), tip + QPointF(-5, 5)]))
        painter.setPen(QColor(ink))
        painter.setFont(appearance.font("small", bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has made the move."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.attended.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.attended.emit(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.attended.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.attended.emit(False)


class ColorButtons(QWidget):
    chosen = Signal(int)
    attention_moved = Signal()

    def __init__(self, count: int) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Colors"))
        self.each = [ColorButton(color) for color in range(count)]
        self.attended: int | None = None
        """The color last pointed at or focused, while it still is."""
        for color, button in enumerate(self.each):
            button.clicked.connect(partial(self._choose, color))
            button.attended.connect(partial(self._attend, color))
        self.setLayout(row(None, *self.each, None, spacing=2))

    def set_side(self, side: int) -> None:
        for button in self.each:
            button.side = side
            button.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in ARROW_STEPS and isinstance(focused, ColorButton):
            following = (focused.color + ARROW_STEPS[Qt.Key(event.key())]) % len(self.each)
            self.each[following].setFocus()
        else:
            super().keyPressEvent(event)

    def _choose(self, color: int, _checked: bool = False) -> None:
        self.chosen.emit(color)

    def _attend(self, color: int, has_come: bool) -> None:
        focused = (button.color for button in self.each if button.hasFocus())
        self.attended = color if has_come else next(focused, None)
        self.attention_moved.emit()
