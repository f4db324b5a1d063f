"""The grid on paper."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtpuzzles.games.crossword.puzzle import BLOCK, VOID, WHITE, Cell, Puzzle
from qtpuzzles.ui.games.crossword.printing.text import draw_text, text_width

INK = QColor("black")

_STEPS = {"T": (0, -1), "R": (1, 0), "B": (0, 1), "L": (-1, 0)}


def pen(width: float) -> QPen:
    return QPen(INK, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap)


def _is_free_form(puzzle: Puzzle) -> bool:
    """A file does not say that it came of a word list, but its shape does."""
    blocks = [cell.kind == BLOCK for cell in puzzle.cells]
    return puzzle.difficulty == "own" or (
        blocks != blocks[::-1] and sum(blocks) > 0.4 * len(blocks)
    )


def _spared_blocks(puzzle: Puzzle) -> set[int]:
    """A word list's grid is mostly blocks, which would only use up ink."""
    if not _is_free_form(puzzle):
        return set()
    width = puzzle.width
    blocks = {index for index, cell in enumerate(puzzle.cells) if cell.kind == BLOCK}
    white = {divmod(i, width) for i, cell in enumerate(puzzle.cells) if cell.kind == WHITE}

    def looks_like_a_cell(row: int, column: int) -> bool:
        return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)} <= white

    return {index for index in blocks if not looks_like_a_cell(*divmod(index, width))}


def draw_grid(painter: QPainter, area: QRectF, puzzle: Puzzle, letters: Mapping[int, str]) -> None:
    side = area.width() / puzzle.width
    spared = _spared_blocks(puzzle)
    squares = {
        index: QRectF(
            area.x() + index % puzzle.width * side,
            area.y() + index // puzzle.width * side,
            side,
            side,
        )
        for index, cell in enumerate(puzzle.cells)
        if cell.kind != VOID and index not in spared
    }
    thin = min(0.5, side / 30)
    for index, square in squares.items():
        _draw_square(painter, square, puzzle.cells[index], thin)
    for index, square in squares.items():
        for name, edge in _edges(square).items():
            if name in puzzle.cells[index].bars:
                painter.setPen(pen(side / 8))
            elif _neighbour(puzzle, index, name) not in squares:
                painter.setPen(pen(thin * 2.2))
            else:
                continue
            painter.drawLine(edge)
    is_syllabic = puzzle.cell_kind == "syllables"
    for index, square in squares.items():
        cell = puzzle.cells[index]
        if cell.kind == WHITE:
            _draw_contents(painter, square, cell, letters.get(index, ""), is_syllabic)


def _edges(square: QRectF) -> dict[str, QLineF]:
    corners = (square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft())
    return {name: QLineF(corners[i], corners[(i + 1) % 4]) for i, name in enumerate("TRBL")}


def _neighbour(puzzle: Puzzle, index: int, side: str) -> int | None:
    right, down = _STEPS[side]
    is_inside = 0 <= index % puzzle.width + right < puzzle.width
    return index + right + down * puzzle.width if is_inside else None


def _paper_colour(cell: Cell) -> QColor:
    if cell.kind == BLOCK:
        return INK
    colour = QColor(cell.shade or "white")
    # Pencil must show on it.
    return QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF(), max(colour.lightnessF(), 0.8))


def _draw_square(painter: QPainter, square: QRectF, cell: Cell, thin: float) -> None:
    painter.setPen(pen(thin))
    painter.setBrush(_paper_colour(cell))
    painter.drawRect(square)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if cell.circled:
        radius = square.width() / 2 - thin
        painter.drawEllipse(square.center(), radius, radius)


def _draw_contents(
    painter: QPainter, square: QRectF, cell: Cell, entered: str, is_syllabic: bool
) -> None:
    side = square.width()
    painter.setPen(INK)
    if cell.label:
        size = _fitted(cell.label, min(side * 0.2 + 2, side * 0.36, 8), side * 0.85)
        corner = square.topLeft() + QPointF(side * 0.06, side * 0.05)
        if cell.circled:
            behind = QRectF(corner.x(), corner.y(), text_width(cell.label, size) + 0.5, size)
            painter.fillRect(behind, _paper_colour(cell))
        draw_text(painter, corner.x(), corner.y() + size * 0.83, cell.label, size)
    if text := cell.given or entered:
        bold = bool(cell.given)
        size = _fitted(text, side * (0.33 if is_syllabic else 0.56), side * 0.86, bold=bold)
        left = square.center().x() - text_width(text, size, bold=bold) / 2
        middle = square.top() + side * (0.56 if is_syllabic else 0.61)
        draw_text(painter, left, middle + size * 0.36, text, size, bold=bold)


def _fitted(text: str, size: float, room: float, *, bold: bool = False) -> float:
    return size * room / max(room, text_width(text, size, bold=bold))
