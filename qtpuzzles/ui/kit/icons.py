"""Our line icons, in the theme's colors."""

import math
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from qtpuzzles.core.paths import resource
from qtpuzzles.ui.kit import theme

SIZE = 20


@lru_cache(maxsize=256)
def _rendered(name: str, color: str, size: int, ratio: float) -> QPixmap:
    drawing = resource("icons", f"{name}.svg").read_bytes()
    image = QPixmap(math.ceil(size * ratio), math.ceil(size * ratio))
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", color.encode())).render(painter)
    image.setDevicePixelRatio(ratio)
    return image


def pixmap(name: str, size: int, color: str = "") -> QPixmap:
    ratio = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1.0)
    return _rendered(name, color or theme.current().text, size, ratio)


def icon(name: str, color: str = "", scale: float = 1.0) -> QIcon:
    size = theme.px(SIZE * scale)
    drawn = QIcon(pixmap(name, size, color))
    faded = theme.blend(theme.faded(), theme.current().surface, 0.35).name()
    drawn.addPixmap(pixmap(name, size, faded), QIcon.Mode.Disabled)
    return drawn
