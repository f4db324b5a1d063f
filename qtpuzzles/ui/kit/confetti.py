"""A moment of celebration over a screen. It takes no click, key or focus."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.motion import Motion
from qtpuzzles.ui.kit.widgets import discard

_PIECES = 90
_DURATION_MS = 1700
_FALL = 1.5


class _Piece(NamedTuple):
    start: float
    """Across the foot of the screen. Lengths and speeds are in screens."""
    across: float
    up: float
    turns: float
    color: QColor


class Confetti(QWidget):
    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(screen.rect())
        colors, between = [QColor(each.fill) for each in theme.palette()[:-1]], random.uniform
        self._pieces = [
            _Piece(
                side, (1 - 2 * side) * between(0.05, 0.6), between(0.9, 2.1), between(-3, 3), color
            )
            for number in range(_PIECES)
            for side, color in [(number % 2, random.choice(colors))]
        ]
        self._share = 0.0
        self._motion = Motion(self, self._advance)
        self._motion.finished.connect(lambda: discard(self))
        self.show()
        self._motion.play(_DURATION_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        time, size = self._share, max(min(self.width(), self.height()) / 110, 4)
        thrown = 1 - (1 - time) ** 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(4 * (1 - time), 1))
            for piece in self._pieces:
                x = piece.start + piece.across * thrown
                y = 1 - piece.up * thrown * 0.7 + _FALL * time**2 * 0.55
                flutter = size * math.cos(piece.turns * time * 7)
                painter.resetTransform()
                painter.translate(QPointF(x * self.width(), y * self.height()))
                painter.rotate(piece.turns * time * 240)
                painter.fillRect(QRectF(-size, -flutter / 2, 2 * size, flutter), piece.color)

    def _advance(self, share: float) -> None:
        self._share = share
        self.update()


def celebrate(screen: QWidget) -> None:
    if not theme.current().reduced_motion:
        Confetti(screen)
