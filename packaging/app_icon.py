"""The app's icon in each system's format, drawn from the one SVG."""

import struct

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtpuzzles.core.paths import resource

DRAWING = resource("icons", "app.svg")
WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
# Icons in the Dock leave this much of each side clear.
MACOS_MARGIN = 0.085


def png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    corner, side = size * margin, size * (1 - 2 * margin)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter, QRectF(corner, corner, side, side))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    images = [png(size) for size in WINDOWS_SIZES]
    index = struct.pack("<3H", 0, 1, len(images))
    offset = len(index) + 16 * len(images)
    for size, image in zip(WINDOWS_SIZES, images, strict=True):
        # A side has one byte, in which 0 stands for 256.
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return index + b"".join(images)


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(content)) + content


def icns() -> bytes:
    images = (_chunk(kind, png(size, MACOS_MARGIN)) for kind, size in MACOS_SIZES.items())
    return _chunk(b"icns", b"".join(images))
