"""The story of a won game as a picture to share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QLinearGradient, QPainter

from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.looks import story_looks
from qtpuzzles.ui.games.colors.medals import draw_medal
from qtpuzzles.ui.games.colors.tiles import draw_board, story_shade
from qtpuzzles.ui.kit.appearance import pixel_font
from qtpuzzles.ui.kit.theme import DARK

_MARGIN, _BOARD, _HEAD = 72, 936, 236
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def poster(state: State, medal: str | None, title: str, verdict: str) -> QImage:
    image = QImage(_BOARD + 2 * _MARGIN, _HEAD + _BOARD + 130, QImage.Format.Format_RGB32)
    image.fill(QColor(DARK.window))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if medal:
            draw_medal(painter, QRectF(_MARGIN + _BOARD - 130, 64, 130, 130), medal)
        for text, top, pixels, color in (
            (title, 58, 60, DARK.text),
            (verdict, 132, 36, DARK.muted),
        ):
            box = QRectF(_MARGIN, top, _BOARD - 140, 76)
            _write(painter, box, text, pixels, color, Qt.AlignmentFlag.AlignLeft)
        board = QRectF(_MARGIN, _HEAD, _BOARD, _BOARD)
        draw_board(painter, board, story_looks(state.board, state.route))
        foot = QRectF(_MARGIN, board.bottom() + 34, _BOARD, 44)
        _draw_key(painter, foot, len(state.route))
        _write(painter, foot, "qtpuzzles", 30, DARK.muted, Qt.AlignmentFlag.AlignRight)
    return image


def _write(
    painter: QPainter, box: QRectF, text: str, pixels: float, color: str, side: Qt.AlignmentFlag
) -> None:
    painter.setFont(pixel_font(pixels, QFont.Weight.DemiBold))
    too_wide = painter.fontMetrics().horizontalAdvance(text) / box.width()
    painter.setFont(pixel_font(pixels / max(too_wide * 1.03, 1), QFont.Weight.DemiBold))
    painter.setPen(QColor(color))
    painter.drawText(box, side | _MIDDLE, text)


def _draw_key(painter: QPainter, box: QRectF, moves: int) -> None:
    bar = QRectF(box.left() + 36, box.center().y() - 8, 320, 16)
    shades = QLinearGradient(bar.topLeft(), bar.topRight())
    for step in range(11):
        shades.setColorAt(step / 10, story_shade(step / 10))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shades)
    painter.drawRoundedRect(bar, 8, 8)
    for text, left in (("1", box.left() + 4), (str(moves), bar.right() + 14)):
        place = QRectF(left, box.top(), 90, box.height())
        _write(painter, place, text, 28, DARK.muted, Qt.AlignmentFlag.AlignLeft)
