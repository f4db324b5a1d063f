"""How a letter and its hint are drawn and named, on a board, a key or a picture."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtpuzzles.games.words.hints import ABSENT, CORRECT, PRESENT, Row
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.theme import Swatch

GAP = 0.05
"""The share of a cell left clear on each side of its tile."""
_LEGIBLE_LETTER = 12


class Tile(NamedTuple):
    letter: str = ""
    hint: str = ""
    is_open: bool = False
    """In the row being typed."""


def swatch(hint: str) -> Swatch:
    look = theme.current()
    hinted = {CORRECT: look.correct, PRESENT: look.present, ABSENT: look.absent}
    return hinted.get(hint, Swatch(look.surface, look.text))


def hint_name(hint: str) -> str:
    return {
        #: Spoken after a letter that is in the right place.
        CORRECT: QCoreApplication.translate("Hint", "correct"),
        #: Spoken after a letter that is in the word, but in another place.
        PRESENT: QCoreApplication.translate("Hint", "present"),
        #: Spoken after a letter that is not in the word.
        ABSENT: QCoreApplication.translate("Hint", "absent"),
    }[hint]


def row_name(row: Row) -> str:
    tiles = zip(row.word, row.hints, strict=True)
    return ", ".join(f"{letter} {hint_name(hint)}" for letter, hint in tiles)


def brief_row_name(row: Row) -> str:
    """Only the letters that were found. One that comes twice is named twice, to tell which."""
    tiles = list(zip(row.word, row.hints, strict=True))
    found = {letter for letter, hint in tiles if hint != ABSENT}
    named = ", ".join(f"{letter} {hint_name(hint)}" for letter, hint in tiles if letter in found)
    #: Spoken for a guess none of whose letters is in the word.
    return named or QCoreApplication.translate("Hint", "all absent")


def row_cues(row: Row) -> list[str]:
    return [{CORRECT: "correct", PRESENT: "present", ABSENT: "absent"}[hint] for hint in row.hints]


def draw_mark(painter: QPainter, center: QPointF, radius: float, hint: str) -> None:
    """A tick, a ring or a cross: the hint without its color."""
    if not hint or not theme.current().patterns:
        return
    pen = QPen(QColor(swatch(hint).ink), max(radius * 0.42, 1.1))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)

    def stroke(*points: tuple[float, float]) -> None:
        painter.drawPolyline([center + QPointF(x, y) * radius for x, y in points])

    if hint == CORRECT:
        stroke((-1, 0.1), (-0.3, 0.8), (1, -0.8))
    elif hint == PRESENT:
        painter.drawEllipse(center, radius * 0.9, radius * 0.9)
    else:
        stroke((-0.6, -0.6), (0.6, 0.6))
        stroke((-0.6, 0.6), (0.6, -0.6))


def draw_letter(painter: QPainter, box: QRectF, letter: str, size: float, ink: str) -> None:
    painter.setFont(appearance.pixel_font(max(size, 6)))
    painter.setPen(QColor(ink))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letter)


def draw_tile(painter: QPainter, cell: QRectF, tile: Tile) -> None:
    look, colors, side = theme.current(), swatch(tile.hint), cell.width()
    inset, edge = max(side * GAP, 1.0), min(max(side / 36, 1.0), 2.0)
    box, radius = cell.adjusted(inset, inset, -inset, -inset), side * 0.12
    outline = look.border if tile.is_open else look.hairline
    if tile.hint:
        outline = colors.fill
    elif tile.letter:
        outline = look.text
    elif not tile.is_open:
        # Rows still to come stay quiet, in high contrast too.
        outline = theme.blend(look.window, look.border, 0.4).name()
        edge = 1.0
    painter.setPen(QPen(QColor(outline), edge))
    is_filled = tile.letter or tile.is_open
    painter.setBrush(QColor(colors.fill) if is_filled else Qt.BrushStyle.NoBrush)
    half = edge / 2
    painter.drawRoundedRect(box.adjusted(half, half, -half, -half), radius, radius)
    mark = max(side * 0.062, min(side * 0.1, 2.2))
    # On a small tile the mark is larger in proportion, and the letter makes way.
    nudge = (mark - side * 0.062) * 1.5 if tile.hint and look.patterns else 0
    size = max(side * 0.48, min(side * 0.58, _LEGIBLE_LETTER))
    draw_letter(painter, box.translated(-nudge, nudge), tile.letter, size, colors.ink)
    draw_mark(painter, box.topRight() + QPointF(-1.9, 1.9) * mark, mark, tile.hint)
