"""Choosing a crossword's style, by a small picture of each."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from qtpuzzles.games.crossword.making.dense.styles import (
    ARROW,
    CLASSIC,
    MIDI,
    MINI,
    NEWSPAPER,
    styles_in,
)
from qtpuzzles.ui.games.crossword.options_wording import style_summary, style_title
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.choices import Segments

# Coarser than the grids themselves, to stay crisp. > and v are clue cells.
_PICTURES = {
    MINI: "#... .... .... ...#",
    MIDI: "...#... ...#... ....... ##...## ....... ...#... ...#...",
    NEWSPAPER: "...#....#.. ...#....#.. ........... .....#..... ###...#.... ...#...#... "
    "....#...### .....#..... ........... ..#....#... ..#....#...",
    ARROW: "v.v.v >.... ..>.. >...v ..>..",
    CLASSIC: "....##. #.#.##. #.#.... #.###.# ....#.# .##.#.# .##....",
}
_TIPS = {">": ((1, 1), (3.3, 2), (1, 3)), "v": ((1, 1), (2, 3.3), (3, 1))}
"""In quarters of a cell."""


def _draw(style: str, painter: QPainter, box: QRectF) -> None:
    look, rows = theme.current(), _PICTURES[style].split()
    light, dark = (look.text, look.window) if look.is_dark else (look.surface, look.text)
    step = round((box.height() - 1) / len(rows))
    side = step * len(rows) + 1
    left, top = round(box.center().x() - side / 2), round(box.center().y() - side / 2)
    painter.fillRect(left, top, side, side, QColor(look.border))
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            cell = QRectF(left + column * step + 1, top + row * step + 1, step - 1, step - 1)
            if mark == "#":
                painter.fillRect(cell.adjusted(-1, -1, 1, 1), QColor(dark))
            else:
                painter.fillRect(cell, QColor(look.accent if mark in _TIPS else light))
            if mark in _TIPS:
                painter.setPen(QColor(0, 0, 0, 0))
                painter.setBrush(QColor(look.on_accent))
                corners = (QPointF(*each) * cell.width() / 4 for each in _TIPS[mark])
                painter.drawPolygon([cell.topLeft() + corner for corner in corners])


class StylePicker(Segments):
    def __init__(self, style: str) -> None:
        titles = {key: style_title(key) for key in _PICTURES}
        super().__init__(titles, style, pictures={key: partial(_draw, key) for key in _PICTURES})

    def offer_for(self, language: str) -> None:
        has_arrows = any(style.name == ARROW for style in styles_in(language))
        if self.value == ARROW and not has_arrows:
            self.set_value(NEWSPAPER)
        self.offer(ARROW, has_arrows)
        for key in _PICTURES:
            self.button(key).setAccessibleDescription(style_summary(key, language))
            self.button(key).setToolTip(style_summary(key, language))
